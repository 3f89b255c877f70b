#pragma once

#include "app/exchange/rpgmaker/import.h"

#include <set>

namespace bw::exchange::rpgmaker {

// The game and the project as they were when they last agreed. It holds both, so that neither side's edits are ever
// worked out by an importer other than the one that made the records.
struct Baseline {
    Game game;
    content::Content records; // Each has its origin, and none is a variant.
    // By those records' keys, the dotted paths at which writing back another value changed the game but not them.
    std::map<content::RecordId, std::set<std::string>> behind;
};

// Reads the maps now, and keeps what they say with the game.
void holdMaps(Game& game);

// Text for the origin of the project's Settings.
std::string packedBaseline(const Baseline& baseline);
// Nothing if the project has none that can be read. What a baseline leaves out, such as the folders, is taken from
// `current`.
std::optional<Baseline> baselineOf(const content::Content& project, const Game& current);

// The imported records with their origins, and the baseline in Settings.
content::Content withBaseline(const Imported& imported, const Game& game);

} // namespace bw::exchange::rpgmaker
