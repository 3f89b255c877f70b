#pragma once

#include "engine/battle/engine.h"

namespace bw::battle {

// Visits `(traits, scope)` for the rules, the battler's own, its phase's and each of its states'.
// The visitor must not add or remove states.
template <class Visit>
[[gnu::noinline]] void forEachTraitSet(const View& view, int battler, Visit visit)
{
    const FighterDef& fighter = view.fighter(battler);
    const Scope own{.user = battler, .target = battler};
    visit(view.rules.traits, own);
    visit(fighter.traits, own);
    if (const int phase = view.battler(battler).phase; phase != none)
        visit(fighter.phases[phase].traits, own);
    for (const ActiveState& active : view.state.activeStates) {
        if (active.battler == battler)
            visit(view.rules.states[active.state].traits, Scope{battler, battler, none, active.source, active.stacks});
    }
}

inline bool hasTrait(const View& view, int battler, TraitDef::Kind kind)
{
    return (view.battler(battler).traitKinds & bit(kind)) != 0;
}

// Visits `(trait, scope)` for each of the battler's traits of one kind.
template <class Visit>
[[gnu::always_inline]] inline void forEachTrait(const View& view, int battler, TraitDef::Kind kind, Visit visit)
{
    if (!hasTrait(view, battler, kind))
        return;
    forEachTraitSet(view, battler, [&](const TraitSet& set, const Scope& scope) {
        if ((set.kinds & bit(kind)) == 0)
            return;
        for (const TraitDef& trait : set.traits) {
            if (trait.kind == kind)
                visit(trait, scope);
        }
    });
}

bool hasTrait(const View& view, int battler, TraitDef::Kind kind, int subject);
double traitProduct(const View& view, int battler, TraitDef::Kind kind, int subject);

// What a reaction is about.
struct Occasion {
    content::Moment moment = content::Moment::BattleStart;
    int other = none; // The other party; with none, the holder is its own target.
    int action = none;
    int call = none; // That holds the hit.
    int state = none;
};

void pushReactions(Engine& engine, int battler, const Occasion& occasion);

// The battler's reactions run next, in the order of its traits, before whatever was running goes on.
[[gnu::always_inline]] inline void react(Engine& engine, int battler, const Occasion& occasion)
{
    if (battler != none && (engine.battler(battler).moments & bit(occasion.moment)) != 0)
        pushReactions(engine, battler, occasion);
}

} // namespace bw::battle
