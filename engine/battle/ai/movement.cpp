#include "engine/battle/ai/movement.h"

#include "engine/battle/queries/evaluate.h"
#include "engine/battle/queries/field.h"
#include "engine/battle/queries/hazards.h"
#include "engine/battle/queries/targeting.h"
#include "engine/grid/search.h"

namespace bw::battle {
namespace {

// The move to the reachable cell for which `cost` is lowest, or EndTurn if staying is as good.
template <class Cost>
Choice bestMove(const View& view, int battler, Cost cost)
{
    Choice best{Verb::EndTurn, battler};
    int lowest = cost(view.battler(battler).cell);
    for (const int cell : moveCells(view, battler)) {
        if (const int there = cost(cell); there < lowest) {
            lowest = there;
            best = {.verb = Verb::Move, .actor = battler, .cell = cell};
        }
    }
    return best;
}

// What keeps a battler from a path under one path rule.
struct Barriers {
    std::vector<int> cells;
    int highestCost = grid::anyCost;
};

// A cell that costs more than a whole move counts as a wall.
Barriers barriersFor(const View& view, int battler, PathRule pathRule)
{
    if (pathRule == PathRule::Any)
        return {};
    std::vector<int> cells = pathRule == PathRule::Clear ? takenCells(view, battler) : std::vector<int>();
    for (const int obstacle : (view.state.sets.obstacles & view.state.sets.fighting) - view.state.sets.fallen)
        cells.push_back(view.battler(obstacle).cell);
    return {std::move(cells), moveRangeOf(view, battler)};
}

bool needsSight(const View& view, int action)
{
    return view.rules.actions[action].record->needsSight;
}

int distanceToCloseTo(const View& view, int action)
{
    const int range = rangeOf(view, action);
    return range == none && needsSight(view, action) ? view.rules.field.size() : std::max(range, 1);
}

// The way to a cell from which the action reaches `goal`. With `endsSafely`, that cell has no hazard to avoid.
grid::Route routeToReach(const View& view, int battler, int action, int goal, const Barriers& barriers,
                         const Dangers& dangers, bool endsSafely)
{
    const grid::Grid& field = view.rules.field;
    const int start = view.battler(battler).cell;
    const int within = distanceToCloseTo(view, action);
    if (!dangers.any() && !needsSight(view, action))
        return grid::findRoute(field, start, goal, barriers.cells, within, barriers.highestCost);
    const auto costOf = [&](int cell) {
        return field.costs[cell] > barriers.highestCost ? grid::blocked : dangers.costOfEntering(cell);
    };
    return grid::findRouteBy(field, start, goal, barriers.cells, within, costOf, [&](int cell) {
        return (!endsSafely || dangers.ofEndingTurn(cell) <= 0)
            && (!needsSight(view, action) || grid::inSight(field, goal, cell));
    });
}

// The hazards to avoid, less those to seek, that a move to the cell would set off in this turn.
int dangerOfMove(const View& view, int battler, int cell, const Dangers& dangers)
{
    int danger = dangers.ofEndingTurn(cell);
    if (!dangers.any() || cell == view.battler(battler).cell)
        return danger;
    for (const int entered : pathOfMove(view, battler, cell))
        danger += std::max(dangers.ofEntering(entered), entered == cell ? -1 : 0);
    return danger;
}

} // namespace

BattlerSet WalkingReach::filter(BattlerSet candidates, int action, PathRule pathRule)
{
    if (pathRule == PathRule::Any)
        return candidates;
    for (const PathRule tried : {PathRule::Clear, PathRule::Crowded}) {
        if (tried > pathRule || candidates.empty())
            break;
        std::optional<grid::Region>& region = tried == PathRule::Clear ? m_clear : m_crowded;
        if (!region) {
            const Barriers barriers = barriersFor(m_view, m_battler, tried);
            region.emplace(m_view.rules.field, std::span(&m_view.battler(m_battler).cell, 1), barriers.cells,
                           barriers.highestCost);
        }
        BattlerSet found = candidates;
        found.keepIf([&](int target) {
            const int steps = distanceToCloseTo(m_view, action);
            const int cell = m_view.battler(target).cell;
            return needsSight(m_view, action) ? region->seesWithin(steps, cell) : region->comesWithin(steps, cell);
        });
        if (!found.empty())
            return found;
    }
    return {};
}

Choice approach(const View& view, int battler, int action, int target)
{
    const int goal = view.battler(target).cell;
    const Dangers dangers(view, battler);
    grid::Route route;
    for (const PathRule pathRule : {PathRule::Clear, PathRule::Crowded, PathRule::Any}) {
        if (!route.cells.empty())
            break;
        const Barriers barriers = barriersFor(view, battler, pathRule);
        route = routeToReach(view, battler, action, goal, barriers, dangers, false);
        if (!route.cells.empty() && dangers.ofEndingTurn(route.cells.back()) > 0) {
            grid::Route safe = routeToReach(view, battler, action, goal, barriers, dangers, true);
            if (!safe.cells.empty() && safe.cost <= route.cost + Dangers::detour)
                route = std::move(safe);
        }
    }
    // Short of the end, it stops before a hazard and not on it, unless it would then stay where it is.
    const int length = static_cast<int>(route.cells.size());
    return bestMove(view, battler, [&](int cell) {
        if (route.cells.empty())
            return view.rules.field.distance(cell, goal) + std::max(0, dangers.ofEndingTurn(cell)) * Dangers::detour;
        const int place =
            static_cast<int>(std::find(route.cells.begin(), route.cells.end(), cell) - route.cells.begin()) + 1;
        if (place > length)
            return 0;
        return place < length && dangers.ofEndingTurn(cell) > 0 ? -place : -place - length;
    });
}

[[gnu::noinline]] Choice moveToRest(const View& view, int battler)
{
    const content::Enemy* enemy = view.fighter(battler).enemy;
    const int kept = enemy ? enemy->keepsDistance : 0;
    if (!view.onField() || (kept == 0 && !hasHazards(view)))
        return {Verb::EndTurn, battler};
    const Dangers dangers(view, battler);
    const BattlerList foes = kept == 0 ? BattlerList() : gather(view, {content::Group::Foes}, {battler});
    constexpr int furthest = content::longestFieldSide * 2;
    int lowest = std::numeric_limits<int>::max();
    return bestMove(view, battler, [&](int cell) {
        int nearest = furthest;
        for (const int foe : foes)
            nearest =
                foe == battler ? nearest : std::min(nearest, view.rules.field.distance(cell, view.battler(foe).cell));
        const int misplaced = kept == 0 ? 0 : std::abs(nearest - kept);
        // Finding the path is slow, so it is left out where even a harmless one would not make this the best cell.
        const int atBest =
            misplaced + 2 * furthest * (dangers.ofEndingTurn(cell) + std::min(0, dangers.ofEntering(cell)));
        if (atBest >= lowest)
            return atBest;
        const int cost = misplaced + 2 * furthest * dangerOfMove(view, battler, cell, dangers);
        lowest = std::min(lowest, cost);
        return cost;
    });
}

BattlerSet bestToPush(const View& view, BattlerSet candidates, int user, int action)
{
    const ActionDef& def = view.rules.actions[action];
    BattlerSet harmed = candidates;
    harmed.keepIf([&](int target) {
        Rng rng = view.rng;
        const double cells = evaluate({view.rules, view.state, rng}, def.pushCells, {user, target, action});
        const Slide slide =
            slideOf(view, user, target, roundAndClamp(cells, -content::longestFieldSide, content::longestFieldSide));
        const Dangers dangers(view, target);
        int danger = (slide.collides && def.pushCollides ? 1 : 0)
            + (slide.cells.empty() ? 0 : dangers.ofEndingTurn(slide.cells.back()));
        for (const int cell : slide.cells)
            danger += dangers.ofEntering(cell);
        return danger > 0 && view.sidesWithHeroes(user) != view.battler(target).hero;
    });
    return harmed.empty() ? candidates : harmed;
}

} // namespace bw::battle
