#include "engine/battle/compile/step_writer.h"
#include "engine/battle/model/scheduler.h"
#include "engine/battle/queries/evaluate.h"
#include "engine/battle/queries/selectors.h"
#include "engine/battle/queries/targeting.h"
#include "engine/battle/rules/actions.h"
#include "engine/battle/rules/interruption.h"
#include "engine/battle/rules/plans.h"
#include "engine/battle/rules/roster.h"
#include "engine/battle/rules/states.h"
#include "engine/battle/rules/stats.h"
#include "engine/battle/rules/turn_changes.h"
#include "engine/battle/steps/summon.h"

namespace bw::battle {
namespace {

void applySummon(Engine& engine, const Instruction& step)
{
    const Scope scope = engine.call().scope;
    int left = roundAndClamp(evaluate(engine, step.amount, scope), 0, content::maxBattlers);
    while (left > 0 && summon(engine, step.subject, scope.user))
        --left;
}

void applyReveal(Engine& engine, const Instruction&)
{
    const int battler = engine.call().scope.target;
    if (engine.battler(battler).presence == Presence::Hidden)
        bringIn(engine, battler);
}

void applyTransform(Engine& engine, const Instruction& step)
{
    const int index = engine.call().scope.target;
    const bool byItself = engine.call().scope.user == index;
    Battler& battler = engine.battler(index);
    if (battler.hero)
        return;
    battler.fighter = step.subject;
    battler.level = engine.rules.fighters[step.subject].level;
    battler.phase = none;
    battler.rotationPlace = 0;
    engine.report({EventType::Transformed, none, index, step.subject});
    refresh(engine, index);
    outdatePlans(engine, index);
    if (!byItself)
        interruptByTransformation(engine, index);
}

void applyFlee(Engine& engine, const Instruction&)
{
    const int battler = engine.call().scope.target;
    if (engine.battler(battler).alive())
        sendOut(engine, battler, Presence::Gone);
}

enum ForceFlag : unsigned { Pays = 1, TakesPlace = 2, AimsAsLast = 4 };

void takePlaceByForce(Engine& engine, int actor)
{
    BattleState& state = engine.state;
    const bool isTurn = engine.rules.options->forcedActionsAreTurns;
    if (isTurn && !engine.battler(actor).alive())
        return;
    engine.rules.scheduler->giveUpPlace(engine, actor);
    state.forcedInTurn = true;
    if (!isTurn)
        return;
    cancelPlansAndCharge(engine, actor);
    std::erase_if(state.plans, [&state](const Plan& plan) { return plan.actor == state.acting; });
}

void applyEndForcedTurn(Engine& engine, const Instruction&)
{
    const int actor = engine.call().scope.target;
    if (!engine.battler(actor).alive())
        return;
    engine.rules.scheduler->emptyGauge(engine, actor);
    countDownAfterTurn(engine, actor);
}

void applyForceAction(Engine& engine, const Instruction& step)
{
    const Scope scope = engine.call().scope;
    const int actor = scope.target;
    const int action = step.subject == none ? engine.battler(actor).attack : step.subject;
    // The target selector is evaluated in the scope of the step itself, and not of the battler who is forced.
    const BattlerList aim = select(engine, engine.rules.selectors[step.detail], engine.state.loops.back().outer);
    int target = aim.empty() ? none : aim[drawByWeight(engine, aim)];
    if ((step.flags & TakesPlace) != 0)
        takePlaceByForce(engine, actor);
    if (action == none)
        return;
    if (target == none && (step.flags & AimsAsLast) != 0 && needsAim(engine.rules, action))
        target = repeatedAim(engine, actor, action);
    pushAction(engine, {Verb::Use, actor, action, none, target}, Event::Forced, (step.flags & Pays) != 0);
    engine.call().isLinked = actor == scope.user;
}

// A hero who has fled keeps its place.
int heroesInLine(const View& view)
{
    return static_cast<int>(
        std::count_if(view.state.battlers.begin(), view.state.battlers.end(),
                      [](const Battler& hero) { return hero.inParty && hero.presence != Presence::Reserve; }));
}

void applyJoin(Engine& engine, const Instruction& step)
{
    const int hero = battlerOf(engine, step.subject);
    if (engine.battler(hero).inParty)
        return;
    const bool lineIsFull =
        engine.rules.options->lineSize > 0 && heroesInLine(engine) >= engine.rules.options->lineSize;
    addToParty(engine, hero);
    if (step.flags == 0 && !lineIsFull)
        bringIn(engine, hero);
}

void applyLeave(Engine& engine, const Instruction&)
{
    const int hero = engine.call().scope.target;
    if (!engine.battler(hero).inParty)
        return;
    engine.battler(hero).inParty = false;
    sendOut(engine, hero, Presence::Gone);
    for (int next = 0; next < engine.battlerCount() && heroesInLine(engine) < engine.rules.options->lineSize; ++next) {
        if (engine.battler(next).presence == Presence::Reserve)
            bringIn(engine, next);
    }
}

} // namespace

void write(StepWriter& writer, const content::SummonStep& step)
{
    writer.add(
        {.apply = applySummon, .subject = writer.index(step.enemy), .amount = writer.formula(step.count, "count")});
}

void write(StepWriter& writer, const content::RevealStep& step)
{
    writer.addForEach(step.who, {applyReveal}, Offstage);
}

void write(StepWriter& writer, const content::TransformStep& step)
{
    writer.addForEach(step.who, {applyTransform, writer.index(step.enemy)});
}

void write(StepWriter& writer, const content::FleeStep& step)
{
    writer.addForEach(step.who, {applyFlee});
}

void write(StepWriter& writer, const content::ForceActionStep& step)
{
    // A named battler is selected even if it has fallen, so that the log can say why nothing happened.
    content::Selector who = step.who;
    if (who.pick == content::Pick::All
        && (who.group == content::Group::User || who.group == content::Group::Hero
            || who.group == content::Group::Enemy))
        who.standing = content::LifeStatus::Either;
    const Instruction force{applyForceAction, writer.index(step.skill), writer.selector(step.target, "target"), none,
                            (step.pays ? Pays : 0U) | (step.takesPlace ? TakesPlace : 0U)
                                | (step.aimsAsLast ? AimsAsLast : 0U)};
    const int loop = writer.beginEach(who, ReadsLoop);
    writer.add(force);
    if (step.takesPlace && writer.compiler().rules.options->forcedActionsAreTurns)
        writer.add({applyEndForcedTurn});
    writer.endEach(loop);
}

void write(StepWriter& writer, const content::JoinStep& step)
{
    writer.add({.apply = applyJoin, .subject = writer.index(step.hero), .flags = step.reserve ? 1U : 0U});
}

void write(StepWriter& writer, const content::LeaveStep& step)
{
    writer.addForEach(step.who, {applyLeave}, Offstage);
}

} // namespace bw::battle
