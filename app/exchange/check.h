#pragma once

#include "app/exchange/source.h"

namespace bw::exchange {

// The content's problems, and those of assets whose bytes are gone or cannot be decoded. Errors first.
schema::Problems check(const Source& source);

} // namespace bw::exchange
