#pragma once

#include "app/exchange/writeback/core/terms.h"

namespace bw::exchange::writeback {

// `text` is valid JSON that was read as `before`. Returns it with `after` in its place, and with every byte that need
// not change as it was. What is added is laid out like its neighbours.
std::string patchedJson(std::string_view text, const Value& before, const Value& after);

} // namespace bw::exchange::writeback
