#pragma once

// The stack of running steps.

#include "engine/battle/engine.h"

namespace bw::battle {

// Only a cycle gets this deep, and stopping it here keeps a battle small.
inline constexpr int deepestCalls = 4096;

// It runs before whatever was running goes on. Unless its scope names a hit, its formulas read its own last one.
[[gnu::always_inline]] inline Call& pushCall(Engine& engine, int entry, Scope scope)
{
    State& state = engine.state;
    const int depth = state.calls.count();
    scope.call = scope.call == none ? depth : scope.call;
    if (depth >= deepestCalls) [[unlikely]]
        state.overworked = state.pausing = true;
    return state.calls.add(entry, scope, state.targets.count(), state.loops.count());
}

[[gnu::always_inline]] inline void popCall(Engine& engine)
{
    State& state = engine.state;
    const Call& call = engine.call();
    if (state.loops.count() > call.loopsBelow) [[unlikely]] {
        state.picks.cutTo(state.loops[call.loopsBelow].picksBelow);
        state.loops.cutTo(call.loopsBelow);
    }
    state.targets.cutTo(call.targetsBelow);
    state.pausing |= call.pauses;
    state.calls.pop_back();
}

[[gnu::always_inline]] inline void pushLoop(Engine& engine, int at, int end)
{
    State& state = engine.state;
    state.loops.add(Loop{at, end, state.picks.count(), engine.call().scope});
}

[[gnu::always_inline]] inline void popLoop(Engine& engine)
{
    State& state = engine.state;
    const Loop& loop = state.loops.back();
    engine.call().scope = loop.outer;
    state.picks.cutTo(loop.picksBelow);
    state.loops.pop_back();
}

// Says whether the running call was in this loop for one pass, and takes it out.
inline bool leavesLonePass(Engine& engine, const Instruction& end)
{
    int& passed = engine.call().loopsPassed;
    if ((passed & end.depthBit) == 0)
        return false;
    passed -= end.depthBit;
    return true;
}

[[gnu::cold]] void noteSuspect(Engine& engine, int owner);

// One step or action towards the work limit. `owner` is in Ruleset::reached.
inline void countWork(Engine& engine, int owner)
{
    if (++engine.state.work > suspiciousWork) [[unlikely]]
        noteSuspect(engine, owner);
}

// Names the records that were running.
void reportOverwork(Engine& engine);

// Calls pushed while it lives run in the order pushed, though a stack would run them backwards.
// They must have no targets of their own.
class InOrder {
public:
    explicit InOrder(Engine& engine)
        : m_calls(engine.state.calls)
        , m_first(static_cast<int>(m_calls.size()))
    {
    }
    ~InOrder();

private:
    std::vector<Call>& m_calls;
    int m_first;
};

// Instructions that more than one kind of code uses.
void applyReturn(Engine& engine, const Instruction& instruction);

inline void applyJump(Engine& engine, const Instruction& instruction)
{
    engine.call().next = instruction.jump;
}

} // namespace bw::battle
