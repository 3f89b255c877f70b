#include "engine/battle/actions.h"

#include "engine/battle/aim.h"
#include "engine/battle/calls.h"
#include "engine/battle/legality.h"
#include "engine/battle/troop_events.h"

namespace bw::battle {
namespace {

// An action has one stream of luck for itself and one for what follows it, so that one more roll in it changes no
// later roll.
void drawLuckAfresh(State& state, bool finished)
{
    state.luck = Luck(state.seed, 2 * static_cast<std::uint64_t>(state.actionCount) + (finished ? 1 : 0));
}

void startCooldown(Engine& engine, const Choice& choice)
{
    const int turns = engine.rules.actions[choice.action].record->cooldown;
    if (turns == 0)
        return;
    std::erase_if(engine.state.cooldowns, [&choice](const Cooldown& old) {
        return old.battler == choice.actor && old.action == choice.action;
    });
    engine.state.cooldowns.push_back({choice.actor, choice.action, engine.battler(choice.actor).ownTurns + turns + 1});
}

void failAction(Engine& engine, const Choice& choice, Blocked reason)
{
    engine.report({.type = EventType::ActionFailed,
                   .actor = choice.actor,
                   .subject = choice.action,
                   .flags = engine.call().flags,
                   .reason = reason});
    popCall(engine);
}

void goOff(Engine& engine, const Choice& choice, const Selection& targets)
{
    const std::uint16_t flags = engine.call().flags;
    const int first = targets.empty() ? none : targets[0];
    engine.call().scope.target = first;
    ++engine.state.actionCount;
    drawLuckAfresh(engine.state, false);
    engine.battler(choice.actor).lastAction = choice.action;
    engine.report({EventType::Action, choice.actor, first, choice.action, 0, 0, flags});
    pushSkillSteps(engine, {choice.actor, first, choice.action}, targets, flags);
}

} // namespace

void pushAction(Engine& engine, const Choice& choice, std::uint16_t flags, bool pays)
{
    const bool announced = (engine.rules.eventKinds & bit(When::BeforeAction)) != 0;
    Call& call = pushCall(engine, engine.rules.actionRoutine + (announced ? 0 : 1),
                          {choice.actor, choice.target, choice.action});
    call.pays = pays;
    call.pauses = true;
    call.flags = flags;
    call.menu = choice.menu;
    call.cell = choice.cell;
    countWork(engine, engine.rules.actions[choice.action].owner);
}

void pushSkillSteps(Engine& engine, Scope scope, const Selection& targets, std::uint16_t flags)
{
    std::vector<Target>& all = engine.state.targets;
    scope.firstTarget = static_cast<int>(all.size());
    scope.endTarget = scope.firstTarget + targets.size();
    Call& call = pushCall(engine, engine.rules.actions[scope.action].entry, scope);
    call.isSkill = true;
    call.flags = flags;
    for (const int target : targets)
        all.push_back({target, target});
}

void applyAnnounceAction(Engine& engine, const Instruction&)
{
    const Scope& scope = engine.call().scope;
    if (engine.battler(scope.user).alive())
        pushEvents(engine, When::BeforeAction, {scope.user, scope.target, scope.action});
}

void applyBeginAction(Engine& engine, const Instruction&)
{
    const Call& call = engine.call();
    Choice choice{Verb::Use, call.scope.user, call.scope.action, call.menu, call.scope.target, call.cell};
    const Battler& actor = engine.battler(choice.actor);
    const bool forced = (call.flags & Event::Forced) != 0;
    if (!actor.alive() || (actor.restriction == content::Restriction::CannotAct && !forced))
        return failAction(engine, choice, Blocked::CannotAct);
    const bool aimsLate = engine.rules.options->aimsLate;
    if ((forced || aimsLate) && choice.target == none && choice.cell == none && needsAim(engine.rules, choice.action))
        choice.target = drawTarget(engine, choice.actor, candidatesFor(engine, choice.actor, choice.action));
    const Selection targets = targetsOf(engine, choice);
    if (targets.empty() && needsTarget(engine.rules, choice.action) && !aimsLate)
        return failAction(engine, choice, Blocked::NoTarget);
    // A counter is for the attacker alone.
    if ((call.flags & Event::Counter) != 0 && needsAim(engine.rules, choice.action) && !contains(targets, choice.target)
        && engine.rules.actions[choice.action].targets.group == content::Group::Foes)
        return failAction(engine, choice, Blocked::OutOfReach);
    if (!call.pays)
        return goOff(engine, choice, targets);

    const Bill bill(engine, choice);
    if (const Refusal refusal = whyUnusable(engine, choice, bill))
        return failAction(engine, choice, refusal.reason);
    goOff(engine, choice, targets);
    bill.pay(engine);
    startCooldown(engine, choice);
}

void applyFinishAction(Engine& engine, const Instruction&)
{
    const Scope scope = engine.call().scope;
    popCall(engine);
    drawLuckAfresh(engine.state, true);
    engine.report({EventType::ActionDone, scope.user, none, scope.action});
    queueEvents(engine, When::AfterAction, {scope.user, scope.target, scope.action});
}

} // namespace bw::battle
