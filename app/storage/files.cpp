#include "app/storage/files.h"

#include "app/platform/locks.h"
#include "app/storage/disk.h"
#include "app/storage/draft_folder.h"
#include "app/storage/project_tables.h"

#include <QRegularExpression>

#include <fmt/format.h>

#include <array>

namespace bw::storage {
namespace {

tl::unexpected<schema::Problem> projectWouldBeLost(const QString& path)
{
    return fileFailure(path, "is a project, and would be lost. Choose another name.");
}

} // namespace

tl::unexpected<schema::Problem> fileFailure(const QString& path, const std::string& rest)
{
    return schema::failure(fmt::format("“{}” {}", path.toStdString(), rest));
}

schema::Result<std::string> readFile(const QString& path, int mostMegabytes)
{
    const qint64 mostBytes = mostMegabytes * 1024LL * 1024;
    QFile file(path);
    if (!file.exists())
        return fileFailure(path, "does not exist.");
    const auto tooLarge = [&] {
        return fileFailure(path, fmt::format("is larger than the limit of {} MB.", mostMegabytes));
    };
    if (file.size() > mostBytes)
        return tooLarge();
    std::string bytes;
    if (file.open(QIODevice::ReadOnly)) {
        bytes.reserve(file.size());
        // Reads in chunks, because a pipe has no size and may never end.
        std::array<char, 1 << 16> part;
        for (qint64 count = 0; (count = file.read(part.data(), part.size())) > 0; bytes.append(part.data(), count)) {
            if (std::ssize(bytes) + count > mostBytes)
                return tooLarge();
        }
    }
    if (file.error() != QFile::NoError)
        return fileFailure(path, fmt::format("could not be read: {}.", file.errorString().toStdString()));
    return bytes;
}

schema::Result<void> neverReplace(const QString& path)
{
    return fileFailure(path, "already exists. To replace it, add --force.");
}

ReplaceCheck onlyReplace(std::string kind, std::function<bool(const QString& path)> isOfKind)
{
    return [kind = std::move(kind), isOfKind = std::move(isOfKind)](const QString& path) -> schema::Result<void> {
        if (QFileInfo(path).size() == 0 || isOfKind(path))
            return {};
        if (holdsProject(path))
            return projectWouldBeLost(path);
        return fileFailure(path, fmt::format("exists and is not {}. Choose another name, or add --force.", kind));
    };
}

schema::Result<void> checkTarget(const QString& path, const ReplaceCheck& mayReplace)
{
    return mayReplace && QFileInfo(path).isFile() ? mayReplace(path) : schema::Result<void>();
}

schema::Result<void> replaceFile(const QString& path,
                                 const std::function<schema::Result<void>(const QString& draftPath)>& write,
                                 const ReplaceCheck& mayReplace)
{
    const QFileInfo target(linkTarget(path));
    const bool wasThere = target.exists();
    if (wasThere && !target.isFile())
        return writeFailure(path, target.isDir() ? "it is a folder" : "it is not an ordinary file");
    if (target.isSymLink())
        return writeFailure(path, "it is a link that leads in a circle");
    if (!QFileInfo(target.path()).isDir())
        return writeFailure(path, "its folder does not exist");
    if (const std::string cause = whyReadOnly(target.filePath()); !cause.empty())
        return writeFailure(path, cause);
    std::optional<platform::FileLock> fileLock(std::in_place, nativePath(target.filePath()));
    if (auto allowed = checkTarget(path, mayReplace); !allowed)
        return allowed;
    if (fileLock->isTakenByAnother())
        return inUse(path);
    const DraftFolder folder(target.path());
    if (!folder.fault().empty())
        return writeFailure(path, folder.fault());

    const QString draft = folder.path() + QStringLiteral("/draft");
    if (const auto written = write(draft).and_then([&] { return syncToDisk(draft); }); !written)
        return writeFailure(path, written.error().message);
    if (wasThere && holdsProject(target.filePath()) && !holdsProject(draft))
        return projectWouldBeLost(path);
    if (wasThere)
        QFile::setPermissions(draft, target.permissions());
    // If an editor opens the file in this moment, the rename fails.
    if (!platform::canReplaceOpenFiles)
        fileLock.reset();
    const auto deferred = deferStop();
    if (const auto moved =
            renameFile(draft, target.filePath(), wasThere ? platform::IfTaken::Replace : platform::IfTaken::Fail);
        !moved)
        return !wasThere && QFileInfo::exists(path) ? createdMeanwhileFailure(path)
                                                    : writeFailure(path, moved.error().message);
    // The new file is already in place, so a failure here is ignored.
    std::ignore = syncToDisk(target.path());
    return {};
}

schema::Result<void> writeFile(const QString& path, std::string_view bytes, const ReplaceCheck& mayReplace)
{
    return replaceFile(
        path, [bytes](const QString& draftPath) { return writeBytes(draftPath, {bytes}); }, mayReplace);
}

bool holdsProject(const QString& path)
{
    constexpr int headerSize = 100;
    return isProjectHeader(firstBytes(path, headerSize).leftJustified(headerSize).toStdString());
}

QByteArray firstBytes(const QString& path, int count)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(count) : QByteArray();
}

std::string whyReadOnly(const QString& path)
{
    const QFileInfo file(path);
    // The system would let root write to any file, but a file marked read-only is meant to stay as it is.
    constexpr auto anyWriter = QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther;
    const bool hasMark = file.exists() && (platform::canMarkFoldersReadOnly || !file.isDir());
    if (hasMark && !(file.isWritable() && file.permissions().testAnyFlags(anyWriter)))
        return "it is read-only";
    const QFileInfo folder(file.exists() ? file.canonicalPath() : file.absolutePath());
    return platform::canMarkFoldersReadOnly && folder.exists() && !folder.isWritable() ? "its folder is read-only" : "";
}

tl::unexpected<schema::Problem> writeFailure(const QString& path, const std::string& cause)
{
    return fileFailure(path, fmt::format("could not be written: {}{}", cause, cause.ends_with('.') ? "" : "."));
}

tl::unexpected<schema::Problem> createdMeanwhileFailure(const QString& path)
{
    return fileFailure(path, "already exists: another program made it just now. It has been left as it is.");
}

tl::unexpected<schema::Problem> inUse(const QString& path)
{
    return fileFailure(path, "is open in another Battlewright editor or command, and only that one may change it.");
}

bool isSameFile(const QString& first, const QString& second)
{
    const std::optional<platform::FileStatus> one = fileStatus(first);
    const std::optional<platform::FileStatus> other = fileStatus(second);
    return one && other && one->isSameFile(*other);
}

QFileInfoList visibleEntries(const QDir& folder, QDir::Filters filters)
{
    QFileInfoList entries = folder.entryInfoList(filters | QDir::NoDotAndDotDot, QDir::Name);
    entries.removeIf([](const QFileInfo& entry) { return entry.fileName().startsWith(u'.'); });
    return entries;
}

bool isDeviceName(const QString& stem)
{
    static const QRegularExpression device(QStringLiteral("\\A(con|prn|aux|nul|com[0-9]|lpt[0-9])\\z"),
                                           QRegularExpression::CaseInsensitiveOption);
    return stem.size() <= 4 && stem.contains(device);
}

} // namespace bw::storage
