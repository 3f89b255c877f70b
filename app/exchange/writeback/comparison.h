#pragma once

#include "app/exchange/rpgmaker/baseline.h"
#include "app/exchange/writeback/core/key_book.h"
#include "app/exchange/writeback/core/plan.h"

namespace bw::exchange::writeback {

// One record, as `comparableFields` gives it with the project's keys.
struct Tracked {
    RecordId id;
    std::string title;
    std::string origin; // Blank if it was added here.
    Value then; // In the baseline. Null if it was added here.
    Value now; // With its base's fields, if it is a variant. Null if it was removed here.
    std::set<std::string> behind; // As in the baseline.

    std::optional<RowId> row() const { return rpgmaker::rowOf(origin); }
};

// The project, the game, and what both were when they last agreed.
struct Comparison {
    content::Content project;
    Game game;
    Game gameThen;
    // Without one, the game as it is now stands in for it, so that every difference seems to have been made here.
    bool hasBaseline = false;
    KeyBook keys; // The project's.
    std::vector<Tracked> records; // The project's in their order, and then those that were removed.

    bool wasDeletedInGame(RowId row) const;
};

schema::Result<Comparison> compare(const content::Content& project, const QString& folder);

// The edits that give records their origins, and make `gameThen` and each record's `then` the project's baseline.
// `content` is the project that they are for.
std::vector<content::Edit> baselineEdits(const content::Content& content, const Game& gameThen,
                                         const std::vector<Tracked>& records);

} // namespace bw::exchange::writeback
