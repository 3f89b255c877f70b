#pragma once

// Changes to a battler's coming turns.

#include "engine/battle/model/engine.h"

namespace bw::battle {

// Drops the battler's planned actions and its charge or casting, and closes its menu.
void cancelPlansAndCharge(Engine& engine, int battler);
void interruptCharge(Engine& engine, int battler);
void grantTurns(Engine& engine, int battler, int turns);
void dropBonusTurns(Engine& engine, int battler);
// The battler skips this many of its coming turns.
void spendTurns(Engine& engine, int battler, int turns);

} // namespace bw::battle
