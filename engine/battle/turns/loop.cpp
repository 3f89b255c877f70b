#include "engine/battle/turns/loop.h"

#include "engine/battle/model/scheduler.h"
#include "engine/battle/rules/actions.h"
#include "engine/battle/rules/calls.h"
#include "engine/battle/rules/clock.h"
#include "engine/battle/rules/endings.h"
#include "engine/battle/rules/pools.h"
#include "engine/battle/rules/reactions.h"
#include "engine/battle/rules/roster.h"
#include "engine/battle/rules/states.h"
#include "engine/battle/rules/stats.h"
#include "engine/battle/rules/terrain.h"
#include "engine/battle/rules/troop_events.h"
#include "engine/battle/turns/own_turn.h"

namespace bw::battle {
namespace {

// Says whether the step may go ahead. Refreshing stats may set off reactions, which run first. At the work limit none
// of the step may run, or a fused instruction would do more of it than the separate ones.
[[gnu::noinline]] bool prepareStep(Engine& engine, const Instruction& step)
{
    const int running = engine.state.calls.count();
    if (engine.state.anyDynamicStats)
        refreshDynamicStats(engine);
    if (engine.state.work > nearWorkLimit)
        recordRunawaySuspect(engine, step.owner);
    return engine.state.calls.count() == running && !engine.state.hitWorkLimit;
}

[[gnu::always_inline]] inline void execute(Engine& engine, Call& call, const Instruction& instruction)
{
    ++call.next;
    instruction.apply(engine, instruction);
}

[[gnu::noinline]] void executeWithChecks(Engine& engine, const Instruction& instruction)
{
    if (!instruction.isWork || prepareStep(engine, instruction))
        execute(engine, engine.call(), instruction);
}

// Runs until the stack is empty or a step asks for a pause. The stack must not be empty.
[[gnu::noinline]] void runInstructions(Engine& engine)
{
    BattleState& state = engine.state;
    const Instruction* const code = engine.rules.code.data();
    while (true) {
        Call& call = state.calls.back();
        const Instruction& instruction = code[call.next];
        state.work += static_cast<int>(instruction.isWork);
        if (state.work <= state.slowPathWork) [[likely]]
            execute(engine, call, instruction);
        else
            executeWithChecks(engine, instruction);
        if (state.pausing || state.calls.empty()) [[unlikely]]
            return;
    }
}

[[gnu::cold]] void abortAtWorkLimit(Engine& engine)
{
    reportWorkLimit(engine);
    while (!engine.state.calls.empty())
        popCall(engine);
    engine.state.pendingOutcome = Outcome::Abort;
    engine.state.storyLoss = false;
    finishBattle(engine);
}

// Tests phases, troop events and endings, until one of them starts steps or none is left.
[[gnu::noinline]] void testEventsAndEndings(Engine& engine)
{
    BattleState& state = engine.state;
    if (state.pendingOutcome == Outcome::Undecided) {
        if (state.anyDynamicStats)
            refreshDynamicStats(engine);
        if (!state.calls.empty() || (!state.sets.awaitingPhase.empty() && startDuePhase(engine)))
            return;
        const bool eventsFirst =
            engine.rules.options->eventsBeforeEnding || (state.turn == 0 && !engine.rules.options->triggersHold);
        if (!eventsFirst)
            testEndings(engine);
        if (state.pendingOutcome == Outcome::Undecided && !state.eventsWait
            && (startDueCall(engine) || startQueuedEvent(engine) || startHoldingEvent(engine)))
            return;
        if (eventsFirst)
            testEndings(engine);
    }
    if (state.pendingOutcome == Outcome::Undecided) {
        state.recentEvents = 0;
        return;
    }
    if (!state.closing)
        beginClosing(engine);
    if (!startQueuedEvent(engine))
        finishBattle(engine);
}

void closeBattleTurn(Engine& engine)
{
    BattleState& state = engine.state;
    state.endingTurn = false;
    state.turnsEnded = state.turn;
    state.recentEvents |= state.turnsEnded >= engine.rules.maxTurns ? alwaysCheck : maskOf(EventType::TurnEnd);
}

void queueTurnEndEvents(Engine& engine)
{
    engine.state.endingTurn = true;
    queueEvents(engine, When::TurnEnd);
}

void letEventsRun(Engine& engine)
{
    if (std::exchange(engine.state.eventsWait, false)
        && (engine.rules.eventKinds != 0 || !engine.state.dueCalls.empty()))
        engine.state.requestCheck();
}

void countDownBattleTurn(Engine& engine)
{
    engine.addTask(Task::Kind::CloseTurn);
    const bool isPaused =
        std::exchange(engine.state.forcedInTurn, false) && engine.rules.options->forcedActionsPauseDurations;
    if (!engine.rules.ownTurnUpkeep && !isPaused) {
        if (engine.rules.countsAtRoundEnd)
            countDownOwnTurns(engine, none);
        countDownStates(engine, none, content::Duration::BattleTurns);
    }
    if (!engine.state.laidHazards.empty()) [[unlikely]]
        endHazardsOfTurn(engine);
    letEventsRun(engine);
    if (!engine.rules.options->eventsBeforeUpkeep)
        queueTurnEndEvents(engine);
}

void runUpkeepOfTurn(Engine& engine)
{
    engine.addTask(Task::Kind::CountDownTurn);
    engine.state.endingTurn = false;
    // An event that ran between the ticks and the countdown would jump its place in the list.
    engine.state.eventsWait = engine.rules.options->triggersHold;
    if (engine.rules.ownTurnUpkeep)
        return;
    beginCountdown(engine, none, content::Duration::BattleTurns);
    for (int battler = 0; !engine.rules.regeneratingPools.empty() && battler < engine.battlerCount(); ++battler)
        regenerate(engine, battler);
    tickStates(engine, none, content::Tick::BattleTurnEnd);
}

void endBattleTurn(Engine& engine)
{
    engine.report({EventType::TurnEnd});
    if (!engine.rules.options->eventsBeforeUpkeep || engine.rules.eventKinds == 0)
        return runUpkeepOfTurn(engine);
    engine.addTask(Task::Kind::UpkeepOfTurn);
    queueTurnEndEvents(engine);
}

void runTask(Engine& engine, const Task& task)
{
    switch (task.kind) {
    case Task::Kind::Plan:
        return planTurn(engine, task.battler);
    case Task::Kind::OpenOwnTurn:
        return openOwnTurn(engine, task.battler);
    case Task::Kind::Decide:
        return decideTurn(engine, task.battler);
    case Task::Kind::AfterAction:
        return continueAfterAction(engine, task.battler, task.action);
    case Task::Kind::EndOwnTurn:
        return endOwnTurn(engine, task.battler);
    case Task::Kind::CloseOwnTurn:
        return closeOwnTurn(engine, task.battler);
    case Task::Kind::Counter:
        if (engine.battler(task.battler).alive() && engine.battler(task.target).alive())
            pushAction(engine, {Verb::Use, task.battler, task.action, none, task.target}, Event::Counter, false);
        return;
    case Task::Kind::Walk:
        return continueWalk(engine, task.battler);
    case Task::Kind::UpkeepOfTurn:
        return runUpkeepOfTurn(engine);
    case Task::Kind::CountDownTurn:
        return countDownBattleTurn(engine);
    case Task::Kind::CloseTurn:
        return closeBattleTurn(engine);
    }
}

// A hero's bonus turn waits while another hero's menu is open.
[[gnu::noinline]] bool startBonusTurn(Engine& engine)
{
    std::vector<int>& waiting = engine.state.bonusQueue;
    const auto next = std::find_if(waiting.begin(), waiting.end(), [&engine](int battler) {
        return !engine.battler(battler).inTurn && (!engine.battler(battler).hero || engine.state.deciding == none);
    });
    if (next == waiting.end())
        return false;
    const int battler = *next;
    if (--engine.battler(battler).bonusTurns == 0)
        waiting.erase(next);
    beginOwnTurn(engine, battler, true);
    return true;
}

void runScheduleItem(Engine& engine, const ScheduleItem& item)
{
    BattleState& state = engine.state;
    switch (item.kind) {
    case ScheduleItem::Kind::TurnStart:
        state.earlierWork += std::exchange(state.work, 0);
        engine.journal->suspects.clear();
        engine.report({EventType::TurnStart});
        state.eventsWait = engine.rules.eventsAfterCommands;
        if (!state.eventsWait)
            queueEvents(engine, When::TurnStart);
        return;
    case ScheduleItem::Kind::OrderDealt:
        letEventsRun(engine);
        return queueEvents(engine, When::TurnStart);
    case ScheduleItem::Kind::Cast:
        return finishCast(engine, item.battler);
    case ScheduleItem::Kind::TurnEnd:
        return endBattleTurn(engine);
    case ScheduleItem::Kind::Plan:
        return beginPlanning(engine, item.battler);
    case ScheduleItem::Kind::Place:
        return beginOwnTurn(engine, item.battler, false);
    case ScheduleItem::Kind::ChargedPlace:
    case ScheduleItem::Kind::Release:
        return releaseCharge(engine, item.battler, item.kind == ScheduleItem::Kind::ChargedPlace);
    case ScheduleItem::Kind::TimedEvent:
        state.requestCheck();
        return;
    case ScheduleItem::Kind::OfferMenu:
        state.awaiting = Awaiting::Command;
        return;
    case ScheduleItem::Kind::NeedTime:
        state.pausing = true;
        return;
    }
}

} // namespace

void startBattle(Engine& engine, std::uint64_t seed)
{
    const Ruleset& rules = engine.rules;
    BattleState& state = engine.state;
    state.seed = seed;
    state.requestCheck();
    state.rngStreams = RngStreams(seed);
    state.rng = state.rngStreams.stream(0);
    engine.report({EventType::BattleStart, none, none, none, static_cast<double>(rules.troop->opening)});
    for (int battler = 0; battler < engine.battlerCount(); ++battler)
        startBattler(engine, battler);
    for (const auto& [timer, frames] : rules.timers)
        startTimer(engine, timer, contains(state.runningTimers, timer) ? state.variables[timer] : frames);
    rules.scheduler->start(engine);

    queueEvents(engine, When::BattleStart);
    queueEvents(engine, When::Clock);
    // Systems with gauges start turn 0 themselves.
    if (!content::info(rules.turns).usesGauges)
        queueEvents(engine, When::TurnStart);
    for (int battler = engine.battlerCount() - 1; battler >= 0; --battler) {
        if (engine.battler(battler).fighting())
            react(engine, battler, {content::Moment::BattleStart});
    }
}

[[gnu::flatten, gnu::noinline]] Awaiting runLoop(Engine& engine, int frames, Until until)
{
    BattleState& state = engine.state;
    if (state.awaiting == Awaiting::Command && engine.rules.activeTime && frames > 0)
        state.awaiting = Awaiting::Time;
    const Scheduler& system = *engine.rules.scheduler;
    while (state.awaiting == Awaiting::Time) {
        if (!state.calls.empty() && !state.pausing)
            runInstructions(engine);
        if (state.pausing) {
            if (state.awaiting != Awaiting::Time) [[unlikely]]
                break;
            if (state.hitWorkLimit) [[unlikely]] {
                abortAtWorkLimit(engine);
                break;
            }
            state.pausing = false;
            if (until == Until::Pause || (until == Until::Choice && frames <= 0))
                break;
            if (!state.calls.empty()) [[unlikely]]
                continue;
        }
        if (state.needsCheck()) [[unlikely]] {
            testEventsAndEndings(engine);
            if (!state.isAtRest())
                continue;
        }
        if (!state.agenda.empty()) {
            const Task task = state.agenda.back();
            state.agenda.pop_back();
            runTask(engine, task);
        } else if (until == Until::NextScheduleItem) [[unlikely]] {
            break;
        } else if (state.bonusQueue.empty() || !startBonusTurn(engine)) [[likely]] {
            runScheduleItem(engine, system.next(engine, frames));
        }
    }
    return state.awaiting;
}

void runCalls(Engine& engine)
{
    BattleState& state = engine.state;
    while (!state.calls.empty() && !state.hitWorkLimit) {
        state.question.answer = state.question.least;
        state.awaiting = Awaiting::Time;
        state.pausing = false;
        runInstructions(engine);
    }
}

void accept(Engine& engine, const Choice& choice)
{
    BattleState& state = engine.state;
    state.awaiting = Awaiting::Time;
    if (choice.verb == Verb::Answer) {
        state.question.answer = choice.answer;
        state.pausing = state.hitWorkLimit;
        return engine.report({.type = EventType::Answered, .value = static_cast<double>(choice.answer)});
    }
    state.deciding = none;
    takeChoice(engine, choice);
}

} // namespace bw::battle
