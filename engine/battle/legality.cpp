#include "engine/battle/legality.h"

#include "engine/battle/aim.h"
#include "engine/battle/conditions.h"
#include "engine/battle/field.h"
#include "engine/battle/offers.h"
#include "engine/battle/turns/turn_system.h"

namespace bw::battle {
namespace {

[[gnu::noinline]] bool isSealed(const View& view, int user, int action)
{
    bool sealed =
        hasTrait(view, user, TraitDef::Kind::SealSkill) && hasTrait(view, user, TraitDef::Kind::SealSkill, action);
    forEachTrait(view, user, TraitDef::Kind::SealTag, [&](const TraitDef& trait, const Scope&) {
        sealed = sealed || contains(view.rules.actions[action].tags, trait.subject);
    });
    return sealed;
}

Blocked vetAim(const View& view, Choice& choice)
{
    const bool aimed = needsAim(view.rules, choice.action);
    if (!aimed)
        choice.target = none;
    if (!aimsAtCell(view.rules, choice.action))
        choice.cell = none;
    if (!needsTarget(view.rules, choice.action))
        return Blocked::No;
    if (choice.cell != none) {
        choice.target = none;
        if (!reachesCell(view, choice.actor, choice.action, choice.cell))
            return Blocked::OutOfReach;
        return targetsOf(view, choice).empty() ? Blocked::NoTarget : Blocked::No;
    }

    BattlerSet candidates = candidatesAnywhere(view, choice.actor, choice.action);
    const auto aimsWell = [&] { return choice.target == none ? !candidates.empty() : candidates.has(choice.target); };
    if (!aimsWell())
        return candidates.empty() ? Blocked::NoTarget : Blocked::BadTarget;
    if (view.onField()) {
        candidates = thoseInRange(view, candidates, choice.actor, choice.action);
        if (!aimsWell())
            return Blocked::OutOfReach;
    }
    if (aimed && choice.target == none)
        choice.target = candidates[0];
    return Blocked::No;
}

Refusal vetUse(const View& view, Choice& choice)
{
    if (choice.action < 0 || choice.action >= static_cast<int>(view.rules.actions.size())
        || !findOffer(view, choice.actor, choice.action, choice.menu))
        return {Blocked::NotOffered};
    if (view.battler(choice.actor).actionsLeft <= 0)
        return {Blocked::AlreadyActed};
    if (const Refusal refusal = whyUnusable(view, choice))
        return refusal;
    return {vetAim(view, choice)};
}

[[gnu::noinline]] Blocked vetMove(const View& view, const Choice& choice)
{
    if (!view.onField())
        return Blocked::NotOffered;
    if (view.battler(choice.actor).moved)
        return Blocked::AlreadyMoved;
    return contains(moveCells(view, choice.actor), choice.cell) ? Blocked::No : Blocked::OutOfReach;
}

} // namespace

Refusal whyUnusable(const View& view, const Choice& choice, const Bill& bill)
{
    if ((view.battler(choice.actor).traitKinds & sealKinds) != 0 && isSealed(view, choice.actor, choice.action))
        return {Blocked::Sealed};
    for (const Cooldown& cooldown : view.state.cooldowns) {
        const int turnsLeft = cooldown.readyOnTurn - view.battler(choice.actor).ownTurns;
        if (cooldown.battler == choice.actor && cooldown.action == choice.action && turnsLeft > 0)
            return {.reason = Blocked::CoolingDown, .turns = turnsLeft};
    }
    if (!holds(view, view.rules.actions[choice.action].usableWhen, {choice.actor, none, choice.action}))
        return {Blocked::ConditionFails};
    return bill.size() == 0 ? Refusal() : bill.shortfall(view);
}

[[gnu::noinline]] Refusal whyUnusable(const View& view, const Choice& choice)
{
    return whyUnusable(view, choice, Bill(view, choice));
}

[[gnu::noinline]] Refusal vet(const View& view, Choice& choice)
{
    const State& state = view.state;
    if (choice.verb == Verb::Answer) {
        if (state.awaiting != Awaiting::Answer)
            return {Blocked::NotAwaited};
        return {choice.answer < state.question.least || choice.answer > state.question.most ? Blocked::BadAnswer
                                                                                            : Blocked::No};
    }
    if (state.awaiting != Awaiting::Command || choice.actor != state.deciding)
        return {Blocked::NotAwaited};
    switch (choice.verb) {
    case Verb::Use:
        return vetUse(view, choice);
    case Verb::Move:
        return {vetMove(view, choice)};
    case Verb::EndTurn:
        return {};
    case Verb::Escape:
        if (!view.rules.troop->canEscape)
            return {Blocked::NoEscape};
        return {view.battler(choice.actor).actionsLeft > 0 ? Blocked::No : Blocked::AlreadyActed};
    case Verb::GiveWay:
        return {mayGiveWay(view, choice.actor, choice.target) ? Blocked::No : Blocked::BadTarget};
    default:
        return {Blocked::NotOffered};
    }
}

} // namespace bw::battle
