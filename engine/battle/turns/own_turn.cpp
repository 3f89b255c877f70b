#include "engine/battle/turns/own_turn.h"

#include "engine/battle/ai/ai_rules.h"
#include "engine/battle/ai/rotation.h"
#include "engine/battle/model/scheduler.h"
#include "engine/battle/queries/field.h"
#include "engine/battle/queries/legality.h"
#include "engine/battle/queries/trace.h"
#include "engine/battle/rules/actions.h"
#include "engine/battle/rules/calls.h"
#include "engine/battle/rules/endings.h"
#include "engine/battle/rules/plans.h"
#include "engine/battle/rules/pools.h"
#include "engine/battle/rules/reactions.h"
#include "engine/battle/rules/states.h"
#include "engine/battle/rules/terrain.h"
#include "engine/battle/rules/turn_changes.h"
#include "engine/battle/turns/auto_battle.h"

#include <utility>

namespace bw::battle {
namespace {

void countOwnTurn(Engine& engine, int index)
{
    int actions = 1;
    forEachTrait(engine, index, traitKind<content::ExtraActionTrait>, [&](const TraitDef& trait, const Scope& scope) {
        actions += roll(engine, {Purpose::ExtraAction}, trait.amount, scope) ? 1 : 0;
    });
    Battler& battler = engine.battler(index);
    ++battler.ownTurns;
    battler.actionsLeft = actions;
}

void storePlan(Engine& engine, const Plan& choice);

// On a field an enemy chooses again after it has moved. With the same rolls it then does what it moved for, and no
// rule's chance is rolled twice.
void reseedForChoice(Engine& engine, int index)
{
    const auto wide = [](int number) { return static_cast<std::uint64_t>(number); };
    const std::uint64_t choice = wide(engine.battler(index).ownTurns) << 32U | wide(engine.state.actionCount);
    engine.state.rng = engine.state.rngStreams.stream(Rng::scramble(~choice) + wide(index));
}

void requestChoice(Engine& engine, int index, bool planning)
{
    BattleState& state = engine.state;
    const Battler& battler = engine.battler(index);
    state.planningMenu = planning;
    const bool followsRules = !battler.hero || battler.restriction != content::Restriction::None;
    if (followsRules || hasTrait(engine, index, traitKind<content::AutoBattleTrait>)) {
        if (engine.onField()) [[unlikely]]
            reseedForChoice(engine, index);
        const Plan chosen = followsRules ? chooseForAi(engine, index) : Plan{chooseAutomatically(engine, index)};
        if (planning)
            return storePlan(engine, chosen);
        advanceRotation(state, chosen);
        return takeChoice(engine, chosen);
    }
    state.deciding = index;
    state.menuOpenedAt = state.frame;
    state.schedule.offered = true;
    state.awaiting = Awaiting::Command;
}

void passTurn(Engine& engine, int index)
{
    const Battler& battler = engine.battler(index);
    if (battler.takesTurns() && !battler.acted && !battler.moved) {
        const bool restrained = battler.restriction == content::Restriction::CannotAct;
        engine.report(
            {.type = EventType::Pass, .actor = index, .reason = restrained ? Blocked::CannotAct : Blocked::No});
        engine.state.pausing = true;
    }
    engine.addTask(Task::Kind::EndOwnTurn, index);
}

[[gnu::noinline]] void startCharge(Engine& engine, const Choice& choice, int turns)
{
    dropBonusTurns(engine, choice.actor);
    engine.battler(choice.actor).charging = choice;
    engine.rules.scheduler->beginCharge(engine, choice.actor, turns);
    engine.report({EventType::Charge, choice.actor, choice.target, choice.action, static_cast<double>(turns)});
    engine.state.pausing = true;
    engine.addTask(Task::Kind::EndOwnTurn, choice.actor);
    react(engine, choice.actor, {content::Moment::ChargeStart, choice.target, choice.action});
}

void performAction(Engine& engine, const Choice& choice)
{
    engine.addTask(Task::Kind::AfterAction, choice.actor, choice.action);
    pushAction(engine, choice, 0, true);
}

void useOrCharge(Engine& engine, const Choice& choice)
{
    const int charge = engine.rules.actions[choice.action].record->charge;
    if (charge > 0) [[unlikely]]
        startCharge(engine, choice, charge);
    else
        performAction(engine, choice);
}

[[gnu::noinline]] bool tryEscape(Engine& engine, int hero)
{
    const bool gotAway = roll(engine, {Purpose::Escape}, engine.rules.escapeChance, {.user = hero});
    if (gotAway) {
        setOutcome(engine, content::Result::Escape);
    } else {
        ++engine.state.escapeTries;
        engine.report({EventType::EscapeFailed, hero});
        engine.state.pausing = true;
    }
    return gotAway;
}

[[gnu::noinline]] void beginCast(Engine& engine, int index)
{
    BattleState& state = engine.state;
    state.planningMenu = state.deciding != none;
    if (!engine.battler(index).canAct())
        return passTurn(engine, index);
    Hit delay;
    for (const Plan& plan : state.plans) {
        if (plan.actor == index)
            delay.numbers[Hit::Amount] += std::max(0.0, -engine.rules.actions[plan.action].record->priority);
    }
    constexpr double mostGauges = 100;
    const double share = evaluate(engine, engine.rules.castTime, {.user = index}, &delay) / 100;
    engine.rules.scheduler->beginCast(engine, index, std::clamp(share, 0.0, mostGauges));
    state.acting = none;
}

// Stores a choice made before the round, or before casting. Escapes and free actions happen at once instead.
void storePlan(Engine& engine, const Plan& choice)
{
    if (choice.verb == Verb::Escape) [[unlikely]]
        tryEscape(engine, choice.actor);
    if (choice.verb != Verb::Use) [[unlikely]] {
        if (engine.rules.casts)
            beginCast(engine, choice.actor);
        return;
    }
    const bool isFree = engine.rules.actions[choice.action].isFree();
    if (isFree || --engine.battler(choice.actor).actionsLeft > 0 || engine.rules.casts)
        engine.addTask(Task::Kind::Plan, choice.actor);
    if (isFree) [[unlikely]] {
        advanceRotation(engine.state, choice);
        pushAction(engine, choice, 0, true);
    } else {
        engine.state.plans.add(choice);
    }
}

void followPlan(Engine& engine, int battler)
{
    const Choice choice = takeNextPlan(engine, battler);
    if (choice.verb != Verb::Use)
        return passTurn(engine, battler);
    const bool charges = engine.rules.actions[choice.action].record->charge > 0;
    const Refusal refusal = charges ? whyBarredWithoutRolling(engine, battler, choice.action) : Refusal();
    if (!refusal) [[likely]]
        return useOrCharge(engine, choice);
    engine.report(
        {.type = EventType::ActionFailed, .actor = battler, .subject = choice.action, .reason = refusal.reason});
    engine.state.pausing = true;
    engine.addTask(Task::Kind::EndOwnTurn, battler);
}

// Whether the upkeep for the end of a battle turn runs in this own turn instead.
bool hasTurnUpkeep(const View& view, int battler)
{
    return view.rules.ownTurnUpkeep && !view.battler(battler).inBonusTurn;
}

bool followsPlans(const View& view, int battler)
{
    return (view.rules.plansRounds || view.rules.casts) && !view.battler(battler).inBonusTurn;
}

// A hero who is freed in an idle turn has no full gauge to be given orders with. Anyone else acts at once.
bool awaitsFullGauge(const View& view, int battler)
{
    return view.battler(battler).hero && view.battler(battler).restriction == content::Restriction::None
        && !hasTrait(view, battler, traitKind<content::AutoBattleTrait>);
}

} // namespace

void beginPlanning(Engine& engine, int battler)
{
    countOwnTurn(engine, battler);
    engine.battler(battler).turnCounted = true;
    planTurn(engine, battler);
}

void planTurn(Engine& engine, int index)
{
    const Battler& battler = engine.battler(index);
    if (battler.takesTurns() && battler.actionsLeft > 0 && battler.restriction != content::Restriction::CannotAct)
        requestChoice(engine, index, true);
    else if (engine.rules.casts) [[unlikely]]
        beginCast(engine, index);
}

void beginOwnTurn(Engine& engine, int index, bool bonus)
{
    Battler& battler = engine.battler(index);
    engine.state.acting = index;
    // A hero who gave way takes up its turn where it left off.
    if (battler.inTurn && !bonus) [[unlikely]]
        return engine.addTask(Task::Kind::Decide, index);
    if (bonus || !std::exchange(battler.turnCounted, false))
        countOwnTurn(engine, index);
    battler.inBonusTurn = bonus;
    battler.moved = battler.acted = false;
    engine.report({EventType::OwnTurn, index, none, none, static_cast<double>(battler.ownTurns)});
    countWork(engine, none);
    battler.inTurn = true;
    battler.idle = engine.rules.stunStopsGauge && !bonus && !battler.canAct();
    // What has run out would have ended after its actions, had it been able to act.
    if (battler.idle && engine.rules.countsAtRoundEnd) [[unlikely]]
        countDownAfterTurn(engine, index);
    if (followsPlans(engine, index) && !engine.rules.options->keepsPlans)
        dropSurplusPlans(engine, index);
    const bool hasStartOfTurnWork =
        battler.upkeep != 0 || engine.rules.ownTurnUpkeep || (battler.moments & bit(content::Moment::TurnStart)) != 0;
    if (!hasStartOfTurnWork && engine.state.isAtRest()) [[likely]]
        return decideTurn(engine, index);
    engine.addTask(Task::Kind::Decide, index);
    beginCountdown(engine, index, content::Duration::UntilOwnTurn);
    if (hasTurnUpkeep(engine, index)) [[unlikely]] {
        beginCountdown(engine, index, content::Duration::BattleTurns);
        regenerate(engine, index);
        tickStates(engine, index, content::Tick::BattleTurnEnd);
    }
    tickStates(engine, index, content::Tick::OwnTurnStart);
    // States are counted down only after their ticks have run, so that none loses its last tick.
    if (engine.state.calls.empty()) [[likely]]
        openOwnTurn(engine, index);
    else
        engine.addTask(Task::Kind::OpenOwnTurn, index);
}

void openOwnTurn(Engine& engine, int index)
{
    if (hasTurnUpkeep(engine, index)) {
        if (engine.rules.countsAtRoundEnd)
            countDownOwnTurns(engine, index);
        countDownStates(engine, index, content::Duration::BattleTurns);
    }
    countDownStates(engine, index, content::Duration::UntilOwnTurn);
    if (engine.battler(index).fighting())
        react(engine, index, {content::Moment::TurnStart});
}

[[gnu::noinline]] void releaseCharge(Engine& engine, int index, bool isOwnTurn)
{
    Battler& battler = engine.battler(index);
    battler.releasing = true;
    if (isOwnTurn)
        return beginOwnTurn(engine, index, false);
    engine.state.acting = index;
    performAction(engine, std::exchange(battler.charging, {}));
}

[[gnu::noinline]] void finishCast(Engine& engine, int index)
{
    engine.state.acting = index;
    engine.battler(index).hasCast = true;
    decideTurn(engine, index);
}

[[gnu::flatten, gnu::noinline]] void decideTurn(Engine& engine, int index)
{
    Battler& battler = engine.battler(index);
    if (!battler.takesTurns() || battler.restriction == content::Restriction::CannotAct
        || (battler.releasing && !battler.isCharging()) || (battler.idle && awaitsFullGauge(engine, index)))
        [[unlikely]]
        passTurn(engine, index);
    else if (battler.releasing) [[unlikely]]
        performAction(engine, std::exchange(battler.charging, {}));
    else if (!followsPlans(engine, index))
        requestChoice(engine, index, false);
    else if (engine.rules.casts && !battler.hasCast) [[unlikely]]
        planTurn(engine, index);
    else
        followPlan(engine, index);
}

void takeChoice(Engine& engine, const Choice& choice)
{
    // In active time, others may have chosen since this menu opened.
    if (engine.rules.casts ? followsPlans(engine, choice.actor) : engine.state.planningMenu)
        return storePlan(engine, {choice});
    Battler& battler = engine.battler(choice.actor);
    engine.state.acting = choice.actor;
    switch (choice.verb) {
    case Verb::Use:
        return useOrCharge(engine, choice);
    case Verb::Move:
        battler.moved = true;
        engine.addTask(battler.actionsLeft > 0 ? Task::Kind::Decide : Task::Kind::EndOwnTurn, choice.actor);
        return beginWalk(engine, choice.actor, choice.cell);
    case Verb::Escape:
        if (!tryEscape(engine, choice.actor))
            engine.addTask(Task::Kind::EndOwnTurn, choice.actor);
        return;
    case Verb::GiveWay:
        engine.state.acting = none;
        return engine.rules.scheduler->giveWay(engine, choice.actor, choice.target);
    default:
        return passTurn(engine, choice.actor);
    }
}

void continueAfterAction(Engine& engine, int index, int action)
{
    Battler& battler = engine.battler(index);
    const int turnCost = engine.rules.actions[action].record->turnCost;
    battler.acted = true;
    battler.actionsLeft -= turnCost > 0 ? 1 : 0;
    if (turnCost > 1 && battler.takesTurns()) [[unlikely]]
        spendTurns(engine, index, turnCost - 1);
    if (!battler.inTurn) [[unlikely]] {
        battler.releasing = false;
        engine.state.acting = none;
        return;
    }
    const bool goesOn = followsPlans(engine, index)
        ? engine.state.needsCheck() || nextPlanOf(engine.state, index)
        : battler.actionsLeft > 0 || (engine.onField() && !moveCells(engine, index).empty());
    if (goesOn && !battler.releasing)
        decideTurn(engine, index);
    else
        endOwnTurn(engine, index);
}

void endOwnTurn(Engine& engine, int battler)
{
    if (engine.battler(battler).alive()) [[likely]] {
        react(engine, battler, {content::Moment::TurnEnd});
        tickStates(engine, battler, content::Tick::OwnTurnEnd);
        if (engine.onField()) [[unlikely]]
            setOffHazard(engine, battler, engine.battler(battler).cell, &HazardDef::onTurnEnd);
    } else {
        skipCountdown(engine, battler);
    }
    if (engine.state.calls.empty()) [[likely]]
        closeOwnTurn(engine, battler);
    else
        engine.addTask(Task::Kind::CloseOwnTurn, battler);
}

void closeOwnTurn(Engine& engine, int index)
{
    Battler& battler = engine.battler(index);
    battler.releasing = false;
    engine.state.acting = none;
    if (std::exchange(battler.hasCast, false)) [[unlikely]]
        std::erase_if(engine.state.plans, [index](const Plan& plan) { return plan.actor == index; });
    if (std::exchange(battler.idle, false) && engine.rules.countsAtRoundEnd && !battler.canAct()) [[unlikely]]
        beginCountdown(engine, index, content::Duration::OwnTurns);
    else
        countDownAfterTurn(engine, index);
    battler.inTurn = false;
    if (!std::exchange(battler.inBonusTurn, false))
        engine.rules.scheduler->finishPlace(engine, index);
}

} // namespace bw::battle
