#pragma once

#include "engine/route/walk.h"

namespace bw::route {

enum class Way : std::uint8_t {
    Thorough, // To the nearest waiting troop, or to a new rest after a fight; to the goal when none is left.
    Direct, // To the nearest goal, round every troop that can be avoided.
};

// Where a party that walks by itself goes next, as a path. Empty unless it is walking.
std::vector<int> nextLeg(const Walk& walk, Way way);

// Gives the same steps as asking `nextLeg` after every fight, but searches the map only when the answer may differ, and
// remembers its answers from walk to walk. Use one object with only one route.
class RouteBot {
public:
    explicit RouteBot(Way way)
        : m_way(way)
    {
    }

    // Walks until the party meets a fight or the goal, and readies it on the way. False if it is not walking, or has
    // nowhere to go.
    bool walkOn(Walk& walk);

private:
    using Situation = std::tuple<std::uint64_t, bool>; // What is cleared, and whether the party wants a rest.

    Way m_way;
    std::map<std::pair<int, Situation>, std::vector<int>> m_legs; // By the cell that each starts from.
    std::size_t m_cellsRemembered = 0;
    std::span<const int> m_ahead; // The rest of the leg that was interrupted.
    std::pair<int, Situation> m_interruptedAt;
};

} // namespace bw::route
