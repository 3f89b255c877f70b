#pragma once

// The stack of running steps.

#include "engine/battle/engine.h"

namespace bw::battle {

inline constexpr int workLimit = 100000;

// It runs before whatever was running goes on. Unless its scope names a hit, its formulas read its own last one.
Call& pushCall(Engine& engine, int entry, Scope scope);
void popCall(Engine& engine);

void pushLoop(Engine& engine, int at, int end);
void popLoop(Engine& engine);

void noteSuspect(Engine& engine, int owner);

// One step or action towards the work limit. `owner` is in Ruleset::reached.
inline void countWork(Engine& engine, int owner)
{
    constexpr int watchedWork = 2000;
    if (++engine.state.work > workLimit - watchedWork) [[unlikely]]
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
void applyJump(Engine& engine, const Instruction& instruction);

} // namespace bw::battle
