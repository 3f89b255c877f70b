#include "engine/battle/states.h"

#include "engine/battle/calls.h"
#include "engine/battle/pools.h"
#include "engine/battle/stats.h"
#include "engine/battle/trace.h"
#include "engine/battle/traits.h"

#include <utility>

namespace bw::battle {
namespace {

constexpr int longestDuration = 1000000000;

template <class States>
auto findActive(States& states, int battler, int state) -> decltype(states.data())
{
    for (auto& active : states) {
        if (active.battler == battler && active.state == state)
            return &active;
    }
    return nullptr;
}

// Taking one off may take others with it, so each is looked for afresh.
template <class Matches>
std::optional<ActiveState> takeFirst(Engine& engine, Matches matches, std::uint16_t flags)
{
    std::vector<ActiveState>& states = engine.state.activeStates;
    const auto found = std::find_if(states.begin(), states.end(), matches);
    if (found == states.end())
        return std::nullopt;
    const ActiveState taken = *found;
    // First, so that the state's own reactions hear of its end.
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

} // namespace

int stacksOf(const View& view, int battler, int state)
{
    const ActiveState* active = findActive(view.state.activeStates, battler, state);
    return active ? active->stacks : 0;
}

void afflict(Engine& engine, int battler, const Affliction& affliction)
{
    const int state = affliction.state;
    const StateDef& def = engine.rules.states[state];
    if (engine.battler(battler).fallen && !def.record->survivesFall)
        return;
    const double rate = affliction.ignoresRate ? 1 : traitProduct(engine, battler, TraitDef::Kind::StateRate, state);
    if (hasTrait(engine, battler, TraitDef::Kind::Immunity, state)
        || !roll(engine, {Purpose::State, state}, affliction.percent * rate, affliction.source, battler))
        return engine.report({EventType::StateResisted, none, battler, state});

    ActiveState* active = findActive(engine.state.activeStates, battler, state);
    if (active && def.record->reapply == content::Reapply::Ignore)
        return;
    const double duration = affliction.duration
        ? *affliction.duration
        : workOut(engine, {Purpose::Duration}, def.duration, {battler, affliction.source, none, affliction.source});
    const int before = active ? active->stacks : 0;
    const int stacks = def.record->reapply == content::Reapply::Stack
        ? std::min(before + affliction.stacks, def.record->maxStacks)
        : 1;
    const int shortest = engine.rules.countsAtRoundEnd && def.record->clock == content::Duration::OwnTurns ? 0 : 1;
    const int left =
        def.record->clock == content::Duration::Forever ? 0 : wholeBetween(duration, shortest, longestDuration);
    if (!active)
        active = &engine.state.activeStates.emplace_back();
    *active = {battler, state, affliction.source, stacks, left, engine.battler(battler).inTurn};

    engine.report({EventType::StateAdded, affliction.source, battler, state, static_cast<double>(stacks),
                   static_cast<double>(left)});
    if (stacks == before)
        return;
    refresh(engine, battler, def.traits.stats);
    react(engine, battler, {.moment = content::Moment::StateAdded, .other = affliction.source, .state = state});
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

bool dropIntolerableStates(Engine& engine, int battler)
{
    const content::Restriction strongest = engine.battler(battler).restriction;
    if (strongest == content::Restriction::None && !hasTrait(engine, battler, TraitDef::Kind::Immunity))
        return false;
    const auto intolerable = [&](const ActiveState& active) {
        const content::State& record = *engine.rules.states[active.state].record;
        return active.battler == battler
            && ((record.endsOnRestriction && record.restriction < strongest)
                || hasTrait(engine, battler, TraitDef::Kind::Immunity, active.state));
    };
    return takeFirst(engine, intolerable, 0).has_value();
}

void shakeOffStates(Engine& engine, int battler, const Scope& hit)
{
    const std::vector<ActiveState>& states = engine.state.activeStates;
    for (std::size_t index = states.size(); index > 0; index = std::min(index - 1, states.size())) {
        const ActiveState active = states[index - 1];
        const Expression& chance = engine.rules.states[active.state].endsOnDamage;
        if (active.battler == battler && chance.present
            && roll(engine, {Purpose::ShakeOff, active.state}, chance,
                    {battler, hit.user, hit.action, active.source, active.stacks, hit.call}))
            removeState(engine, battler, active.state);
    }
}

void applyEnterStateSteps(Engine& engine, const Instruction& instruction)
{
    const int holder = engine.call().scope.user;
    const auto flags = static_cast<std::uint16_t>(instruction.flags);
    // An earlier tick may have ended this state, as by felling its holder.
    if (flags != Event::Expired && stacksOf(engine, holder, instruction.subject) == 0)
        return popCall(engine);
    engine.report({EventType::StateActs, none, holder, instruction.subject, 0, 0, flags});
}

void tickEachState(Engine& engine, int battler, content::Tick tick)
{
    std::optional<InOrder> inOrder;
    for (const ActiveState& active : engine.state.activeStates) {
        if (!concerns(engine, active, battler))
            continue;
        const StateDef& def = engine.rules.states[active.state];
        if (def.onTick == none || def.record->tick != tick)
            continue;
        if (!inOrder)
            inOrder.emplace(engine);
        pushCall(engine, def.onTick, scopeOf(active));
    }
}

void ageEachState(Engine& engine, int battler, content::Duration clock, std::int64_t by)
{
    const auto counts = [&](const ActiveState& active) {
        return concerns(engine, active, battler) && engine.rules.states[active.state].record->clock == clock;
    };
    bool anyRanOut = false;
    for (ActiveState& active : engine.state.activeStates) {
        if (!counts(active) || (clock == content::Duration::OwnTurns && std::exchange(active.fresh, false)))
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
