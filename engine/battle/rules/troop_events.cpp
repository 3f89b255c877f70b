#include "engine/battle/rules/troop_events.h"

#include "engine/battle/queries/conditions.h"
#include "engine/battle/queries/evaluate.h"
#include "engine/battle/queries/selectors.h"
#include "engine/battle/rules/calls.h"
#include "engine/battle/rules/plans.h"
#include "engine/battle/rules/pools.h"
#include "engine/battle/rules/stats.h"
#include "engine/battle/rules/variables.h"

#include <optional>

namespace bw::battle {
namespace {

bool endsAs(Outcome outcome, content::EndsIn wanted)
{
    constexpr std::array outcomes{Outcome::Undecided, Outcome::Victory, Outcome::Defeat, Outcome::Escape};
    return wanted == content::EndsIn::Anything || outcomes[static_cast<std::size_t>(wanted)] == outcome;
}

bool isSetOffBy(const View& view, const EventDef& event, const Scope& about)
{
    switch (event.when) {
    case When::TurnStart:
    case When::TurnEnd:
        return isDueOn(view.state.turn, event.first, event.every);
    case When::Clock:
        return event.frames == 0; // `passTime` finds the later ones.
    case When::BattleEnd:
        return endsAs(view.state.pendingOutcome, static_cast<content::EndsIn>(event.subject));
    case When::BeforeAction:
    case When::AfterAction:
        return (event.subject == none || event.subject == about.action)
            && contains(select(view, event.who, {}), about.user);
    case When::Fall: {
        const BattlerList group = select(view, event.who, {});
        return contains(group, about.user)
            && holdsAmong(group, event.holdsFor, [&view](int battler) { return view.battler(battler).fallen; });
    }
    default:
        return true;
    }
}

// Who a lasting trigger (life, a switch or a formula) holds for now. Both sets use battler 0 as EventProgress::fired
// does.
struct Holders {
    BattlerSet all;
    BattlerSet picked; // Those of `all` that the trigger's selector picks.
    std::optional<int> about; // Set for a trigger that is about no one battler: the event's user, or none.
};

Holders holdersIf(bool holds, int about = none)
{
    const BattlerSet first = holds ? BattlerSet::of(0) : BattlerSet();
    return {first, first, about};
}

Holders lifeHolders(const View& view, const EventDef& event)
{
    const auto isLow = [&](int battler) { return isLifeAtMost(view, battler, event.amount.constant); };
    Holders holders;
    BattlerList group = gather(view, event.who, {});
    for (const int battler : group)
        holders.all.put(battler, isLow(battler));
    narrow(view, group, event.who, {});
    if (event.holdsFor == content::Quantifier::Every)
        return holdersIf(holdsAmong(group, event.holdsFor, isLow), group.empty() ? none : group[0]);
    for (const int battler : group)
        holders.picked.put(battler, holders.all.has(battler));
    return holders;
}

// The triggers that are tested again and again, and not at one moment.
std::uint32_t holdingKinds(const Ruleset& rules)
{
    constexpr std::uint32_t onTurns = bit(When::BattleStart) | bit(When::TurnStart) | bit(When::TurnEnd);
    return bit(When::Life) | bit(When::Switch) | bit(When::Formula) | (rules.options->triggersHold ? onTurns : 0);
}

Holders holdersOf(const View& view, const EventDef& event)
{
    if (event.when == When::BattleStart)
        return holdersIf(view.state.turn == 0);
    if (event.when == When::TurnStart || event.when == When::TurnEnd)
        return holdersIf((event.when == When::TurnStart || view.state.endingTurn) && isSetOffBy(view, event, {}));
    if (event.when == When::Life)
        return lifeHolders(view, event);
    if (event.when == When::Formula)
        return holdersIf(evaluate(view, event.amount, {}) != 0);
    if (view.rules.variables[event.subject].slot == none)
        return holdersIf(variableOf(view, event.subject, none) != 0);
    BattlerSet switchedOn;
    for (int battler = 0; battler < view.battlerCount(); ++battler)
        switchedOn.put(battler, variableOf(view, event.subject, battler) != 0);
    return {switchedOn, switchedOn};
}

bool spanAllows(const View& view, int event)
{
    const EventProgress& progress = view.state.eventProgress[event];
    switch (view.rules.events[event].span) {
    case content::Span::Once:
        return progress.runs == 0;
    case content::Span::OnceATurn:
        return progress.lastTurn != view.state.turn;
    default:
        return true;
    }
}

void beginEvent(Engine& engine, int event)
{
    EventProgress& progress = engine.state.eventProgress[event];
    ++progress.runs;
    progress.lastTurn = engine.state.turn;
    engine.call().pauses = true;
    engine.report({EventType::EventStarted, none, none, event});
    countWork(engine, engine.rules.code[engine.rules.events[event].entry].owner);
}

} // namespace

void queueMatchingEvents(Engine& engine, When when, const Scope& about)
{
    const bool isQueued = (bit(when) & holdingKinds(engine.rules)) == 0;
    for (int event = 0; isQueued && event < static_cast<int>(engine.rules.events.size()); ++event) {
        const EventDef& def = engine.rules.events[event];
        if (def.when == when && spanAllows(engine, event) && isSetOffBy(engine, def, about))
            engine.state.dueEvents.push_back({event, about.user, about.target, about.action});
    }
    engine.state.requestCheck();
}

void pushEvents(Engine& engine, When when, const Scope& about)
{
    const RunInPushOrder inPushOrder(engine);
    for (const EventDef& event : engine.rules.events) {
        if (event.when == when && isSetOffBy(engine, event, about))
            pushCall(engine, event.entry, about);
    }
}

bool startDuePhase(Engine& engine)
{
    const BattlerSets& sets = engine.state.sets;
    for (const int index : (sets.awaitingPhase & sets.fighting) - sets.fallen) {
        const int next = engine.battler(index).phase + 1;
        const PhaseDef& phase = engine.fighter(index).phases[next];
        if (engine.life(index) > phaseThreshold(engine, index, phase))
            continue;
        engine.battler(index).phase = next;
        if (!phase.record->rotation.empty())
            engine.battler(index).rotationPlace = 0;
        if (!phase.ai.empty())
            outdatePlans(engine, index);
        engine.report({EventType::PhaseStarted, none, index, none, static_cast<double>(next)});
        pushCall(engine, phase.entry, {index, index}).pauses = true;
        refresh(engine, index);
        return true;
    }
    return false;
}

bool startDueCall(Engine& engine)
{
    std::vector<DueEvent>& due = engine.state.dueCalls;
    if (due.empty())
        return false;
    const DueEvent first = due.front();
    due.erase(due.begin());
    pushCall(engine, engine.rules.calledEvents[first.event].entry, {first.user, first.target, first.action}).pauses =
        true;
    return true;
}

bool startQueuedEvent(Engine& engine)
{
    std::vector<DueEvent>& due = engine.state.dueEvents;
    if (due.empty())
        return false;
    const auto topmost = std::min_element(
        due.begin(), due.end(), [](const DueEvent& left, const DueEvent& right) { return left.event < right.event; });
    pushCall(engine, engine.rules.events[topmost->event].entry, {topmost->user, topmost->target, topmost->action});
    due.erase(topmost);
    return true;
}

bool startHoldingEvent(Engine& engine)
{
    const std::uint32_t holding = holdingKinds(engine.rules);
    if ((engine.rules.eventKinds & holding) == 0)
        return false;
    bool started = false;
    // The loop goes on after starting an event, so that the others still notice when their triggers stop holding.
    for (int event = 0; event < static_cast<int>(engine.rules.events.size()); ++event) {
        const EventDef& def = engine.rules.events[event];
        if ((bit(def.when) & holding) == 0 || !spanAllows(engine, event))
            continue;
        const Holders holders = holdersOf(engine, def);
        BattlerSet& fired = engine.state.eventProgress[event].fired;
        fired = def.span == content::Span::EveryTime && !engine.rules.options->triggersHold ? fired & holders.all
                                                                                            : BattlerSet();
        for (const int holder : holders.picked - fired) {
            const int user = holders.about.value_or(holder);
            if (started || !holds(engine, def.condition, {user, user}))
                continue;
            pushCall(engine, def.entry + 1, {user, user});
            beginEvent(engine, event);
            fired.put(holder, true);
            started = true;
        }
    }
    return started;
}

void applyEnterEvent(Engine& engine, const Instruction& instruction)
{
    if (spanAllows(engine, instruction.subject)
        && holds(engine, engine.rules.events[instruction.subject].condition, engine.call().scope))
        beginEvent(engine, instruction.subject);
    else
        popCall(engine);
}

} // namespace bw::battle
