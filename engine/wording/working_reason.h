#pragma once

#include "engine/battle/trace.h"
#include "engine/wording/reason.h"

namespace bw::wording {

// One traced formula or roll, as a line in the explanation of an event.
Reason workingReason(const battle::Ruleset& rules, const Names& names, const battle::Working& working,
                     battle::EventType explained);

} // namespace bw::wording
