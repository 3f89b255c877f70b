#include "engine/battle/rules/terrain.h"

#include "engine/battle/queries/conditions.h"
#include "engine/battle/queries/field.h"
#include "engine/battle/queries/hazards.h"
#include "engine/battle/rules/calls.h"

#include <iterator>

namespace bw::battle {
namespace {

void walkTo(Engine& engine, int battler, int cell)
{
    int& stands = engine.battler(battler).cell;
    engine.report({EventType::Moved, battler, none, none, static_cast<double>(stands), static_cast<double>(cell)});
    stands = cell;
    engine.state.pausing = true;
}

bool stopsWalker(const View& view, int battler, int cell)
{
    const int hazard = hazardAt(view, cell).hazard;
    return hazard != none && view.rules.hazards[hazard].onEnter != none
        && stillHolds(view, view.rules.hazards[hazard].affects, {battler, battler});
}

void reportCells(Engine& engine, EventType type, std::span<const LaidHazard> cells, int actor)
{
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const bool continues = index + 1 < cells.size() && cells[index + 1].hazard == cells[index].hazard;
        engine.report({type, actor, none, cells[index].hazard, static_cast<double>(cells[index].cell), 0,
                       static_cast<std::uint16_t>(continues ? Event::Continues : 0)});
    }
}

} // namespace

void beginWalk(Engine& engine, int battler, int goal)
{
    if (!hasHazards(engine))
        return walkTo(engine, battler, goal);
    const std::vector<int> path = pathOfMove(engine, battler, goal);
    engine.state.walk.assign(path.rbegin(), path.rend());
    engine.state.walk.push_back(engine.battler(battler).cell);
    continueWalk(engine, battler);
}

void continueWalk(Engine& engine, int battler)
{
    std::vector<int>& walk = engine.state.walk;
    const Battler& walker = engine.battler(battler);
    // A hazard may have felled, stunned, rooted or moved it.
    if (!walker.canAct() || walker.cell != walk.back() || moveRangeOf(engine, battler) == 0)
        return walk.clear();
    const std::vector<int> taken = takenCells(engine, battler);
    bool stops = false;
    while (!stops && walk.size() > 1 && !contains(taken, walk[walk.size() - 2])) {
        walk.pop_back();
        stops = stopsWalker(engine, battler, walk.back());
    }
    if (walk.back() != walker.cell)
        walkTo(engine, battler, walk.back());
    if (stops && walk.size() > 1)
        engine.addTask(Task::Kind::Walk, battler);
    else
        walk.clear();
    if (stops)
        setOffHazard(engine, battler, walker.cell, &HazardDef::onEnter);
}

void setOffHazard(Engine& engine, int battler, int cell, int HazardDef::*steps)
{
    const LaidHazard found = hazardAt(engine, cell);
    if (found.hazard == none || engine.rules.hazards[found.hazard].*steps == none)
        return;
    const int source = found.source == none ? battler : found.source;
    pushCall(engine, engine.rules.hazards[found.hazard].*steps, {battler, battler, none, source}).cell = cell;
}

void applyEnterHazard(Engine& engine, const Instruction& instruction)
{
    const Call& call = engine.call();
    if (!engine.battler(call.scope.user).alive()
        || !holds(engine, engine.rules.hazards[instruction.subject].affects, call.scope))
        return popCall(engine);
    engine.report({EventType::HazardActs, none, call.scope.user, instruction.subject, static_cast<double>(call.cell)});
}

void layHazard(Engine& engine, std::vector<int> cells, LaidHazard laid)
{
    std::erase_if(cells, [&engine](int cell) { return engine.rules.field.costs[cell] == grid::blocked; });
    std::vector<LaidHazard> added;
    for (const int cell : cells) {
        laid.cell = cell;
        added.push_back(laid);
    }
    // Where both lists have a cell, the union takes it from the first.
    std::vector<LaidHazard> all;
    std::set_union(added.begin(), added.end(), engine.state.laidHazards.begin(), engine.state.laidHazards.end(),
                   std::back_inserter(all),
                   [](const LaidHazard& left, const LaidHazard& right) { return left.cell < right.cell; });
    // Each cell counts as a step, so that a loop that lays a wide hazard soon meets the work limit.
    engine.state.work += static_cast<int>(std::min<std::size_t>(added.size(), workLimit / 100));
    engine.state.laidHazards.assign(all.begin(), all.end());
    reportCells(engine, EventType::HazardLaid, added, laid.source);
}

void endHazardsOfTurn(Engine& engine)
{
    std::vector<LaidHazard>& laid = engine.state.laidHazards;
    const auto isOver = [turn = engine.state.turn](const LaidHazard& each) { return each.lastTurn <= turn; };
    std::vector<LaidHazard> ended;
    std::copy_if(laid.begin(), laid.end(), std::back_inserter(ended), isOver);
    std::erase_if(laid, isOver);
    std::stable_sort(ended.begin(), ended.end(),
                     [](const LaidHazard& left, const LaidHazard& right) { return left.hazard < right.hazard; });
    reportCells(engine, EventType::HazardEnded, ended, none);
}

} // namespace bw::battle
