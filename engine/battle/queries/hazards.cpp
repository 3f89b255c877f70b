#include "engine/battle/queries/hazards.h"

#include "engine/battle/queries/conditions.h"
#include "engine/battle/queries/field.h"
#include "engine/grid/search.h"

#include <cstdlib>

namespace bw::battle {

LaidHazard hazardAt(const View& view, int cell)
{
    const std::vector<LaidHazard>& laid = view.state.laidHazards;
    const auto found = std::lower_bound(laid.begin(), laid.end(), cell,
                                        [](const LaidHazard& each, int wanted) { return each.cell < wanted; });
    if (found != laid.end() && found->cell == cell)
        return *found;
    return {cell, cell == none || view.rules.fieldHazards.empty() ? none : view.rules.fieldHazards[cell]};
}

Dangers::Dangers(const View& view, int battler)
    : m_view(view)
{
    if (!hasHazards(view))
        return;
    for (const HazardDef& hazard : view.rules.hazards) {
        const content::Appeal appeal = hazard.record->appeal;
        const int danger = appeal == content::Appeal::Avoid                 ? 1
            : appeal == content::Appeal::Seek && view.lifeRate(battler) < 1 ? -1
                                                                            : 0;
        m_byHazard.push_back(stillHolds(view, hazard.affects, {battler, battler}) ? danger : 0);
    }
    if (std::count(m_byHazard.begin(), m_byHazard.end(), 0) == std::ssize(m_byHazard))
        m_byHazard.clear();
}

int Dangers::dangerOf(int cell, int HazardDef::*steps) const
{
    const int hazard = any() ? hazardAt(m_view, cell).hazard : none;
    return hazard == none || m_view.rules.hazards[hazard].*steps == none ? 0 : m_byHazard[hazard];
}

int Dangers::costOfEntering(int cell) const
{
    const int cost = m_view.rules.field.costs[cell];
    return cost != grid::blocked && ofEntering(cell) > 0 ? cost + detour : cost;
}

std::vector<int> pathOfMove(const View& view, int battler, int goal)
{
    const grid::Grid& field = view.rules.field;
    const int start = view.battler(battler).cell;
    const std::vector<int> taken = takenCells(view, battler);
    const Dangers dangers(view, battler);
    // The less that a hazard is made to cost, the shorter the way that is found.
    for (int penalty = dangers.any() ? 8 * Dangers::detour : 0; penalty > 0; penalty /= 2) {
        const auto costOf = [&](int cell) {
            const int cost = field.costs[cell];
            return cost != grid::blocked && dangers.ofEntering(cell) > 0 ? cost + penalty : cost;
        };
        std::vector<int> cells =
            grid::findRouteBy(field, start, goal, taken, 0, costOf, [](int) { return true; }).cells;
        int cost = 0;
        for (const int cell : cells)
            cost += field.costs[cell];
        if (cost <= moveRangeOf(view, battler))
            return cells;
    }
    return grid::findRoute(field, start, goal, taken).cells;
}

Slide slideOf(const View& view, int user, int battler, int cells)
{
    Slide slide;
    const grid::Grid& field = view.rules.field;
    const Battler& moved = view.battler(battler);
    const int from = user == none ? none : view.battler(user).cell;
    if (from == none || moved.cell == none || moved.cell == from || !moved.takesTurns())
        return slide;
    for (int cell = moved.cell; std::ssize(slide.cells) < std::abs(cells); slide.cells.push_back(cell)) {
        int column = field.columnOf(cell);
        int row = field.rowOf(cell);
        const int across = column - field.columnOf(from);
        const int down = row - field.rowOf(from);
        if (across == 0 && down == 0)
            break;
        if (std::abs(across) >= std::abs(down))
            column += (across > 0) == (cells > 0) ? 1 : -1;
        else
            row += (down > 0) == (cells > 0) ? 1 : -1;
        cell = field.cellAt(column, row);
        const bool isOpen =
            column >= 0 && column < field.columns && row >= 0 && row < field.rows && field.costs[cell] != grid::blocked;
        for (int other = 0; isOpen && other < view.battlerCount(); ++other)
            slide.blocker = view.battler(other).alive() && view.battler(other).cell == cell ? other : slide.blocker;
        slide.collides = !isOpen || slide.blocker != none;
        if (slide.collides)
            break;
    }
    return slide;
}

} // namespace bw::battle
