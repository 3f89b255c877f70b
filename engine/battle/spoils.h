#pragma once

#include "engine/battle/engine.h"

namespace bw::battle {

// From the enemies that fell: money, drops, recruits, and experience with its level-ups.
void giveSpoils(Engine& engine);

} // namespace bw::battle
