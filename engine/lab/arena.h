#pragma once

#include "engine/battle/battle.h"

namespace bw::lab {

// A battle at its start, for looking at battlers rather than fighting: no events, and none of the project's troops or
// parties. The heroes come first, then the enemies, then a stand-in enemy. `skill`, if given, is compiled in.
tl::expected<battle::Battle, schema::Problems> arena(content::Content content, const std::vector<std::string>& heroes,
                                                     const std::vector<std::string>& enemies, int level,
                                                     const std::string& skill = {});

struct ArenaPlan {
    std::vector<std::string> heroes;
    std::optional<std::string> party; // In place of `heroes`, as it is equipped. Blank is the project's first.
    std::vector<std::string> enemies;
    int level = 0;
    std::string rules; // Blank is the project's first.
    std::optional<content::RecordId> action; // A skill or an item to compile in: see `arenaAction`.
};

tl::expected<battle::Battle, schema::Problems> arena(content::Content content, const ArenaPlan& plan);
// The plan's action, in Ruleset::actions.
int arenaAction(const battle::Battle& arena);

} // namespace bw::lab
