#include "engine/battle/stats.h"

#include "engine/battle/evaluate.h"
#include "engine/battle/own_turn.h"
#include "engine/battle/pools.h"
#include "engine/battle/states.h"
#include "engine/battle/traits.h"
#include "engine/formula/portable_math.h"

namespace bw::battle {
namespace {

void foldMasks(Engine& engine, int index)
{
    Battler& battler = engine.battler(index);
    battler.traitKinds = 0;
    battler.moments = 0;
    battler.unsteady = engine.rules.unsteady;
    forEachTraitSet(engine, index, [&battler](const TraitSet& set, const Scope&) {
        battler.traitKinds |= set.kinds;
        battler.moments |= set.moments;
        battler.unsteady = battler.unsteady || set.unsteady;
    });
    engine.state.anyUnsteady = engine.state.anyUnsteady || battler.unsteady;

    battler.restriction = content::Restriction::None;
    for (const ActiveState& active : engine.state.activeStates) {
        if (active.battler == index)
            battler.restriction = std::max(battler.restriction, engine.rules.states[active.state].record->restriction);
    }
}

} // namespace

void foldStats(Engine& engine, int battler)
{
    foldMasks(engine, battler);
    const Ruleset& rules = engine.rules;
    const int count = rules.row.pools;
    double* const row = engine.row(battler);
    std::vector<double>& scratch = engine.journal->scratch;
    scratch.resize(rules.stats.size() * 2);
    double* const sums = scratch.data();
    double* const rates = sums + count;

    // While traits are worked out the row holds the bare stats, so a trait that reads its own stat cannot feed itself.
    const std::vector<double>& own = engine.fighter(battler).stats;
    for (int stat = 0; stat < count; ++stat) {
        row[stat] = sums[stat] = own[stat] + row[rules.row.growth + stat];
        rates[stat] = 1;
    }
    forEachTrait(engine, battler, TraitDef::Kind::StatAdd, [&](const TraitDef& trait, const Scope& scope) {
        sums[trait.subject] += evaluate(engine, trait.amount, scope);
    });
    forEachTrait(engine, battler, TraitDef::Kind::StatRate, [&](const TraitDef& trait, const Scope& scope) {
        rates[trait.subject] =
            std::clamp(rates[trait.subject] * evaluate(engine, trait.amount, scope), -largestAmount, largestAmount);
    });
    for (const Buff& buff : engine.state.buffs) {
        if (buff.battler == battler)
            rates[buff.stat] *= std::max(0.0, 1 + buff.stage * rules.options->buffPercent / 100);
    }
    for (int stat = 0; stat < count; ++stat) {
        const content::Stat& def = *rules.stats[stat];
        const bool heldLower = def.heroMax != 0 && engine.battler(battler).hero;
        const double value = std::clamp(sums[stat] * rates[stat], def.min,
                                        heldLower ? std::clamp(def.heroMax, def.min, def.max) : def.max);
        row[stat] = def.whole ? formula::roundHalfUp(value) : value;
    }
    for (std::size_t pool = 0; pool < rules.pools.size(); ++pool)
        row[rules.row.maxima + pool] =
            std::max(0.0, formula::roundHalfUp(evaluate(engine, rules.pools[pool].maximum, {.user = battler})));
    engine.battler(battler).fill = none;
}

void refresh(Engine& engine, int battler)
{
    const content::Restriction before = engine.battler(battler).restriction;
    do
        foldStats(engine, battler);
    while (dropIntolerableStates(engine, battler));

    for (int pool = 0; pool < static_cast<int>(engine.rules.pools.size()); ++pool) {
        if (engine.pool(battler, pool) > engine.poolMax(battler, pool))
            changePool(engine, battler, pool, engine.poolMax(battler, pool), Event::Quiet);
    }
    if (engine.battler(battler).restriction > before)
        dropIntentions(engine, battler);
}

void refreshUnsteady(Engine& engine)
{
    for (int battler = 0; battler < engine.battlerCount(); ++battler) {
        if (engine.battler(battler).unsteady)
            refresh(engine, battler);
    }
}

} // namespace bw::battle
