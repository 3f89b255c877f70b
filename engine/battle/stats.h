#pragma once

#include "engine/battle/engine.h"

namespace bw::battle {

double withinLimits(const content::Stat& stat, bool forHero, double value);

// Folds which traits, restriction and upkeep the battler has, and none of its numbers.
void foldMasks(Engine& engine, int battler);

// Folds the battler's traits, states and buffs into its cached stats and maxima. Its pools are left alone.
// `changed` are the stats whose traits or buffs differ from the last time.
void foldStats(Engine& engine, int battler, StatSet changed = everyStat);

// Folds, and follows through: pools shrink to fit, immunities end states, a restriction takes hold, and it may fall.
void refresh(Engine& engine, int battler, StatSet changed = everyStat);

// For battlers whose numbers hang on formulas that may change at any time.
void refreshUnsteady(Engine& engine);

} // namespace bw::battle
