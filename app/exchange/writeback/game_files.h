#pragma once

#include "app/exchange/writeback/core/terms.h"

namespace bw::exchange::writeback {

// Patches the files in which `after` differs from `before`, which they must still hold. At every moment the game's data
// folder has all the old files or all the new. Gives the folder of the backup, or blank if no file differs.
schema::Result<QString> replaceGameData(const Game& before, const Game& after);

// Where the backups of the game with this data folder are, each in a folder named for its time.
QString gameBackupsFolder(const QString& dataFolder);

} // namespace bw::exchange::writeback
