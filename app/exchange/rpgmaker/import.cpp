#include "app/exchange/rpgmaker/import.h"

#include "app/exchange/rpgmaker/baseline.h"
#include "app/exchange/rpgmaker/conversion.h"
#include "app/storage/files.h"
#include "app/storage/project_file.h"

#include <QDir>

namespace bw::exchange::rpgmaker {

schema::Result<Imported> importGame(const QString& folder, const Progress& progress)
{
    return readGame(folder).and_then([&progress](const Game& game) { return Conversion(game).run(progress); });
}

schema::Result<Imported> importGameAs(const QString& folder, const QString& path, const Progress& progress,
                                      const storage::ReplaceCheck& mayReplace)
{
    auto game = readGame(folder);
    if (!game)
        return tl::unexpected(game.error());
    holdMaps(*game);
    if ((QFileInfo(path).absoluteDir().canonicalPath() + u'/').startsWith(game->top + u'/'))
        return storage::fileFailure(path,
                                    "is inside the game, which an import never writes to. Choose another folder.");
    auto imported = Conversion(*game).run(progress);
    if (!imported)
        return imported;
    imported->source.content = withBaseline(*imported, *game);
    if (const auto written =
            storage::writeProject(path, imported->source.content, imported->source.assetBytes, mayReplace);
        !written)
        return tl::unexpected(written.error());
    return imported;
}

} // namespace bw::exchange::rpgmaker
