#include "app/exchange/writeback/game_files.h"

#include "app/exchange/rpgmaker/quoted_numbers.h"
#include "app/exchange/writeback/core/json_patch.h"
#include "app/storage/disk.h"
#include "app/storage/draft_folder.h"
#include "app/storage/folder_swap.h"
#include "app/storage/user_folders.h"
#include "engine/schema/digest.h"
#include "engine/schema/json.h"

#include <QDateTime>
#include <QDir>

namespace bw::exchange::writeback {
namespace {

constexpr int mostMegabytes = 64;
constexpr qsizetype gameBackupsKept = 20;

struct DataFile {
    QString name;
    const Value* before = nullptr;
    const Value* after = nullptr;
    std::string bytes;
};

std::vector<DataFile> writableFiles(const Game& before, const Game& after)
{
    // Ignoring case, as the importer does.
    const auto nameOf = [&before](const std::string& stem) {
        const QString name = QString::fromStdString(stem + ".json");
        return QDir(before.data).entryList({name}).value(0, name);
    };
    std::vector<DataFile> files{{nameOf("System"), &before.system, &after.system}};
    for (std::size_t index = 0; hasWrittenRows(static_cast<Table>(index)); ++index)
        files.push_back(
            {nameOf(rpgmaker::tableName(static_cast<Table>(index))), &before.tables[index], &after.tables[index]});
    return files;
}

bool saysTheSame(const std::string& json, const Value& expected)
{
    auto value = schema::parseJson(json);
    std::vector<std::string> notNumbers;
    if (value)
        rpgmaker::unquoteNumbers(*value, {}, notNumbers);
    return value && *value == expected;
}

// It holds every file that a write-back may change, so that any one backup can be put back by itself.
schema::Result<QString> backUpGame(const QString& data, const std::vector<DataFile>& files)
{
    const QDir all(gameBackupsFolder(data));
    const QString path =
        all.filePath(QLocale::c().toString(QDateTime::currentDateTimeUtc(), u"yyyyMMdd'T'HHmmss.zzz'Z'"));
    all.mkpath(u"."_qs);
    const storage::DraftFolder draft(all.path());
    const QString unfinished = draft.path() + u"/backup"_qs;
    schema::Result<void> done = draft.fault().empty()
        ? storage::resultOf(platform::makeFolder(storage::nativePath(unfinished)))
        : schema::failure(draft.fault());
    QStringList paths{unfinished};
    for (const DataFile& file : files) {
        paths << unfinished + u'/' + file.name;
        done = done.and_then([&] { return storage::writeBytes(paths.last(), {file.bytes}); });
    }
    done = done.and_then([&] { return storage::syncAllToDisk(paths); })
               .and_then([&] { return storage::renameFile(unfinished, path, platform::IfTaken::Replace); })
               .and_then([&] { return storage::syncToDisk(all.path()); });
    if (!done)
        return storage::writeFailure(path, done.error().message);
    // The oldest is kept for good: it is the game as it was before anything was written.
    const QStringList names = all.entryList({u"*Z"_qs}, QDir::Dirs, QDir::Name);
    for (qsizetype index = 1; index + gameBackupsKept < names.size(); ++index)
        QDir(all.filePath(names[index])).removeRecursively();
    return path;
}

} // namespace

schema::Result<QString> replaceGameData(const Game& before, const Game& after)
{
    if (before.system == after.system && before.tables == after.tables)
        return QString();
    const storage::FolderSwap swap(before.data);
    std::vector<DataFile> files = writableFiles(before, after);
    std::vector<storage::FolderSwap::File> patched;
    for (DataFile& file : files) {
        const QString path = before.data + u'/' + file.name;
        auto bytes = storage::readFile(path, mostMegabytes);
        if (!bytes)
            return tl::unexpected(bytes.error());
        file.bytes = std::move(*bytes);
        if (!saysTheSame(file.bytes, *file.before))
            return storage::fileFailure(path, "has changed since it was compared. Close RPG Maker, and try again.");
        if (*file.before != *file.after)
            patched.push_back({file.name, patchedJson(file.bytes, *file.before, *file.after)});
    }
    return swap.check(patched)
        .and_then([&] { return backUpGame(before.data, files); })
        .and_then([&](const QString& backup) { return swap.replace(patched).map([&backup] { return backup; }); });
}

QString gameBackupsFolder(const QString& dataFolder)
{
    const QFileInfo data(QFileInfo(dataFolder).canonicalFilePath());
    const QString game =
        data.path().endsWith(u"/www", Qt::CaseInsensitive) ? QFileInfo(data.path()).path() : data.path();
    constexpr int hashLetters = 8;
    return storage::dataFolder(u"game-backups/"_qs) + QFileInfo(game).fileName().left(40) + u'-'
        + QString::fromStdString(schema::sha256(data.filePath().toStdString())).left(hashLetters);
}

} // namespace bw::exchange::writeback
