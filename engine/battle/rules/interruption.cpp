#include "engine/battle/rules/interruption.h"

#include "engine/battle/queries/legality.h"
#include "engine/battle/queries/traits.h"
#include "engine/battle/rules/turn_changes.h"

namespace bw::battle {
namespace {

bool isReflectedAt(const BattleState& state, const Call& call, int battler)
{
    return std::any_of(state.targets.begin() + call.scope.firstTarget, state.targets.begin() + call.scope.endTarget,
                       [battler](const Target& target) { return target.reflected && target.battler == battler; });
}

// How many calls at the bottom of the stack had no part in the change. The call that made it is the topmost one that
// has started, together with the calls that linked to it.
int uninvolvedCalls(const BattleState& state, int changed)
{
    int depth = state.calls.count() - 1;
    while (depth >= 0 && !state.calls[depth].hasStarted())
        --depth;
    if (depth < 0 || isReflectedAt(state, state.calls[depth], changed))
        return depth + 1;
    while (state.calls[depth].isLinked)
        --depth;
    return depth;
}

bool isChosenAction(const View& view, const Call& call)
{
    return (call.isAction || view.isAnnounced(call)) && (call.flags & Event::Forced) == 0;
}

// Ends the user's calls for which `stops` is true, and the calls that those linked to.
template <class Stops>
void stopCalls(Engine& engine, int user, Stops stops)
{
    const int end = uninvolvedCalls(engine.state, user);
    bool stopped = false;
    for (int depth = 0; depth < end; ++depth) {
        Call& call = engine.state.calls[depth];
        const bool mayStop =
            call.hasStarted() && call.scope.user == user && !(call.isSkill && engine.rules.options->finishesActions);
        stopped = mayStop && ((stopped && call.isLinked) || stops(call));
        if (stopped)
            call.next = engine.isAnnounced(call) ? engine.rules.failRoutine : engine.rules.stopRoutine;
    }
}

// Running skills no longer land on the battler, if `loses` is true of their user.
template <class Loses>
void withdrawTarget(Engine& engine, int battler, Loses loses)
{
    BattleState& state = engine.state;
    const int end = uninvolvedCalls(state, battler);
    for (int depth = 0; depth < end; ++depth) {
        const Call& call = state.calls[depth];
        if (call.scope.user == battler || !loses(call.scope.user))
            continue;
        const int last = depth + 1 < state.calls.count() ? state.calls[depth + 1].targetsBelow : state.targets.count();
        for (int index = call.targetsBelow; index < last; ++index) {
            Target& target = state.targets[index];
            target.withdrawn = target.withdrawn || target.aimed == battler;
            if (target.battler == battler)
                target.contact = Target::Contact::Lost;
        }
    }
}

bool mightChoose(const FighterDef& enemy, int action)
{
    const auto names = [action](const std::vector<AiRuleDef>& rules) {
        return std::any_of(rules.begin(), rules.end(),
                           [action](const AiRuleDef& rule) { return rule.action == action; });
    };
    return action == enemy.attack || names(enemy.ai)
        || std::any_of(enemy.phases.begin(), enemy.phases.end(),
                       [&](const PhaseDef& phase) { return names(phase.ai); });
}

} // namespace

void interruptByFall(Engine& engine, int battler)
{
    stopCalls(engine, battler, [](const Call& call) { return call.isSkill || call.isReaction; });
}

void interruptByLeaving(Engine& engine, int battler)
{
    interruptByFall(engine, battler);
    withdrawTarget(engine, battler, [](int) { return true; });
    for (Call& call : engine.state.calls) {
        if (call.isReaction && !call.hasStarted() && call.scope.user == battler)
            call.next = call.entry = engine.rules.stopRoutine;
    }
}

void interruptByRestriction(Engine& engine, int battler)
{
    const bool stillAttacks = engine.battler(battler).restriction <= content::Restriction::Confused;
    stopCalls(engine, battler, [&](const Call& call) {
        return isChosenAction(engine, call) && !(stillAttacks && call.scope.action == engine.battler(battler).attack);
    });
}

void interruptBySeal(Engine& engine, int battler, const TraitSet& gained)
{
    if ((gained.kinds & sealKinds) == 0)
        return;
    // An action that has not begun yet is checked for seals when it begins.
    stopCalls(engine, battler, [&](const Call& call) {
        return call.isAction && isChosenAction(engine, call) && seals(engine.rules, gained, call.scope.action);
    });
}

void interruptByTransformation(Engine& engine, int battler)
{
    const FighterDef& form = engine.fighter(battler);
    if (!mightChoose(form, engine.battler(battler).charging.action))
        interruptCharge(engine, battler);
    stopCalls(engine, battler,
              [&](const Call& call) { return isChosenAction(engine, call) && !mightChoose(form, call.scope.action); });
    dropLostCounters(engine, battler);
}

void interruptByUntargetable(Engine& engine, int battler)
{
    withdrawTarget(engine, battler, [](int) { return true; });
}

void interruptByShield(Engine& engine, int battler)
{
    if (!engine.battler(battler).obstacle)
        return;
    const std::vector<int>& shielded = engine.rules.members[engine.battler(battler).member].shields;
    for (int other = 0; other < engine.battlerCount(); ++other) {
        if (other != battler && contains(shielded, engine.battler(other).origin))
            withdrawTarget(engine, other, [&engine](int user) { return user != none && engine.battler(user).hero; });
    }
}

void dropLostCounters(Engine& engine, int battler)
{
    std::erase_if(engine.state.agenda, [&](const Task& task) {
        if (task.kind != Task::Kind::Counter || task.battler != battler)
            return false;
        bool kept = false;
        forEachTrait(engine, battler, traitKind<content::CounterTrait>, [&](const TraitDef& trait, Scope scope) {
            scope.target = task.target;
            const int action = trait.subject == none ? engine.battler(battler).attack : trait.subject;
            kept = kept || (action == task.action && hasAChance(engine, trait, scope));
        });
        return !kept;
    });
}

} // namespace bw::battle
