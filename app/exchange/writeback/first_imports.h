#pragma once

#include "app/exchange/rpgmaker/conversion.h"
#include "app/exchange/writeback/comparison.h"

namespace bw::exchange::writeback {

// The first release stored no baseline, and converted some things in other ways. Where a record still has that form,
// this gives it to its `then` too, so that it is not taken for an edit. `conversion` is of the game as it is now.
void allowForFirstImport(Tracked& record, const content::Content& project, rpgmaker::Conversion& conversion);

} // namespace bw::exchange::writeback
