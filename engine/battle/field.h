#pragma once

#include "engine/battle/engine.h"

namespace bw::battle {

// The cells that the living stand on, but for this battler's.
std::vector<int> takenCells(const View& view, int mover);
int moveRangeOf(const View& view, int battler);
// Where the battler could move this turn, cheapest first; not where it stands.
std::vector<int> moveCells(const View& view, int battler);
// The open cell that nobody else stands on and that is nearest to this one; none if the field is full.
int freeCellNear(const View& view, int battler, int cell);

} // namespace bw::battle
