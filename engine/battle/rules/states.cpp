#include "engine/battle/rules/states.h"

#include "engine/battle/queries/trace.h"
#include "engine/battle/rules/calls.h"
#include "engine/battle/rules/interruption.h"
#include "engine/battle/rules/pools.h"
#include "engine/battle/rules/reactions.h"
#include "engine/battle/rules/stats.h"

#include <utility>

namespace bw::battle {
namespace {

// Removes the first state that matches. Removing one may remove others, so callers search again each time.
template <class Matches>
std::optional<ActiveState> takeFirst(Engine& engine, Matches matches, std::uint16_t flags)
{
    std::vector<ActiveState>& states = engine.state.activeStates;
    const auto found = std::find_if(states.begin(), states.end(), matches);
    if (found == states.end())
        return std::nullopt;
    const ActiveState taken = *found;
    // This comes before the removal, so that the state's own reactions run too.
    if ((flags & Event::Quiet) == 0)
        react(engine, taken.battler,
              {.moment = content::Moment::StateRemoved, .other = taken.source, .state = taken.state});
    states.erase(found);
    engine.report({EventType::StateRemoved, none, taken.battler, taken.state, 0, 0, flags});
    return taken;
}

Scope scopeOf(const ActiveState& active)
{
    return {active.battler, active.battler, none, active.source, active.stacks};
}

bool concerns(const View& view, const ActiveState& active, int battler)
{
    return battler == none ? view.battler(active.battler).fighting() : active.battler == battler;
}

int timeLeft(const View& view, const StateDef& state, double duration)
{
    const content::Duration clock = state.record->clock;
    const int shortest = view.rules.countsAtRoundEnd && clock == content::Duration::OwnTurns ? 0 : 1;
    return clock == content::Duration::Forever ? 0 : roundAndClamp(duration, shortest, content::longestDuration);
}

double durationOf(const View& view, int battler, const StateToAdd& toAdd)
{
    if (toAdd.duration)
        return *toAdd.duration;
    return evaluateTraced(view, {Purpose::Duration}, view.rules.states[toAdd.state].duration,
                          {battler, toAdd.source, none, toAdd.source});
}

// Adds the state, or replaces the battler's existing entry for it.
void putState(Engine& engine, const ActiveState& put)
{
    ActiveState* active = findActive(engine.state.activeStates, put.battler, put.state);
    (active ? *active : engine.state.activeStates.emplace_back()) = put;
    engine.report({EventType::StateAdded, put.source, put.battler, put.state, static_cast<double>(put.stacks),
                   static_cast<double>(put.left)});
}

} // namespace

void rollToAddState(Engine& engine, int battler, const StateToAdd& toAdd)
{
    const int state = toAdd.state;
    const StateDef& def = engine.rules.states[state];
    if (engine.battler(battler).fallen && !def.record->survivesFall)
        return;
    const double rate =
        toAdd.ignoresRate ? 1 : traitProduct(engine, battler, traitKind<content::StateRateTrait>, state);
    if (hasTrait(engine, battler, traitKind<content::ImmunityTrait>, state)
        || !roll(engine, {Purpose::State, state}, toAdd.percent * rate, toAdd.source, battler))
        return engine.report({EventType::StateResisted, none, battler, state});

    const content::State& record = *def.record;
    const ActiveState* active = findActive(engine.state.activeStates, battler, state);
    if (active && record.reapply == content::Reapply::Ignore)
        return;
    const int before = active ? active->stacks : 0;
    const int stacks =
        record.reapply == content::Reapply::Stack ? std::min(before + toAdd.stacks, record.maxStacks) : 1;
    const bool skipsNextCountdown = record.clock == content::Duration::OwnTurns
        ? engine.battler(battler).inTurn
        : record.clock != content::Duration::Frames;
    ActiveState added{
        battler,           state, toAdd.source, stacks, timeLeft(engine, def, durationOf(engine, battler, toAdd)),
        skipsNextCountdown};
    if (active && added.source == none)
        added.source = active->source;
    if (active && active->left > added.left && record.reapply != content::Reapply::Restart) {
        added.left = active->left;
        added.skipsNextCountdown = active->skipsNextCountdown;
    }
    putState(engine, added);
    if (stacks == before)
        return;
    refresh(engine, battler, def.traits.stats);
    if (before == 0) {
        interruptBySeal(engine, battler, def.traits);
        // It may be untargetable already by a running skill's own step, which did not stop that skill.
        if ((def.traits.kinds & bit(traitKind<content::UntargetableTrait>)) != 0
            && engine.state.sets.untargetable.has(battler))
            interruptByUntargetable(engine, battler);
    }
    react(engine, battler, {.moment = content::Moment::StateAdded, .other = toAdd.source, .state = state});
}

void restoreState(Engine& engine, int battler, const StateToAdd& held)
{
    const StateDef& def = engine.rules.states[held.state];
    if ((engine.battler(battler).fallen && !def.record->survivesFall)
        || hasTrait(engine, battler, traitKind<content::ImmunityTrait>, held.state))
        return;
    const int most = def.record->reapply == content::Reapply::Stack ? def.record->maxStacks : 1;
    putState(engine,
             {battler, held.state, held.source, std::clamp(held.stacks, 1, most),
              timeLeft(engine, def, durationOf(engine, battler, held))});
    refresh(engine, battler, def.traits.stats);
}

void removeState(Engine& engine, int battler, int state, std::optional<int> stacks)
{
    ActiveState* active = findActive(engine.state.activeStates, battler, state);
    if (!active || stacks == 0)
        return;
    if (stacks && *stacks < active->stacks) {
        active->stacks -= *stacks;
        engine.report({EventType::StateRemoved, none, battler, state, static_cast<double>(active->stacks)});
    } else {
        takeFirst(
            engine, [active](const ActiveState& other) { return &other == active; }, 0);
    }
    refresh(engine, battler, engine.rules.states[state].traits.stats);
}

void clearStates(Engine& engine, int battler, bool content::State::*kept)
{
    const auto ends = [&](const ActiveState& active) {
        return active.battler == battler && !(engine.rules.states[active.state].record->*kept);
    };
    bool changed = false;
    while (takeFirst(engine, ends, Event::Quiet))
        changed = true;
    for (const Buff& buff : engine.state.buffs) {
        if (buff.battler == battler)
            engine.report({EventType::Buffed, none, battler, buff.stat, -static_cast<double>(buff.stage), 0,
                           Event::Expired | Event::Quiet});
    }
    if (std::erase_if(engine.state.buffs, [battler](const Buff& buff) { return buff.battler == battler; }) > 0
        || changed)
        refresh(engine, battler);
}

bool dropRuledOutStates(Engine& engine, int battler)
{
    const content::Restriction strongest = engine.battler(battler).restriction;
    if (strongest == content::Restriction::None && !hasTrait(engine, battler, traitKind<content::ImmunityTrait>))
        return false;
    const auto intolerable = [&](const ActiveState& active) {
        const content::State& record = *engine.rules.states[active.state].record;
        return active.battler == battler
            && ((record.endsOnRestriction && record.restriction < strongest)
                || hasTrait(engine, battler, traitKind<content::ImmunityTrait>, active.state));
    };
    return takeFirst(engine, intolerable, 0).has_value();
}

void rollStatesEndingOnDamage(Engine& engine, int battler, const Scope& hit)
{
    const std::vector<ActiveState>& states = engine.state.activeStates;
    for (std::size_t index = states.size(); index > 0; index = std::min(index - 1, states.size())) {
        const ActiveState active = states[index - 1];
        const Expression& chance = engine.rules.states[active.state].endsOnDamage;
        if (active.battler == battler && chance.present
            && roll(engine, {Purpose::EndOnDamage, active.state}, chance,
                    {battler, hit.user, hit.action, active.source, active.stacks, hit.call}))
            removeState(engine, battler, active.state);
    }
}

void applyEnterStateSteps(Engine& engine, const Instruction& instruction)
{
    const int holder = engine.call().scope.user;
    const auto flags = static_cast<std::uint16_t>(instruction.flags);
    if (flags != Event::Expired) {
        // An earlier tick may have changed this state's stacks, or ended it, as by felling its holder.
        engine.call().scope.stacks = stacksOf(engine, holder, instruction.subject);
        if (engine.call().scope.stacks == 0)
            return popCall(engine);
    }
    engine.report({EventType::StateActs, none, holder, instruction.subject, 0, 0, flags});
}

void tickEachState(Engine& engine, int battler, content::Tick tick)
{
    std::optional<RunInPushOrder> inPushOrder;
    for (const ActiveState& active : engine.state.activeStates) {
        if (!concerns(engine, active, battler))
            continue;
        const StateDef& def = engine.rules.states[active.state];
        if (def.onTick == none || def.record->tick != tick)
            continue;
        if (!inPushOrder)
            inPushOrder.emplace(engine);
        pushCall(engine, def.onTick, scopeOf(active));
    }
}

void beginEachCountdown(Engine& engine, int battler, content::Duration clock)
{
    for (ActiveState& active : engine.state.activeStates) {
        if (concerns(engine, active, battler) && engine.rules.states[active.state].record->clock == clock)
            active.skipsNextCountdown = false;
    }
}

void skipCountdown(Engine& engine, int battler)
{
    for (ActiveState& active : engine.state.activeStates) {
        if (active.battler == battler && engine.rules.states[active.state].record->clock == content::Duration::OwnTurns)
            active.skipsNextCountdown = true;
    }
}

void countDownOwnTurns(Engine& engine, int battler)
{
    for (ActiveState& active : engine.state.activeStates) {
        if ((battler == none || active.battler == battler) && active.left > 0
            && engine.rules.states[active.state].record->clock == content::Duration::OwnTurns)
            --active.left;
    }
    for (Buff& buff : engine.state.buffs) {
        if (battler == none || buff.battler == battler)
            buff.turnsLeft = std::max(0, buff.turnsLeft - 1);
    }
}

void countDownEachState(Engine& engine, int battler, content::Duration clock, std::int64_t by)
{
    const auto counts = [&](const ActiveState& active) {
        return concerns(engine, active, battler) && engine.rules.states[active.state].record->clock == clock;
    };
    bool anyRanOut = false;
    for (ActiveState& active : engine.state.activeStates) {
        if (!counts(active) || std::exchange(active.skipsNextCountdown, false))
            continue;
        active.left -= by;
        anyRanOut = anyRanOut || active.left <= 0;
    }
    if (!anyRanOut)
        return;
    const auto ranOut = [&](const ActiveState& active) { return active.left <= 0 && counts(active); };
    while (const std::optional<ActiveState> expired = takeFirst(engine, ranOut, Event::Expired)) {
        if (const int entry = engine.rules.states[expired->state].onExpiry; entry != none)
            pushCall(engine, entry, scopeOf(*expired));
        refresh(engine, expired->battler, engine.rules.states[expired->state].traits.stats);
    }
}

} // namespace bw::battle
