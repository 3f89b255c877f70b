#pragma once

#include "app/exchange/writeback/core/terms.h"

namespace bw::exchange::writeback {

// Whose value is kept where both sides have changed one.
enum class Side { Project, Game };

// A row of the game, or a record's fields, before and after each side's edits.
struct Versions {
    const Value& gameThen;
    const Value& gameNow;
    const Value& projectThen; // It may spell what `gameThen` holds in another way.
    const Value& projectNow;
};

// A value with the edits of both sides. They clash if the result depends on `preferred`.
Value merged(const Versions& versions, Side preferred);

} // namespace bw::exchange::writeback
