#include "engine/battle/rules/carried_party.h"

#include "engine/battle/queries/menus.h"
#include "engine/battle/queries/outfit.h"
#include "engine/battle/rules/inventory.h"
#include "engine/battle/rules/states.h"
#include "engine/battle/rules/stats.h"
#include "engine/battle/rules/variables.h"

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

// The party in the order of its line, in which a hero from the reserve may have taken another's place.
std::vector<int> partyOrder(const View& view)
{
    std::vector<int> party;
    std::vector<int> line;
    for (int battler = 0; battler < view.battlerCount(); ++battler) {
        if (!view.battler(battler).inParty)
            continue;
        party.push_back(battler);
        if (view.battler(battler).presence != Presence::Reserve)
            line.push_back(battler);
    }
    std::stable_sort(line.begin(), line.end(),
                     [&view](int left, int right) { return view.battler(left).slot < view.battler(right).slot; });
    auto next = line.begin();
    for (int& battler : party)
        battler = view.battler(battler).presence == Presence::Reserve ? battler : *next++;
    return party;
}

void packState(const View& view, const ActiveState& active, Carried::Hero& hero)
{
    const content::State& record = *view.rules.states[active.state].record;
    hero.states.push_back(record.key);
    if (active.stacks > 1)
        hero.stacks[record.key] = active.stacks;
    if (record.clock != content::Duration::Forever)
        hero.durations[record.key] = static_cast<int>(active.left);
    if (active.source != none && active.source != active.battler && view.battler(active.source).inParty)
        hero.sources[record.key] = view.fighter(active.source).record->key;
}

// Who gave a carried state. It is the holder itself if the source is not in the party.
int sourceOf(const View& view, int battler, const Carried::Hero& hero, const std::string& state)
{
    const auto source = hero.sources.find(state);
    for (int other = 0; source != hero.sources.end() && carriedHero(view, other); ++other) {
        if (view.fighter(other).record->key == source->second)
            return other;
    }
    return battler;
}

void packSkills(const View& view, int index, Carried::Hero& hero)
{
    const auto keyOf = [&view](int action) -> const std::string& { return view.rules.actions[action].record->key; };
    const auto keep = [&](int action) {
        std::erase(hero.forgotten, keyOf(action));
        if (!contains(hero.learnt, keyOf(action)))
            hero.learnt.push_back(keyOf(action));
    };
    // Another class, or a lower level, would not teach what it knew.
    const FighterDef& fighter = view.fighter(index);
    if (view.battler(index).heroClass != fighter.heroClass || view.battler(index).level < fighter.level) {
        for (const LearningDef& learning : fighter.learnings)
            keep(learning.action);
    }
    for (const Learnt& learnt : view.state.learnt) {
        if (learnt.battler == index)
            keep(learnt.action);
    }
    for (const Learnt& forgotten : view.state.forgotten) {
        if (forgotten.battler != index)
            continue;
        std::erase(hero.learnt, keyOf(forgotten.action));
        hero.forgotten.push_back(keyOf(forgotten.action));
    }
}

