#pragma once

#include "engine/battle/battle.h"

namespace bw::lab {

// A battle at its start, for looking at battlers rather than fighting: no events, and none of the project's troops or
// parties. The heroes come first, then the enemies, then a stand-in enemy. `skill`, if given, is compiled in.
tl::expected<battle::Battle, schema::Problems> arena(content::Content content, const std::vector<std::string>& heroes,
                                                     const std::vector<std::string>& enemies, int level,
                                                     const std::string& skill = {});

} // namespace bw::lab
