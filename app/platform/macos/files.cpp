#include "app/platform/posix/calls.h"

#include <cstdio>
#include <sys/stat.h>

namespace bw::platform {
namespace {

std::error_code renameWith(unsigned flag, const Path& from, const Path& to)
{
    return errorUnless(::renamex_np(from.c_str(), to.c_str(), flag) == 0);
}

} // namespace

std::optional<FileStatus> fileStatus(const Path& path)
{
    struct stat status { };
    if (::stat(path.c_str(), &status) != 0)
        return std::nullopt;
    return FileStatus{.device = static_cast<std::uint64_t>(status.st_dev),
                      .number = status.st_ino,
                      .bytes = status.st_size,
                      .modified = nanosecondsOf(status.st_mtimespec),
                      .changed = nanosecondsOf(status.st_ctimespec),
                      .created = nanosecondsOf(status.st_birthtimespec)};
}

std::error_code syncToDisk(const Path& path)
{
    // fsync leaves the bytes in the drive's own cache, but is all that some file systems have.
    return withDescriptor(path, O_RDONLY,
                          [](int file) { return ::fcntl(file, F_FULLFSYNC) == 0 || ::fsync(file) == 0; });
}

std::error_code syncAllToDisk(std::span<const Path> paths)
{
    for (const Path& path : paths) {
        if (const auto error = withDescriptor(path, O_RDONLY, [](int file) { return ::fsync(file) == 0; }))
            return error;
    }
    // This empties the drive's cache of them all.
    return paths.empty() ? std::error_code() : syncToDisk(paths.back());
}

std::error_code renameUnlessTaken(const Path& from, const Path& to)
{
    return renameWith(RENAME_EXCL, from, to);
}

std::error_code exchangeFolders(const Path& first, const Path& second)
{
    return renameWith(RENAME_SWAP, first, second);
}

} // namespace bw::platform
