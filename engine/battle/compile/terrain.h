#pragma once

#include "engine/content/records/troop.h"
#include "engine/grid/grid.h"

namespace bw::battle {

// The troop's terrain, laid out on its cells.
// The topmost terrain on each cell, or null.
std::vector<const content::Terrain*> terrainByCell(const content::Troop& troop);
grid::Grid fieldOf(const content::Troop& troop);

} // namespace bw::battle
