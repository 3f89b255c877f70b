#include "app/storage/project_file.h"

#include "app/storage/file_store.h"
#include "app/storage/files.h"
#include "app/storage/record_table.h"
#include "engine/content/looks.h"

#include <QFileInfo>
#include <QtEndian>

#include <fmt/format.h>
#include <sqlite3.h>

namespace bw::storage {
namespace {

constexpr int versionOffset = 60;
constexpr int applicationIdOffset = 68;

tl::unexpected<schema::Problem> damagedProject(const QString& path, const std::string& detail)
{
    return fileFailure(path,
                       fmt::format("is damaged, and has been left as it is. Restore it from a copy. ({})", detail));
}

schema::Result<OpenProject> readProject(const QString& path)
{
    Database database(path, Database::Mode::Existing);
    // From the header, because even a query may recover the journal of another program's database.
    const std::string header = database.header();
    if (!header.starts_with("SQLite format 3") || qFromBigEndian<qint32>(&header[applicationIdOffset]) != applicationId)
        return fileFailure(path, "is not a Battlewright project.");
    auto version = qFromBigEndian<qint32>(&header[versionOffset]);
    if (version <= projectVersion) {
        database.run("BEGIN");
        version = static_cast<qint32>(database.run("PRAGMA user_version").number());
    }
    if (version > projectVersion)
        return fileFailure(path,
                           fmt::format("was made by a newer Battlewright (format {}; this one reads up to {}). "
                                       "Update Battlewright to open it.",
                                       version, projectVersion));

    if (const std::string verdict = database.run("PRAGMA quick_check(1)").text(); verdict != "ok")
        return damagedProject(path, verdict.substr(verdict.rfind('\n') + 1));
    content::Content content;
    for (const content::KindInfo& kind : content::kinds()) {
        if (const auto read = RecordTable(database, kind.kind).readInto(content); !read)
            return damagedProject(path, schema::toText(read.error()));
    }
    database.run("COMMIT");
    return OpenProject{std::move(content), std::make_unique<FileStore>(std::move(database), path)};
}

void writeDraft(const QString& path, const content::Content& content, const content::AssetBytes& assetBytes)
{
    const Database database(path, Database::Mode::Create);
    // A draft that fails is thrown away, and one that succeeds is synced before it is renamed.
    database.run("PRAGMA journal_mode = MEMORY");
    database.run("PRAGMA synchronous = OFF");
    database.run("BEGIN");
    database.run(fmt::format("PRAGMA application_id = {}", applicationId));
    database.run(fmt::format("PRAGMA user_version = {}", projectVersion));
    createTables(database);
    for (const content::KindInfo& kind : content::kinds())
        RecordTable(database, kind.kind).writeAll(content);
    for (const content::RecordPtr& record : content.records(content::Kind::Asset)) {
        const std::string& hash = static_cast<const content::Asset&>(*record).hash;
        if (const auto bytes = assetBytes && !hash.empty() ? assetBytes(hash) : std::nullopt)
            insertBytes(database, hash, *bytes);
    }
    database.run("COMMIT");
}

} // namespace

schema::Result<OpenProject> openProject(const QString& path)
{
    const QFileInfo file(path);
    if (!file.exists())
        return fileFailure(path, "does not exist.");
    if (!file.isFile())
        return fileFailure(path, file.isDir() ? "is a folder, not a project file." : "is not a Battlewright project.");
    try {
        return readProject(path);
    } catch (const DatabaseError& error) {
        if (error.code == SQLITE_CORRUPT || error.code == SQLITE_NOTADB || error.code == SQLITE_ERROR)
            return damagedProject(path, error.what());
        return fileFailure(path, fmt::format("could not be opened: {}.", error.what()));
    }
}

schema::Result<void> writeProject(const QString& path, const content::Content& content,
                                  const content::AssetBytes& assetBytes)
{
    return replaceFile(path, [&](const QString& draftPath) -> schema::Result<void> {
        try {
            writeDraft(draftPath, content, assetBytes);
        } catch (const DatabaseError& error) {
            return schema::failure(error.what());
        }
        // SQLite would apply a journal that the old file left behind to the new one.
        const QFileInfo old(path);
        for (const char* suffix : {"-wal", "-shm", "-journal"})
            QFile::remove((old.exists() ? old.canonicalFilePath() : path) + QLatin1String(suffix));
        return {};
    });
}

schema::Result<void> saveCopy(const QString& path, const content::Content& content,
                              const content::AssetBytes& assetBytes, const QString& openPath)
{
    if (isSameFile(path, openPath))
        return fileFailure(path, "is the open project, and every edit is already in it. Give the copy another name.");
    return writeProject(path, content, assetBytes);
}

} // namespace bw::storage
