#pragma once

// What a hero's menus offer at this moment.

#include "engine/battle/queries/traits.h"

namespace bw::battle {

struct Offer {
    Verb verb = Verb::Use;
    int subject = none; // An action or a menu.
    std::string_view label; // The entry's own, if it has one.
};

bool hasLearnt(const View& view, int battler, int action);
bool hasForgotten(const View& view, int battler, int action);
// Learnt, or granted by a trait.
bool knows(const View& view, int battler, int action);

// A limit menu is there only while its pool is full, and any menu only while its formula holds.
bool isMenuOpen(const View& view, int hero, int menu);
// Says whether this hero sees the entry, and fills in `offer` if so.
bool seeEntry(const View& view, int hero, const EntryDef& entry, Offer& offer);

// Visits each Offer of one menu. A learnt skill may be visited twice.
template <class Visit>
void forEachOffer(const View& view, int hero, int menu, Visit visit)
{
    const MenuDef& def = view.rules.menus[menu];
    for (const EntryDef& entry : def.entries) {
        if (Offer offer; seeEntry(view, hero, entry, offer))
            visit(offer);
    }
    const auto offerIfTagged = [&](int action) {
        if (def.tag == none || contains(view.rules.actions[action].tags, def.tag))
            visit(Offer{Verb::Use, action});
    };
    for (std::size_t item = 0; def.listsItems && item < view.rules.items.size(); ++item) {
        if (view.state.stock[view.rules.items[item]] > 0 && view.rules.actions[view.rules.items[item]].listed)
            offerIfTagged(view.rules.items[item]);
    }
    if (!def.listsLearnt)
        return;
    for (const LearningDef& learning : view.fighter(hero).learnings) {
        if (learning.level <= view.battler(hero).level
            && (view.state.forgotten.empty() || !hasForgotten(view, hero, learning.action)))
            offerIfTagged(learning.action);
    }
    for (const Learnt& learnt : view.state.learnt) {
        if (learnt.battler == hero)
            offerIfTagged(learnt.action);
    }
    forEachTrait(view, hero, traitKind<content::GrantSkillTrait>,
                 [&](const TraitDef& trait, const Scope&) { offerIfTagged(trait.subject); });
}

// Visits `(menu, action)` for every skill and item that the hero can get to from its root menu.
template <class Visit>
void forEachOfferedAction(const View& view, int hero, Visit visit)
{
    for (const int menu : view.fighter(hero).menus) {
        if (!isMenuOpen(view, hero, menu))
            continue;
        forEachOffer(view, hero, menu, [&](const Offer& offer) {
            if (offer.verb == Verb::Use)
                visit(menu, offer.subject);
        });
    }
}

inline constexpr int neverOffered = -2;

bool searchMenus(const View& view, int hero, int action, int& menu);

// Fills in the menu if it is none. False if no menu offers the action, unless it is the plain attack.
inline bool findOffer(const View& view, int hero, int action, int& menu)
{
    const FighterDef& fighter = view.fighter(hero);
    if (menu == none && action == view.battler(hero).attack)
        return true;
    const int first = fighter.firstMenus.empty() ? none : fighter.firstMenus[action];
    if (first == neverOffered)
        return false;
    if (first == none || (menu != none && menu != first))
        return searchMenus(view, hero, action, menu);
    menu = first;
    return true;
}

} // namespace bw::battle
