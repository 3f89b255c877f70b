#pragma once

// The project's edits in RPG Maker's own terms, which is where both commands compare them with the game's.

#include "app/exchange/writeback/comparison.h"
#include "app/exchange/writeback/rows/forward.h"
#include "app/exchange/writeback/system_names.h"

namespace bw::exchange::writeback {

// What became of one edited record.
struct Proposed {
    std::size_t record = 0; // In `Comparison::records`.
    Value carried; // Its `then`, with the edits that have a place.
    Value row; // Its row in the baseline, with those edits. Null if it has no row of its own.
    std::optional<SystemEdit> system;
    bool isNew = false;
    bool isCopy = false; // A new record's row starts as a copy of another.
    // A new record's row is in the game already, under its name. A crash after writing the game leaves that behind.
    bool isInGame = false;
    std::vector<Note> remarks;
};

struct Proposal {
    std::vector<Proposed> records;
    std::vector<Note> left;
    std::unique_ptr<Forward> forward; // Null if nothing was edited.
};

enum class NewRecords { GetRows, StayOut };

// A new record that gets a row is given its origin and its `then` in the comparison, and a row in `gameThen`.
schema::Result<Proposal> propose(Comparison& comparison, NewRecords newRecords);

} // namespace bw::exchange::writeback
