#pragma once

#include "engine/content/asset_bytes.h"
#include "engine/content/content.h"
#include "engine/parallel/parallel.h"

#include <QString>

namespace bw::exchange {

struct ExportControl {
    // If false, only an export of the same kind is replaced. A project is never replaced.
    bool replacesAnyFile = false;
    // Counts the assets, and can stop the export.
    parallel::Progress* progress = nullptr;
};

// The warnings; or the errors, which are the content's own or one with no path about the file.
using Exported = tl::expected<schema::Problems, schema::Problems>;

inline Exported refusedExport(const schema::Problem& problem)
{
    return tl::unexpected(schema::Problems{problem});
}

// Writes a whole .battlepack, or nothing, and never over `sourcePath`, the file that the content came from.
Exported exportPack(const content::Content& content, const content::AssetBytes& assetBytes, const QString& packPath,
                    const QString& sourcePath, const ExportControl& control = {});

// The two steps of `exportPack`, for exports that embed a pack. This one returns the content's warnings or errors.
Exported checkForExport(const content::Content& content);
// The second step, which returns the assets' warnings. It leaves other files in the draft's folder.
schema::Result<schema::Problems> draftPack(const content::Content& content, const content::AssetBytes& assetBytes,
                                           const QString& draftPath, const ExportControl& control);

} // namespace bw::exchange
