#pragma once

#include "app/exchange/export/export_pack.h"

namespace bw::exchange {

enum class GameSystem { Windows, Linux };

// Says how to get the player for that system if it is not at hand.
schema::Result<void> checkPlayer(GameSystem system);

// The game's name, or else the project's, as every system can take it for a file's.
QString gameFileName(const content::Content& content, const QString& sourcePath);
// The path of the program that `exportGame` writes.
QString gameProgramPath(GameSystem system, const QString& folder, const QString& name);
bool holdsExportedGame(const QString& folder);

// Writes the player, under the game's name, its libraries and the pack into a folder that is new, empty or an earlier
// export. It removes what the earlier export wrote and this one does not. It succeeds and fails as exportPack does.
Exported exportGame(GameSystem system, const content::Content& content, const content::AssetBytes& assetBytes,
                    const QString& folder, const QString& sourcePath, const ExportControl& control = {});

} // namespace bw::exchange
