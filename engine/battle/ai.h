#pragma once

#include "engine/battle/select.h"

#include <span>

namespace bw::battle {

// For an enemy, or a hero whom a state has taken over.
Choice chooseForAi(const View& view, int battler);

// A hero may use only what its menus offer. With nothing usable, the choice is to end the turn.
Choice chooseByRules(const View& view, int battler, std::span<const AiRuleDef> rules);

// On a field: a move towards where the action would reach the target, or the end of the turn if none gets nearer.
Choice approach(const View& view, int battler, int action, int target);

// Why a rule whose condition holds would be passed over, if it would.
Refusal whyNotFollow(const View& view, const AiRuleDef& rule, int battler);

} // namespace bw::battle
