#pragma once

#include "app/exchange/writeback/core/plan.h"

namespace bw::exchange::writeback {

// Its `edits` are one undo step, and include the new baseline.
struct BringIn : Plan {
    std::vector<std::string> files; // The bytes of the new assets, to be stored before the edits are made.
};

// Works out how to bring the edits that were made in RPG Maker into a project that came from it. It changes nothing.
schema::Result<BringIn> planBringIn(const content::Content& project, const QString& folder,
                                    const Options& options = {});

} // namespace bw::exchange::writeback
