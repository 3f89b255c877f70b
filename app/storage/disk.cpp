#include "app/storage/disk.h"

#include <QFileInfo>

#include <algorithm>

namespace bw::storage {

platform::Path nativePath(const QString& path)
{
    return QFileInfo(path).filesystemFilePath();
}

QString fromNativePath(const platform::Path& path)
{
    return QFileInfo(path).filePath();
}

schema::Result<void> resultOf(std::error_code error)
{
    if (error)
        return schema::failure(error.message());
    return {};
}

schema::Result<void> writeBytes(const QString& path, const std::vector<std::string_view>& parts)
{
    return resultOf(platform::writeFile(nativePath(path), parts));
}

schema::Result<void> syncToDisk(const QString& path)
{
    return resultOf(platform::syncToDisk(nativePath(path)));
}

schema::Result<void> syncAllToDisk(const QStringList& paths)
{
    std::vector<platform::Path> native(paths.size());
    std::ranges::transform(paths, native.begin(), nativePath);
    return resultOf(platform::syncAllToDisk(native));
}

schema::Result<void> renameFile(const QString& from, const QString& to, platform::IfTaken ifTaken)
{
    return resultOf(platform::renameFile(nativePath(from), nativePath(to), ifTaken));
}

std::optional<platform::FileStatus> fileStatus(const QString& path)
{
    return platform::fileStatus(nativePath(path));
}

QString linkTarget(const QString& path)
{
    return fromNativePath(platform::linkTarget(nativePath(path)));
}

} // namespace bw::storage
