#pragma once

#include "engine/battle/compile/simplify.h"

namespace bw::battle {

// `program` is the one to turn to if the kernel gives up, or none.
Kernel lowered(const Outline& outline, int program);

} // namespace bw::battle
