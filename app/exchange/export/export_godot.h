#pragma once

#include "app/exchange/export/export_pack.h"

namespace bw::exchange {

// Where the pack goes: over the file of its name, wherever the Godot project keeps that, or else at the top.
schema::Result<QString> godotPackPath(const QString& folder, const QString& sourcePath);

// Writes the pack and the add-on into a Godot project, and nothing else. An empty or missing folder also gets a small
// game. It succeeds and fails as exportPack does.
Exported exportGodot(const content::Content& content, const content::AssetBytes& assetBytes, const QString& folder,
                     const QString& sourcePath, const ExportControl& control = {});

} // namespace bw::exchange
