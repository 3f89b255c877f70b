#pragma once

#include "tests/engine/support/scenario.h"

namespace bw::testing {

// Each attack kills with a chance of its user's `atk` in a hundred, and does nothing otherwise. The hero goes first, so
// with chances h and e it wins h / (1 - (1 - h)(1 - e)) of the time, in 1 / (1 - (1 - h)(1 - e)) turns on average.
inline Scenario suddenDeath(int heroChance, int enemyChance)
{
    return Scenario()
        .change("skills.attack.steps.0", "{amount: 'random() * 100 < a.atk ? 100 : 0'}")
        .hero("ada", "{stats: {atk: " + std::to_string(heroChance) + "}}")
        .enemy("ogre", "{stats: {atk: " + std::to_string(enemyChance) + "}}");
}

} // namespace bw::testing
