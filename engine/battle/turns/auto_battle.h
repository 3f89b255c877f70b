#pragma once

#include "engine/battle/model/engine.h"

namespace bw::battle {

// For a hero who chooses for itself: of its attack and its skills, the one that takes the largest share of its foes'
// life, or gives most to its allies. A roll of up to one whole life is added to each that does any good.
Choice chooseAutomatically(const View& view, int hero);

} // namespace bw::battle
