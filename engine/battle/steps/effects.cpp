#include "engine/battle/compile/step_writer.h"
#include "engine/battle/queries/trace.h"
#include "engine/battle/queries/traits.h"
#include "engine/battle/rules/calls.h"
#include "engine/battle/rules/interruption.h"
#include "engine/battle/rules/inventory.h"
#include "engine/battle/rules/pools.h"
#include "engine/battle/rules/spoils.h"
#include "engine/battle/rules/states.h"
#include "engine/battle/rules/stats.h"
#include "engine/battle/steps/instructions.h"

namespace bw::battle {
namespace {

using content::mostStacks;

[[gnu::flatten, gnu::noinline]] void applySetPool(Engine& engine, const Instruction& step)
{
    const Scope& scope = engine.call().scope;
    if (isAffectable(engine.battler(scope.target)))
        changePool(engine, scope.target, step.subject, evaluateTraced(engine, {Purpose::Amount}, step.amount, scope),
                   flagIf(step.flags != 0, Event::Quiet));
}

// The traits are searched again for each state, because adding one changes them when a battler hits itself.
void rollAttackStates(Engine& engine, const Scope& scope, const StateToAdd& common)
{
    for (int wanted = 0; scope.user != none; ++wanted) {
        StateToAdd toAdd = common;
        int seen = 0;
        forEachTrait(engine, scope.user, traitKind<content::AttackStateTrait>,
                     [&](const TraitDef& trait, const Scope&) {
                         if (seen++ == wanted)
                             toAdd.state = trait.subject;
                     });
        if (toAdd.state == none)
            return;
        double sum = 0;
        forEachTrait(engine, scope.user, traitKind<content::AttackStateTrait>,
                     [&](const TraitDef& trait, Scope traitScope) {
                         traitScope.target = scope.target;
                         sum += trait.subject == toAdd.state ? evaluate(engine, trait.amount, traitScope) : 0;
                     });
        toAdd.percent *= sum / 100;
        rollToAddState(engine, scope.target, toAdd);
    }
}

void applyRemoveState(Engine& engine, const Instruction& step)
{
    const Scope scope = engine.call().scope;
    std::optional<int> stacks;
    if (step.amount.present)
        stacks = roundAndClamp(evaluate(engine, step.amount, scope), 0, mostStacks);
    if (!roll(engine, {Purpose::Chance}, step.chance, scope))
        return;
    const int before = engine.state.activeStates.count();
    const int end = step.subject == none ? static_cast<int>(engine.rules.states.size()) : step.subject + 1;
    for (int state = std::max(step.subject, 0); state < end; ++state)
        removeState(engine, scope.target, state, stacks);
    // If the holder removes its own counter state on being hit, the counter that was queued still happens.
    if (scope.user != scope.target && engine.state.activeStates.count() < before)
        dropLostCounters(engine, scope.target);
}

void applyBuff(Engine& engine, const Instruction& step)
{
    const Scope scope = engine.call().scope;
    const int stages =
        roundAndClamp(evaluateTraced(engine, {Purpose::Amount}, step.amount, scope), -mostStacks, mostStacks);
    const int turns =
        roundAndClamp(evaluateTraced(engine, {Purpose::Duration}, step.duration, scope), 1, content::maxBuffTurns);
    if (stages != 0 && isAffectable(engine.battler(scope.target))
        && roll(engine, {Purpose::Chance}, step.chance, scope))
        addBuff(engine, scope.target, step.subject, stages, turns);
}

void applyRevive(Engine& engine, const Instruction& step)
{
    const Scope scope = engine.call().scope;
    revive(engine, scope.target, evaluateTraced(engine, {Purpose::Amount}, step.amount, scope));
}

void applyGrow(Engine& engine, const Instruction& step)
{
    const Scope scope = engine.call().scope;
    const double amount = evaluateTraced(engine, {Purpose::Amount}, step.amount, scope);
    double& growth = engine.row(scope.target)[engine.rules.row.growth + step.subject];
    growth = std::clamp(growth + amount, -maxAmount, maxAmount);
    engine.report({EventType::Grew, none, scope.target, step.subject, amount});
    refresh(engine, scope.target, statBit(step.subject));
}

void applyLearn(Engine& engine, const Instruction& step)
{
    teach(engine, engine.call().scope.target, step.subject);
}

double signedAmount(const Engine& engine, const Instruction& step)
{
    const double amount = evaluateTraced(engine, {Purpose::Amount}, step.amount, engine.call().scope);
    return static_cast<content::GiveTake>(step.flags) == content::GiveTake::Give ? amount : -amount;
}

void applyItems(Engine& engine, const Instruction& step)
{
    changeStock(engine, step.subject, signedAmount(engine, step));
}
void applyMoney(Engine& engine, const Instruction& step)
{
    changeMoney(engine, signedAmount(engine, step));
}

} // namespace

[[gnu::noinline]] void applyAddState(Engine& engine, const Instruction& step)
{
    const Scope scope = engine.call().scope;
    StateToAdd toAdd{step.subject, scope.user, evaluateTraced(engine, {Purpose::StateChance}, step.chance, scope)};
    toAdd.stacks = roundAndClamp(evaluateTraced(engine, {Purpose::Amount}, step.amount, scope), 0, mostStacks);
    toAdd.ignoresRate = step.flags != 0;
    if (step.duration.present)
        toAdd.duration = evaluateTraced(engine, {Purpose::Duration}, step.duration, scope);
    if (toAdd.stacks > 0 && step.subject == none)
        rollAttackStates(engine, scope, toAdd);
    else if (toAdd.stacks > 0)
        rollToAddState(engine, scope.target, toAdd);
}

void write(StepWriter& writer, const content::SetPoolStep& step)
{
    writer.addForEach(step.who,
                      {.apply = applySetPool,
                       .subject = writer.pool(step.pool),
                       .flags = step.quiet ? 1U : 0U,
                       .amount = writer.formula(step.amount, "amount")});
}

void write(StepWriter& writer, const content::AddStateStep& step)
{
    writer.addForEach(step.who,
                      {.apply = applyAddState,
                       .subject = step.attackStates ? none : writer.index(step.state),
                       .flags = step.ignoresRate ? 1U : 0U,
                       .amount = writer.formula(step.stacks, "stacks"),
                       .chance = writer.formula(step.chance, "chance"),
                       .duration = writer.formula(step.duration, "duration")});
}

void write(StepWriter& writer, const content::RemoveStateStep& step)
{
    writer.addForEach(step.who,
                      {.apply = applyRemoveState,
                       .subject = step.every ? none : writer.index(step.state),
                       .amount = writer.formula(step.stacks, "stacks"),
                       .chance = writer.formula(step.chance, "chance")});
}

void write(StepWriter& writer, const content::BuffStep& step)
{
    writer.addForEach(step.who,
                      {.apply = applyBuff,
                       .subject = writer.index(step.stat),
                       .amount = writer.formula(step.stages, "stages"),
                       .chance = writer.formula(step.chance, "chance"),
                       .duration = writer.formula(step.turns, "turns")});
}

void write(StepWriter& writer, const content::ReviveStep& step)
{
    writer.addForEach(step.who, {.apply = applyRevive, .amount = writer.formula(step.amount, "amount")});
}

void write(StepWriter& writer, const content::GrowStep& step)
{
    writer.addForEach(
        step.who,
        {.apply = applyGrow, .subject = writer.index(step.stat), .amount = writer.formula(step.amount, "amount")});
}

void write(StepWriter& writer, const content::LearnStep& step)
{
    writer.addForEach(step.who, {applyLearn, writer.index(step.skill)});
}

void write(StepWriter& writer, const content::ItemsStep& step)
{
    writer.add({.apply = applyItems,
                .subject = writer.index(step.item),
                .flags = static_cast<unsigned>(step.direction),
                .amount = writer.formula(step.count, "count")});
}

void write(StepWriter& writer, const content::MoneyStep& step)
{
    writer.add({.apply = applyMoney,
                .flags = static_cast<unsigned>(step.direction),
                .amount = writer.formula(step.amount, "amount")});
}

} // namespace bw::battle
