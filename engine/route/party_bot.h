#pragma once

// What a bot does at the party screen.

#include "engine/route/walk.h"

#include <optional>

namespace bw::route {

// The next change that is worth making before a fight: better equipment, then healing, and then a fit hero from the
// reserve in place of a fallen one. Making each in turn comes to an end.
std::optional<PartyChange> nextPartyChange(const Camp& camp);

// Makes each of those changes with `make`, which returns false if it could not.
template <class Make>
void readyParty(const Walk& walk, Make make)
{
    // A skill could undo another's work for ever.
    constexpr int mostChanges = 200;
    for (int made = 0; made < mostChanges && walk.mayChangeParty(); ++made) {
        const auto camp = walk.camp();
        const std::optional<PartyChange> change = camp ? nextPartyChange(*camp) : std::nullopt;
        if (!change || !make(*camp, *change))
            return;
    }
}

} // namespace bw::route
