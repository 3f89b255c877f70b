#pragma once

#include <limits>
#include <span>
#include <string>
#include <vector>

namespace bw::grid {

inline constexpr int blocked = 0;
inline constexpr int unreachable = -1;
inline constexpr int anyCost = std::numeric_limits<int>::max();

// Cells are numbered row × columns + column, from 0. A step goes to one of the four neighbours.
struct Grid {
    int columns = 0;
    int rows = 0;
    std::vector<int> costs; // The cost of entering each cell, or `blocked`.

    bool empty() const { return costs.empty(); }
    int size() const { return columns * rows; }
    bool holds(int cell) const { return cell >= 0 && cell < size(); }
    int cellAt(int column, int row) const { return row * columns + column; }
    int columnOf(int cell) const { return cell % columns; }
    int rowOf(int cell) const { return cell / columns; }
    // In steps, as if nothing were in the way.
    int distance(int from, int to) const;
};

struct Route {
    std::vector<int> cells; // Without the start.
    int cost = unreachable;
};

// The cheapest way, by A*, to any cell within `within` steps of the goal. `taken` cells cannot be entered, nor can
// those that cost more than `highestCost`.
Route findRoute(const Grid& grid, int start, int goal, std::span<const int> taken, int within = 0,
                int highestCost = anyCost);

// Whether a straight line between the cells' centres crosses no blocked cell. It may graze one corner, but cannot
// squeeze between two. The answer is the same both ways.
bool inSight(const Grid& grid, int from, int to);

// Every cell that is at most this many steps away, as if nothing were in the way, in order.
std::vector<int> cellsAround(const Grid& grid, int centre, int steps);

struct Reachable {
    int cell = 0;
    int cost = 0;
};

// Every cell that costs at most `budget` to reach, the start included, cheapest first.
std::vector<Reachable> reachable(const Grid& grid, int start, int budget, std::span<const int> taken);

// The cell that is fewest steps from the start, going round blocked cells, and is not `taken`. `unreachable` if there
// is none.
int nearestFree(const Grid& grid, int start, std::span<const int> taken);

// The cells that some way leads to from one of the starts. The grid must outlive it.
class Region {
public:
    Region(const Grid& grid, std::span<const int> starts, std::span<const int> taken = {}, int highestCost = anyCost);

    bool has(int cell) const { return m_cells[cell] == Reached; }
    // Whether any of its cells is at most this many steps from the cell, as if nothing were in the way.
    bool comesWithin(int steps, int cell) const;
    // The same, counting only cells from which that one is in sight.
    bool seesWithin(int steps, int cell) const;

private:
    enum Mark : char { Closed, Open, Reached };

    const Grid& m_grid;
    std::string m_cells; // A Mark for each cell. A string, because it has the fastest searches for a byte.
};

} // namespace bw::grid
