#pragma once

#include "app/exchange/writeback/comparison.h"

namespace bw::exchange::writeback {

// Why the game does not seem to be the one that the project came from. Blank if it does.
std::string whyAnotherGame(const Comparison& comparison);

} // namespace bw::exchange::writeback
