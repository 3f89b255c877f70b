#pragma once

// Where an enemy stands in its rotation.

#include "engine/battle/queries/selectors.h"

#include <span>

namespace bw::battle {

// The AI rules and the rotation of the enemy's present phase.
inline std::span<const AiRuleDef> ownRules(const View& view, int battler)
{
    const FighterDef& fighter = view.fighter(battler);
    for (int phase = view.battler(battler).phase; phase != none; --phase) {
        if (!fighter.phases[phase].ai.empty())
            return fighter.phases[phase].ai;
    }
    return fighter.ai;
}

inline std::span<const AiRuleDef> rotationAmong(std::span<const AiRuleDef> rules)
{
    for (const AiRuleDef& rule : rules) {
        if (rule.inRotation) [[unlikely]]
            return {&rule, static_cast<std::size_t>(rule.equalsLeft)};
    }
    return {};
}

// The entry that the battler's next choice starts from. One that acts twice in a round has already planned the entry
// before. `State` is BattleState, const or not.
template <class State>
auto& rotationPlaceOf(State& state, int battler)
{
    auto* place = &state.battlers[battler].rotationPlace;
    for (auto& plan : state.plans) {
        if (plan.actor == battler && plan.rotationPlaceAfter != none && !plan.outdated)
            place = &plan.rotationPlaceAfter;
    }
    return *place;
}

// Call this when a choice is acted on at once, without becoming a plan.
inline void advanceRotation(BattleState& state, const Plan& chosen)
{
    if (chosen.rotationPlaceAfter != none) [[unlikely]]
        rotationPlaceOf(state, chosen.actor) = chosen.rotationPlaceAfter;
}

} // namespace bw::battle
