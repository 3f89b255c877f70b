#include "engine/battle/pools.h"

#include "engine/battle/calls.h"
#include "engine/battle/own_turn.h"
#include "engine/battle/roster.h"
#include "engine/battle/states.h"
#include "engine/battle/trace.h"
#include "engine/battle/traits.h"
#include "engine/battle/troop_events.h"
#include "engine/formula/portable_math.h"

namespace bw::battle {
namespace {

double lowestLife(const View& view, int battler)
{
    const std::vector<PhaseDef>& phases = view.fighter(battler).phases;
    for (std::size_t phase = view.battler(battler).phase + 1; phase < phases.size(); ++phase) {
        if (phases[phase].record->holdsOverkill)
            return std::min(phaseLine(view, battler, phases[phase]), view.life(battler));
    }
    return 0;
}

void fall(Engine& engine, int battler, int cause)
{
    engine.battler(battler).fallen = true;
    engine.report({EventType::Fell, none, battler});
    dropIntentions(engine, battler);
    // Before its states end, since a state may be what reacts.
    react(engine, battler, {content::Moment::Fallen, cause});
    clearStates(engine, battler, &content::State::survivesFall);
    queueEvents(engine, When::Fall, {.user = battler, .target = battler});
}

} // namespace

double phaseLine(const View& view, int battler, const PhaseDef& phase)
{
    return std::max(1.0, std::floor(view.poolMax(battler, view.rules.lifePool) * phase.record->threshold / 100));
}

double storePool(Engine& engine, int battler, int pool, double value)
{
    const double least = engine.rules.hasPhases && pool == engine.rules.lifePool ? lowestLife(engine, battler) : 0;
    const double held = std::min(std::max(formula::roundHalfUp(value), least), engine.poolMax(battler, pool));
    return engine.row(battler)[engine.rules.row.pools + pool] = held;
}

void changePool(Engine& engine, int battler, int pool, double value, std::uint16_t flags)
{
    const double before = engine.pool(battler, pool);
    const double after = storePool(engine, battler, pool, value);
    if (after == before)
        return;
    engine.report({EventType::PoolChanged, none, battler, pool, after - before, after, flags});
    if (pool == engine.rules.lifePool)
        settleLife(engine, battler);
}

void settleLife(Engine& engine, int battler, int cause)
{
    Battler& struck = engine.battler(battler);
    if (engine.life(battler) > 0 || struck.fallen || struck.falling)
        return;
    if ((struck.moments & bit(content::Moment::AboutToFall)) == 0)
        return fall(engine, battler, cause);
    struck.falling = true;
    pushCall(engine, engine.rules.fallRoutine, {.user = battler, .target = cause});
    react(engine, battler, {content::Moment::AboutToFall, cause});
}

void applyFall(Engine& engine, const Instruction&)
{
    const Scope scope = engine.call().scope;
    popCall(engine);
    engine.battler(scope.user).falling = false;
    if (engine.life(scope.user) <= 0)
        fall(engine, scope.user, scope.target);
}

void revive(Engine& engine, int battler, double life)
{
    Battler& fallen = engine.battler(battler);
    const bool canLive =
        engine.fighter(battler).record->revivable && engine.poolMax(battler, engine.rules.lifePool) > 0;
    if (!fallen.fallen || fallen.presence == Presence::Gone || !canLive)
        return;
    if (fallen.fighting() && !takePlace(engine, battler, fallen.cell))
        return;
    fallen.fallen = false;
    engine.report({EventType::Revived, none, battler, none, 0,
                   storePool(engine, battler, engine.rules.lifePool, std::max(1.0, life))});
}

void regenerate(Engine& engine, int battler)
{
    for (int pool = 0; pool < static_cast<int>(engine.rules.pools.size()); ++pool) {
        const Expression& regeneration = engine.rules.pools[pool].regeneration;
        if (regeneration.present && engine.battler(battler).alive())
            changePool(engine, battler, pool,
                       engine.pool(battler, pool)
                           + workOut(engine, {Purpose::Regeneration, pool}, regeneration, {.user = battler}),
                       flagIf(pool != engine.rules.lifePool, Event::Quiet));
    }
}

} // namespace bw::battle
