#include "engine/battle/rules/for_each.h"
#include "engine/battle/queries/selectors.h"
#include "engine/battle/rules/calls.h"
#include "engine/battle/rules/contact.h"

namespace bw::battle {
void aimAtPick(Engine& engine, const Instruction& loop)
{
    const Picked& pick = engine.state.picks[engine.state.loops.back().at];
    Scope& scope = engine.call().scope;
    scope.target = pick.battler;
    if ((loop.flags & AsOnlyTarget) != 0) {
        scope.firstTarget = pick.target == none ? 0 : pick.target;
        scope.endTarget = pick.target == none ? 0 : pick.target + 1;
    }
}

void applyContact(Engine& engine, const Instruction& loop)
{
    const std::size_t running = engine.state.calls.size() - 1;
    const Picked pick = engine.state.picks[engine.state.loops.back().at];
    if (pick.target == none)
        return;
    const bool lands = landingOf(engine, pick.target) != none;
    Call& call = engine.state.calls[running];
    call.scope.target = engine.state.targets[pick.target].battler;
    if (!lands)
        call.next = loop.jump;
}

void applyEndEach(Engine& engine, const Instruction& loop)
{
    Loop& running = engine.state.loops.back();
    // An earlier pass may have felled, revived or removed a battler who was picked.
    const auto isAsPicked = [&](const Picked& pick) {
        const Battler& battler = engine.battler(pick.battler);
        return battler.presence == pick.presence
            && hasLifeStatus(battler, engine.rules.selectors[loop.detail].standing);
    };
    do {
        if (++running.at == running.end)
            return popLoop(engine);
    } while (!isAsPicked(engine.state.picks[running.at]));
    aimAtPick(engine, loop);
    applyJump(engine, loop);
}

[[gnu::noinline]] void applyBeginEach(Engine& engine, const Instruction& loop)
{
    const BattlerList selection = select(engine, engine.rules.selectors[loop.detail], engine.call().scope);
    if (selection.empty())
        return applyJump(engine, loop);
    const int first = static_cast<int>(engine.state.picks.size());
    pushLoop(engine, first, first + selection.size());
    for (int index = 0; index < selection.size(); ++index)
        engine.state.picks.push_back(
            {selection[index], selection.targetAt(index), engine.battler(selection[index]).presence});
    aimAtPick(engine, loop);
}

} // namespace bw::battle
