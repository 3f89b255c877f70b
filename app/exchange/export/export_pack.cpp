#include "app/exchange/export/export_pack.h"

#include "app/exchange/export/export_assets.h"
#include "app/storage/files.h"
#include "engine/content/languages/texts.h"
#include "engine/content/published.h"
#include "engine/content/validate/validate.h"
#include "engine/pack/manifest.h"
#include "engine/pack/pack.h"
#include "engine/pack/zip.h"

#include <QFileInfo>

namespace bw::exchange {
namespace {

// A truncated pack counts too, so that exporting again can repair it.
bool holdsPack(const QString& path)
{
    if (const auto zip = pack::ZipReader::open(QFile::encodeName(path).toStdString()))
        return zip->sizeOf(pack::manifestEntry) && zip->sizeOf(pack::contentEntry);
    const QByteArray start = storage::firstBytes(path, 64);
    return start.startsWith("PK") && start.contains(pack::manifestEntry);
}

} // namespace

Exported checkForExport(const content::Content& content)
{
    schema::Problems problems = content::validate(content);
    if (!schema::hasErrors(problems)) {
        std::ranges::copy(content::untranslatedCounts(content), std::back_inserter(problems));
        return problems;
    }
    std::erase_if(problems, [](const auto& problem) { return problem.severity != schema::Severity::Error; });
    return tl::unexpected(std::move(problems));
}

schema::Result<schema::Problems> draftPack(const content::Content& content, const content::AssetBytes& assetBytes,
                                           const QString& draftPath, const ExportControl& control)
{
    parallel::Progress unwatched;
    return packAssets({content::published(content), assetBytes}, QFileInfo(draftPath).path(),
                      control.progress ? *control.progress : unwatched)
        .and_then([&](const PackedAssets& packed) {
            return pack::writePack(QFile::encodeName(draftPath).toStdString(), packed.source.content,
                                   packed.source.assetBytes)
                .map([&] { return packed.warnings; });
        });
}

Exported exportPack(const content::Content& content, const content::AssetBytes& assetBytes, const QString& packPath,
                    const QString& sourcePath, const ExportControl& control)
{
    if (storage::isSameFile(packPath, sourcePath))
        return refusedExport(
            storage::fileFailure(packPath, "is the file being exported. Give the pack another name.").value());
    Exported warnings = checkForExport(content);
    if (!warnings)
        return warnings;
    const auto write = [&](const QString& draft) {
        return draftPack(content, assetBytes, draft, control).map([&](const schema::Problems& more) {
            warnings->insert(warnings->end(), more.begin(), more.end());
        });
    };
    const auto written = storage::replaceFile(
        packPath, write, control.replacesAnyFile ? storage::ReplaceCheck() : storage::onlyReplace("a pack", holdsPack));
    if (!written)
        return refusedExport(written.error());
    return warnings;
}

} // namespace bw::exchange
