#include "app/storage/files.h"

#include "app/storage/draft_folder.h"
#include "app/storage/file_claim.h"
#include "app/storage/project_tables.h"

#include <QFileInfo>

#include <fmt/format.h>

#include <array>
#include <fcntl.h>
#include <filesystem>
#include <unistd.h>

namespace bw::storage {
namespace {

std::filesystem::path nativePath(const QString& path)
{
    return QFile::encodeName(path).toStdString();
}

bool holdsProject(const QString& path)
{
    constexpr int headerSize = 100;
    QFile file(path);
    return file.open(QIODevice::ReadOnly)
        && isProjectHeader(file.read(headerSize).leftJustified(headerSize).toStdString());
}

// So that a power cut cannot take back a rename.
void syncFolder(const QString& path)
{
    if (const int folder = ::open(nativePath(path).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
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
        // In parts, because a pipe has no size and may have no end.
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

schema::Result<void> replaceFile(const QString& path,
                                 const std::function<schema::Result<void>(const QString& draftPath)>& write)
{
    const QFileInfo given(path);
    const QFileInfo target(given.exists() ? given.canonicalFilePath() : given.absoluteFilePath());
    if (target.exists() && !target.isFile())
        return unwritten(path, target.isDir() ? "it is a folder" : "it is not an ordinary file");
    if (!QFileInfo(target.path()).isDir())
        return unwritten(path, "its folder does not exist");
    if (const std::string cause = whyReadOnly(path); !cause.empty())
        return unwritten(path, cause);
    const FileClaim claim(target.filePath());
    if (claim.isTakenByAnother())
        return inUse(path);
    const DraftFolder folder(target.path());
    if (!folder.fault().empty())
        return unwritten(path, folder.fault());

    QFile draft(folder.path() + QStringLiteral("/draft"));
    if (const auto written = write(draft.fileName()); !written)
        return unwritten(path, written.error().message);
    if (holdsProject(target.filePath()) && !holdsProject(draft.fileName()))
        return fileFailure(path, "is a project, and would be lost. Choose another name.");
    if (!draft.open(QIODevice::ReadOnly) || ::fsync(draft.handle()) != 0)
        return unwritten(path, std::generic_category().message(errno));
    if (target.exists())
        draft.setPermissions(target.permissions());
    std::error_code error;
    std::filesystem::rename(nativePath(draft.fileName()), nativePath(target.filePath()), error);
    if (error)
        return unwritten(path, error.message());
    syncFolder(target.path());
    return {};
}

schema::Result<void> writeFile(const QString& path, std::string_view bytes)
{
    return replaceFile(path, [bytes](const QString& draftPath) -> schema::Result<void> {
        QFile draft(draftPath);
        const auto size = static_cast<qint64>(bytes.size());
        if (!draft.open(QIODevice::WriteOnly) || draft.write(bytes.data(), size) != size || !draft.flush())
            return schema::failure(draft.errorString().toStdString());
        return {};
    });
}

std::string whyReadOnly(const QString& path)
{
    const QFileInfo file(path);
    // The system would let root write to any file, but a file marked read-only is meant to stay as it is.
    constexpr auto anyWriter = QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther;
    if (file.exists() && !(file.isWritable() && file.permissions().testAnyFlags(anyWriter)))
        return "it is read-only";
    const QFileInfo folder(file.exists() ? file.canonicalPath() : file.absolutePath());
    return folder.exists() && !folder.isWritable() ? "its folder is read-only" : "";
}

tl::unexpected<schema::Problem> unwritten(const QString& path, const std::string& cause)
{
    return fileFailure(path, fmt::format("could not be written: {}{}", cause, cause.ends_with('.') ? "" : "."));
}

tl::unexpected<schema::Problem> inUse(const QString& path)
{
    return fileFailure(path, "is open in another Battlewright editor or command, and only that one may change it.");
}

bool isSameFile(const QString& first, const QString& second)
{
    std::error_code missing;
    return std::filesystem::equivalent(nativePath(first), nativePath(second), missing);
}

} // namespace bw::storage
