#pragma once

#include "app/exchange/writeback/proposal.h"

namespace bw::exchange::writeback {

// The importer copies some values into other records: a skill into its counterattack, or its cost into an event that
// forces it. In the game those follow an edit, and here they do not. This marks them as behind, and says so.
// The baseline must not have the proposal's edits yet.
schema::Result<std::vector<Note>> markWhatFallsBehind(Comparison& comparison, const Proposal& proposal);

} // namespace bw::exchange::writeback
