#pragma once

// What a hero's menus hold just now.

#include "engine/battle/traits.h"

namespace bw::battle {

struct Offer {
    Verb verb = Verb::Use;
    int subject = none; // An action or a menu.
    std::string_view label;
};

bool hasLearnt(const View& view, int battler, int action);
// Learnt, or granted by a trait.
bool knows(const View& view, int battler, int action);

// A limit menu is there only while its pool is full.
bool isMenuOpen(const View& view, int hero, int menu);
// Says whether this hero sees the entry, and as what.
bool seeEntry(const View& view, int hero, const EntryDef& entry, Offer& offer);

// A learnt skill may come twice.
template <class Visit>
void forEachOffer(const View& view, int hero, int menu, Visit visit)
{
    const MenuDef& def = view.rules.menus[menu];
    for (const EntryDef& entry : def.entries) {
        if (Offer offer; seeEntry(view, hero, entry, offer))
            visit(offer);
    }
    const auto offerIfTagged = [&](int action) {
        const ActionDef& tagged = view.rules.actions[action];
        if (def.tag == none || contains(tagged.tags, def.tag))
            visit(Offer{Verb::Use, action, tagged.record->title()});
    };
    for (int action = 0; def.listsItems && action < static_cast<int>(view.rules.actions.size()); ++action) {
        if (view.state.stock[action] > 0 && view.rules.actions[action].listed)
            offerIfTagged(action);
    }
    if (!def.listsLearnt)
        return;
    for (const LearningDef& learning : view.fighter(hero).learnings) {
        if (learning.level <= view.battler(hero).level)
            offerIfTagged(learning.action);
    }
    for (const Learnt& learnt : view.state.learnt) {
        if (learnt.battler == hero)
            offerIfTagged(learnt.action);
    }
    forEachTrait(view, hero, TraitDef::Kind::GrantSkill,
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

// Fills in the choice's menu if it names none. False if no menu offers the action, unless it is the plain attack.
bool findOffer(const View& view, Choice& choice);

} // namespace bw::battle
