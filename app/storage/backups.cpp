#include "app/storage/backups.h"

#include "app/storage/disk.h"
#include "app/storage/files.h"
#include "app/storage/user_folders.h"
#include "engine/schema/digest.h"
#include "engine/schema/json.h"

#include <QDir>
#include <QRegularExpression>

#include <fmt/format.h>

#include <filesystem>
#include <map>

namespace bw::storage {
namespace {

constexpr std::size_t newestKept = 10;
constexpr std::size_t daysKept = 7;
constexpr std::size_t keptAtAnySize = 3;
constexpr qint64 maxBackupBytes = 2LL << 30U;
constexpr qint64 chunkBytes = 1 << 20;

// As 20261229T034129.123Z: ISO 8601 without the colons that some disks refuse.
QString backupName(const QDateTime& taken, const QString& keptAs)
{
    return QLocale::c().toString(taken.toUTC(), u"yyyyMMdd'T'HHmmss.zzz'Z'")
        + (keptAs.isEmpty() ? QString() : u' ' + keptAs) + QStringLiteral(".battle");
}

std::optional<Backup> backupFrom(const QFileInfo& file)
{
    static const QRegularExpression pattern(QStringLiteral(R"(^(\d{8})T([\d.]{10})Z(?: (.+))?\.battle$)"));
    const QRegularExpressionMatch name = pattern.match(file.fileName());
    const QDateTime taken(QDate::fromString(name.captured(1), u"yyyyMMdd"),
                          QTime::fromString(name.captured(2), u"HHmmss.zzz"), Qt::UTC);
    if (!taken.isValid())
        return std::nullopt;
    return Backup{file.filePath(), taken, file.size(), name.captured(3)};
}

bool haveSameBytes(const QString& firstPath, const QString& secondPath)
{
    QFile first(firstPath);
    QFile second(secondPath);
    if (first.size() != second.size() || !first.open(QIODevice::ReadOnly) || !second.open(QIODevice::ReadOnly))
        return false;
    for (qint64 left = first.size(); left > 0; left -= chunkBytes) {
        if (first.read(chunkBytes) != second.read(chunkBytes))
            return false;
    }
    return true;
}

QString allBackupsFolder()
{
    return dataFolder(QStringLiteral("backups/"));
}

// {"path": the project's, "owners": {a backup's name: {"file": …, "id": …}}}
QString backupIndexIn(const QDir& folder)
{
    return folder.filePath(QStringLiteral("index.json"));
}

schema::Value readBackupIndex(const QDir& folder)
{
    return readFile(backupIndexIn(folder), 1)
        .and_then([](const std::string& json) { return schema::parseJson(json); })
        .value_or(schema::Value());
}

std::vector<Backup> backupsIn(const QDir& folder, const schema::Value& index)
{
    std::vector<Backup> backups;
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files, QDir::Name | QDir::Reversed)) {
        if (std::optional<Backup> backup = backupFrom(file)) {
            const schema::Value& owner = index["owners"][file.fileName().toStdString()];
            backup->owner = {owner["file"].text(), owner["id"].text()};
            backups.push_back(std::move(*backup));
        }
    }
    return backups;
}

// The backups that were made of this project while it had another path.
std::vector<Backup> backupsLeftBehind(const QString& projectPath, const ProjectIdentity& project)
{
    std::vector<Backup> found;
    const QString ownFolder = backupFolder(projectPath);
    for (const QString& name : QDir(allBackupsFolder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString folder = allBackupsFolder() + name;
        if (folder == ownFolder)
            continue;
        const schema::Value index = readBackupIndex(folder);
        std::vector<Backup> backups = backupsIn(folder, index);
        const auto isOwn = [&](const Backup& backup) { return backup.owner.isSameProject(project); };
        if (std::none_of(backups.begin(), backups.end(), isOwn))
            continue;
        // A copy of a project does not take the backups of an original that still exists.
        const ProjectIdentity there = ProjectIdentity::of(QString::fromStdString(index["path"].text()));
        const bool isCopy = there.isSameProject(project);
        for (Backup& backup : backups) {
            // If no project is at the old path now, the backups of projects that this one replaced there move too.
            const bool isMoved = backup.owner.isSameFile(project) && !there.isSameFile(project);
            if (isMoved || (!isCopy && (there.file.empty() || isOwn(backup))))
                found.push_back(std::move(backup));
        }
    }
    return found;
}

void sortNewestFirst(std::vector<Backup>& backups)
{
    std::stable_sort(backups.begin(), backups.end(),
                     [](const Backup& one, const Backup& other) { return one.taken > other.taken; });
}

// Moves all of a project's backups into its backup folder. A backup that cannot be moved is still found where it is.
std::vector<Backup> gatherBackups(const QString& projectPath, const ProjectIdentity& project)
{
    std::vector<Backup> backups = backupsAtPath(projectPath);
    for (Backup& backup : backupsLeftBehind(projectPath, project)) {
        const QFileInfo old(backup.path);
        backup.path = QDir(backupFolder(projectPath)).filePath(old.fileName());
        if (!renameFile(old.filePath(), backup.path, platform::IfTaken::Fail))
            continue;
        if (backupsIn(old.dir(), {}).empty() && QFile::remove(backupIndexIn(old.dir())))
            QDir().rmdir(old.path());
        backups.push_back(std::move(backup));
    }
    sortNewestFirst(backups);
    return backups;
}

void writeBackupIndex(const QString& projectPath, const ProjectIdentity& project, const std::vector<Backup>& backups)
{
    schema::Value owners = schema::Value::Object();
    for (const Backup& backup : backups) {
        // A backup from before the project had an id is given the project's current id.
        const bool isOwn = backup.owner.file.empty() || backup.owner.isSameFile(project);
        const ProjectIdentity& owner = isOwn && backup.owner.id.empty() ? project : backup.owner;
        if (QFileInfo::exists(backup.path))
            owners.set(QFileInfo(backup.path).fileName().toStdString(),
                       schema::Value::Object{{"file", owner.file}, {"id", owner.id}});
    }
    const schema::Value index =
        schema::Value::Object{{"path", linkTarget(projectPath).toStdString()}, {"owners", owners}};
    // If the index cannot be written, the backups are still found by path.
    if (const QDir folder(backupFolder(projectPath)); index != readBackupIndex(folder))
        std::ignore = writeFile(backupIndexIn(folder), schema::toJson(index));
}

schema::Result<void> addBackup(const QString& projectPath, const QString& keptAs, const ProjectIdentity& project,
                               std::vector<Backup>& backups)
{
    const Backup* newest = backups.empty() ? nullptr : &backups.front();
    if (newest && (keptAs.isEmpty() || keptAs == newest->keptAs) && haveSameBytes(newest->path, projectPath))
        return {};
    // Even if the clock has been set back, the newest must sort as the newest.
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const QDateTime taken = newest ? std::max(now, newest->taken.addMSecs(1)) : now;
    const QString path = QDir(backupFolder(projectPath)).filePath(backupName(taken, keptAs));
    return replaceFile(path, [&](const QString& draftPath) { return copyAsDraft(projectPath, draftPath); }).map([&] {
        backups.insert(backups.begin(), {path, taken, QFileInfo(path).size(), keptAs, project});
        for (const Backup& old : rotatedOut(backups))
            QFile::remove(old.path);
    });
}

} // namespace

