#pragma once

#include "engine/battle/model/engine.h"

namespace bw::battle {

// Gives what the fallen enemies leave: money, drops, recruits, and experience with its level-ups.
void giveSpoils(Engine& engine);

void teach(Engine& engine, int battler, int action, std::uint16_t flags = 0);

// Stores the spoils of a fallen enemy whose index is about to be reused.
void setSpoilsAside(Engine& engine, int enemy);

} // namespace bw::battle
