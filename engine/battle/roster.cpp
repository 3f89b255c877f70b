#include "engine/battle/roster.h"

#include "engine/battle/evaluate.h"
#include "engine/battle/field.h"
#include "engine/battle/own_turn.h"
#include "engine/battle/pools.h"
#include "engine/battle/states.h"
#include "engine/battle/stats.h"
#include "engine/battle/turns/turn_system.h"
#include "engine/battle/variables.h"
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

} // namespace

int addBattler(Engine& engine, int fighter, Presence presence)
{
    const Ruleset& rules = engine.rules;
    std::vector<Battler>& battlers = engine.state.battlers;
    const int index = engine.battlerCount();
    Battler battler{.fighter = fighter,
                    .origin = fighter,
                    .hero = rules.fighters[fighter].enemy == nullptr,
                    .presence = presence,
                    .level = rules.fighters[fighter].level};
    battler.copy += static_cast<int>(std::count_if(
        battlers.begin(), battlers.end(), [fighter](const Battler& other) { return other.origin == fighter; }));
    battlers.push_back(battler);
    engine.recount(index);
    engine.state.rows.resize(engine.state.rows.size() + rules.row.size);
    for (const VariableDef& variable : rules.variables) {
        if (variable.slot != none)
            engine.row(index)[variable.slot] = initialValue(variable);
    }
    foldStats(engine, index);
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

void addStartingStates(Engine& engine, int battler)
{
    for (const int state : engine.fighter(battler).states)
        afflict(engine, battler, {.state = state, .source = battler, .ignoresRate = true});
}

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
    if (const bool lifeless = engine.life(battler) <= 0; lifeless != engine.battler(battler).fallen)
        engine.setFallen(battler, lifeless);
}

bool placeOnField(Engine& engine, int battler, int cell)
{
    if (!engine.onField())
        return true;
    const grid::Grid& field = engine.rules.field;
    if (cell == none)
        cell = field.cellAt(engine.battler(battler).hero ? field.columns - 1 : 0, field.rows / 2);
    cell = freeCellNear(engine, battler, cell);
    if (cell != none)
        engine.battler(battler).cell = cell;
    return cell != none;
}

bool takePlace(Engine& engine, int battler, int cell)
{
    const int before = engine.battler(battler).fighting() ? engine.battler(battler).cell : none;
    if (!placeOnField(engine, battler, cell))
        return false;
    if (const int after = engine.battler(battler).cell; before != none && after != before)
        engine.report({EventType::Moved, battler, none, none, static_cast<double>(before), static_cast<double>(after)});
    turnSystem(engine.rules).enter(engine, battler);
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
    engine.report({EventType::Appeared, replaced, index});
    return true;
}

void sendOut(Engine& engine, int battler, Presence to)
{
    engine.setPresence(battler, to);
    engine.report({EventType::Left, none, battler, none, 0, 0, flagIf(to == Presence::Reserve, Event::ToReserve)});
    dropIntentions(engine, battler);
}

void summon(Engine& engine, int fighter, int summoner)
{
    const int near = summoner != none && !engine.battler(summoner).hero ? engine.battler(summoner).cell : none;
    if (engine.battlerCount() == content::mostBattlers || (engine.onField() && freeCellNear(engine, none, 0) == none))
        return;
    const int battler = addBattler(engine, fighter, Presence::Hidden);
    engine.battler(battler).cell = near;
    bringIn(engine, battler);
    addStartingStates(engine, battler);
    startPools(engine, battler);
}

void enlist(Engine& engine, int hero)
{
    engine.battler(hero).inParty = true;
    engine.setPresence(hero, Presence::Reserve);
    engine.report({EventType::Recruited, none, hero, engine.battler(hero).fighter});
}

} // namespace bw::battle
