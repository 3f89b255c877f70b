#include "app/exchange/export/export_game.h"

#include "app/exchange/export/resources.h"
#include "app/storage/disk.h"
#include "app/storage/files.h"
#include "app/storage/user_folders.h"
#include "engine/content/records/settings.h"
#include "engine/pack/zip.h"

#include <QRegularExpression>

#include <fmt/format.h>

namespace bw::exchange {
namespace {

// Names each file that the export wrote, one to a line.
const QString gameListFile = QStringLiteral("runtime/exported-files.txt");
const QString playerInBundle = QStringLiteral("battlewright-player");

QString programSuffix(GameSystem system)
{
    return system == GameSystem::Windows ? QStringLiteral(".exe") : QString();
}

QString bundleName(GameSystem system)
{
    return system == GameSystem::Windows ? QStringLiteral("windows.zip") : QStringLiteral("linux.zip");
}

// The one that came with the program is sure to be of its version, so it comes first.
QString bundlePath(GameSystem system)
{
    const QString installed = resourceFolder(QStringLiteral("players")).filePath(bundleName(system));
    return QFileInfo::exists(installed) ? installed : storage::dataFolder("players/" + bundleName(system));
}

// Neither a list in a game's folder nor a zip may name a file outside that folder.
bool staysInside(const QDir& folder, const QString& name)
{
    return storage::linkTarget(folder.filePath(name)).startsWith(storage::linkTarget(folder.path()) + u'/');
}

schema::Result<void> checkGameFolder(const QDir& folder)
{
    if (QFileInfo(folder.path()).isFile())
        return storage::fileFailure(folder.path(), "is a file. Choose a folder.");
    // An export that was cut short at once leaves only an empty folder.
    const auto isInTheWay = [](const QFileInfo& entry) {
        return !entry.isDir() || !storage::visibleEntries(entry.filePath(), QDir::AllEntries).isEmpty();
    };
    if (!holdsExportedGame(folder.path())
        && std::ranges::any_of(storage::visibleEntries(folder, QDir::AllEntries), isInTheWay))
        return storage::fileFailure(folder.path(),
                                    "is not empty, and is not an exported game. Choose a new or an empty folder.");
    return {};
}

struct PlayerBundle {
    QString path;
    std::shared_ptr<pack::ZipReader> zip;
    // The name of each file in the zip, by its name in the game's folder.
    QMap<QString, std::string> entries;

