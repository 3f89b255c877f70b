#include "engine/battle/rules/stats.h"

#include "engine/battle/model/scheduler.h"
#include "engine/battle/queries/evaluate.h"
#include "engine/battle/queries/outfit.h"
#include "engine/battle/queries/traits.h"
#include "engine/battle/rules/interruption.h"
#include "engine/battle/rules/pools.h"
#include "engine/battle/rules/states.h"
#include "engine/battle/rules/turn_changes.h"
#include "engine/formula/portable_math.h"

#include <utility>

namespace bw::battle {
namespace {

template <class Visit>
void forEachStatIn(StatSet stats, int count, Visit visit)
{
    for (stats &= count < 64 ? statBit(count) - 1 : everyStat; stats != 0; stats &= stats - 1) {
        for (int stat = std::countr_zero(stats); stat < count; stat += 64)
            visit(stat);
    }
}

void recomputeNumbers(Engine& engine, int battler, StatSet changed)
{
    const Ruleset& rules = engine.rules;
    const int count = rules.row.pools;
    double* const row = engine.row(battler);
    std::vector<double>& scratch = engine.journal->scratch;
    scratch.resize(rules.stats.size() * 2);
    double* const sums = scratch.data();
    double* const rates = sums + count;

    // While traits are evaluated the row holds the stats without traits, so a trait that reads its own stat does not
    // compound.
    forEachStatIn(changed, count, [&](int stat) {
        row[stat] = sums[stat] = baseStat(engine, battler, stat);
        rates[stat] = 1;
    });
    forEachTrait(engine, battler, traitKind<content::StatAddTrait>, [&](const TraitDef& trait, const Scope& scope) {
        sums[trait.subject] += evaluate(engine, trait.amount, scope);
    });
    forEachTrait(engine, battler, traitKind<content::StatRateTrait>, [&](const TraitDef& trait, const Scope& scope) {
        rates[trait.subject] =
            std::clamp(rates[trait.subject] * evaluate(engine, trait.amount, scope), -maxAmount, maxAmount);
    });
    for (const Buff& buff : engine.state.buffs) {
        if (buff.battler == battler)
            rates[buff.stat] *= std::max(0.0, 1 + buff.stage * rules.options->buffPercent / 100);
    }
    forEachStatIn(changed, count, [&](int stat) {
        row[stat] = withinLimits(*rules.stats[stat], engine.battler(battler).hero, sums[stat] * rates[stat]);
    });
    double* maximum = row + rules.row.maxima;
    for (const PoolDef& pool : rules.pools)
        *maximum++ = std::max(0.0, formula::roundHalfUp(evaluate(engine, pool.maximum, {.user = battler})));
    engine.battler(battler).fill = none;
}

int plainAttackOf(const View& view, int battler)
{
    int attack = view.fighter(battler).attack;
    int rank = 0;
    forEachTrait(view, battler, traitKind<content::PlainAttackTrait>, [&](const TraitDef& trait, const Scope&) {
        if (trait.as<content::PlainAttackTrait>().rank >= rank) {
            attack = trait.subject;
            rank = trait.as<content::PlainAttackTrait>().rank;
        }
    });
    return attack;
}

// While a battler cannot act, its gauge only times its upkeep, so what it has gained is lost when it can again.
void resetGaugeAfter(Engine& engine, int battler, content::Restriction before)
{
    const content::Restriction now = engine.battler(battler).restriction;
    if (now > before || (before == content::Restriction::CannotAct && now != before))
        engine.rules.scheduler->emptyGauge(engine, battler);
}

} // namespace

double withinLimits(const content::Stat& stat, bool forHero, double value)
{
    value = std::clamp(value, stat.min,
                       stat.heroMax != 0 && forHero ? std::clamp(stat.heroMax, stat.min, stat.max) : stat.max);
    return stat.whole ? formula::roundHalfUp(value) : value;
}

void updateTraitMasks(Engine& engine, int index)
{
    Battler& battler = engine.battler(index);
    const FighterDef& fighter = engine.fighter(index);
    battler.temporaryKinds = 0;
    battler.moments = fighter.traits.moments;
    battler.upkeep = 0;
    bool hasDynamicStats = engine.rules.hasDynamicStats || fighter.traits.hasDynamicStats;
    battler.restriction = content::Restriction::None;
    forEachTemporaryTraitSet(engine, index, [&](const TraitSet& set, const Scope&) {
        battler.temporaryKinds |= set.kinds;
        battler.moments |= set.moments;
        hasDynamicStats = hasDynamicStats || set.hasDynamicStats;
    });
    for (const ActiveState& active : engine.state.activeStates) {
        if (active.battler != index)
            continue;
        const StateDef& state = engine.rules.states[active.state];
        battler.upkeep |= state.upkeep;
        battler.restriction = std::max(battler.restriction, state.record->restriction);
    }
    battler.traitKinds = fighter.traits.kinds | battler.temporaryKinds;
    battler.attack = plainAttackOf(engine, index);
    if ((hasDynamicStats || engine.rules.hasDynamicFill) && !engine.state.anyDynamicStats) {
        engine.state.anyDynamicStats = true;
        engine.state.watched = ~EventMask{0};
        engine.state.slowPathWork = 0;
        engine.state.requestCheck();
    }

    constexpr std::uint32_t beforeHits = bit(content::Moment::BeforeTaking) | bit(content::Moment::BeforeDealing);
    BattlerSets& sets = engine.state.sets;
    sets.untargetable.put(index, (battler.traitKinds & bit(traitKind<content::UntargetableTrait>)) != 0);
    sets.covering.put(index, (battler.traitKinds & bit(traitKind<content::CoverTrait>)) != 0);
    sets.changingHits.put(index, (battler.moments & beforeHits) != 0);
    sets.dynamicStats.put(index, hasDynamicStats);
    sets.awaitingPhase.put(index, battler.phase + 1 < std::ssize(fighter.phases));
}

void recomputeStats(Engine& engine, int battler, StatSet changed)
{
    const bool hadDynamicStats = engine.state.sets.dynamicStats.has(battler);
    updateTraitMasks(engine, battler);
    if (hadDynamicStats || engine.state.sets.dynamicStats.has(battler) || !engine.rules.isOptimized)
        changed = everyStat;
    if (changed != 0)
        recomputeNumbers(engine, battler, changed);
}

void refresh(Engine& engine, int battler, StatSet changed)
{
    const content::Restriction before = engine.battler(battler).restriction;
    const bool wasUntargetable = engine.state.sets.untargetable.has(battler);
    const bool wasUndying = isUndying(engine, battler);
    recomputeStats(engine, battler, changed);
    while (dropRuledOutStates(engine, battler))
        recomputeStats(engine, battler);

    for (int pool = 0; pool < static_cast<int>(engine.rules.pools.size()); ++pool) {
        if (engine.pool(battler, pool) > engine.poolMax(battler, pool))
            changePool(engine, battler, pool, engine.poolMax(battler, pool), Event::Quiet);
    }
    if (engine.battler(battler).restriction > before) {
        cancelPlansAndCharge(engine, battler);
        interruptByRestriction(engine, battler);
    }
    if (!wasUntargetable && engine.state.sets.untargetable.has(battler))
        interruptByUntargetable(engine, battler);
    if (engine.rules.stunStopsGauge) [[unlikely]]
        resetGaugeAfter(engine, battler, before);
    if (wasUndying) [[unlikely]]
        fallIfNoLife(engine, battler);
}

void refreshDynamicStats(Engine& engine)
{
    for (const int battler : engine.state.sets.dynamicStats)
        refresh(engine, battler);
    if (std::exchange(engine.state.hasDynamicFills, false)) {
        for (Battler& battler : engine.state.battlers)
            battler.fill = none;
    }
}

} // namespace bw::battle
