#include "engine/battle/offers.h"

namespace bw::battle {
namespace {

// As `forEachOffer` would find, without going through the rest of the menu.
bool holdsAction(const View& view, int hero, const MenuDef& menu, int action)
{
    for (const EntryDef& entry : menu.entries) {
        if (entry.verb != Verb::Use || (entry.role == EntryDef::Role::Named && entry.subject != action)
            || (entry.role == EntryDef::Role::Attack && view.fighter(hero).attack != action))
            continue;
        if (Offer offer; seeEntry(view, hero, entry, offer) && offer.subject == action)
            return true;
    }
    const ActionDef& def = view.rules.actions[action];
    const bool listed = (menu.listsItems && view.state.stock[action] > 0 && def.listed)
        || (menu.listsLearnt && knows(view, hero, action));
    return listed && (menu.tag == none || contains(def.tags, menu.tag));
}

} // namespace

bool hasLearnt(const View& view, int battler, int action)
{
    for (const LearningDef& learning : view.fighter(battler).learnings) {
        if (learning.action == action && learning.level <= view.battler(battler).level)
            return true;
    }
    for (const Learnt& learnt : view.state.learnt) {
        if (learnt.battler == battler && learnt.action == action)
            return true;
    }
    return false;
}

bool knows(const View& view, int battler, int action)
{
    return hasLearnt(view, battler, action) || hasTrait(view, battler, TraitDef::Kind::GrantSkill, action);
}

bool isMenuOpen(const View& view, int hero, int menu)
{
    const MenuDef& def = view.rules.menus[menu];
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
        offer.subject = entry.role == EntryDef::Role::Attack ? view.fighter(hero).attack : view.rules.guard;
    if (offer.subject == none)
        return false;
    if (offer.label.empty())
        offer.label = view.rules.actions[offer.subject].record->title();
    return !entry.onlyIfLearnt || knows(view, hero, offer.subject);
}

bool findOffer(const View& view, Choice& choice)
{
    if (choice.menu == none && choice.action == view.fighter(choice.actor).attack)
        return true;
    for (const int menu : view.fighter(choice.actor).menus) {
        if ((choice.menu != none && choice.menu != menu) || !isMenuOpen(view, choice.actor, menu))
            continue;
        if (holdsAction(view, choice.actor, view.rules.menus[menu], choice.action)) {
            choice.menu = menu;
            return true;
        }
    }
    return false;
}

} // namespace bw::battle
