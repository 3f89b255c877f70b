#pragma once

#include "engine/battle/ruleset.h"

namespace bw::battle {

// Opens every short cut that holds for this ruleset. Its battles stay the same, and a property test compares them.
void streamline(Ruleset& rules);

} // namespace bw::battle
