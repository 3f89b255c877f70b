#include "app/exchange/export/export_godot.h"

#include "app/exchange/export/resources.h"
#include "app/storage/files.h"
#include "engine/content/looks/looks.h"
#include "engine/content/records/settings.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

#include <fmt/format.h>

namespace bw::exchange {
namespace {

constexpr int maxAddonFileMegabytes = 512;
const QString godotProjectFile = QStringLiteral("project.godot");
const QString godotAddonFolder = QStringLiteral("addons/battlewright");
const QString godotExtensionFile = QStringLiteral("battlewright.gdextension");

QDir godotRuntime()
{
    return resourceFolder(QStringLiteral("godot"));
}

// Godot passes over hidden folders, those with a .gdignore, and other projects.
void findInGodotProject(const QDir& folder, const QString& name, QStringList& found)
{
    if (QFileInfo(folder.filePath(name)).isFile())
        found << folder.filePath(name);
    for (const QFileInfo& entry : storage::visibleEntries(folder, QDir::Dirs | QDir::NoSymLinks)) {
        if (const QDir inner(entry.filePath()); !inner.exists(".gdignore") && !inner.exists(godotProjectFile))
            findInGodotProject(inner, name, found);
    }
}

// The designer may have moved the file within the project.
schema::Result<QString> placeInGodotProject(const QDir& folder, const QString& usualPath)
{
    QStringList found;
    if (!folder.exists(usualPath) && folder.exists(godotProjectFile))
        findInGodotProject(folder, QFileInfo(usualPath).fileName(), found);
    if (found.size() > 1)
        return schema::failure(fmt::format("The Godot project has both “{}” and “{}”. Rename or remove one.",
                                           found[0].toStdString(), found[1].toStdString()));
    return found.value(0, folder.filePath(usualPath));
}

QString godotPackName(const QString& sourcePath)
{
    const QFileInfo source(QDir(sourcePath).absolutePath());
    static const QRegularExpression awkward(R"([^\w -]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QString name = (source.isDir() ? source.fileName() : source.completeBaseName()).replace(awkward, "-");
    return (name.isEmpty() ? "game" : name) + ".battlepack";
}

// A folder may also hold what an export that was cut short has left.
schema::Result<void> checkGodotFolder(const QDir& folder, const QString& packName)
{
    if (!godotRuntime().exists(godotAddonFolder + u'/' + godotExtensionFile))
        return schema::failure(fmt::format("The Godot add-on is missing from {}. Install Battlewright again.",
                                           godotRuntime().path().toStdString()));
    if (folder.exists(godotProjectFile))
        return {};
    if (QFileInfo(folder.path()).isFile())
        return storage::fileFailure(folder.path(), "is a file. Choose a folder.");
    for (const QFileInfo& entry : storage::visibleEntries(folder, QDir::AllEntries)) {
        if (entry.fileName() != packName && !godotRuntime().exists(entry.fileName()))
            return storage::fileFailure(folder.path(),
                                        "is not empty, and has no project.godot. Choose the folder of a Godot "
                                        "project, or an empty one for a new game.");
    }
    return {};
}

schema::Result<void> copyGodotAddon(const QDir& into)
{
    const QDir addon = godotRuntime().filePath(godotAddonFolder);
    for (QDirIterator files(addon.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString from = files.next();
        auto copied = storage::readFile(from, maxAddonFileMegabytes).and_then([&](const std::string& bytes) {
            return writeIfChanged(into.filePath(addon.relativeFilePath(from)), bytes);
        });
        if (!copied)
            return copied;
    }
    return {};
}

QString godotQuoted(QString text)
{
    return u'"' + text.replace(u'\\', R"(\\)").replace(u'"', R"(\")") + u'"';
}

// The project's own file comes last, since it marks the game as whole.
schema::Result<void> writeGodotDemo(const QDir& folder, const QString& title, const QString& packName)
{
    // Without this list, Godot reads the scripts before it has found the extension that they need.
    schema::Result<void> written =
        writeIfChanged(folder.filePath(".godot/extension_list.cfg"),
                       ("res://" + godotAddonFolder + u'/' + godotExtensionFile + u'\n').toStdString());
    QStringList names = godotRuntime().entryList(QDir::Files);
    names.move(names.indexOf(godotProjectFile), names.size() - 1);
    for (const QString& name : names) {
        if (!written || folder.exists(name))
            continue;
        written = storage::readFile(godotRuntime().filePath(name), 1).and_then([&](const std::string& form) {
            QString text = QString::fromStdString(form).replace("res://game.battlepack", "res://" + packName);
            if (!title.isEmpty())
                text.replace(godotQuoted("Battlewright demo"), godotQuoted(title));
            return writeIfChanged(folder.filePath(name), text.toStdString());
        });
    }
    return written;
}

void warnOfOpus(const content::Content& content, const content::AssetBytes& assetBytes, schema::Problems& warnings)
{
    // An Ogg file's first page is a header of 28 bytes, and then its codec's name.
    constexpr std::size_t codecAt = 28;
    for (const content::RecordPtr& record : content.records(content::Kind::Asset)) {
        const auto& asset = static_cast<const content::Asset&>(*record);
        const auto bytes = asset.media == content::Media::Sound ? assetBytes(asset.hash) : std::nullopt;
        if (bytes && bytes->size() > codecAt && std::string_view(*bytes).substr(codecAt).starts_with("OpusHead"))
            warnings.push_back({{"assets", asset.key},
                                "Godot cannot play Ogg Opus. Save this sound as Ogg Vorbis or WAV.",
                                schema::Severity::Warning});
    }
}

} // namespace

schema::Result<QString> godotPackPath(const QString& folder, const QString& sourcePath)
{
    return placeInGodotProject(folder, godotPackName(sourcePath));
}

Exported exportGodot(const content::Content& content, const content::AssetBytes& assetBytes, const QString& folder,
                     const QString& sourcePath, const ExportControl& control)
{
    const QDir project(folder);
    const bool isNew = !project.exists(godotProjectFile);
    const auto packPath = checkGodotFolder(project, godotPackName(sourcePath)).and_then([&] {
        return godotPackPath(folder, sourcePath);
    });
    const auto extensionPath = placeInGodotProject(project, godotAddonFolder + u'/' + godotExtensionFile);
    if (!packPath || !extensionPath)
        return refusedExport(packPath ? extensionPath.error() : packPath.error());
    if (Exported checked = checkForExport(content); !checked)
        return checked;

    QDir().mkpath(folder);
    Exported warnings = exportPack(content, assetBytes, *packPath, sourcePath, control);
    if (!warnings)
        return warnings;
    const auto written = copyGodotAddon(QFileInfo(*extensionPath).dir()).and_then([&] {
        return isNew ? writeGodotDemo(project, QString::fromStdString(content::settingsOf(content).name),
                                      QFileInfo(*packPath).fileName())
                     : schema::Result<void>();
    });
    if (!written)
        return refusedExport(written.error());
    warnOfOpus(content, assetBytes, *warnings);
    return warnings;
}

} // namespace bw::exchange
