#include "engine/battle/queries/menus.h"

#include "engine/battle/queries/evaluate.h"

namespace bw::battle {
namespace {

bool holdsAction(const View& view, int hero, int menu, int action)
{
    bool held = false;
    forEachOffer(view, hero, menu,
                 [&](const Offer& offer) { held = held || (offer.verb == Verb::Use && offer.subject == action); });
    return held;
}

} // namespace

bool hasForgotten(const View& view, int battler, int action)
{
    return std::any_of(view.state.forgotten.begin(), view.state.forgotten.end(),
                       [=](const Learnt& skill) { return skill.battler == battler && skill.action == action; });
}

bool hasLearnt(const View& view, int battler, int action)
{
    for (const LearningDef& learning : view.fighter(battler).learnings) {
        if (learning.action == action && learning.level <= view.battler(battler).level)
            return !hasForgotten(view, battler, action);
    }
    for (const Learnt& learnt : view.state.learnt) {
        if (learnt.battler == battler && learnt.action == action)
            return true;
    }
    return false;
}

bool knows(const View& view, int battler, int action)
{
    return hasLearnt(view, battler, action) || hasTrait(view, battler, traitKind<content::GrantSkillTrait>, action);
}

bool isMenuOpen(const View& view, int hero, int menu)
{
    const MenuDef& def = view.rules.menus[menu];
    if (def.offeredWhen.present) [[unlikely]] {
        // Looking at a menu must use none of the battle's rolls.
        Rng rng(view.state.seed, view.battler(hero).ownTurns);
        if (evaluate({view.rules, view.state, rng}, def.offeredWhen, {.user = hero}) == 0)
            return false;
    }
    return !def.isLimit || view.poolRate(hero, def.pool) >= 1;
}

bool seeEntry(const View& view, int hero, const EntryDef& entry, Offer& offer)
{
    const int fighter = view.battler(hero).fighter;
    if (entry.hero == none ? contains(entry.except, fighter) : entry.hero != fighter)
        return false;
    offer = {entry.verb, entry.subject, entry.label};
    if (entry.verb == Verb::OpenMenu)
        return isMenuOpen(view, hero, entry.subject);
    if (entry.verb != Verb::Use)
        return entry.verb != Verb::Move || view.onField();
    if (entry.role != EntryDef::Role::Named)
        offer.subject = entry.role == EntryDef::Role::Attack ? view.battler(hero).attack : view.rules.guard;
    if (offer.subject == none)
        return false;
    return !entry.onlyIfLearnt || knows(view, hero, offer.subject);
}

[[gnu::noinline]] bool searchMenus(const View& view, int hero, int action, int& menu)
{
    for (const int own : view.fighter(hero).menus) {
        if ((menu == none || menu == own) && isMenuOpen(view, hero, own) && holdsAction(view, hero, own, action)) {
            menu = own;
            return true;
        }
    }
    return false;
}

} // namespace bw::battle
