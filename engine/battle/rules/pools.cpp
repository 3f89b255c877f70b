#include "engine/battle/rules/pools.h"

#include "engine/battle/queries/threshold.h"
#include "engine/battle/queries/trace.h"
#include "engine/battle/queries/traits.h"
#include "engine/battle/rules/calls.h"
#include "engine/battle/rules/interruption.h"
#include "engine/battle/rules/reactions.h"
#include "engine/battle/rules/roster.h"
#include "engine/battle/rules/states.h"
#include "engine/battle/rules/troop_events.h"
#include "engine/battle/rules/turn_changes.h"
#include "engine/formula/portable_math.h"

namespace bw::battle {
namespace {

void fall(Engine& engine, int battler, int cause)
{
    engine.setFallen(battler, true);
    engine.report({EventType::Fell, none, battler});
    cancelPlansAndCharge(engine, battler);
    interruptByFall(engine, battler);
    // This comes before its states end, since the reaction may belong to one of them.
    react(engine, battler, {content::Moment::Fallen, cause});
    clearStates(engine, battler, &content::State::survivesFall);
    queueEvents(engine, When::Fall, {.user = battler, .target = battler});
}

} // namespace

bool isLifeAtMost(const View& view, int battler, double percent)
{
    return view.life(battler) <= pointsAt(percent, view.poolMax(battler, view.rules.lifePool));
}

double phaseThreshold(const View& view, int battler, const PhaseDef& phase)
{
    return std::max(1.0, pointsAt(phase.record->threshold, view.poolMax(battler, view.rules.lifePool)));
}

[[gnu::noinline]] double lowestLife(const View& view, int battler)
{
    const std::vector<PhaseDef>& phases = view.fighter(battler).phases;
    for (std::size_t phase = view.battler(battler).phase + 1; phase < phases.size(); ++phase) {
        if (phases[phase].record->holdsOverkill)
            return std::min(phaseThreshold(view, battler, phases[phase]), view.life(battler));
    }
    return 0;
}

void changePool(Engine& engine, int battler, int pool, double value, std::uint16_t flags)
{
    const double before = engine.pool(battler, pool);
    const double after = storePool(engine, battler, pool, value);
    if (after == before)
        return;
    engine.report({EventType::PoolChanged, none, battler, pool, after - before, after, flags});
    if (pool == engine.rules.lifePool)
        fallIfNoLife(engine, battler);
}

[[gnu::noinline]] void beginFall(Engine& engine, int battler, int cause)
{
    Battler& struck = engine.battler(battler);
    if (struck.fallen || struck.falling || isUndying(engine, battler))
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
    if (engine.life(scope.user) <= 0 && !isUndying(engine, scope.user))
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
    engine.setFallen(battler, false);
    engine.report({EventType::Revived, none, battler, none, 0,
                   storePool(engine, battler, engine.rules.lifePool, std::max(1.0, life))});
    interruptByShield(engine, battler);
}

void regenerate(Engine& engine, int battler)
{
    const Scope scope{.user = battler};
    for (const int pool : engine.rules.regeneratingPools) {
        if (!engine.battler(battler).alive())
            return;
        const double gain =
            evaluateTraced(engine, {Purpose::Regeneration, pool}, engine.rules.pools[pool].regeneration, scope);
        if (gain != 0)
            changePool(engine, battler, pool, engine.pool(battler, pool) + gain,
                       flagIf(pool != engine.rules.lifePool, Event::Quiet));
    }
}

} // namespace bw::battle
