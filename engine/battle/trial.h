#pragma once

#include "engine/battle/engine.h"

namespace bw::battle {

// Tries actions on a copy of a battle, with no luck, no charging, and no troop events after them.
class Trial {
public:
    explicit Trial(Trace* trace = nullptr)
        : m_journal{.keeps = trace != nullptr, .trace = trace}
    {
    }

    // Reuses its memory.
    void startFrom(const State& state);
    // The same, for the state that it last started from, which must be as it was.
    void startAgain(const Ruleset& rules, const State& state);
    // Whether nothing has happened since the start but that pools, items and money have changed.
    bool changedOnlyAmounts() const;
    void place(int battler, int cell) { m_state.battlers[battler].cell = cell; }
    void perform(const Ruleset& rules, const Choice& choice);
    // Just the action's steps, on a target that it might not even allow.
    void strike(const Ruleset& rules, int user, int action, int target);

    const State& state() const { return m_state; }
    const Journal& journal() const { return m_journal; }

private:
    State m_state;
    Journal m_journal;
};

} // namespace bw::battle
