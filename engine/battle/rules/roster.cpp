#include "engine/battle/rules/roster.h"

#include "engine/battle/model/scheduler.h"
#include "engine/battle/queries/evaluate.h"
#include "engine/battle/queries/field.h"
#include "engine/battle/rules/carried_party.h"
#include "engine/battle/rules/interruption.h"
#include "engine/battle/rules/pools.h"
#include "engine/battle/rules/states.h"
#include "engine/battle/rules/stats.h"
#include "engine/battle/rules/turn_changes.h"
#include "engine/battle/rules/variables.h"
#include "engine/formula/portable_math.h"

namespace bw::battle {
namespace {

int freeSlot(const View& view, int hero)
{
    const std::vector<Battler>& battlers = view.state.battlers;
    int slot = 0;
    const auto holdsSlot = [&](const Battler& other) {
        return other.hero && other.fighting() && other.slot == slot && &other != &battlers[hero];
    };
    while (std::any_of(battlers.begin(), battlers.end(), holdsSlot))
        ++slot;
    return slot;
}

// Sets `copy` and `number`. The second goes by key, so that a hero and an enemy who share a key get different handles.
void number(const View& view, Battler& battler)
{
    const auto count = [&](int origin, int times) {
        battler.copy += origin == battler.origin ? times : 0;
        if (view.rules.fighters[origin].record->key == view.rules.fighters[battler.origin].record->key)
            battler.number += times;
    };
    for (const Battler& other : view.state.battlers)
        count(other.origin, 1);
    for (int origin = 0; origin < view.state.replaced.origins.count(); ++origin)
        count(origin, view.state.replaced.origins[origin]);
}

// Sets each pool to its starting value. Starting states come first, since they may change a maximum.
void startPools(Engine& engine, int battler)
{
    const Scope scope{.user = battler};
    double* held = engine.row(battler) + engine.rules.row.pools;
    const double* most = engine.row(battler) + engine.rules.row.maxima;
    for (const PoolDef& pool : engine.rules.pools) {
        *held++ = pool.start.present ? std::clamp(formula::roundHalfUp(evaluate(engine, pool.start, scope)), 0.0, *most)
                                     : *most;
        ++most;
    }
}

bool placeOnField(Engine& engine, int battler, int cell)
{
    if (!engine.onField())
        return true;
    cell = cell == none ? freeCellOnSide(engine, engine.battler(battler).hero) : freeCellNear(engine, battler, cell);
    if (cell != none)
        engine.battler(battler).cell = cell;
    return cell != none;
}

} // namespace

int addBattler(Engine& engine, int fighter, Presence presence, int index)
{
    const Ruleset& rules = engine.rules;
    BattleState& state = engine.state;
    Battler battler{.fighter = fighter,
                    .origin = fighter,
                    .hero = rules.fighters[fighter].enemy == nullptr,
                    .presence = presence,
                    .level = rules.fighters[fighter].level,
                    .heroClass = rules.fighters[fighter].heroClass,
                    .changeable = !rules.fighters[fighter].ownStats.empty()};
    number(engine, battler);
    if (index == none) {
        index = engine.battlerCount();
        state.battlers.push_back(battler);
        state.rows.resize(state.rows.size() + rules.row.size);
    } else {
        state.replaced.origins.resize(rules.fighters.size());
        ++state.replaced.origins[engine.battler(index).origin];
        engine.battler(index) = battler;
        std::fill_n(engine.row(index), rules.row.size, 0);
    }
    engine.updateSets(index);
    for (std::size_t piece = 0; battler.changeable && piece < rules.fighters[fighter].equipment.size(); ++piece) {
        const auto isIt = [&](const content::Equipment* each) {
            return each->key == rules.fighters[fighter].equipment[piece];
        };
        const auto found = std::find_if(rules.equipment.begin(), rules.equipment.end(), isIt);
        state.worn.push_back({index, static_cast<int>(found - rules.equipment.begin())});
    }
    for (const VariableDef& variable : rules.variables) {
        if (variable.slot != none)
            engine.row(index)[variable.slot] = initialValue(variable);
    }
    recomputeStats(engine, index);
    std::copy_n(engine.row(index) + rules.row.maxima, rules.pools.size(), engine.row(index) + rules.row.pools);
    return index;
}

int battlerOf(const View& view, int fighter)
{
    const std::vector<Battler>& battlers = view.state.battlers;
    return static_cast<int>(std::find_if(battlers.begin(), battlers.end(),
                                         [fighter](const Battler& battler) { return battler.origin == fighter; })
                            - battlers.begin());
}

void startBattler(Engine& engine, int battler)
{
    const Carried::Hero* carried = carriedHero(engine, battler);
    if (carried)
        engine.setFallen(battler, arrivesFallen(engine, *carried));
    for (const int state : engine.fighter(battler).states)
        rollToAddState(engine, battler, {.state = state, .source = battler, .ignoresRate = true});
    if (carried)
        unpackStates(engine, battler, *carried);
    startPools(engine, battler);
    if (carried)
        unpackPools(engine, battler, *carried);
    const bool lifeless = engine.life(battler) <= 0;
    if (lifeless != engine.battler(battler).fallen)
        engine.setFallen(battler, lifeless);
    if (lifeless)
        clearStates(engine, battler, &content::State::survivesFall);
}

bool placeAtOpening(Engine& engine, int battler)
{
    if (placeOnField(engine, battler, none))
        return true;
    engine.battler(battler).cell = freeCellAnywhere(engine, engine.battler(battler).hero);
    return engine.battler(battler).cell != none;
}

bool takePlace(Engine& engine, int battler, int cell)
{
    const int before = engine.battler(battler).fighting() ? engine.battler(battler).cell : none;
    if (!placeOnField(engine, battler, cell))
        return false;
    if (const int after = engine.battler(battler).cell; before != none && after != before)
        engine.report({EventType::Moved, battler, none, none, static_cast<double>(before), static_cast<double>(after)});
    engine.rules.scheduler->enter(engine, battler);
    return true;
}

bool bringIn(Engine& engine, int index, int replaced)
{
    Battler& battler = engine.battler(index);
    if (!takePlace(engine, index, replaced == none ? battler.cell : engine.battler(replaced).cell))
        return false;
    if (battler.hero)
        battler.slot = replaced == none ? freeSlot(engine, index) : engine.battler(replaced).slot;
    engine.setPresence(index, Presence::Fighting);
    if (battler.isSummoned())
        engine.report({EventType::Appeared, none, index, battler.origin, 0, static_cast<double>(battler.number)});
    else
        engine.report({EventType::Appeared, replaced, index});
    interruptByShield(engine, index);
    return true;
}

void sendOut(Engine& engine, int battler, Presence to)
{
    engine.setPresence(battler, to);
    engine.report({EventType::Left, none, battler, none, 0, 0, flagIf(to == Presence::Reserve, Event::ToReserve)});
    cancelPlansAndCharge(engine, battler);
    interruptByLeaving(engine, battler);
}

void addToParty(Engine& engine, int hero)
{
    engine.battler(hero).inParty = true;
    engine.setPresence(hero, Presence::Reserve);
    engine.report({EventType::Recruited, none, hero, engine.battler(hero).fighter});
}

} // namespace bw::battle
