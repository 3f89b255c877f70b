#pragma once

#include "engine/playthrough/playthrough.h"

namespace bw::playthrough {

// An exact point in a battle, by what can be seen from outside the engine. Unlike a Position, it outlives no edit.
struct Bookmark {
    std::uint64_t hash = 0;
    std::int64_t frame = 0;
    std::size_t events = 0;
    bool awaitsChoice = false;

    bool operator==(const Bookmark&) const = default;
};

Bookmark bookmarkOf(const battle::Battle& battle);
// Plays all of the replay, up to the bookmark. Nothing if these rules do not lead there.
std::optional<Playthrough> resume(battle::RulesetPtr rules, const Replay& replay, const Bookmark& bookmark);

} // namespace bw::playthrough
