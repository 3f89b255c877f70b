// Damage, healing and draining. A hit is two instructions, so that reactions can run between its working and landing.

#include "engine/battle/pools.h"
#include "engine/battle/states.h"
#include "engine/battle/steps/step_writer.h"
#include "engine/battle/trace.h"
#include "engine/battle/traits.h"
#include "engine/formula/portable_math.h"

namespace bw::battle {
namespace {

enum HitFlag : unsigned { Heals = 1, Drains = 2, Exact = 4, Spares = 8 };

// The running call's scope, turned to its own hit. A reaction's hit owes nothing to the action that it answers.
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

void findElement(const View& view, int named, const Scope& scope, Hit& hit)
{
    bool found = false;
    const auto consider = [&](int element) {
        const double rate = traitProduct(view, scope.target, TraitDef::Kind::ElementRate, element);
        if (!found || rate > hit.numbers[Hit::ElementRate]) {
            hit.numbers[Hit::ElementRate] = rate;
            hit.numbers[Hit::Element] = element + 1;
        }
        found = true;
    };
    if (named == none && usesAttackTraits(view, scope))
        forEachTrait(view, scope.user, TraitDef::Kind::AttackElement,
                     [&](const TraitDef& trait, const Scope&) { consider(trait.subject); });
    if (named == none && !found && scope.action != none)
        named = view.rules.actions[scope.action].element;
    if (named != none)
        consider(named);
    hit.numbers[Hit::Weak] = hit.numbers[Hit::ElementRate] > 1 ? 1 : 0;
    hit.numbers[Hit::Resisted] = hit.numbers[Hit::ElementRate] < 1 ? 1 : 0;
}

void noteLanding(const Engine& engine, const Scope& scope, const Hit& hit)
{
    if (traces(engine)) [[unlikely]]
        noteWorking(engine, {Purpose::Landing, static_cast<int>(hit.numbers[Hit::Element]) - 1}, {}, scope);
}

About reactionBy(const Engine& engine, const Instruction& step)
{
    return {Purpose::Reaction, none, engine.rules.reached[step.owner].record->title()};
}

void runStages(Engine& engine, const Instruction& step, const Scope& scope, Hit& hit)
{
    findElement(engine, step.detail, scope, hit);
    if (scope.action != none && !engine.state.calm) {
        const content::Usable& skill = *engine.rules.actions[scope.action].record;
        hit.numbers[Hit::Variance] = skill.variance;
        hit.numbers[Hit::Critical] =
            skill.canCrit && roll(engine, {Purpose::Critical}, engine.rules.criticalChance, scope) ? 1 : 0;
    }
    const content::Applies skipped = (step.flags & Heals) != 0 ? content::Applies::Damage : content::Applies::Healing;
    for (const StageDef& stage : engine.rules.stages) {
        if (stage.applies != skipped)
            hit.numbers[Hit::Amount] = workOut(engine, {Purpose::Stage, none, stage.name}, stage.formula, scope);
    }
}

// Only a blow at life sets off reactions, so that a barrier does not soak up a cure.
bool isBlow(const View& view, const Instruction& step, const Hit& hit)
{
    return (step.flags & (Heals | Exact)) == 0 && step.subject == view.rules.lifePool && hit.numbers[Hit::Amount] >= 0;
}

void applyWorkOutHit(Engine& engine, const Instruction& step)
{
    const Scope scope = ownHitScope(engine);
    Hit& hit = engine.call().hit;
    if (!isAffectable(engine.battler(scope.target))) {
        hit.cancelled = true;
        return;
    }
    const double base = std::max(0.0, workOut(engine, {Purpose::HitFormula}, step.amount, engine.call().scope));
    hit = {};
    hit.numbers[Hit::Amount] = base;
    hit.numbers[Hit::Healing] = (step.flags & Heals) != 0 ? 1 : 0;
    if ((step.flags & Exact) == 0)
        runStages(engine, step, scope, hit);
    hit.numbers[Hit::Amount] = formula::roundHalfUp(hit.numbers[Hit::Amount]);
    if (!isBlow(engine, step, hit))
        return;
    react(engine, scope.target, {content::Moment::BeforeTaking, scope.user, scope.action, scope.call});
    react(engine, scope.user, {content::Moment::BeforeDealing, scope.target, scope.action, scope.call});
}

void drainToUser(Engine& engine, const Instruction& step, const Scope& scope, double taken)
{
    const int entry = engine.state.picks[engine.state.loops.back().at].target;
    const int drinker =
        entry != none && engine.state.targets[entry].reflected ? engine.state.targets[entry].aimed : scope.user;
    if (drinker == none || !isAffectable(engine.battler(drinker)))
        return;
    const double gain =
        std::max(0.0, formula::roundHalfUp(taken * workOut(engine, {Purpose::Drain}, step.chance, scope) / 100));
    const double left = storePool(engine, drinker, step.subject, engine.pool(drinker, step.subject) + gain);
    engine.report({EventType::Heal, scope.user, drinker, step.subject, gain, left});
}

void sufferBlow(Engine& engine, const Scope& scope)
{
    const int target = scope.target;
    shakeOffStates(engine, target, scope);
    for (int pool = 0; pool < static_cast<int>(engine.rules.pools.size()); ++pool) {
        if (const Expression& gain = engine.rules.pools[pool].gainWhenHit;
            gain.present && !engine.battler(target).fallen) {
            const double gained = evaluate(engine, gain, {target, scope.user, scope.action, none, 1, scope.call});
            changePool(engine, target, pool, engine.pool(target, pool) + gained, Event::Quiet);
        }
    }
}

// Found one at a time, because landing a state changes the traits being read when a battler strikes itself.
void addAttackStates(Engine& engine, const Scope& scope)
{
    for (int wanted = 0;; ++wanted) {
        Affliction affliction{.source = scope.user};
        int seen = 0;
        forEachTrait(engine, scope.user, TraitDef::Kind::AttackState, [&](const TraitDef& trait, Scope traitScope) {
            traitScope.target = scope.target;
            if (seen++ == wanted)
                affliction = {trait.subject, scope.user, evaluate(engine, trait.amount, traitScope)};
        });
        if (affliction.state == none)
            return;
        // The attack's own roll is silent; only a resistance is worth a word.
        if (roll(engine, {Purpose::AttackState, affliction.state}, std::exchange(affliction.percent, 100), scope.user,
                 scope.target))
            afflict(engine, scope.target, affliction);
    }
}

void applyLandHit(Engine& engine, const Instruction& step)
{
    const Scope scope = ownHitScope(engine);
    const Hit hit = engine.call().hit;
    const int target = scope.target;
    if (hit.cancelled || !isAffectable(engine.battler(target)))
        return;
    const double loss = (step.flags & Heals) != 0 ? -hit.numbers[Hit::Amount] : hit.numbers[Hit::Amount];
    const double before = engine.pool(target, step.subject);
    const double least = (step.flags & Spares) != 0 ? std::min(1.0, before) : 0;
    const double after = storePool(engine, target, step.subject, std::max(before - loss, least));
    const bool heals = loss < 0 || (loss == 0 && (step.flags & Heals) != 0);
    const std::uint16_t flags = flagIf(hit.numbers[Hit::Critical] != 0, Event::Critical)
        | flagIf(hit.numbers[Hit::Weak] != 0, Event::Weak) | flagIf(hit.numbers[Hit::Resisted] != 0, Event::Resisted);
    noteLanding(engine, scope, hit);
    engine.report(
        {heals ? EventType::Heal : EventType::Damage, scope.user, target, step.subject, std::abs(loss), after, flags});

    if ((step.flags & Drains) != 0 && after < before)
        drainToUser(engine, step, scope, before - after);
    if (isBlow(engine, step, hit)) {
        react(engine, scope.user, {content::Moment::AfterDealing, target, scope.action, scope.call});
        react(engine, target, {content::Moment::AfterTaking, scope.user, scope.action, scope.call});
        if (after > 0 && loss > 0)
            sufferBlow(engine, scope);
        if (after > 0 && usesAttackTraits(engine, scope) && engine.rules.actions[scope.action].record->addsAttackStates)
            addAttackStates(engine, scope);
    }
    settleLife(engine, target, scope.user);
}

// The hit that a reaction is about, while it has yet to land.
Call* pendingHitCall(Engine& engine)
{
    Call& holder = engine.state.calls[engine.call().scope.call];
    return &holder != &engine.call() && engine.rules.code[holder.next].apply == applyLandHit && !holder.hit.cancelled
        ? &holder
        : nullptr;
}

void applyChangeHit(Engine& engine, const Instruction& step)
{
    if (Call* holder = pendingHitCall(engine)) {
        const double amount = workOut(engine, reactionBy(engine, step), step.amount, engine.call().scope);
        holder->hit.numbers[Hit::Amount] = formula::roundHalfUp(amount);
    }
}

void applyCancelHit(Engine& engine, const Instruction& step)
{
    if (Call* holder = pendingHitCall(engine)) {
        holder->hit.cancelled = true;
        holder->hit.numbers[Hit::Amount] = workOut(engine, reactionBy(engine, step), {}, engine.call().scope);
        noteLanding(engine, engine.call().scope, holder->hit);
        engine.report({EventType::HitCancelled, holder->scope.user, holder->scope.target});
    }
}

void writeHit(StepWriter& writer, const content::HitStep& step, unsigned flags, const Expression& share = {})
{
    Instruction hit{applyWorkOutHit,
                    writer.pool(step.pool),
                    writer.index(step.element),
                    none,
                    flags | (step.exact ? Exact : 0U) | (step.spares ? Spares : 0U),
                    writer.formula(step.amount, "amount"),
                    share};
    const int loop = writer.beginEach(step.who);
    writer.add(hit);
    hit.apply = applyLandHit;
    writer.add(hit);
    writer.endEach(loop);
}

} // namespace

void write(StepWriter& writer, const content::DamageStep& step)
{
    writeHit(writer, step, 0);
}
void write(StepWriter& writer, const content::HealStep& step)
{
    writeHit(writer, step, Heals);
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
