#pragma once

// Troop events, shared events and phases: what the battle itself starts between actions.

#include "engine/battle/model/engine.h"

namespace bw::battle {

void queueMatchingEvents(Engine& engine, When when, const Scope& about);

// Queues the events that this moment triggers. They start once the running steps have finished.
inline void queueEvents(Engine& engine, When when, const Scope& about = {})
{
    if ((engine.rules.eventKinds & bit(when)) != 0) [[unlikely]]
        queueMatchingEvents(engine, when, about);
}

// The same, but they run before the running steps go on.
void pushEvents(Engine& engine, When when, const Scope& about);

// Each of these starts at most one phase or event, and says whether it did.
bool startDuePhase(Engine& engine);
bool startDueCall(Engine& engine);
bool startQueuedEvent(Engine& engine);
bool startHoldingEvent(Engine& engine);

// The first instruction of an event's code. It returns unless the span and the condition of event `subject` allow it.
void applyEnterEvent(Engine& engine, const Instruction& instruction);

} // namespace bw::battle
