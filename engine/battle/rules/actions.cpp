#include "engine/battle/rules/actions.h"

#include "engine/battle/queries/legality.h"
#include "engine/battle/queries/menus.h"
#include "engine/battle/queries/targeting.h"
#include "engine/battle/rules/calls.h"
#include "engine/battle/rules/inventory.h"
#include "engine/battle/rules/pools.h"
#include "engine/battle/rules/troop_events.h"

namespace bw::battle {
namespace {

// Each action has one stream of random numbers for itself and one for what follows it, so that one more roll in an
// action changes no later roll.
void switchRngStream(BattleState& state, bool finished)
{
    state.rng = state.rngStreams.stream(2 * static_cast<std::uint64_t>(state.actionCount) + (finished ? 1 : 0));
}

void pay(Engine& engine, const TotalCost& cost)
{
    for (int index = 0; index < cost.size(); ++index) {
        const Price& price = cost[index];
        if (price.in == Price::In::Item) {
            changeStock(engine, price.subject, -price.amount);
        } else if (price.in == Price::In::Money) {
            changeMoney(engine, -price.amount);
        } else if (price.amount > 0) {
            const double left =
                storePool(engine, price.payer, price.subject, engine.pool(price.payer, price.subject) - price.amount);
            engine.report({EventType::Paid, none, price.payer, price.subject, price.amount, left});
        }
    }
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

[[gnu::cold]] void failAction(Engine& engine, const Choice& choice, Blocked reason)
{
    engine.report({.type = EventType::ActionFailed,
                   .actor = choice.actor,
                   .subject = choice.action,
                   .flags = engine.call().flags,
                   .reason = reason});
    popCall(engine);
}

// Turns the running call into the action's steps, and reports the action.
[[gnu::always_inline]] inline void beginSkillSteps(Engine& engine, const Choice& choice, const BattlerList& targets)
{
    BattleState& state = engine.state;
    Call& call = engine.call();
    const ActionDef& action = engine.rules.actions[choice.action];
    call.next = action.entry;
    call.isSkill = call.isAction = true;
    // Fixed now, so that a push in its steps does not move its area.
    if (engine.onField() && aimsAtCell(engine.rules, choice.action) && !targets.empty()) [[unlikely]]
        call.cell = centreOf(engine,
                             {Verb::Use, choice.actor, choice.action, none,
                              contains(targets, choice.target) ? choice.target : targets[0], choice.cell});
    call.scope.target = targets.empty() ? none : targets[0];
    call.scope.firstTarget = call.targetsBelow;
    call.scope.endTarget = call.targetsBelow + targets.size();
    for (const int target : targets)
        state.targets.add(Target{target, target});
    ++state.actionCount;
    switchRngStream(state, false);
    engine.battler(choice.actor).lastAction = choice.action;
    if (!targets.empty() && (call.flags & Event::Counter) == 0)
        engine.battler(choice.actor).lastTarget = targets[targets.size() - 1];
    engine.report({EventType::Action, choice.actor, call.scope.target, choice.action, 0, 0, call.flags});
}

// Since the choice, a hero may have lost the trait that granted the action, or the full pool that opened its menu.
bool isStillOffered(const View& view, Choice choice)
{
    return choice.menu == none || view.rules.options->keepsPlans
        || findOffer(view, choice.actor, choice.action, choice.menu);
}

[[gnu::noinline]] void payAndBeginSkillSteps(Engine& engine, const Choice& choice, const BattlerList& targets)
{
    const TotalCost cost(engine, choice);
    Refusal refusal = whyBarred(engine, choice.actor, choice.action);
    refusal = refusal ? refusal : cost.shortfall(engine);
    if (refusal || !isStillOffered(engine, choice))
        return failAction(engine, choice, refusal ? refusal.reason : Blocked::NotOffered);
    beginSkillSteps(engine, choice, targets);
    pay(engine, cost);
    startCooldown(engine, choice);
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

void pushSkillSteps(Engine& engine, Scope scope, const BattlerList& targets, std::uint16_t flags)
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

[[gnu::flatten, gnu::noinline]] void applyBeginAction(Engine& engine, const Instruction&)
{
    const Call& call = engine.call();
    Choice choice{Verb::Use, call.scope.user, call.scope.action, call.menu, call.scope.target, call.cell};
    const Battler& actor = engine.battler(choice.actor);
    const bool forced = (call.flags & Event::Forced) != 0;
    if (!actor.alive() || (actor.restriction == content::Restriction::CannotAct && !forced)) [[unlikely]]
        return failAction(engine, choice, Blocked::CannotAct);
    const bool counters = (call.flags & Event::Counter) != 0;
    if (const Refusal refusal = counters ? whyBarredWithoutRolling(engine, choice.actor, choice.action) : Refusal())
        return failAction(engine, choice, refusal.reason);
    const bool aimsLate = engine.rules.options->aimsLate;
    const bool hitsOne = actor.restriction != content::Restriction::None && engine.rules.options->confusionHitsOne
        && !forced && !counters;
    if ((forced || aimsLate) && !hitsOne && choice.target == none && choice.cell == none
        && needsAim(engine.rules, choice.action))
        choice.target = drawTarget(engine, choice.actor, candidatesFor(engine, choice.actor, choice.action));
    const BattlerList targets =
        hitsOne ? confusedTarget(engine, choice.actor, choice.action) : targetsOf(engine, choice);
    if (targets.empty() && !mayHaveNoTarget(engine.rules, choice) && !aimsLate) [[unlikely]]
        return failAction(engine, choice, Blocked::NoTarget);
    if (counters && aimsAtAttacker(engine.rules, choice.action) && !contains(targets, choice.target)) [[unlikely]]
        return failAction(engine, choice, Blocked::OutOfReach);
    if (call.pays && (hasRequirements(engine, choice) || !isStillOffered(engine, choice))) [[unlikely]]
        return payAndBeginSkillSteps(engine, choice, targets);
    beginSkillSteps(engine, choice, targets);
}

void applyFailAction(Engine& engine, const Instruction&)
{
    const Scope& scope = engine.call().scope;
    failAction(engine, {Verb::Use, scope.user, scope.action}, Blocked::CannotAct);
}

void finishAction(Engine& engine)
{
    BattleState& state = engine.state;
    const Call& call = engine.call();
    const int user = call.scope.user;
    const int action = call.scope.action;
    const int target = state.targets.count() > call.targetsBelow ? state.targets[call.targetsBelow].aimed : none;
    popCall(engine);
    switchRngStream(state, true);
    engine.report({EventType::ActionDone, user, none, action});
    queueEvents(engine, When::AfterAction, {user, target, action});
}

} // namespace bw::battle
