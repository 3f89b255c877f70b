#pragma once

// The instructions of a loop over selected battlers.

#include "engine/battle/model/engine.h"

namespace bw::battle {

enum ForEachFlag : unsigned {
    Offstage = 1, // A battler who is selected by name counts even if it is hidden or in reserve.
    AsOnlyTarget = 2, // Inside the loop, "the targets" means just the current battler.
    NeverMisses = 4,
    ReadsLoop = 8, // The loop's body reads BattleState::loops, so the optimiser must keep the loop.
};

// Selects the battlers of Ruleset::selectors[detail], and jumps past the loop if there are none.
void applyBeginEach(Engine& engine, const Instruction& loop);
// Makes the battler that the loop has got to its target.
void aimAtPick(Engine& engine, const Instruction& loop);
// Skips to the next battler unless the skill lands on this one.
void applyContact(Engine& engine, const Instruction& loop);
void applyEndEach(Engine& engine, const Instruction& loop);

} // namespace bw::battle
