#include "engine/battle/compile/terrain.h"

#include <algorithm>

namespace bw::battle {

// The editor also draws troops that have errors, so a size may be past its limits.
static int withinField(int count)
{
    return std::clamp(count, 1, content::longestFieldSide);
}

std::vector<const content::Terrain*> terrainByCell(const content::Troop& troop)
{
    const grid::Grid field{withinField(troop.columns), withinField(troop.rows)};
    std::vector<const content::Terrain*> cells(field.size());
    for (const content::Terrain& terrain : troop.terrain) {
        const int top = withinField(terrain.row) - 1;
        const int left = withinField(terrain.column) - 1;
        for (int row = top; row < std::min(top + withinField(terrain.height), field.rows); ++row) {
            for (int column = left; column < std::min(left + withinField(terrain.width), field.columns); ++column)
                cells[field.cellAt(column, row)] = &terrain;
        }
    }
    return cells;
}

grid::Grid fieldOf(const content::Troop& troop)
{
    grid::Grid field{withinField(troop.columns), withinField(troop.rows)};
    field.costs.reserve(field.size());
    for (const content::Terrain* terrain : terrainByCell(troop))
        field.costs.push_back(!terrain ? 1 : terrain->blocked ? grid::blocked : terrain->cost);
    return field;
}

} // namespace bw::battle
