#pragma once

#include "engine/battle/engine.h"

#include <optional>

namespace bw::lab {

// What a skill or item mends, if that is all that it does.
struct Remedy {
    bool life = false;
    std::vector<int> otherPools;
    bool everyState = false;
    std::vector<int> states;
};

std::optional<Remedy> remedyOf(const battle::Ruleset& rules, int action);

// Every enemy, and the heroes who are short of what it gives. Only the user's other pools count.
battle::BattlerSet thoseWhoNeed(const battle::View& view, const Remedy& remedy, int user, battle::BattlerSet among);

} // namespace bw::lab
