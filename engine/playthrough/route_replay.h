#pragma once

// Following a route's replay step by step, on a course that may have been edited since.

#include "engine/playthrough/route_playthrough.h"

#include <variant>

namespace bw::playthrough {

// What a replay file holds.
using AnyReplay = std::variant<Replay, RouteReplay>;

// The walk so far, with the fight that it is in, if any.
RouteReplay replayOf(RoutePlaythrough walked, const Playthrough* fight);

// Where the replay steps next. None if it has run out, or if the party cannot take that step.
int nextCellOf(const RouteReplay& replay, const route::Walk& walk);
// The record of the fight that the party is in. Null if the replay met nobody here, or somebody else.
const RouteReplay::Fight* fightOf(const RouteReplay& replay, const route::Walk& walk);
// Whether every step and every finished fight still comes out as it did. One with no hash is taken on trust.
bool goesAsRecorded(const RouteReplay& replay, route::CoursePtr course);

} // namespace bw::playthrough
