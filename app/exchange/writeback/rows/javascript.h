#pragma once

#include "app/exchange/writeback/rows/forward.h"

namespace bw::exchange::writeback {

// One line of JavaScript for RPG Maker's formula box. A failure says what it has no word for.
schema::Result<std::string> asJavaScript(Forward& forward, const std::string& formula);

// `script` was imported as `before`. Gives it the numbers that were edited to make `after`, and leaves the rest of its
// text alone. It is only a guess, to be checked by importing it.
std::string withEditedNumbers(const std::string& script, const std::string& before, const std::string& after);

} // namespace bw::exchange::writeback
