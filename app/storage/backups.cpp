#include "app/storage/backups.h"

#include "app/storage/files.h"
#include "engine/schema/digest.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <fmt/format.h>

#include <filesystem>
#include <map>

namespace bw::storage {
namespace {

constexpr std::size_t newestKept = 10;
constexpr std::size_t daysKept = 7;
constexpr std::size_t keptAtAnySize = 3;
constexpr qint64 mostBackupBytes = 2LL << 30U;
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

} // namespace

QString backupFolder(const QString& projectPath)
{
    std::error_code unreachable;
    const std::filesystem::path path =
        std::filesystem::weakly_canonical(QFileInfo(projectPath).absoluteFilePath().toStdString(), unreachable);
    constexpr int longestName = 40;
    constexpr int hashDigits = 12;
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
        + QStringLiteral("/Battlewright/backups/") + QString::fromStdString(path.stem()).left(longestName) + u'-'
        + QString::fromStdString(schema::sha256(path.string())).left(hashDigits);
}

std::vector<Backup> backupsOf(const QString& projectPath)
{
    std::vector<Backup> backups;
    for (const QFileInfo& file :
         QDir(backupFolder(projectPath)).entryInfoList(QDir::Files, QDir::Name | QDir::Reversed)) {
        if (std::optional<Backup> backup = backupFrom(file))
            backups.push_back(std::move(*backup));
    }
    return backups;
}

schema::Result<void> backUp(const QString& projectPath, const QString& keptAs)
{
    const std::vector<Backup> before = backupsOf(projectPath);
    const Backup* newest = before.empty() ? nullptr : &before.front();
    if (newest && (keptAs.isEmpty() || keptAs == newest->keptAs) && haveSameBytes(newest->path, projectPath))
        return {};
    // Even if the clock has been set back, the newest must sort as the newest.
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const QDateTime taken = newest ? std::max(now, newest->taken.addMSecs(1)) : now;
    const QDir folder(backupFolder(projectPath));
    folder.mkpath(QStringLiteral("."));
    return replaceFile(folder.filePath(backupName(taken, keptAs)),
                       [&](const QString& draftPath) { return copyAsDraft(projectPath, draftPath); })
        .map([&] {
            for (const Backup& old : rotatedOut(backupsOf(projectPath)))
                QFile::remove(old.path);
        })
        .map_error([](const schema::Problem& problem) {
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
        if (kept < keptAtAnySize || (isWanted && bytes + backup.bytes <= mostBackupBytes)) {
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
    std::filesystem::copy_file(from.toStdString(), draftPath.toStdString(), error);
    if (error)
        return schema::failure(error.message());
    // A read-only project's backup would otherwise be restored read-only.
    QFile::setPermissions(draftPath, QFile::permissions(draftPath) | QFile::WriteOwner);
    return {};
}

} // namespace bw::storage
