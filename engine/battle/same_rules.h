#pragma once

#include "engine/battle/ruleset.h"

namespace bw::battle {

// Whether the two have the same `rulesHash`. It reads only the records that they do not share.
bool sameRules(const Ruleset& one, const Ruleset& other);

} // namespace bw::battle
