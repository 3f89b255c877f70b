#pragma once

// What the row of a record that was added here starts from.

#include "app/exchange/writeback/core/terms.h"

#include <functional>

namespace bw::exchange::writeback {

// The table that the record's row would be in, if there is one. `slot` is a piece of equipment's.
std::optional<Table> tableFor(const Game& game, Kind kind, const std::string& slot);
// An id that no row of the game uses, and that RPG Maker allows. 0 if there is none.
int freeId(const Game& game, Table table, const std::function<bool(int id)>& isUsed);
// A row with all that RPG Maker needs to open it, and that does nothing.
Value blankRow(const Game& game, RowId row);
// How much two records have in common: above 0 if one seems to have been copied from the other.
std::size_t resemblance(Kind kind, const Value& copy, const Value& original);

} // namespace bw::exchange::writeback
