#include "engine/battle/terrain.h"

#include <algorithm>

namespace bw::battle {

grid::Grid fieldOf(const content::Troop& troop)
{
    grid::Grid field{troop.columns, troop.rows};
    field.costs.assign(field.size(), 1);
    for (const content::Terrain& terrain : troop.terrain) {
        for (int row = terrain.row - 1; row < std::min(terrain.row - 1 + terrain.height, field.rows); ++row) {
            for (int column = terrain.column - 1; column < std::min(terrain.column - 1 + terrain.width, field.columns);
                 ++column)
                field.costs[field.cellAt(column, row)] = terrain.blocked ? grid::blocked : terrain.cost;
        }
    }
    return field;
}

} // namespace bw::battle