QString backupFolder(const QString& projectPath)
{
    const QString path = linkTarget(projectPath);
    constexpr int longestName = 40;
    constexpr int hashDigits = 12;
    return allBackupsFolder() + fromNativePath(nativePath(path).stem()).left(longestName) + u'-'
        + QString::fromStdString(schema::sha256(path.toStdString())).left(hashDigits);
}

std::vector<Backup> backupsAtPath(const QString& projectPath)
{
    const QDir folder(backupFolder(projectPath));
    return backupsIn(folder, readBackupIndex(folder));
}

std::vector<Backup> backupsOf(const QString& projectPath)
{
    std::vector<Backup> backups = backupsAtPath(projectPath);
    for (Backup& backup : backupsLeftBehind(projectPath, ProjectIdentity::of(projectPath)))
        backups.push_back(std::move(backup));
    sortNewestFirst(backups);
    return backups;
}

schema::Result<void> backUp(const QString& projectPath, const QString& keptAs)
{
    QDir().mkpath(backupFolder(projectPath));
    const ProjectIdentity project = ProjectIdentity::of(projectPath);
    std::vector<Backup> backups = gatherBackups(projectPath, project);
    const schema::Result<void> added = addBackup(projectPath, keptAs, project, backups);
    writeBackupIndex(projectPath, project, backups);
    return added.map_error([](const schema::Problem& problem) {
        return schema::Problem{{}, "No backup was made. " + problem.message};
    });
}

std::vector<Backup> rotatedOut(const std::vector<Backup>& backups)
{
    // Each day's first stays, so that one busy day cannot push out all that went before it.
    std::map<QDate, const Backup*> firstOfDay;
    for (const Backup& backup : backups) {
        const QDate day = backup.taken.toLocalTime().date();
        if (backup.keptAs.isEmpty() && (firstOfDay.size() < daysKept || firstOfDay.contains(day)))
            firstOfDay[day] = &backup;
    }
    std::vector<Backup> out;
    std::size_t kept = 0;
    qint64 bytes = 0;
    for (const Backup& backup : backups) {
        if (!backup.keptAs.isEmpty())
            continue;
        const auto first = firstOfDay.find(backup.taken.toLocalTime().date());
        const bool isWanted = kept < newestKept || (first != firstOfDay.end() && first->second == &backup);
        if (kept < keptAtAnySize || (isWanted && bytes + backup.bytes <= maxBackupBytes)) {
            ++kept;
            bytes += backup.bytes;
        } else {
            out.push_back(backup);
        }
    }
    return out;
}

schema::Problem offeringBackups(schema::Problem problem, const QString& projectPath)
{
    if (const std::vector<Backup> backups = backupsOf(projectPath); !backups.empty())
        problem.message += fmt::format(" It has backups. To restore one, open it in the editor. The newest is “{}”.",
                                       backups.front().path.toStdString());
    return problem;
}

schema::Result<void> copyAsDraft(const QString& from, const QString& draftPath)
{
    std::error_code error;
    std::filesystem::copy_file(nativePath(from), nativePath(draftPath), error);
    if (error)
        return schema::failure(error.message());
    // A read-only project's backup would otherwise be restored read-only.
    QFile::setPermissions(draftPath, QFile::permissions(draftPath) | QFile::WriteOwner);
    return {};
}

} // namespace bw::storage
