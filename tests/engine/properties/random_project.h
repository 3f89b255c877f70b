#pragma once

#include "engine/content/content.h"

namespace bw::testing {

enum class Mischief {
    Any,
    // Nothing changes a speed, the turns or who is in the fight, so that the turn bar's promises bind.
    KeepsTheOrder,
};

// Valid content drawn from the field tables, so a new field or step is tried as soon as it exists.
content::Content randomProject(std::uint64_t seed, Mischief mischief = Mischief::Any);

// BATTLEWRIGHT_SEEDS asks for a longer search than the usual few.
int seedCount(int usual);

} // namespace bw::testing
