#pragma once

#include "engine/battle/event.h"

namespace bw::battle {

struct Engine;

// A tester's change to a running battle. What follows from it, such as a fall or a phase, follows as usual.
struct Tweak {
    enum class Kind : std::uint8_t {
        Pool, // Life above 0 revives, and no phase holds it at its threshold.
        AddState,
        RemoveState,
        Variable, // A timer's value is in frames, and a battler's is its index plus one.
    };

    Kind kind = Kind::Pool;
    int battler = none; // None for a variable of the whole battle.
    int subject = none; // In Ruleset::pools, states or variables.
    double value = 0;
};

// An open menu is offered again once the consequences have run.
void applyTweak(Engine& engine, const Tweak& tweak);

} // namespace bw::battle
