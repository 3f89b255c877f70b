#include "engine/battle/field.h"

#include "engine/battle/evaluate.h"

namespace bw::battle {

std::vector<int> takenCells(const View& view, int mover)
{
    std::vector<int> taken;
    for (int index = 0; index < view.battlerCount(); ++index) {
        if (const Battler& battler = view.battler(index); index != mover && battler.alive() && battler.cell != none)
            taken.push_back(battler.cell);
    }
    return taken;
}

int moveRangeOf(const View& view, int battler)
{
    constexpr int farthest = 100000000;
    return wholeBetween(evaluate(view, view.rules.moveRange, {.user = battler}), 0, farthest);
}

std::vector<int> moveCells(const View& view, int battler)
{
    std::vector<int> cells;
    const int start = view.battler(battler).cell;
    if (start == none || view.battler(battler).moved)
        return cells;
    for (const grid::Reachable& reached :
         grid::reachable(view.rules.field, start, moveRangeOf(view, battler), takenCells(view, battler))) {
        if (reached.cell != start)
            cells.push_back(reached.cell);
    }
    return cells;
}

int freeCellNear(const View& view, int battler, int cell)
{
    const grid::Grid& field = view.rules.field;
    const std::vector<int> taken = takenCells(view, battler);
    int nearest = none;
    for (int candidate = 0; candidate < field.size(); ++candidate) {
        const bool nearer = nearest == none || field.distance(candidate, cell) < field.distance(nearest, cell);
        if (nearer && field.costs[candidate] != grid::blocked && !contains(taken, candidate))
            nearest = candidate;
    }
    return nearest;
}

} // namespace bw::battle
