#pragma once

#include "engine/battle/queries/selectors.h"

#include <span>

namespace bw::battle {

// The next action of an enemy, or of a hero who is berserk, confused or charmed.
Plan chooseForAi(const View& view, int battler);

// Chooses by these AI rules. A hero may use only what its menus offer. With nothing usable, the choice is EndTurn.
Plan chooseByRules(const View& view, int battler, std::span<const AiRuleDef> rules);

// Checks a plan from `chooseForAi` when its turn comes, and says whether its rule still applies. If only the target no
// longer fits the rule, a new target is picked.
bool reconsider(const View& view, Plan& plan);

// The action that an enemy with a rotation would take next as things stand, leaving out whatever depends on a roll.
// None for any other battler.
int nextMoveOf(const Ruleset& rules, const BattleState& state, int battler);

// Why a rule whose condition holds would be skipped. Empty if it would not be.
Refusal whyNotFollow(const View& view, const AiRuleDef& rule, int battler);

} // namespace bw::battle
