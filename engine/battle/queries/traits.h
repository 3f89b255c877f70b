#pragma once

#include "engine/battle/model/engine.h"

namespace bw::battle {

// Visits `(traits, scope)` for a changeable hero's class and equipment, for the battler's phase, and for each of its
// states. The visitor must not add or remove states.
template <class Visit>
void forEachTemporaryTraitSet(const View& view, int battler, Visit visit)
{
    if (const Battler& hero = view.battler(battler); hero.changeable) [[unlikely]] {
        if (hero.heroClass != none)
            visit(view.rules.classes[hero.heroClass].traits, Scope{battler, battler});
        for (const Worn& worn : view.state.worn) {
            if (worn.battler == battler)
                visit(view.rules.equipmentDefs[worn.equipment].traits, Scope{battler, battler});
        }
    }
    if (const int phase = view.battler(battler).phase; phase != none)
        visit(view.fighter(battler).phases[phase].traits, Scope{battler, battler});
    for (const ActiveState& active : view.state.activeStates) {
        if (active.battler == battler)
            visit(view.rules.states[active.state].traits, Scope{battler, battler, none, active.source, active.stacks});
    }
}

template <class Visit>
[[gnu::noinline]] void forEachTemporaryTrait(const View& view, int battler, TraitKind kind, Visit visit)
{
    forEachTemporaryTraitSet(view, battler, [&](const TraitSet& set, const Scope& scope) {
        for (const TraitDef& trait : set.ofKind(kind))
            visit(trait, scope);
    });
}

inline bool hasTrait(const View& view, int battler, TraitKind kind)
{
    return (view.battler(battler).traitKinds & bit(kind)) != 0;
}

// Visits `(trait, scope)` for each of the battler's traits of one kind: its own, then its phase's and its states'.
template <class Visit>
[[gnu::always_inline]] inline void forEachTrait(const View& view, int battler, TraitKind kind, Visit visit)
{
    if (!hasTrait(view, battler, kind))
        return;
    for (const TraitDef& trait : view.fighter(battler).traits.ofKind(kind))
        visit(trait, Scope{battler, battler});
    if ((view.battler(battler).temporaryKinds & bit(kind)) != 0) [[unlikely]]
        forEachTemporaryTrait(view, battler, kind, visit);
}

inline bool isUndying(const View& view, int battler)
{
    return hasTrait(view, battler, traitKind<content::UndyingTrait>);
}

bool hasTrait(const View& view, int battler, TraitKind kind, int subject);
double multiplyTraits(const View& view, int battler, TraitKind kind, int subject);

// Whether a trait's chance is above 0. It uses none of the battle's rolls.
bool hasAChance(const View& view, const TraitDef& trait, const Scope& scope);

inline double traitProduct(const View& view, int battler, TraitKind kind, int subject)
{
    return hasTrait(view, battler, kind) ? multiplyTraits(view, battler, kind, subject) : 1;
}

} // namespace bw::battle
