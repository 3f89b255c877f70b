#include "engine/battle/compile/lineup.h"

#include "engine/battle/rules/carried_party.h"
#include "engine/battle/rules/inventory.h"
#include "engine/battle/rules/roster.h"
#include "engine/battle/rules/stats.h"
#include "engine/battle/rules/variables.h"
#include "engine/content/references.h"

#include <fmt/format.h>

#include <limits>

namespace bw::battle {
namespace {

using content::Kind;

void addHero(Compiler& compiler, Lineup& lineup, const std::string& keyOrNumber, Compiler::HeroOverrides overrides,
             bool reserve)
{
    const auto hero = compiler.rules.content.lookUp(Kind::Hero, keyOrNumber);
    if (!hero)
        return compiler.errors.push_back(hero.error());
    if (!compiler.heroOverrides.emplace((*hero)->key, std::move(overrides)).second)
        return compiler.errors.push_back({{}, fmt::format("The hero “{}” is named twice.", (*hero)->key)});
    compiler.index({Kind::Hero, (*hero)->key});
    lineup.reserve.push_back(reserve);
}

// A carried party may name records that have since been deleted. Those are left out.
Lineup reachCarried(Compiler& compiler, const Carried& party)
{
    const content::Content& content = compiler.rules.content;
    const auto existing = [&content](Kind kind, std::vector<std::string> keys) {
        std::erase_if(keys, [&](const std::string& key) { return !content.find(kind, key); });
        return keys;
    };
    Lineup lineup;
    for (const Carried::Hero& hero : party.heroes) {
        addHero(compiler, lineup, hero.key,
                {hero.level, existing(Kind::Equipment, hero.equipment), true, existing(Kind::Skill, hero.learnt),
                 hero.forgotten, content.find(Kind::Class, hero.heroClass) ? hero.heroClass : ""},
                hero.reserve);
        for (const std::string& state : existing(Kind::State, hero.states))
            compiler.index({Kind::State, state});
    }
    for (const auto& [item, count] : party.items) {
        if (content.find(Kind::Item, item))
            compiler.index({Kind::Item, item});
    }
    for (const std::string& timer : existing(Kind::Variable, party.runningTimers))
        compiler.index({Kind::Variable, timer});
    // A variable that holds a hero stores its place in the line, so it is compiled in to be updated if the line
    // changes.
    for (const auto& [key, value] : party.variables) {
        const auto variable = value == 0 ? nullptr : content::resolved<content::Variable>(content, key);
        if (variable && variable->holds == content::Holds::Battler)
            compiler.index({Kind::Variable, key});
    }
    return lineup;
}

const content::Party* partyFor(Compiler& compiler)
{
    const Ruleset& rules = compiler.rules;
    const auto* first = rules.content.first<content::Party>();
    std::string key = !rules.setup.party.empty() ? rules.setup.party : rules.troop->party.key;
    if (key.empty() && first)
        key = first->key;
    if (key.empty() && rules.setup.heroes.empty())
        compiler.errors.push_back({{"parties"}, "A battle needs a party. Add one."});
    if (key.empty())
        return nullptr;
    const auto party = rules.content.lookUp(Kind::Party, key);
    if (!party)
        compiler.errors.push_back(party.error());
    return party ? compiler.load<content::Party>((*party)->key) : nullptr;
}

int cellOf(const grid::Grid& field, int column, int row)
{
    return field.empty() || column == 0 || row == 0 ? none : field.cellAt(column - 1, row - 1);
}

void addBattlers(Engine& engine, const Compiler& compiler, const Lineup& lineup)
{
    const Ruleset& rules = engine.rules;
    int slot = 0;
    for (std::size_t position = 0; position < compiler.heroes.size(); ++position) {
        const bool inParty = position < lineup.reserve.size();
        const Presence waiting = inParty ? Presence::Reserve : Presence::Gone;
        Battler& hero = engine.battler(addBattler(engine, compiler.heroes[position],
                                                  inParty && !lineup.reserve[position] ? Presence::Fighting : waiting));
        const std::vector<double>& needed = rules.fighters[hero.fighter].experienceForLevel;
        hero.inParty = inParty;
        hero.experience = needed.empty() ? 0 : needed[hero.level - 1];
        if (!hero.fighting())
            continue;
        if (slot < static_cast<int>(rules.troop->heroCells.size()))
            hero.cell = cellOf(rules.field, rules.troop->heroCells[slot].column, rules.troop->heroCells[slot].row);
        hero.slot = slot++;
    }
    for (int member = 0; member < static_cast<int>(rules.members.size()); ++member) {
        const content::TroopMember& record = *rules.members[member].record;
        const int index =
            addBattler(engine, rules.members[member].fighter, record.hidden ? Presence::Hidden : Presence::Fighting);
        Battler& enemy = engine.battler(index);
        enemy.member = member;
        enemy.obstacle = record.obstacle;
        enemy.cell = cellOf(rules.field, record.column, record.row);
        engine.updateSets(index);
    }
}

} // namespace

Lineup reachParty(Compiler& compiler)
{
    const Setup& setup = compiler.rules.setup;
    if (setup.carried)
        return reachCarried(compiler, *setup.carried);
    Lineup lineup;
    const content::Party* party = partyFor(compiler);
    for (const std::string& hero : setup.heroes)
        addHero(compiler, lineup, hero, {}, false);
    if (!party)
        return lineup;
    for (std::size_t position = 0; setup.heroes.empty() && position < party->members.size(); ++position) {
        const content::PartyMember& member = party->members[position];
        Compiler::HeroOverrides overrides{.level = member.level, .replacesEquipment = member.onlyListed};
        for (const auto& piece : member.equipment)
            overrides.equipment.push_back(piece.key);
        addHero(compiler, lineup, member.hero.key, std::move(overrides), member.reserve);
    }
    for (const content::Stock& stock : party->inventory)
        lineup.stock.emplace_back(compiler.index(stock.item), stock.count);
    lineup.money = party->money;
    return lineup;
}

void buildOpening(Compiler& compiler, const Lineup& lineup)
{
    Ruleset& rules = compiler.rules;
    const schema::Path troop = content::RecordId{Kind::Troop, rules.troop->key}.path();
    if (const std::size_t count = compiler.heroes.size() + rules.members.size(); count > content::maxBattlers)
        return compiler.errors.push_back(
            {troop / "members",
             fmt::format("With the party this battle has {} battlers. The most is {}.", count, content::maxBattlers)});

    BattleState& state = rules.opening;
    Journal journal{.keeps = false};
    Engine engine(rules, state, journal);
    state.rows.assign(rules.row.size, std::numeric_limits<double>::quiet_NaN());
    state.eventProgress.resize(rules.events.size());
    state.stock.resize(rules.actions.size());
    state.spares.resize(rules.changesHeroes ? rules.equipment.size() : 0);
    for (const auto& [item, count] : lineup.stock)
        state.stock[item] = std::min(state.stock[item] + count, content::maxStock);
    state.money = lineup.money;
    for (const VariableDef& variable : rules.variables)
        state.variables.push_back(initialValue(variable));
    addBattlers(engine, compiler, lineup);
    if (rules.setup.carried)
        unpackParty(engine, *rules.setup.carried);

    for (int battler = 0; battler < engine.battlerCount(); ++battler) {
        // Stats are computed a second time, for formulas that read battlers who were added later.
        journal.clear();
        recomputeStats(engine, battler);
        compiler.errors.insert(compiler.errors.end(), journal.faults.begin(), journal.faults.end());
        if (engine.battler(battler).fighting() && engine.battler(battler).cell == none
            && !placeAtOpening(engine, battler))
            return compiler.errors.push_back({troop / "columns", "The field has too few open cells for everyone."});
    }
}

} // namespace bw::battle
