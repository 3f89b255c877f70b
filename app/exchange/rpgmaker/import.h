#pragma once

#include "app/exchange/load_source.h"
#include "app/exchange/rpgmaker/game.h"
#include "app/storage/files.h"

#include <functional>
#include <map>

namespace bw::exchange::rpgmaker {

// Something that could not be imported exactly.
struct Warning {
    content::RecordId record;
    std::string title; // The title of the record.
    std::string detail;
};

struct WarningGroup {
    std::string cause;
    std::vector<Warning> warnings;
};

struct Imported {
    Source source;
    std::string maker; // "MV" or "MZ".
    std::vector<WarningGroup> report;
    std::map<std::pair<Table, int>, content::RecordId> records; // What each row became, by its table and id.
};

// Called with the fraction done, from 0 to 1. Returning false cancels the import.
using Progress = std::function<bool(double)>;

// Reads an RPG Maker MV or MZ game from its folder, its www folder or its data folder.
// A failure's message names the file and the cause.
schema::Result<Imported> importGame(const QString& folder, const Progress& progress = {});

// Also writes the project, with the baseline that writing back needs. It refuses a path inside the game.
schema::Result<Imported> importGameAs(const QString& folder, const QString& path, const Progress& progress = {},
                                      const storage::ReplaceCheck& mayReplace = {});

} // namespace bw::exchange::rpgmaker
