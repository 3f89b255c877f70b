#pragma once

#include "engine/battle/engine.h"

namespace bw::battle {

// Settles whether the running skill lands on this one of State::targets, and on whom: a counter in its place, a
// reflection, a cover, a miss, an evasion. A counter may push a call.
void rollContact(Engine& engine, int target);

} // namespace bw::battle
