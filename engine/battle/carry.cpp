#include "engine/battle/carry.h"

#include "engine/battle/purse.h"
#include "engine/battle/states.h"
#include "engine/battle/stats.h"

namespace bw::battle {
namespace {

template <class Def>
const content::Record& recordIn(const Def& def)
{
    if constexpr (std::is_pointer_v<Def>)
        return *def;
    else
        return *def.record;
}

// Visits `(index, value)` for each definition whose key the map holds.
template <class Def, class Number, class Visit>
void forEachCarried(const std::vector<Def>& defs, const std::map<std::string, Number>& byKey, Visit visit)
{
    for (int index = 0; index < static_cast<int>(defs.size()); ++index) {
        if (const auto found = byKey.find(recordIn(defs[index]).key); found != byKey.end())
            visit(index, found->second);
    }
}

bool outlastsBattle(const VariableDef& variable)
{
    return variable.record->lifetime == content::Lifetime::Game;
}

Carried::Hero packHero(const View& view, int index)
{
    const Ruleset& rules = view.rules;
    const Battler& battler = view.battler(index);
    Carried::Hero hero{view.fighter(index).record->key, battler.level, battler.experience,
                       battler.presence == Presence::Reserve, view.fighter(index).equipment};
    if (const Carried::Hero* before = carriedHero(view, index))
        hero.learnt = before->learnt;
    for (const Learnt& learnt : view.state.learnt) {
        if (learnt.battler == index)
            hero.learnt.push_back(rules.actions[learnt.action].record->key);
    }
    for (const ActiveState& active : view.state.activeStates) {
        if (active.battler == index && rules.states[active.state].record->lasts)
            hero.states.push_back(rules.states[active.state].record->key);
    }
    for (int pool = 0; pool < static_cast<int>(rules.pools.size()); ++pool) {
        if (rules.pools[pool].record->lasts)
            hero.pools[rules.pools[pool].record->key] = view.pool(index, pool);
    }
    for (std::size_t stat = 0; stat < rules.stats.size(); ++stat) {
        if (const double growth = view.row(index)[rules.row.growth + stat]; growth != 0)
            hero.growth[rules.stats[stat]->key] = growth;
    }
    return hero;
}

} // namespace

const Carried::Hero* carriedHero(const View& view, int battler)
{
    // The carried heroes are the first battlers, in their order.
    const std::optional<Carried>& party = view.rules.setup.carried;
    return party && battler < static_cast<int>(party->heroes.size()) ? &party->heroes[battler] : nullptr;
}

void unpackParty(Engine& engine, const Carried& party)
{
    const Ruleset& rules = engine.rules;
    State& state = engine.state;
    state.money = std::clamp(party.money, 0.0, largestAmount);
    forEachCarried(rules.actions, party.items, [&](int item, int count) {
        state.stock[item] = rules.actions[item].isItem ? std::clamp(count, 0, mostStock) : 0;
    });
    forEachCarried(rules.variables, party.variables, [&](int variable, double value) {
        const VariableDef& def = rules.variables[variable];
        if (!outlastsBattle(def) || def.record->holds == content::Holds::Battler)
            return;
        state.variables[variable] = std::clamp(value, -largestAmount, largestAmount);
        if (contains(party.runningTimers, def.record->key))
            state.runningTimers.push_back(variable);
    });
    for (int battler = 0; battler < static_cast<int>(party.heroes.size()); ++battler) {
        const Carried::Hero& hero = party.heroes[battler];
        engine.battler(battler).experience = std::max(engine.battler(battler).experience, hero.experience);
        forEachCarried(rules.stats, hero.growth,
                       [&](int stat, double growth) { engine.row(battler)[rules.row.growth + stat] = growth; });
        foldStats(engine, battler);
    }
}

void unpackStates(Engine& engine, int battler, const Carried::Hero& hero)
{
    for (int state = 0; state < static_cast<int>(engine.rules.states.size()); ++state) {
        if (contains(hero.states, engine.rules.states[state].record->key))
            afflict(engine, battler, {.state = state, .source = battler, .ignoresRate = true});
    }
}

void unpackPools(Engine& engine, int battler, const Carried::Hero& hero)
{
    forEachCarried(engine.rules.pools, hero.pools, [&](int pool, double value) {
        if (engine.rules.pools[pool].record->lasts)
            engine.row(battler)[engine.rules.row.pools + pool] = std::clamp(value, 0.0, engine.poolMax(battler, pool));
    });
    engine.setFallen(battler, engine.life(battler) <= 0);
}

Carried packParty(const View& view)
{
    const Ruleset& rules = view.rules;
    // What this battle never reached passes through as it came.
    Carried party = rules.setup.carried.value_or(Carried());
    party.heroes.clear();
    for (int battler = 0; battler < view.battlerCount(); ++battler) {
        if (view.battler(battler).inParty)
            party.heroes.push_back(packHero(view, battler));
    }
    for (std::size_t action = 0; action < rules.actions.size(); ++action) {
        if (rules.actions[action].isItem)
            party.items[rules.actions[action].record->key] = view.state.stock[action];
    }
    std::erase_if(party.items, [](const auto& item) { return item.second == 0; });
    for (const int equipment : view.state.equipmentWon)
        ++party.spareEquipment[rules.equipment[equipment]->key];
    party.money = view.state.money;
    for (int variable = 0; variable < static_cast<int>(rules.variables.size()); ++variable) {
        const std::string& key = rules.variables[variable].record->key;
        if (!outlastsBattle(rules.variables[variable]))
            continue;
        // A battler's index means nothing in the next battle.
        party.variables[key] =
            rules.variables[variable].record->holds == content::Holds::Battler ? 0 : view.state.variables[variable];
        std::erase(party.runningTimers, key);
        if (contains(view.state.runningTimers, variable))
            party.runningTimers.push_back(key);
    }
    return party;
}

} // namespace bw::battle