    tl::unexpected<schema::Problem> damaged() const
    {
        return storage::fileFailure(path, "is damaged, or is not the player for that system.");
    }
};

schema::Result<PlayerBundle> openBundle(GameSystem system, const QDir& folder, const QString& program)
{
    PlayerBundle bundle{bundlePath(system), pack::ZipReader::open(bundlePath(system).toStdString()), {}};
    const QString player = playerInBundle + programSuffix(system);
    if (!bundle.zip || !bundle.zip->sizeOf(player.toStdString()))
        return bundle.damaged();
    if (bundle.zip->read("runtime/version.txt") != BATTLEWRIGHT_VERSION "\n")
        return storage::fileFailure(bundle.path, "is the player of another version of Battlewright. Replace it.");
    for (const std::string& entry : bundle.zip->names()) {
        const QString name = QString::fromStdString(entry);
        if (name.endsWith(u'/'))
            continue;
        if (!staysInside(folder, name))
            return storage::writeFailure(folder.filePath(name), "it lies outside the game's folder");
        bundle.entries[name == player ? program : name] = entry;
    }
    return bundle;
}

schema::Result<void> unpackBundle(const PlayerBundle& bundle, const QDir& folder)
{
    for (auto entry = bundle.entries.begin(); entry != bundle.entries.end(); ++entry) {
        const std::optional<std::string> bytes = bundle.zip->read(entry.value());
        if (!bytes)
            return bundle.damaged();
        if (auto written = writeIfChanged(folder.filePath(entry.key()), *bytes); !written)
            return written;
    }
    return {};
}

QStringList readGameList(const QDir& folder)
{
    return QString::fromStdString(storage::readFile(folder.filePath(gameListFile), 1).value_or(""))
        .remove(u'\r')
        .split(u'\n', Qt::SkipEmptyParts);
}

schema::Result<void> writeGameList(const QDir& folder, QStringList names)
{
    names.sort();
    names.removeDuplicates();
    return writeIfChanged(folder.filePath(gameListFile), (names.join(u'\n') + u'\n').toStdString());
}

// A game that was renamed would otherwise ship with its old self.
schema::Result<void> removeOutdated(const QDir& folder, const QStringList& before, const QStringList& now,
                                    const QString& sourcePath)
{
    for (const QString& name : before) {
        const QString path = folder.filePath(name);
        // On Windows, a name that has changed only in its case is still the same file.
        const auto isThisFile = [&](const QString& kept) { return storage::isSameFile(path, folder.filePath(kept)); };
        if (now.contains(name) || !staysInside(folder, name) || storage::isSameFile(path, sourcePath)
            || std::ranges::any_of(now.filter(name, Qt::CaseInsensitive), isThisFile))
            continue;
        if (const auto removed = storage::resultOf(platform::removeFile(storage::nativePath(path))); !removed)
            return storage::writeFailure(path, removed.error().message);
        folder.rmpath(QFileInfo(name).path());
    }
    return {};
}

} // namespace

schema::Result<void> checkPlayer(GameSystem system)
{
    if (QFileInfo::exists(bundlePath(system)))
        return {};
    return schema::failure(fmt::format("The player for that system is not installed. Copy “{}” from the folder "
                                       "resources/players of Battlewright for Windows into “{}”.",
                                       bundleName(system).toStdString(),
                                       QDir::toNativeSeparators(QFileInfo(bundlePath(system)).path()).toStdString()));
}

QString gameFileName(const content::Content& content, const QString& sourcePath)
{
    constexpr int longest = 60;
    static const QRegularExpression forbidden(R"([<>:"/\\|?*\p{Cc}\p{Cf}])");
    static const QRegularExpression loose(R"(\A[. -]+|[. ]+\z)");
    const auto cleaned = [](QString name) {
        name = name.replace(forbidden, " ").simplified();
        // Never between the two halves of a character.
        name.truncate(name.size() > longest && name[longest].isLowSurrogate() ? longest - 1 : longest);
        return name.remove(loose);
    };
    const QFileInfo source(QDir(sourcePath).absolutePath());
    QString name = cleaned(QString::fromStdString(content::settingsOf(content).name));
    if (name.isEmpty())
        name = cleaned(source.isDir() ? source.fileName() : source.completeBaseName());
    const bool isTaken = storage::isDeviceName(name.section(u'.', 0, 0).trimmed())
        || QStringList{"runtime", "licences", "qt.conf"}.contains(name, Qt::CaseInsensitive);
    return name.isEmpty() || isTaken ? QStringList{QStringLiteral("Game"), name}.join(u' ').trimmed() : name;
}

QString gameProgramPath(GameSystem system, const QString& folder, const QString& name)
{
    return QDir(folder).filePath(name + programSuffix(system));
}

bool holdsExportedGame(const QString& folder)
{
    return QDir(folder).exists(gameListFile);
}

Exported exportGame(GameSystem system, const content::Content& content, const content::AssetBytes& assetBytes,
                    const QString& folderPath, const QString& sourcePath, const ExportControl& control)
{
    const QDir folder(folderPath);
    const QString name = gameFileName(content, sourcePath);
    const QString program = name + programSuffix(system);
    const QString pack = name + ".battlepack";
    const auto bundle = checkPlayer(system).and_then([&] { return checkGameFolder(folder); }).and_then([&] {
        return openBundle(system, folder, program);
    });
    if (!bundle)
        return refusedExport(bundle.error());
    // A refused export makes no folder.
    if (Exported checked = checkForExport(content); !checked)
        return checked;

    // The list comes first, so that an export that is cut short can be run again.
    const QStringList before = readGameList(folder);
    const QStringList now = bundle->entries.keys() << pack;
    if (const auto listed = writeGameList(folder, before + now); !listed)
        return refusedExport(listed.error());
    Exported warnings = exportPack(content, assetBytes, folder.filePath(pack), sourcePath, control);
    if (!warnings)
        return warnings;
    const auto written = unpackBundle(*bundle, folder)
                             .and_then([&] { return removeOutdated(folder, before, now, sourcePath); })
                             .and_then([&] { return writeGameList(folder, now); });
    if (!written)
        return refusedExport(written.error());
    QFile programFile(folder.filePath(program));
    programFile.setPermissions(programFile.permissions() | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
    if (system == GameSystem::Linux && !QFileInfo(programFile).isExecutable())
        warnings->push_back({{},
                             "This disk cannot mark the game as a program. On Linux, allow it to run in the file's "
                             "properties.",
                             schema::Severity::Warning});
    return warnings;
}

} // namespace bw::exchange
