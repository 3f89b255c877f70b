#pragma once

#include "engine/battle/engine.h"

namespace bw::battle {

// Folds the battler's traits, states and buffs into its cached stats and maxima. Its pools are left alone.
void foldStats(Engine& engine, int battler);

// Folds, and follows through: pools shrink to fit, immunities end states, a restriction takes hold, and it may fall.
void refresh(Engine& engine, int battler);

// For battlers whose numbers hang on formulas that may change at any time.
void refreshUnsteady(Engine& engine);

} // namespace bw::battle
