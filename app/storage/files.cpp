#include "app/storage/files.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <fmt/format.h>

#include <filesystem>
#include <unistd.h>

namespace bw::storage {
namespace {

std::filesystem::path nativePath(const QString& path)
{
    return QFile::encodeName(path).toStdString();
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
    if (file.size() > mostBytes)
        return fileFailure(path, fmt::format("is larger than the limit of {} MB.", mostMegabytes));
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        return fileFailure(path, fmt::format("could not be read: {}.", file.errorString().toStdString()));
    return bytes.toStdString();
}

schema::Result<void> replaceFile(const QString& path,
                                 const std::function<schema::Result<void>(const QString& draftPath)>& write)
{
    const auto unwritten = [&](const std::string& cause) {
        return fileFailure(path, fmt::format("could not be written: {}{}", cause, cause.ends_with('.') ? "" : "."));
    };
    const QFileInfo given(path);
    const QFileInfo target(given.exists() ? given.canonicalFilePath() : given.absoluteFilePath());
    if (target.exists() && !target.isFile())
        return unwritten(target.isDir() ? "it is a folder" : "it is not an ordinary file");
    if (!QFileInfo(target.path()).isDir())
        return unwritten("its folder does not exist");
    const QTemporaryDir folder(target.path() + QStringLiteral("/.battlewright-XXXXXX"));
    if (!folder.isValid())
        return unwritten(folder.errorString().toStdString());

    QFile draft(folder.filePath(QStringLiteral("draft")));
    if (const auto written = write(draft.fileName()); !written)
        return unwritten(written.error().message);
    if (!draft.open(QIODevice::ReadOnly) || fsync(draft.handle()) != 0)
        return unwritten("the disk did not take it");
    if (target.exists())
        draft.setPermissions(target.permissions());
    std::error_code error;
    std::filesystem::rename(nativePath(draft.fileName()), nativePath(target.filePath()), error);
    if (error)
        return unwritten(error.message());
    return {};
}

bool isSameFile(const QString& first, const QString& second)
{
    std::error_code missing;
    return std::filesystem::equivalent(nativePath(first), nativePath(second), missing);
}

} // namespace bw::storage
