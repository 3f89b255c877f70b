#pragma once

#include "engine/battle/battle.h"

namespace bw::cli {

// One entry of --choose, such as "flare@slime:2", "move@4/2" or "escape", for the hero who is deciding.
// A failure says why the battle would refuse it.
schema::Result<battle::Choice> typedChoice(const battle::Battle& battle, std::string_view typed);

} // namespace bw::cli
