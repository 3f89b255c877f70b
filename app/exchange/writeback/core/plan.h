#pragma once

#include "app/exchange/core/differences.h"
#include "app/exchange/writeback/core/merge.h"
#include "engine/content/edit.h"

namespace bw::exchange::writeback {

struct Options {
    std::optional<Side> preferred; // Settles every clash.
    bool isSameGame = false; // The designer vouches for a game that looks like another.
};

// What a record or its row is to become.
struct Change {
    enum class Verb { Changed, Added, Removed };

    RecordId record;
    std::string title;
    std::string row; // "Enemies 3", or blank if it has none.
    Verb verb = Verb::Changed;
    std::vector<Difference> differences;
};

// Something to tell the designer about one place in a record.
struct Note {
    RecordId record;
    std::string title;
    Path path; // Within the record.
    std::string label; // "Steps › 2", or blank for the whole record.
    std::string text;
};

// What one command would do, for the designer to read first.
struct Plan {
    // False if the project does not remember the game, so that it cannot tell which side made a difference.
    bool hasBaseline = true;
    // Why the folder seems to hold another game, in which case nothing else was worked out.
    std::string otherGame;
    std::vector<Change> changes;
    std::vector<Note> clashes; // While there is one, nothing may be changed.
    std::vector<Note> left; // What stays as it is, and why.
    std::vector<Note> remarks; // What is carried over, but not exactly.
    std::vector<content::Edit> edits; // For the project.
};

// Adds a clash for each of the differences from the game's version to the project's.
void addClashes(Plan& plan, const RecordId& record, const std::string& title, const std::vector<Difference>& found);

// The differences between two values of `comparableFields`.
std::vector<Difference> fieldDifferences(const content::Content& names, Kind kind, const Value& before,
                                         const Value& after);

} // namespace bw::exchange::writeback
