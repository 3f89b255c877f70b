#pragma once

#include "engine/content/asset_bytes.h"
#include "engine/content/content.h"

#include <QString>

namespace bw::exchange {

// Writes a whole .battlepack, or nothing, and never over `sourcePath`, the file that the content came from.
// Gives the warnings; or the errors, which are the content's own or one with no path about the file.
tl::expected<schema::Problems, schema::Problems> exportPack(const content::Content& content,
                                                            const content::AssetBytes& assetBytes,
                                                            const QString& packPath, const QString& sourcePath);

} // namespace bw::exchange
