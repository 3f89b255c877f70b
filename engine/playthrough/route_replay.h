#pragma once

// Follows a route's replay step by step, on a route that may have been edited since.

#include "engine/playthrough/route_playthrough.h"

#include <variant>

namespace bw::playthrough {

// What a replay file holds.
using AnyReplay = std::variant<Replay, RouteReplay>;

// The walk so far, with the fight that it is in, if any.
RouteReplay replayOf(RoutePlaythrough walked, const Playthrough* fight);

// Where the replay steps next. None if it has run out, or if the party cannot take that step.
int nextCellOf(const RouteReplay& replay, const route::Walk& walk);
// The recorded fight that matches the one that the party is in. Null if the replay met no troop here, or another one.
const RouteReplay::Fight* fightOf(const RouteReplay& replay, const route::Walk& walk);
// How the replay went on from the defeat that the party has suffered, if it did.
std::optional<route::Retry> retryOf(const RouteReplay& replay, const route::Walk& walk);
// Whether every step and every finished fight still comes out as recorded. True for a replay with no hash.
bool goesAsRecorded(const RouteReplay& replay, route::PreparedRoutePtr preparedRoute);

} // namespace bw::playthrough
