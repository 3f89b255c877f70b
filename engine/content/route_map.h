#pragma once

#include "engine/content/route.h"
#include "engine/content/shared_list.h"
#include "engine/grid/grid.h"

#include <optional>

namespace bw::content {

// In either case.
std::optional<Tile> tileFor(char letter);

// A route cell by cell. It reads any draft: what is missing or unknown is wall, and what lies outside is left out.
struct RouteMap {
    static constexpr int nothing = -1;

    explicit RouteMap(const Route& route);

    // For a column and a row counted from 1; `nothing` outside the map.
    int cellAt(int column, int row) const;
    std::vector<int> cellsOf(Tile tile) const;
    // The cells above, left, right and below that are not wall.
    std::vector<int> openAround(int cell) const;

    grid::Grid grid;
    std::vector<Tile> tiles;
    std::vector<int> encounters; // Each cell's, in Route::encounters.
    std::vector<int> zones; // Each floor cell's, in Route::zones. Where they overlap, the later.
};

// A small route that can be walked at once, past the first of these troops.
Route startingRoute(const SharedList<RecordPtr>& troops);

} // namespace bw::content
