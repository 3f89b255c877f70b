// Damage, healing and draining. A hit is two instructions, so that reactions can run between calculating it and landing
// it.

#include "engine/battle/compile/step_writer.h"
#include "engine/battle/queries/formula_words.h"
#include "engine/battle/queries/trace.h"
#include "engine/battle/rules/calls.h"
#include "engine/battle/rules/pools.h"
#include "engine/battle/rules/reactions.h"
#include "engine/battle/rules/states.h"
#include "engine/battle/steps/instructions.h"
#include "engine/formula/portable_math.h"

namespace bw::battle {
namespace {

enum HitFlag : unsigned { Heals = 1, Drains = 2, Exact = 4, Spares = 8, FollowsPress = 16, Revives = 32 };

bool canBeHit(const Battler& target, const Instruction& step)
{
    return isAffectable(target) || ((step.flags & Revives) != 0 && target.fighting());
}

// The running call's scope, set to read the call's own hit. A reaction's hit does not use the action that it reacts to.
Scope ownHitScope(const Engine& engine)
{
    Scope scope = engine.call().scope;
    scope.call = static_cast<int>(engine.state.calls.size()) - 1;
    if (!engine.call().isSkill)
        scope.action = none;
    return scope;
}

bool usesAttackTraits(const View& view, const Scope& scope)
{
    return scope.action != none && scope.user != none && view.rules.actions[scope.action].record->usesAttackTraits;
}

// Sets the hit's element and rate. Of several attack elements, it takes the one that the target is weakest to. `hit`
// must be as `noHit`.
[[gnu::always_inline]] inline void findElement(const View& view, int named, const Scope& scope, Hit& hit)
{
    const auto consider = [&view, &scope, &hit](int element) {
        const double rate = traitProduct(view, scope.target, traitKind<content::ElementRateTrait>, element);
        if (hit.numbers[Hit::Element] == 0 || rate > hit.numbers[Hit::ElementRate]) {
            hit.numbers[Hit::ElementRate] = rate;
            hit.numbers[Hit::Element] = element + 1;
            hit.numbers[Hit::Weak] = truth(rate > 1);
            hit.numbers[Hit::Resisted] = truth(rate < 1);
        }
    };
    if (named == none && usesAttackTraits(view, scope))
        forEachTrait(view, scope.user, traitKind<content::AttackElementTrait>,
                     [&view, consider](const TraitDef& trait, const Scope& own) {
                         if (!trait.amount.present || evaluate(view, trait.amount, own) != 0)
                             consider(trait.subject);
                     });
    if (named == none && hit.numbers[Hit::Element] == 0 && scope.action != none)
        named = view.rules.actions[scope.action].element;
    if (named != none)
        consider(named);
}

void traceLanding(const Engine& engine, const Scope& scope, const Hit& hit)
{
    if (engine.traces) [[unlikely]]
        traceCalculation(engine, {Purpose::Landing, static_cast<int>(hit.numbers[Hit::Element]) - 1}, {}, scope);
}

CalculationLabel reactionBy(const Engine& engine, const Instruction& step)
{
    return {Purpose::Reaction, none, engine.rules.reached[step.owner].record->title()};
}

[[gnu::noinline]] void runEachStage(Engine& engine, const Instruction& step, const Scope& scope, Hit& hit)
{
    const content::Applies skipped = (step.flags & Heals) != 0 ? content::Applies::Damage : content::Applies::Healing;
    for (const DamageStageDef& stage : engine.rules.stages) {
        if (stage.applies != skipped)
            hit.numbers[Hit::Amount] = evaluateTraced(engine, {Purpose::Stage, none, stage.name}, stage.formula, scope);
    }
}

[[gnu::always_inline]] inline void runStages(Engine& engine, const Instruction& step, const Scope& scope, Hit& hit)
{
    findElement(engine, step.detail, scope, hit);
    if (scope.action != none && !engine.state.withoutRandomness) {
        const ActionDef& action = engine.rules.actions[scope.action];
        const content::Usable& skill = *action.record;
        hit.numbers[Hit::Variance] = skill.variance;
        hit.numbers[Hit::Critical] =
            skill.canCrit && roll(engine, Purpose::Critical, engine.rules.criticalChance, action.criticalChance, scope)
            ? 1
            : 0;
    }
    const Kernel& allStages = (step.flags & Heals) != 0 ? engine.rules.healingStages : engine.rules.damageStages;
    const double amount = engine.traces || allStages.empty() ? noNumber : runKernel(engine, allStages, scope, &hit);
    if (std::isnan(amount)) [[unlikely]]
        runEachStage(engine, step, scope, hit);
    else
        hit.numbers[Hit::Amount] = amount;
}

// Only damage to life sets off reactions, so that a barrier does not absorb a cure.
bool isAttackOnLife(const View& view, const Instruction& step, const Hit& hit)
{
    return (step.flags & (Heals | Exact)) == 0 && step.subject == view.rules.lifePool && hit.numbers[Hit::Amount] >= 0;
}

// As a traced formula, so that the hit's explanation shows it.
[[gnu::noinline]] double scaledByPress(Engine& engine, double amount, int percent, const Scope& scope)
{
    return evaluateTraced(engine, {Purpose::Stage, none, "Timed press"}, {none, true, amount * percent / 100}, scope);
}

// Returns false if the target cannot be hit. The formula reads `before` as the last hit, unless it is in a reaction to
// a hit.
[[gnu::always_inline]] inline bool calculateHit(Engine& engine, const Instruction& step, const Scope& scope,
                                                const Hit& before)
{
    Call& call = engine.call();
    Hit& hit = call.hit;
    if (!canBeHit(engine.battler(scope.target), step)) [[unlikely]] {
        hit = {.cancelled = true};
        return false;
    }
    const Hit* read = call.scope.call == scope.call ? &before : nullptr;
    const double base = std::max(0.0, evaluateTraced(engine, {Purpose::HitFormula}, step.amount, call.scope, read));
    hit = noHit;
    hit.numbers[Hit::Amount] = base;
    hit.numbers[Hit::Healing] = (step.flags & Heals) != 0 ? 1 : 0;
    if ((step.flags & Exact) == 0)
        runStages(engine, step, scope, hit);
    if ((step.flags & FollowsPress) != 0) [[unlikely]]
        hit.numbers[Hit::Amount] = scaledByPress(engine, hit.numbers[Hit::Amount], call.pressPercent, scope);
    hit.numbers[Hit::Amount] = formula::roundHalfUp(hit.numbers[Hit::Amount]);
    return true;
}

void applyCalculateHit(Engine& engine, const Instruction& step)
{
    const Scope scope = ownHitScope(engine);
    if (!calculateHit(engine, step, scope, engine.state.loops.back().hitBefore)
        || !isAttackOnLife(engine, step, engine.call().hit))
        return;
    react(engine, scope.target, {content::Moment::BeforeTaking, scope.user, scope.action, scope.call});
    react(engine, scope.user, {content::Moment::BeforeDealing, scope.target, scope.action, scope.call});
}

[[gnu::noinline]] void drainToUser(Engine& engine, const Instruction& step, const Scope& scope, double taken)
{
    const int entry = engine.state.picks[engine.state.loops.back().at].target;
    const int receiver =
        entry != none && engine.state.targets[entry].reflected ? engine.state.targets[entry].aimed : scope.user;
    if (receiver == none || !isAffectable(engine.battler(receiver)))
        return;
    const double gain =
        std::max(0.0, formula::roundHalfUp(taken * evaluateTraced(engine, {Purpose::Drain}, step.chance, scope) / 100));
    const double before = engine.pool(receiver, step.subject);
    const double left = storePool(engine, receiver, step.subject, before + gain);
    engine.report({.type = EventType::Heal,
                   .actor = scope.user,
                   .target = receiver,
                   .subject = step.subject,
                   .amount = left - before,
                   .value = left,
                   .excess = gain - (left - before)});
}

[[gnu::always_inline]] inline void applyOnDamageEffects(Engine& engine, const Scope& scope)
{
    const int target = scope.target;
    if (hasUpkeep(engine, target, upkeepOnDamage)) [[unlikely]]
        rollStatesEndingOnDamage(engine, target, scope);
    for (const int pool : engine.rules.poolsGainedWhenHit) {
        if (engine.state.sets.fallen.has(target))
            return;
        const double gained = evaluate(engine, engine.rules.pools[pool].gainWhenHit,
                                       {target, scope.user, scope.action, none, 1, scope.call});
        changePool(engine, target, pool, engine.pool(target, pool) + gained, Event::Quiet);
    }
}

// The traits are searched again for each state, because adding one changes them when a battler hits itself.
[[gnu::noinline]] void addAttackStates(Engine& engine, const Scope& scope)
{
    for (int wanted = 0;; ++wanted) {
        StateToAdd toAdd{.source = scope.user};
        int seen = 0;
        forEachTrait(engine, scope.user, traitKind<content::AttackStateTrait>,
                     [&](const TraitDef& trait, Scope traitScope) {
                         traitScope.target = scope.target;
                         if (seen++ == wanted)
                             toAdd = {trait.subject, scope.user, evaluate(engine, trait.amount, traitScope)};
                     });
        if (toAdd.state == none)
            return;
        // A failed roll here is not logged. Only the target's resistance is.
        if (roll(engine, {Purpose::AttackState, toAdd.state}, std::exchange(toAdd.percent, 100), scope.user,
                 scope.target))
            rollToAddState(engine, scope.target, toAdd);
    }
}

[[gnu::always_inline]] inline void landHit(Engine& engine, const Instruction& step, const Scope& scope)
{
    const Hit& hit = engine.call().hit; // Valid until a reaction is pushed.
    const int target = scope.target;
    const double loss = (step.flags & Heals) != 0 ? -hit.numbers[Hit::Amount] : hit.numbers[Hit::Amount];
    const double before = engine.pool(target, step.subject);
    const double least = (step.flags & Spares) != 0 ? std::min(1.0, before) : 0;
    const double after = storePool(engine, target, step.subject, std::max(before - loss, least));
    const bool heals = loss < 0 || (loss == 0 && (step.flags & Heals) != 0);
    const std::uint16_t flags = flagIf(hit.numbers[Hit::Critical] != 0, Event::Critical)
        | flagIf(hit.numbers[Hit::Weak] != 0, Event::Weak) | flagIf(hit.numbers[Hit::Resisted] != 0, Event::Resisted);
    traceLanding(engine, scope, hit);
    const double amount = heals ? after - before : loss;
    engine.report({.type = heals ? EventType::Heal : EventType::Damage,
                   .actor = scope.user,
                   .target = target,
                   .subject = step.subject,
                   .amount = amount,
                   .value = after,
                   .flags = flags,
                   .excess = std::abs(loss) - std::abs(after - before),
                   .element = static_cast<int>(hit.numbers[Hit::Element]) - 1});

    if ((step.flags & Drains) != 0 && after < before) [[unlikely]]
        drainToUser(engine, step, scope, before - after);
    if (isAttackOnLife(engine, step, hit)) {
        react(engine, scope.user, {content::Moment::AfterDealing, target, scope.action, scope.call});
        react(engine, target, {content::Moment::AfterTaking, scope.user, scope.action, scope.call});
        const bool stands = after > 0 || isUndying(engine, target);
        if (stands && loss > 0)
            applyOnDamageEffects(engine, scope);
        if (stands && usesAttackTraits(engine, scope)
            && hasTrait(engine, scope.user, traitKind<content::AttackStateTrait>)
            && engine.rules.actions[scope.action].record->addsAttackStates)
            addAttackStates(engine, scope);
    }
    fallIfNoLife(engine, target, scope.user);
}

void applyLandHit(Engine& engine, const Instruction& step)
{
    const BattleState& state = engine.state;
    Call& call = engine.call();
    // A reaction before the hit may have taken its target out of reach.
    const Picked& pick = state.picks[state.loops.back().at];
    const bool gotAway = pick.target == none ? engine.battler(pick.battler).presence != pick.presence
                                             : state.targets[pick.target].contact == Target::Contact::Lost;
    if (call.hit.cancelled || gotAway || !canBeHit(engine.battler(call.scope.target), step))
        call.hit = noHit;
    else if (!engine.battler(call.scope.target).fallen)
        landHit(engine, step, ownHitScope(engine));
    else if (call.hit.numbers[Hit::Amount] > 0 && step.subject == engine.rules.lifePool)
        revive(engine, call.scope.target, call.hit.numbers[Hit::Amount]);
}

void applyChangeHit(Engine& engine, const Instruction& step)
{
    if (Call* holder = pendingHitCall(engine)) {
        const double amount = evaluateTraced(engine, reactionBy(engine, step), step.amount, engine.call().scope);
        holder->hit.numbers[Hit::Amount] = formula::roundHalfUp(amount);
    }
}

void cancelHit(Engine& engine, Call& holder)
{
    holder.hit.cancelled = true;
    traceLanding(engine, engine.call().scope, holder.hit);
    engine.report({EventType::HitCancelled, holder.scope.user, holder.scope.target});
}

void applyCancelHit(Engine& engine, const Instruction& step)
{
    if (Call* holder = pendingHitCall(engine)) {
        holder->hit.numbers[Hit::Amount] = evaluateTraced(engine, reactionBy(engine, step), {}, engine.call().scope);
        cancelHit(engine, *holder);
    }
}

void writeHit(StepWriter& writer, const content::HitStep& step, unsigned flags, const Expression& share = {})
{
    Instruction hit{applyCalculateHit,
                    writer.pool(step.pool),
                    writer.index(step.element),
                    none,
                    flags | (step.exact ? Exact : 0U) | (step.spares ? Spares : 0U)
                        | (writer.followsPress ? FollowsPress : 0U),
                    writer.formula(step.amount, "amount"),
                    share};
    content::Selector who = step.who;
    if ((flags & Revives) != 0 && who.standing == content::LifeStatus::Living)
        who.standing = content::LifeStatus::Either;
    const int loop = writer.beginEach(who, (flags & Drains) != 0 ? ReadsLoop : 0U);
    writer.compiler().rules.code[loop].apply = applyBeginHits;
    writer.add(hit);
    hit.apply = applyLandHit;
    writer.add(hit);
    writer.endEach(loop);
}

} // namespace

Call* pendingHitCall(Engine& engine)
{
    Call& holder = engine.state.calls[engine.call().scope.call];
    return &holder != &engine.call() && engine.rules.code[holder.next].apply == applyLandHit && !holder.hit.cancelled
        ? &holder
        : nullptr;
}

void scalePendingHit(Engine& engine, int percent)
{
    Call& holder = *pendingHitCall(engine);
    double& amount = holder.hit.numbers[Hit::Amount];
    amount = formula::roundHalfUp(scaledByPress(engine, amount, percent, engine.call().scope));
    if (percent == 0)
        cancelHit(engine, holder);
}

// A step that lands on nobody leaves no hit for later formulas to read.
[[gnu::noinline]] void applyBeginHits(Engine& engine, const Instruction& loop)
{
    const int loops = engine.state.loops.count();
    applyBeginEach(engine, loop);
    if (engine.state.loops.count() > loops)
        engine.state.loops.back().hitBefore = engine.call().hit;
    engine.call().hit = noHit;
}

void applyWholeHit(Engine& engine, const Instruction& step)
{
    const Scope scope = ownHitScope(engine);
    if (calculateHit(engine, step, scope, engine.call().hit))
        landHit(engine, step, scope);
}

void write(StepWriter& writer, const content::DamageStep& step)
{
    writeHit(writer, step, 0);
}
void write(StepWriter& writer, const content::HealStep& step)
{
    writeHit(writer, step, Heals | (step.revives ? Revives : 0U));
}
void write(StepWriter& writer, const content::DrainStep& step)
{
    writeHit(writer, step, Drains, writer.formula(step.share, "share"));
}

void write(StepWriter& writer, const content::ChangeHitStep& step)
{
    writer.add({.apply = applyChangeHit, .amount = writer.formula(step.amount, "amount")});
}

void write(StepWriter& writer, const content::CancelHitStep&)
{
    writer.add({applyCancelHit});
}

} // namespace bw::battle
