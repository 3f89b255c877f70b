#pragma once

#include "engine/battle/engine.h"

namespace bw::battle {

// Each takes a copy of the state to use up.
std::vector<ForecastPlace> forecastOrder(const Ruleset& rules, State state);
// The choice, which `vet` has passed, is played out with no luck, so the bar gives no roll away.
std::vector<ForecastPlace> forecastAfter(const Ruleset& rules, State state, const Choice& choice);

} // namespace bw::battle
