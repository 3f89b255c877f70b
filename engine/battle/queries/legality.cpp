#include "engine/battle/queries/legality.h"

#include "engine/battle/model/scheduler.h"
#include "engine/battle/queries/conditions.h"
#include "engine/battle/queries/field.h"
#include "engine/battle/queries/menus.h"
#include "engine/battle/queries/targeting.h"

namespace bw::battle {
namespace {

[[gnu::noinline]] bool isSealed(const View& view, int user, int action)
{
    bool sealed = seals(view.rules, view.fighter(user).traits, action);
    forEachTemporaryTraitSet(
        view, user, [&](const TraitSet& set, const Scope&) { sealed = sealed || seals(view.rules, set, action); });
    return sealed;
}

Refusal sealOrCooldown(const View& view, int user, int action)
{
    if ((view.battler(user).traitKinds & sealKinds) != 0 && isSealed(view, user, action))
        return {Blocked::Sealed};
    for (const Cooldown& cooldown : view.state.cooldowns) {
        const int turnsLeft = cooldown.readyOnTurn - view.battler(user).ownTurns;
        if (cooldown.battler == user && cooldown.action == action && turnsLeft > 0)
            return {.reason = Blocked::CoolingDown, .turns = turnsLeft};
    }
    return {};
}

// Sight is named only where it is the one thing wrong.
Blocked whyUnreached(const View& view, const Choice& choice, int cell)
{
    const content::Usable& record = *view.rules.actions[choice.action].record;
    const int range = choice.cell == none ? rangeOf(view, choice.action) : (record.reach == 0 ? none : record.reach);
    return isHiddenFrom(view, choice.actor, choice.action, cell)
            && (range == none || view.rules.field.distance(view.battler(choice.actor).cell, cell) <= range)
        ? Blocked::OutOfSight
        : Blocked::OutOfReach;
}

// For a choice that reaches none of those whom it is meant for.
[[gnu::noinline]] Blocked aimAtGroundOrRefuse(const View& view, Choice& choice, BattlerSet wanted)
{
    if (choice.target == none && aimsAtCell(view.rules, choice.action)
        && view.rules.actions[choice.action].laysHazardOnArea) {
        choice.cell = view.battler(choice.actor).cell;
        return Blocked::No;
    }
    wanted.keepIf(
        [&](int target) { return whyUnreached(view, choice, view.battler(target).cell) == Blocked::OutOfSight; });
    return wanted.empty() ? Blocked::OutOfReach : Blocked::OutOfSight;
}

Blocked validateAim(const View& view, Choice& choice)
{
    const bool aimed = needsAim(view.rules, choice.action);
    if (!aimed)
        choice.target = none;
    if (!aimsAtCell(view.rules, choice.action))
        choice.cell = none;
    if (!needsTarget(view.rules, choice.action))
        return Blocked::No;
    if (choice.cell != none) [[unlikely]] {
        choice.target = none;
        if (!reachesCell(view, choice.actor, choice.action, choice.cell))
            return whyUnreached(view, choice, choice.cell);
        return !mayHaveNoTarget(view.rules, choice) && targetsOf(view, choice).empty() ? Blocked::NoTarget
                                                                                       : Blocked::No;
    }

    BattlerSet candidates = candidatesAnywhere(view, choice.actor, choice.action);
    const auto aimsWell = [&] { return choice.target == none ? !candidates.empty() : candidates.has(choice.target); };
    if (!aimsWell()) [[unlikely]]
        return candidates.empty() ? Blocked::NoTarget : Blocked::BadTarget;
    if (view.onField()) [[unlikely]] {
        const BattlerSet wanted = choice.target == none ? candidates : BattlerSet::of(choice.target);
        candidates = thoseInRange(view, candidates, choice.actor, choice.action);
        if (!aimsWell()) [[unlikely]]
            return aimAtGroundOrRefuse(view, choice, wanted);
    }
    if (aimed && choice.target == none)
        choice.target = candidates[0];
    return Blocked::No;
}

Refusal validateUse(const View& view, Choice& choice)
{
    if (choice.action < 0 || choice.action >= static_cast<int>(view.rules.actions.size())
        || !findOffer(view, choice.actor, choice.action, choice.menu))
        return {Blocked::NotOffered};
    if (view.battler(choice.actor).actionsLeft <= 0) [[unlikely]]
        return {Blocked::AlreadyActed};
    if (hasRequirements(view, choice)) [[unlikely]] {
        if (const Refusal refusal = unmetRequirement(view, choice))
            return refusal;
    }
    return {validateAim(view, choice)};
}

[[gnu::noinline]] Blocked validateMove(const View& view, const Choice& choice)
{
    if (!view.onField())
        return Blocked::NotOffered;
    if (view.battler(choice.actor).moved)
        return Blocked::AlreadyMoved;
    return contains(moveCells(view, choice.actor), choice.cell) ? Blocked::No : Blocked::OutOfReach;
}

} // namespace

bool seals(const Ruleset& rules, const TraitSet& traits, int action)
{
    const std::span<const TraitDef> skills = traits.ofKind(traitKind<content::SealSkillTrait>);
    const std::span<const TraitDef> tags = traits.ofKind(traitKind<content::SealTagTrait>);
    return std::any_of(skills.begin(), skills.end(), [action](const TraitDef& seal) { return seal.subject == action; })
        || std::any_of(tags.begin(), tags.end(),
                       [&](const TraitDef& seal) { return contains(rules.actions[action].tags, seal.subject); });
}

Refusal whyBarred(const View& view, int user, int action)
{
    if (const Refusal refusal = sealOrCooldown(view, user, action))
        return refusal;
    const bool usable = holds(view, view.rules.actions[action].usableWhen, {user, none, action});
    return {usable ? Blocked::No : Blocked::ConditionFails};
}

[[gnu::noinline]] Refusal whyBarredWithoutRolling(const View& view, int user, int action)
{
    if (const Refusal refusal = sealOrCooldown(view, user, action))
        return refusal;
    const bool usable = stillHolds(view, view.rules.actions[action].usableWhen, {user, none, action});
    return {usable ? Blocked::No : Blocked::ConditionFails};
}

[[gnu::noinline]] Refusal unmetRequirement(const View& view, const Choice& choice)
{
    TotalCost cost(view, choice);
    cost.reserveForPlans(view, choice.actor);
    if (const Refusal refusal = whyBarred(view, choice.actor, choice.action))
        return refusal;
    const int cooldown = view.rules.actions[choice.action].record->cooldown;
    const auto isTheSame = [&choice](const Plan& plan) {
        return plan.actor == choice.actor && plan.action == choice.action;
    };
    if (cooldown > 0 && reservesCostsOfPlans(view, choice.actor)
        && std::any_of(view.state.plans.begin(), view.state.plans.end(), isTheSame))
        return {.reason = Blocked::CoolingDown, .turns = cooldown + 1};
    return cost.shortfall(view);
}

Refusal validateChoice(const View& view, Choice& choice)
{
    const BattleState& state = view.state;
    if (choice.verb == Verb::Answer) [[unlikely]] {
        if (state.awaiting != Awaiting::Answer)
            return {Blocked::NotAwaited};
        return {choice.answer < state.question.least || choice.answer > state.question.most ? Blocked::BadAnswer
                                                                                            : Blocked::No};
    }
    if (state.awaiting != Awaiting::Command || choice.actor != state.deciding) [[unlikely]]
        return {Blocked::NotAwaited};
    switch (choice.verb) {
        [[likely]] case Verb::Use : return validateUse(view, choice);
    case Verb::Move:
        return {validateMove(view, choice)};
    case Verb::EndTurn:
        return {};
    case Verb::Escape:
        if (!view.rules.troop->canEscape)
            return {Blocked::NoEscape};
        return {view.battler(choice.actor).actionsLeft > 0 ? Blocked::No : Blocked::AlreadyActed};
    case Verb::GiveWay:
        return {view.rules.scheduler->mayGiveWay(view, choice.actor, choice.target) ? Blocked::No : Blocked::BadTarget};
    default:
        return {Blocked::NotOffered};
    }
}

} // namespace bw::battle
