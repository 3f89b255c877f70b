#pragma once

// The one search that all paths come from. Its time and memory follow the cells that it visits, not the grid's size.

#include "engine/grid/grid.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <map>

namespace bw::grid {

// The cheapest known way to each cell. Memory is taken a page at a time, as cells are reached.
class Visits {
public:
    struct Visit {
        int cost = std::numeric_limits<int>::max();
        int cameFrom = unreachable;
    };

    explicit Visits(const Grid& grid)
        : m_pageStarts(grid.size() / pageSize + 1, unreachable)
    {
    }

    // The next call may invalidate the reference.
    Visit& operator[](unsigned cell)
    {
        int& start = m_pageStarts[cell / pageSize];
        if (start == unreachable) [[unlikely]]
            start = addPage();
        return m_visits[start + cell % pageSize];
    }

private:
    static constexpr int pageSize = 64;

    [[gnu::noinline]] int addPage()
    {
        m_visits.resize(m_visits.size() + pageSize);
        return static_cast<int>(m_visits.size()) - pageSize;
    }

    std::vector<int> m_pageStarts;
    std::vector<Visit> m_visits;
};

// A priority queue of cells: the lowest total first, and then the lowest cell, so that every platform agrees. No total
// may be below the last one taken. The cells of the lowest total are bits, which is much faster than a heap.
class Frontier {
public:
    explicit Frontier(const Grid& grid)
        : m_cells(grid.size() / 64 + 1)
        , m_words(m_cells.size() / 64 + 1)
    {
    }

    int total() const { return m_total; }

    void add(int total, unsigned cell)
    {
        if (total != m_total) {
            // Most cells have the same total as the last that was put off, so the map is seldom searched.
            if (total != m_lastTotal)
                m_lastList = &m_later[m_lastTotal = total];
            return m_lastList->push_back(static_cast<int>(cell));
        }
        m_cells[cell / 64] |= std::uint64_t{1} << cell % 64;
        m_words[cell / 4096] |= std::uint64_t{1} << cell / 64 % 64;
        m_firstGroup = std::min<std::size_t>(m_firstGroup, cell / 4096);
    }

    // `unreachable` if it is empty.
    int take()
    {
        while (m_firstGroup < m_words.size() && m_words[m_firstGroup] == 0)
            ++m_firstGroup;
        if (m_firstGroup == m_words.size()) {
            if (m_later.empty())
                return unreachable;
            const auto next = m_later.extract(m_later.begin());
            m_total = next.key();
            for (const int cell : next.mapped())
                add(m_total, cell);
        }
        std::uint64_t& words = m_words[m_firstGroup];
        const std::size_t word = 64 * m_firstGroup + std::countr_zero(words);
        const int cell = static_cast<int>(64 * word) + std::countr_zero(m_cells[word]);
        m_cells[word] &= m_cells[word] - 1;
        if (m_cells[word] == 0)
            words &= words - 1;
        return cell;
    }

private:
    std::vector<std::uint64_t> m_cells; // A bit for each cell.
    std::vector<std::uint64_t> m_words; // A bit for each word of `m_cells` that is not 0.
    std::size_t m_firstGroup = 0; // Every entry of `m_words` before this is 0.
    int m_total = 0;
    std::map<int, std::vector<int>> m_later;
    int m_lastTotal = -1;
    std::vector<int>* m_lastList = nullptr;
};

// A* search. `costOf(cell)` is the cost of entering a cell, or `blocked`. `estimate(column, row)` is the least that the
// rest of the way can cost. `settled(cell, cost)` is called for each cell in order, and returns false to stop.
template <class Cost, class Estimate, class Settled>
[[gnu::flatten]] Visits search(const Grid& grid, int start, std::span<const int> taken, Cost costOf, Estimate estimate,
                               Settled settled)
{
    Visits visits(grid);
    for (const int cell : taken)
        visits[cell].cost = 0;
    visits[start].cost = 0;
    Frontier frontier(grid);
    frontier.add(estimate(grid.columnOf(start), grid.rowOf(start)), start);
    for (int cell = frontier.take(); cell != unreachable; cell = frontier.take()) {
        const int column = grid.columnOf(cell);
        const int row = grid.rowOf(cell);
        const int cost = visits[cell].cost;
        if (frontier.total() > cost + estimate(column, row))
            continue;
        if (!settled(cell, cost))
            break;
        const auto enter = [&](int nextColumn, int nextRow) {
            const int next = grid.cellAt(nextColumn, nextRow);
            const int step = costOf(next);
            if (step == blocked)
                return;
            if (Visits::Visit& visit = visits[next]; cost + step < visit.cost) {
                visit = {cost + step, cell};
                frontier.add(cost + step + estimate(nextColumn, nextRow), next);
            }
        };
        if (row > 0)
            enter(column, row - 1);
        if (column > 0)
            enter(column - 1, row);
        if (column + 1 < grid.columns)
            enter(column + 1, row);
        if (row + 1 < grid.rows)
            enter(column, row + 1);
    }
    return visits;
}

// The same with no estimate, so that cells come cheapest first: Dijkstra's search.
template <class Cost, class Settled>
Visits search(const Grid& grid, int start, std::span<const int> taken, Cost costOf, Settled settled)
{
    const auto noEstimate = [](int, int) { return 0; };
    return search(grid, start, taken, costOf, noEstimate, settled);
}

// The cheapest way to a cell within `within` steps of the goal for which `mayEnd(cell)` holds.
template <class Cost, class MayEnd>
Route findRouteBy(const Grid& grid, int start, int goal, std::span<const int> taken, int within, Cost costOf,
                  MayEnd mayEnd)
{
    Route route;
    int end = start;
    const auto stepsLeft = [goalColumn = grid.columnOf(goal), goalRow = grid.rowOf(goal), within](int column, int row) {
        return std::max(0, std::abs(column - goalColumn) + std::abs(row - goalRow) - within);
    };
    Visits visits = search(grid, start, taken, costOf, stepsLeft, [&](int cell, int cost) {
        if (stepsLeft(grid.columnOf(cell), grid.rowOf(cell)) > 0 || !mayEnd(cell))
            return true;
        end = cell;
        route.cost = cost;
        return false;
    });
    for (int cell = end; cell != start; cell = visits[cell].cameFrom)
        route.cells.push_back(cell);
    std::reverse(route.cells.begin(), route.cells.end());
    return route;
}

} // namespace bw::grid
