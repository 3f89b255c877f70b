#include "engine/battle/rules/plans.h"

#include "engine/battle/ai/ai_rules.h"
#include "engine/battle/ai/rotation.h"
#include "engine/battle/queries/traits.h"

namespace bw::battle {

Plan* nextPlanOf(BattleState& state, int battler)
{
    for (Plan& planned : state.plans) {
        if (planned.actor == battler)
            return &planned;
    }
    return nullptr;
}

Choice takeNextPlan(Engine& engine, int battler)
{
    HotList<Plan>& plans = engine.state.plans;
    const Plan* next = nextPlanOf(engine.state, battler);
    if (!next) [[unlikely]]
        return {};
    const auto position = next - plans.data();
    Plan plan = plans[position];
    plans.erase(plans.begin() + position);
    if (plan.rule == none || (!plan.outdated && (engine.rules.options->keepsPlans || reconsider(engine, plan))))
        [[likely]] {
        if (plan.rotationPlaceAfter != none) [[unlikely]]
            engine.battler(battler).rotationPlace = plan.rotationPlaceAfter;
        return static_cast<const Choice&>(plan);
    }

    // Its later entries were planned to follow this one.
    for (Plan& later : plans)
        later.outdated = later.outdated || (later.actor == battler && later.rotationPlaceAfter != none);
    engine.battler(battler).actionsLeft = 1;
    const Plan chosenAgain = chooseForAi(engine, battler);
    advanceRotation(engine.state, chosenAgain);
    // A free action does not use up the plan, so the plan is put back to be chosen again.
    plan.outdated = true;
    if (chosenAgain.verb == Verb::Use && engine.rules.actions[chosenAgain.action].isFree())
        plans.insert(plans.begin() + position, plan);
    return static_cast<const Choice&>(chosenAgain);
}

void outdatePlans(Engine& engine, int battler)
{
    for (Plan& plan : engine.state.plans)
        plan.outdated = plan.outdated || plan.actor == battler;
}

void dropSurplusPlans(Engine& engine, int battler)
{
    HotList<Plan>& plans = engine.state.plans;
    const auto isItsOwn = [battler](const Plan& plan) { return plan.actor == battler; };
    auto surplus = std::count_if(plans.begin(), plans.end(), isItsOwn) - 1;
    if (surplus <= 0)
        return;
    forEachTrait(engine, battler, traitKind<content::ExtraActionTrait>, [&](const TraitDef& trait, const Scope& scope) {
        surplus -= hasAChance(engine, trait, scope) ? 1 : 0;
    });
    for (; surplus > 0; --surplus)
        plans.erase(std::find_if(plans.rbegin(), plans.rend(), isItsOwn).base() - 1);
}

void redirectPlans(Engine& engine, int from, int to)
{
    const auto redirect = [=](int& target) { target = target == from ? to : target; };
    for (Plan& plan : engine.state.plans)
        redirect(plan.target);
    for (Battler& battler : engine.state.battlers)
        redirect(battler.charging.target);
    for (Call& call : engine.state.calls) {
        if (engine.isAnnounced(call) && (call.flags & Event::Counter) == 0)
            redirect(call.scope.target);
    }
}

} // namespace bw::battle
