#pragma once

#include "engine/battle/engine.h"

namespace bw::battle {

// From Ruleset::opening to turn 0: starting states, pools, timers and the first reactions and events.
void startBattle(Engine& engine, std::uint64_t seed);

enum class Until {
    Pause, // As Battle::advance.
    Choice, // Until one is needed, or the frames run out.
    NextBeat, // Up to where the turn system would be asked what is next, or a choice is needed.
};

Awaiting runLoop(Engine& engine, int frames, Until until);

// Only the running steps, with no events or endings. Each question takes its least answer.
void runCalls(Engine& engine);

// A choice that `vet` has passed.
void accept(Engine& engine, const Choice& choice);

} // namespace bw::battle
