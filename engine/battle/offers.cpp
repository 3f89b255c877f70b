#include "engine/battle/offers.h"

namespace bw::battle {

bool hasLearnt(const View& view, int battler, int action)
{
    const std::vector<LearningDef>& learnings = view.fighter(battler).learnings;
    const std::vector<Learnt>& taught = view.state.learnt;
    const int level = view.battler(battler).level;
    return std::any_of(
               learnings.begin(), learnings.end(),
               [=](const LearningDef& learning) { return learning.action == action && learning.level <= level; })
        || std::any_of(taught.begin(), taught.end(),
                       [=](const Learnt& learnt) { return learnt.battler == battler && learnt.action == action; });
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
        bool offered = false;
        forEachOffer(view, choice.actor, menu, [&](const Offer& offer) {
            offered = offered || (offer.verb == Verb::Use && offer.subject == choice.action);
        });
        if (offered) {
            choice.menu = menu;
            return true;
        }
    }
    return false;
}

} // namespace bw::battle
