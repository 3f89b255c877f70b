#pragma once

// Troop events, shared events and phases: what the battle itself starts between actions.

#include "engine/battle/engine.h"

namespace bw::battle {

void queueMatchingEvents(Engine& engine, When when, const Scope& about);

// Those that this moment sets off wait for the running steps to finish.
inline void queueEvents(Engine& engine, When when, const Scope& about = {})
{
    if ((engine.rules.eventKinds & bit(when)) != 0)
        queueMatchingEvents(engine, when, about);
}

// They run next.
void pushEvents(Engine& engine, When when, const Scope& about);

// Each starts at most one, and says whether it did.
bool startDuePhase(Engine& engine);
bool startQueuedEvent(Engine& engine);
bool startHoldingEvent(Engine& engine);

// The first instruction of an event's code. It returns unless the span and the condition of event `subject` allow it.
void applyEnterEvent(Engine& engine, const Instruction& instruction);

} // namespace bw::battle
