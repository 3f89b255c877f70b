#include "engine/battle/turns/auto_battle.h"

#include "engine/battle/queries/legality.h"
#include "engine/battle/queries/menus.h"
#include "engine/battle/queries/targeting.h"
#include "engine/battle/rules/actions.h"
#include "engine/battle/turns/loop.h"

namespace bw::battle {
namespace {

// Tries the action on a copy of the battle.
double worthOn(const View& view, const Choice& choice, int target)
{
    BattleState state = view.state;
    state.withoutRandomness = true;
    state.calls.clear();
    // So that every strike counts, also after one that would fell it.
    state.battlers[target].traitKinds |= bit(traitKind<content::UndyingTrait>);
    Journal journal;
    Engine copy(view.rules, state, journal);
    BattlerList targets;
    targets.add(target);
    pushSkillSteps(copy, {choice.actor, target, choice.action}, targets, 0);
    runCalls(copy);

    double lost = 0;
    for (const Event& event : journal.events) {
        if (event.target == target && event.type == EventType::Revived)
            lost -= event.value;
        else if (event.target == target && event.subject == view.rules.lifePool)
            lost += event.type == EventType::Damage ? event.amount : event.type == EventType::Heal ? -event.amount : 0;
    }
    const bool isAlly = view.battler(target).hero;
    return (isAlly ? -lost : lost)
        / std::max(1.0, isAlly ? view.poolMax(target, view.rules.lifePool) : view.life(target));
}

// Also aims the choice.
double worthOf(const View& view, Choice& choice)
{
    const bool takesAll = view.rules.actions[choice.action].targets.pick == content::Pick::All;
    double worth = 0;
    for (const int target : candidatesFor(view, choice.actor, choice.action)) {
        const double own = worthOn(view, choice, target);
        if (!takesAll && needsAim(view.rules, choice.action) && (own > worth || choice.target == none))
            choice.target = target;
        worth = takesAll ? worth + own : std::max(worth, own);
    }
    return worth > 0 ? worth + view.fraction() : worth;
}

} // namespace

Choice chooseAutomatically(const View& view, int hero)
{
    Choice best{Verb::EndTurn, hero};
    double bestWorth = 0;
    std::vector<int> tried;
    const auto consider = [&](int menu, int action) {
        Choice choice{Verb::Use, hero, action, menu};
        if (action == none || contains(tried, action) || view.rules.actions[action].isItem || !isUsable(view, choice)
            || candidatesFor(view, hero, action).empty())
            return;
        tried.push_back(action);
        const double worth = worthOf(view, choice);
        if (worth > bestWorth || (action == view.battler(hero).attack && best.verb != Verb::Use)) {
            best = choice;
            bestWorth = worth;
        }
    };
    if (view.battler(hero).actionsLeft > 0) {
        consider(none, view.battler(hero).attack);
        forEachOfferedAction(view, hero, consider);
    }
    return best;
}

} // namespace bw::battle
