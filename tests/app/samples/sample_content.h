#pragma once

#include "tests/engine/support/scenario.h"

namespace bw::testing {

// A sample's content, or that of the pack exported from it, as the test class's global data row says.
const content::Content& sampleContent(const char* name);

} // namespace bw::testing
