#include "engine/battle/compile/step_writer.h"
#include "engine/battle/queries/evaluate.h"
#include "engine/battle/queries/hazards.h"
#include "engine/battle/queries/targeting.h"
#include "engine/battle/rules/calls.h"
#include "engine/battle/rules/terrain.h"
#include "engine/battle/rules/variables.h"

#include <limits>

namespace bw::battle {
namespace {

int cellsOfPush(const View& view, const Expression& cells, const Scope& scope)
{
    return roundAndClamp(evaluate(view, cells, scope), -content::longestFieldSide, content::longestFieldSide);
}

// A push takes the furthest first, and a pull the nearest, so that those in a line do not stop each other.
void applyBeginPushes(Engine& engine, const Instruction& loop)
{
    const int loops = engine.state.loops.count();
    applyBeginEach(engine, loop);
    const int user = engine.call().scope.user;
    if (engine.state.loops.count() == loops || user == none || engine.battler(user).cell == none)
        return;
    Rng rng = engine.state.rng;
    const int sign = cellsOfPush({engine.rules, engine.state, rng}, loop.amount, engine.call().scope) < 0 ? 1 : -1;
    const auto rankOf = [&](const Picked& pick) {
        const int cell = engine.battler(pick.battler).cell;
        return cell == none ? 0 : sign * engine.rules.field.distance(cell, engine.battler(user).cell);
    };
    std::stable_sort(engine.state.picks.begin() + engine.state.loops.back().at, engine.state.picks.end(),
                     [&](const Picked& left, const Picked& right) { return rankOf(left) < rankOf(right); });
    aimAtPick(engine, loop);
}

// Jumps past the steps of a collision if there is none. `subject` is the variable for who was in the way.
void applyPush(Engine& engine, const Instruction& step)
{
    const Scope scope = engine.call().scope;
    const Slide slide = slideOf(engine, scope.user, scope.target, cellsOfPush(engine, step.amount, scope));
    if (!slide.collides)
        applyJump(engine, step);
    else if (step.subject != none)
        setVariable(engine, step.subject, scope.target, slide.blocker + 1);
    if (slide.cells.empty())
        return;
    int& stands = engine.battler(scope.target).cell;
    engine.report({EventType::Moved, scope.target, none, none, static_cast<double>(stands),
                   static_cast<double>(slide.cells.back()), Event::Forced});
    stands = slide.cells.back();
    const RunInPushOrder inPushOrder(engine);
    for (const int cell : slide.cells)
        setOffHazard(engine, scope.target, cell, &HazardDef::onEnter);
}

void layOn(Engine& engine, const Instruction& step, std::vector<int> cells)
{
    const Scope scope = engine.call().scope;
    const int lastTurn = step.duration.present
        ? engine.state.turn + roundAndClamp(evaluate(engine, step.duration, scope), 0, content::longestDuration)
        : std::numeric_limits<int>::max();
    layHazard(engine, std::move(cells), {none, step.subject, scope.user, lastTurn});
}

// `detail` is the radius.
void applyLayUnderBattler(Engine& engine, const Instruction& step)
{
    const int target = engine.call().scope.target;
    if (target != none && engine.battler(target).fighting() && engine.battler(target).cell != none)
        layOn(engine, step, grid::cellsAround(engine.rules.field, engine.battler(target).cell, step.detail));
}

void applyLayOnArea(Engine& engine, const Instruction& step)
{
    int depth = engine.state.calls.count() - 1;
    while (engine.state.calls[depth].isLinked && !engine.state.calls[depth].isAction)
        --depth;
    const Call& call = engine.state.calls[depth];
    if (!engine.onField() || !call.isAction || engine.rules.actions[call.scope.action].record->area == 0)
        return applyLayUnderBattler(engine, step);
    layOn(engine, step, areaOf(engine, {Verb::Use, call.scope.user, call.scope.action, none, none, call.cell}));
}

} // namespace

void write(StepWriter& writer, const content::PushStep& step)
{
    const Expression cells = writer.formula(step.cells, "cells");
    const int loop = writer.beginEach(step.who, AsOnlyTarget);
    Instruction& begin = writer.compiler().rules.code[loop];
    begin.apply = applyBeginPushes;
    begin.amount = cells;
    writer.breaks.emplace_back();
    const int push = writer.add({.apply = applyPush, .subject = writer.index(step.blocker), .amount = cells});
    writer.steps(step.onCollision, "on_collision");
    writer.patchJump(push);
    writer.endEach(loop);
    writer.patchBreaks();
}

void write(StepWriter& writer, const content::LayHazardStep& step)
{
    const bool onArea = step.on == content::LaidOn::Area;
    const Instruction lay{.apply = onArea ? applyLayOnArea : applyLayUnderBattler,
                          .subject = writer.index(step.hazard),
                          .detail = onArea ? 0 : step.radius,
                          .duration = writer.formula(step.turns, "turns")};
    if (onArea)
        writer.add(lay);
    else
        writer.addForEach(step.who, lay, NeverMisses);
}

} // namespace bw::battle
