#include "engine/battle/compile/step_writer.h"
#include "engine/battle/queries/conditions.h"
#include "engine/battle/queries/evaluate.h"
#include "engine/battle/rules/actions.h"
#include "engine/battle/rules/calls.h"
#include "engine/battle/rules/endings.h"
#include "engine/battle/steps/instructions.h"

namespace bw::battle {
namespace {

// Resets a target for another pass or a linked skill, which rolls to hit again.
Target resetForAnotherPass(const Target& target)
{
    return {target.aimed, target.aimed, target.withdrawn ? Target::Contact::Lost : Target::Contact::Unrolled, false,
            target.withdrawn};
}

void applyLink(Engine& engine, const Instruction& step)
{
    const int callerIndex = static_cast<int>(engine.state.calls.size()) - 1;
    const std::uint16_t flags = engine.call().flags;
    Scope scope = engine.call().scope;
    scope.action = step.subject != none || scope.user == none ? step.subject : engine.battler(scope.user).attack;
    if (scope.action == none)
        return;
    // A skill reads its own hits, unless a reaction linked it.
    if (scope.call == callerIndex)
        scope.call = none;
    BattlerList targets;
    for (int target = scope.firstTarget; target < scope.endTarget; ++target)
        targets.add(engine.state.targets[target].aimed);
    if (targets.empty() && scope.target != none)
        targets.add(scope.target);
    pushSkillSteps(engine, scope, targets, flags);
    engine.call().isLinked = true;
    for (int index = 0; index < scope.endTarget - scope.firstTarget; ++index)
        engine.state.targets[engine.call().targetsBelow + index] =
            resetForAnotherPass(engine.state.targets[scope.firstTarget + index]);
}

void applyCall(Engine& engine, const Instruction& step)
{
    const Call caller = engine.call();
    if (engine.journal->keeps && !contains(engine.journal->calledEvents, step.subject))
        engine.journal->calledEvents.push_back(step.subject);
    Call& call = pushCall(engine, engine.rules.calledEvents[step.subject].entry, caller.scope);
    call.isSkill = caller.isSkill;
    call.isLinked = true;
    call.flags = caller.flags;
    if (caller.scope.call == static_cast<int>(engine.state.calls.size()) - 2) {
        call.scope.call = caller.scope.call + 1;
        call.hit = caller.hit;
    }
}

void applyCallAfterwards(Engine& engine, const Instruction& step)
{
    // A dry run has no afterwards, and must still see what the event does.
    if (engine.state.withoutRandomness)
        return applyCall(engine, step);
    if (engine.journal->keeps && !contains(engine.journal->calledEvents, step.subject))
        engine.journal->calledEvents.push_back(step.subject);
    const Scope& scope = engine.call().scope;
    engine.state.dueCalls.push_back({step.subject, scope.user, scope.target, scope.action});
    engine.state.requestCheck();
}

void applyJumpUnless(Engine& engine, const Instruction& step)
{
    if (!holds(engine, engine.rules.conditions[step.detail], engine.call().scope))
        applyJump(engine, step);
}

void applyEndBattle(Engine& engine, const Instruction& step)
{
    setOutcome(engine, static_cast<content::Result>(step.flags));
}

} // namespace

void applyBeginRepeat(Engine& engine, const Instruction& step)
{
    // More passes than the work limit allows are as good as endless.
    constexpr int endless = 2 * workLimit;
    const int times =
        step.amount.present ? roundAndClamp(evaluate(engine, step.amount, engine.call().scope), 0, endless) : endless;
    if (times == 0)
        return applyJump(engine, step);
    pushLoop(engine, 0, times);
}

void applyEndRepeat(Engine& engine, const Instruction& step)
{
    Loop& loop = engine.state.loops.back();
    if (++loop.at == loop.end)
        return popLoop(engine);
    const Scope& scope = engine.call().scope;
    for (int index = scope.firstTarget; index < scope.endTarget; ++index)
        engine.state.targets[index] = resetForAnotherPass(engine.state.targets[index]);
    applyJump(engine, step);
}

void applyBreak(Engine& engine, const Instruction& step)
{
    popLoop(engine);
    applyJump(engine, step);
}

void write(StepWriter& writer, const content::LinkStep& step)
{
    writer.add({applyLink, writer.index(step.skill)});
}

void write(StepWriter& writer, const content::CallStep& step)
{
    if (writer.compiler().rules.setup.events)
        writer.add({step.afterwards ? applyCallAfterwards : applyCall, writer.index(step.event)});
}

void write(StepWriter& writer, const content::EndStep&)
{
    writer.add({applyReturn});
}

void write(StepWriter& writer, const content::IfStep& step)
{
    int open = writer.add({.apply = applyJumpUnless, .detail = writer.compiler().storedCondition(step.condition)});
    writer.steps(step.then, "then");
    if (!step.otherwise.empty()) {
        const int skipElse = writer.add({applyJump});
        writer.patchJump(open);
        writer.steps(step.otherwise, "else");
        open = skipElse;
    }
    writer.patchJump(open);
}

void write(StepWriter& writer, const content::RepeatStep& step)
{
    writer.breaks.emplace_back();
    const int begin = writer.add({.apply = applyBeginRepeat, .amount = writer.formula(step.times, "times")});
    writer.steps(step.steps, "steps");
    writer.add({.apply = applyEndRepeat, .jump = begin + 1, .isWork = writer.here() == begin + 1});
    writer.patchJump(begin);
    writer.patchBreaks();
}

void write(StepWriter& writer, const content::ForEachStep& step)
{
    const int loop = writer.beginEach(step.who, AsOnlyTarget);
    writer.breaks.emplace_back();
    writer.steps(step.steps, "steps");
    writer.endEach(loop);
    writer.patchBreaks();
}

void write(StepWriter& writer, const content::BreakStep&)
{
    writer.breaks.back().push_back(writer.add({.apply = applyBreak}));
}

void write(StepWriter& writer, const content::EndBattleStep& step)
{
    writer.add({.apply = applyEndBattle, .flags = static_cast<unsigned>(step.result)});
}

} // namespace bw::battle
