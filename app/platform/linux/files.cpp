#include "app/platform/posix/calls.h"

#include <cstdio>
#include <sys/stat.h>
#include <tuple>

namespace bw::platform {
namespace {

std::error_code renameWith(unsigned flag, const Path& from, const Path& to)
{
    const std::error_code error = errorUnless(::renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), flag) == 0);
    const bool isLacking = error == std::errc::invalid_argument || error == std::errc::function_not_supported;
    return isLacking ? std::make_error_code(std::errc::not_supported) : error;
}

} // namespace

std::optional<FileStatus> fileStatus(const Path& path)
{
    struct statx status { };
    if (::statx(AT_FDCWD, path.c_str(), 0, STATX_BASIC_STATS | STATX_BTIME, &status) != 0)
        return std::nullopt;
    return FileStatus{.device = std::uint64_t{status.stx_dev_major} << 32U | status.stx_dev_minor,
                      .number = status.stx_ino,
                      .bytes = static_cast<std::int64_t>(status.stx_size),
                      .modified = nanosecondsOf(status.stx_mtime),
                      .changed = nanosecondsOf(status.stx_ctime),
                      .created = (status.stx_mask & STATX_BTIME) != 0 ? nanosecondsOf(status.stx_btime) : 0};
}

std::error_code syncToDisk(const Path& path)
{
    // EINVAL comes from a file system that has no way to sync a folder.
    return withDescriptor(path, O_RDONLY, [](int file) { return ::fsync(file) == 0 || errno == EINVAL; });
}

std::error_code syncAllToDisk(std::span<const Path> paths)
{
    // Syncing the whole disk also waits for other programs' writes, so it is only worth it for very many files.
    constexpr std::size_t maxSyncedSingly = 2000;
    if (paths.size() > maxSyncedSingly)
        return withDescriptor(paths.front(), O_RDONLY, [](int file) { return ::syncfs(file) == 0; });
    // Starting every write first lets them share one commit of the file system's journal.
    for (const Path& path : paths)
        std::ignore = withDescriptor(
            path, O_RDONLY, [](int file) { return ::sync_file_range(file, 0, 0, SYNC_FILE_RANGE_WRITE) == 0; });
    for (const Path& path : paths) {
        if (const std::error_code error = syncToDisk(path))
            return error;
    }
    return {};
}

std::error_code renameUnlessTaken(const Path& from, const Path& to)
{
    return renameWith(RENAME_NOREPLACE, from, to);
}

std::error_code exchangeFolders(const Path& first, const Path& second)
{
    return renameWith(RENAME_EXCHANGE, first, second);
}

} // namespace bw::platform
