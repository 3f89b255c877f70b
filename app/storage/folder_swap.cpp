#include "app/storage/folder_swap.h"

#include "app/storage/disk.h"
#include "app/storage/draft_folder.h"

#include <QDir>

#include <filesystem>

namespace bw::storage {
namespace {

constexpr QLatin1String setAsideSuffix(".battlewright-old");

// Hard links make the twin of a large folder at once, but not every disk has them.
std::error_code linkOrCopy(const platform::Path& from, const platform::Path& to)
{
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::file_status status = fs::symlink_status(from, error);
    if (fs::is_symlink(status)) {
        fs::copy_symlink(from, to, error);
    } else if (fs::is_directory(status)) {
        fs::create_directory(to, from, error);
        for (fs::directory_iterator each = error ? fs::directory_iterator() : fs::directory_iterator(from, error);
             !error && each != fs::directory_iterator();) {
            error = linkOrCopy(each->path(), to / each->path().filename());
            if (!error)
                each.increment(error);
        }
    } else if (fs::create_hard_link(from, to, error); error && fs::copy_file(from, to, error)) {
        error = platform::syncToDisk(to);
    }
    return error;
}

// Each file is renamed into place, so that a hard link to the old one keeps the old bytes.
schema::Result<void> putFiles(const QString& folder, const QString& draft, const std::vector<FolderSwap::File>& files)
{
    for (const FolderSwap::File& file : files) {
        const QString path = folder + u'/' + file.name;
        auto put = writeBytes(draft, {file.bytes}).and_then([&] {
            QFile::setPermissions(draft, QFile::permissions(path));
            return syncToDisk(draft).and_then([&] { return renameFile(draft, path, platform::IfTaken::Replace); });
        });
        if (!put)
            return put;
    }
    return syncToDisk(folder);
}

schema::Result<void> renameInTurn(const QString& folder, const QString& twin)
{
    const QString aside = folder + setAsideSuffix;
    return renameFile(folder, aside, platform::IfTaken::Replace).and_then([&] {
        auto moved = renameFile(twin, folder, platform::IfTaken::Replace);
        std::ignore = renameFile(aside, moved ? twin : folder, platform::IfTaken::Replace);
        return moved;
    });
}

} // namespace

FolderSwap::FolderSwap(const QString& folder)
    : m_folder(folder)
    // The parent is locked, because the folder itself is about to be another.
    , m_lock(nativePath(QFileInfo(folder).path()), platform::FolderLock::Mode::Wait)
{
}

schema::Result<void> FolderSwap::check(const std::vector<File>& files) const
{
    for (const File& file : files) {
        const QString path = m_folder + u'/' + file.name;
        if (QFileInfo(path).isSymLink())
            return writeFailure(path, "it is a link to a file elsewhere");
        if (const std::string cause = whyReadOnly(path); !cause.empty())
            return writeFailure(path, cause);
    }
    if (const std::string cause = whyReadOnly(m_folder); !cause.empty())
        return writeFailure(m_folder, cause);
    return {};
}

schema::Result<void> FolderSwap::replace(const std::vector<File>& files) const
{
    const QString parent = QFileInfo(m_folder).path();
    const DraftFolder drafts(parent);
    if (!drafts.fault().empty())
        return writeFailure(m_folder, drafts.fault());
    const QString twin = drafts.path() + u"/twin"_qs;
    const QString draft = drafts.path() + u"/draft"_qs;
    const auto deferred = deferStop();
    auto done = resultOf(linkOrCopy(nativePath(m_folder), nativePath(twin))).and_then([&] {
        return putFiles(twin, draft, files);
    });
    if (!done)
        return writeFailure(m_folder, done.error().message);
    const std::error_code exchanged = platform::exchangeFolders(nativePath(m_folder), nativePath(twin));
    done = exchanged == std::errc::not_supported ? renameInTurn(m_folder, twin) : resultOf(exchanged);
    if (!done)
        return writeFailure(m_folder, done.error().message);
    // The new files are in place, so failures are ignored from here on. The folder that was there catches up and
    // returns, for the sake of programs that watch it or work in it.
    if (syncToDisk(parent) && !exchanged && putFiles(twin, draft, files)) {
        std::ignore = platform::exchangeFolders(nativePath(m_folder), nativePath(twin));
        std::ignore = syncToDisk(parent);
    }
    return {};
}

void restoreSwappedFolders(const QString& parent)
{
    const QDir folder(parent);
    for (const QString& name : folder.entryList({u'*' + QString(setAsideSuffix)}, QDir::Dirs)) {
        const platform::FolderLock lock(nativePath(parent), platform::FolderLock::Mode::Wait);
        const QString aside = folder.filePath(name);
        // If the new folder did arrive, the old one is a leftover that would be in the way of the next swap.
        if (const QString own = aside.chopped(setAsideSuffix.size()); QFileInfo::exists(own))
            QDir(aside).removeRecursively();
        else
            std::ignore = renameFile(aside, own, platform::IfTaken::Replace);
    }
}

} // namespace bw::storage
