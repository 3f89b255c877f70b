#include "engine/grid/grid.h"

#include "engine/grid/search.h"

#include <algorithm>
#include <cstdlib>

namespace bw::grid {

int Grid::distance(int from, int to) const
{
    return std::abs(columnOf(from) - columnOf(to)) + std::abs(rowOf(from) - rowOf(to));
}

Route findRoute(const Grid& grid, int start, int goal, std::span<const int> taken, int within, int highestCost)
{
    const auto costOf = [&](int cell) { return grid.costs[cell] > highestCost ? blocked : grid.costs[cell]; };
    return findRouteBy(grid, start, goal, taken, within, costOf, [](int) { return true; });
}

bool inSight(const Grid& grid, int from, int to)
{
    const int columns = std::abs(grid.columnOf(to) - grid.columnOf(from));
    const int rows = std::abs(grid.rowOf(to) - grid.rowOf(from));
    const int across = grid.columnOf(to) > grid.columnOf(from) ? 1 : -1;
    const int down = to > from ? grid.columns : -grid.columns;
    const auto isWall = [&grid](int cell) { return grid.costs[cell] == blocked; };
    int cell = from;
    for (int column = 0, row = 0; cell != to && !isWall(cell);) {
        // Which edge of this cell the line leaves by, in whole numbers so that no rounding favours one end.
        const int side = (1 + 2 * column) * rows - (1 + 2 * row) * columns;
        if (side == 0 && isWall(cell + across) && isWall(cell + down))
            return false;
        if (side <= 0) {
            cell += across;
            ++column;
        }
        if (side >= 0) {
            cell += down;
            ++row;
        }
    }
    return !isWall(cell);
}

std::vector<int> cellsAround(const Grid& grid, int centre, int steps)
{
    std::vector<int> cells;
    const int column = grid.columnOf(centre);
    const int row = grid.rowOf(centre);
    for (int other = std::max(0, row - steps); other <= std::min(grid.rows - 1, row + steps); ++other) {
        const int spare = steps - std::abs(other - row);
        for (int across = std::max(0, column - spare); across <= std::min(grid.columns - 1, column + spare); ++across)
            cells.push_back(grid.cellAt(across, other));
    }
    return cells;
}

std::vector<Reachable> reachable(const Grid& grid, int start, int budget, std::span<const int> taken)
{
    std::vector<Reachable> found;
    const auto costOf = [&grid](int cell) { return grid.costs[cell]; };
    search(grid, start, taken, costOf, [&](int cell, int cost) {
        if (cost <= budget)
            found.push_back({cell, cost});
        return cost <= budget;
    });
    return found;
}

int nearestFree(const Grid& grid, int start, std::span<const int> taken)
{
    int nearest = unreachable;
    const auto oneStep = [&grid](int cell) { return grid.costs[cell] == blocked ? blocked : 1; };
    search(grid, start, {}, oneStep, [&](int cell, int) {
        if (std::find(taken.begin(), taken.end(), cell) == taken.end())
            nearest = cell;
        return nearest == unreachable;
    });
    return nearest;
}

// A scanline flood fill: it takes a whole run of open cells in a row at a time.
Region::Region(const Grid& grid, std::span<const int> starts, std::span<const int> taken, int highestCost)
    : m_grid(grid)
    , m_cells(grid.costs.size(), Closed)
{
    std::transform(grid.costs.begin(), grid.costs.end(), m_cells.begin(),
                   [highestCost](int cost) { return cost != blocked && cost <= highestCost ? Open : Closed; });
    for (const int cell : taken)
        m_cells[cell] = Closed;
    for (const int cell : starts)
        m_cells[cell] = Open;
    const std::string_view all = m_cells;
    std::vector<int> seeds(starts.begin(), starts.end());
    while (!seeds.empty()) {
        const int seed = seeds.back();
        seeds.pop_back();
        if (all[seed] != Open)
            continue;
        const int rowStart = seed - grid.columnOf(seed);
        const std::string_view row = all.substr(rowStart, grid.columns);
        const std::size_t left = row.rfind(Closed, seed - rowStart) + 1;
        const std::size_t width = std::min(row.find(Closed, left), row.size()) - left;
        const int first = rowStart + static_cast<int>(left);
        std::fill_n(m_cells.begin() + first, width, Reached);
        for (const int beside : {first - grid.columns, first + grid.columns}) {
            const std::string_view run = grid.holds(beside) ? all.substr(beside, width) : std::string_view();
            for (std::size_t at = run.find(Open); at != std::string_view::npos;
                 at = run.find(Open, run.find(Closed, at)))
                seeds.push_back(beside + static_cast<int>(at));
        }
    }
}

bool Region::comesWithin(int steps, int cell) const
{
    const int column = m_grid.columnOf(cell);
    const int row = m_grid.rowOf(cell);
    for (int other = std::max(0, row - steps); other <= std::min(m_grid.rows - 1, row + steps); ++other) {
        const int spare = steps - std::abs(other - row);
        const int left = std::max(0, column - spare);
        const int width = std::min(m_grid.columns - 1, column + spare) - left + 1;
        if (std::string_view(m_cells).substr(m_grid.cellAt(left, other), width).find(Reached) != std::string_view::npos)
            return true;
    }
    return false;
}

bool Region::seesWithin(int steps, int cell) const
{
    if (has(cell))
        return true;
    const std::vector<int> near = cellsAround(m_grid, cell, steps);
    return std::any_of(near.begin(), near.end(), [&](int other) { return has(other) && inSight(m_grid, cell, other); });
}

} // namespace bw::grid
