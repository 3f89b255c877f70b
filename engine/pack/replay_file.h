#pragma once

#include "engine/playthrough/input.h"

namespace bw::pack {

inline constexpr int replayVersion = 1;

std::string replayToJson(const playthrough::Replay& replay);
// A failure gives the line or the field.
schema::Result<playthrough::Replay> replayFromJson(std::string_view json);

} // namespace bw::pack
