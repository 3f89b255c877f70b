#include "engine/content/route_map.h"

#include <algorithm>

namespace bw::content {

std::optional<Tile> tileFor(char letter)
{
    const char capital = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    for (const Tile tile : {Tile::Floor, Tile::Wall, Tile::Start, Tile::Rest, Tile::Goal}) {
        if (static_cast<char>(tile) == capital)
            return tile;
    }
    return std::nullopt;
}

RouteMap::RouteMap(const Route& route)
{
    const auto side = [](std::size_t cells) {
        return static_cast<int>(std::min<std::size_t>(cells, longestRouteSide));
    };
    grid.rows = side(route.tiles.size());
    for (const std::string& row : route.tiles)
        grid.columns = std::max(grid.columns, side(row.size()));
    tiles.assign(grid.size(), Tile::Wall);
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < side(route.tiles[row].size()); ++column)
            tiles[grid.cellAt(column, row)] = tileFor(route.tiles[row][column]).value_or(Tile::Wall);
    }
    for (const Tile tile : tiles)
        grid.costs.push_back(tile == Tile::Wall ? grid::blocked : 1);

    encounters.assign(tiles.size(), nothing);
    for (int index = static_cast<int>(route.encounters.size()) - 1; index >= 0; --index) {
        if (const int cell = cellAt(route.encounters[index].column, route.encounters[index].row); cell != nothing)
            encounters[cell] = index;
    }
    zones.assign(tiles.size(), nothing);
    for (int index = 0; index < static_cast<int>(route.zones.size()); ++index) {
        const Zone& zone = route.zones[index];
        for (int row = std::max(1, zone.row); row <= grid.rows && row - zone.row < zone.height; ++row) {
            for (int column = std::max(1, zone.column); column <= grid.columns && column - zone.column < zone.width;
                 ++column) {
                if (tiles[cellAt(column, row)] == Tile::Floor)
                    zones[cellAt(column, row)] = index;
            }
        }
    }
}

int RouteMap::cellAt(int column, int row) const
{
    const bool inside = column >= 1 && column <= grid.columns && row >= 1 && row <= grid.rows;
    return inside ? grid.cellAt(column - 1, row - 1) : nothing;
}

std::vector<int> RouteMap::cellsOf(Tile tile) const
{
    std::vector<int> cells;
    for (int cell = 0; cell < grid.size(); ++cell) {
        if (tiles[cell] == tile)
            cells.push_back(cell);
    }
    return cells;
}

std::vector<int> RouteMap::openAround(int cell) const
{
    std::vector<int> cells;
    for (const int next : {cell - grid.columns, cell - 1, cell + 1, cell + grid.columns}) {
        if (grid.holds(next) && grid.distance(cell, next) == 1 && tiles[next] != Tile::Wall)
            cells.push_back(next);
    }
    return cells;
}

Route startingRoute(const SharedList<RecordPtr>& troops)
{
    Route route;
    route.tiles = {"###############", //
                   "#...##....#...#", //
                   "#....#..R.#.G.#", //
                   "#.S.......#...#", //
                   "#....#........#", //
                   "##..###...##..#", //
                   "###############"};
    if (!troops.empty())
        route.encounters = {{{troops.front()->key}, 6, 4}, {{troops[troops.size() > 1 ? 1 : 0]->key}, 11, 5}};
    return route;
}

} // namespace bw::content