Carried::Hero packHero(const View& view, int index)
{
    const Ruleset& rules = view.rules;
    const Battler& battler = view.battler(index);
    Carried::Hero hero{view.fighter(index).record->key, battler.level, battler.experience,
                       battler.presence == Presence::Reserve, equipmentOf(view, index)};
    if (const Carried::Hero* before = carriedHero(view, index)) {
        hero.learnt = before->learnt;
        hero.forgotten = before->forgotten;
    }
    packSkills(view, index, hero);
    if (const content::Class* now = classOf(rules, battler);
        now && now->key != static_cast<const content::Hero*>(view.fighter(index).record)->heroClass.key)
        hero.heroClass = now->key;
    for (const ActiveState& active : view.state.activeStates) {
        if (active.battler == index && rules.states[active.state].record->lasts)
            packState(view, active, hero);
    }
    for (int pool = 0; pool < static_cast<int>(rules.pools.size()); ++pool) {
        // With no life, an undying hero who is still standing would arrive fallen.
        const double least = pool == rules.lifePool && !battler.fallen ? 1 : 0;
        if (rules.pools[pool].record->lasts)
            hero.pools[rules.pools[pool].record->key] = std::max(least, view.pool(index, pool));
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
    BattleState& state = engine.state;
    state.money = std::clamp(party.money, 0.0, maxAmount);
    forEachCarried(rules.actions, party.items, [&](int item, int count) {
        state.stock[item] = rules.actions[item].isItem ? std::clamp(count, 0, content::maxStock) : 0;
    });
    if (rules.changesHeroes) {
        forEachCarried(rules.equipment, party.spareEquipment,
                       [&](int equipment, int count) { state.spares[equipment] = std::max(0, count); });
    }
    forEachCarried(rules.variables, party.variables, [&](int variable, double value) {
        const VariableDef& def = rules.variables[variable];
        if (!outlastsBattle(def))
            return;
        state.variables[variable] = storedValue(def, value, static_cast<int>(party.heroes.size()));
        if (contains(party.runningTimers, def.record->key))
            state.runningTimers.push_back(variable);
    });
    for (int battler = 0; battler < static_cast<int>(party.heroes.size()); ++battler) {
        const Carried::Hero& hero = party.heroes[battler];
        engine.battler(battler).experience = std::max(engine.battler(battler).experience, hero.experience);
        forEachCarried(rules.stats, hero.growth,
                       [&](int stat, double growth) { engine.row(battler)[rules.row.growth + stat] = growth; });
        recomputeStats(engine, battler);
    }
}

bool arrivesFallen(const View& view, const Carried::Hero& hero)
{
    const content::Pool& life = *view.rules.pools[view.rules.lifePool].record;
    const auto held = hero.pools.find(life.key);
    return life.lasts && held != hero.pools.end() && held->second <= 0;
}

void unpackStates(Engine& engine, int battler, const Carried::Hero& hero)
{
    const std::vector<StateDef>& states = engine.rules.states;
    for (const std::string& key : hero.states) {
        const auto def = std::find_if(states.begin(), states.end(),
                                      [&key](const StateDef& state) { return state.record->key == key; });
        if (def == states.end())
            continue;
        StateToAdd held{static_cast<int>(def - states.begin()), sourceOf(engine, battler, hero, key)};
        if (const auto stacks = hero.stacks.find(key); stacks != hero.stacks.end())
            held.stacks = stacks->second;
        if (const auto duration = hero.durations.find(key); duration != hero.durations.end())
            held.duration = duration->second;
        restoreState(engine, battler, held);
    }
}

void unpackPools(Engine& engine, int battler, const Carried::Hero& hero)
{
    forEachCarried(engine.rules.pools, hero.pools, [&](int pool, double value) {
        if (engine.rules.pools[pool].record->lasts)
            engine.row(battler)[engine.rules.row.pools + pool] = std::clamp(value, 0.0, engine.poolMax(battler, pool));
    });
}

Carried packParty(const View& view)
{
    const Ruleset& rules = view.rules;
    // Whatever this battle did not compile in, such as an unused item, is passed on unchanged.
    Carried party = rules.setup.carried.value_or(Carried());
    party.heroes.clear();
    const std::vector<int> order = partyOrder(view);
    for (const int battler : order)
        party.heroes.push_back(packHero(view, battler));
    for (std::size_t action = 0; action < rules.actions.size(); ++action) {
        if (rules.actions[action].isItem)
            party.items[rules.actions[action].record->key] = view.state.stock[action];
    }
    std::erase_if(party.items, [](const auto& item) { return item.second == 0; });
    for (int equipment = 0; equipment < view.state.spares.count(); ++equipment)
        party.spareEquipment[rules.equipment[equipment]->key] = view.state.spares[equipment];
    for (const int equipment : view.state.equipmentWon)
        ++party.spareEquipment[rules.equipment[equipment]->key];
    std::erase_if(party.spareEquipment, [](const auto& spare) { return spare.second == 0; });
    party.money = view.state.money;
    for (int variable = 0; variable < static_cast<int>(rules.variables.size()); ++variable) {
        const std::string& key = rules.variables[variable].record->key;
        if (!outlastsBattle(rules.variables[variable]))
            continue;
        double value = view.state.variables[variable];
        if (rules.variables[variable].record->holds == content::Holds::Battler) {
            const auto hero = std::find(order.begin(), order.end(), static_cast<int>(value) - 1);
            value = hero == order.end() ? 0 : static_cast<double>(hero - order.begin() + 1);
        }
        party.variables[key] = value;
        std::erase(party.runningTimers, key);
        if (contains(view.state.runningTimers, variable))
            party.runningTimers.push_back(key);
    }
    return party;
}

} // namespace bw::battle
