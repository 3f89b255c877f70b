#pragma once

#include "engine/wording/reason.h"

namespace bw::wording {

// Whether an event's line in the log has a number, a roll or a choice behind it.
bool isExplained(const battle::Battle& battle, std::size_t event);

// How the event came about, from playing the battle again with a trace. Never empty.
std::vector<Reason> explain(const playthrough::Playthrough& playthrough, std::size_t event);

} // namespace bw::wording
