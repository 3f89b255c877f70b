#include "app/platform/files.h"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <sys/stat.h>
#include <tuple>
#include <unistd.h>

namespace bw::platform {
namespace {

std::error_code errorUnless(bool succeeded)
{
    return {succeeded ? 0 : errno, std::generic_category()};
}

template <class Use>
std::error_code withDescriptor(const Path& path, int flags, const Use& use)
{
    constexpr mode_t allThatUmaskAllows = 0666;
    const int descriptor = ::open(path.c_str(), flags | O_CLOEXEC, allThatUmaskAllows);
    if (descriptor < 0)
        return errorUnless(false);
    const std::error_code used = errorUnless(use(descriptor));
    // A network disk may report a failed write only on closing.
    const std::error_code closed = errorUnless(::close(descriptor) == 0);
    return used ? used : closed;
}

std::int64_t nanosecondsOf(const statx_timestamp& time)
{
    // In unsigned arithmetic, because a file's time may be set to beyond the year 2262.
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(time.tv_sec) * 1'000'000'000U + time.tv_nsec);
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

std::error_code writeFile(const Path& path, std::span<const std::string_view> parts)
{
    return withDescriptor(path, O_WRONLY | O_CREAT | O_TRUNC, [parts](int file) {
        for (std::string_view rest : parts) {
            while (!rest.empty()) {
                const ssize_t count = ::write(file, rest.data(), rest.size());
                if (count < 0)
                    return false;
                rest.remove_prefix(count);
            }
        }
        return true;
    });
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

std::error_code renameFile(const Path& from, const Path& to, IfTaken ifTaken)
{
    const unsigned flags = ifTaken == IfTaken::Fail ? RENAME_NOREPLACE : 0;
    const std::error_code error = errorUnless(::renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), flags) == 0);
    if (error != std::errc::invalid_argument || flags == 0)
        return error;
    // Network disks lack that flag. Creating the name first has the same effect, since only one program can do so.
    const std::error_code claimed = withDescriptor(to, O_WRONLY | O_CREAT | O_EXCL, [](int) { return true; });
    return claimed ? claimed : renameFile(from, to, IfTaken::Replace);
}

std::error_code exchangeFolders(const Path& first, const Path& second)
{
    const std::error_code error =
        errorUnless(::renameat2(AT_FDCWD, first.c_str(), AT_FDCWD, second.c_str(), RENAME_EXCHANGE) == 0);
    const bool isLacking = error == std::errc::invalid_argument || error == std::errc::function_not_supported;
    return isLacking ? std::make_error_code(std::errc::not_supported) : error;
}

std::error_code removeFile(const Path& path)
{
    return errorUnless(::unlink(path.c_str()) == 0 || errno == ENOENT);
}

std::error_code makeFolder(const Path& path)
{
    return errorUnless(::mkdir(path.c_str(), ACCESSPERMS) == 0);
}

Path makeTemporaryFolder(const Path& prefix, std::error_code& error)
{
    std::string name = prefix.string() + "XXXXXX";
    error = errorUnless(::mkdtemp(name.data()) != nullptr);
    return name;
}

Path linkTarget(const Path& path)
{
    constexpr int maxLinks = 40; // As in Linux.
    std::error_code error;
    Path place = std::filesystem::absolute(path, error);
    if (!place.has_filename())
        place = place.parent_path();
    for (int count = 0; count < maxLinks && std::filesystem::is_symlink(place, error); ++count)
        place = place.parent_path() / std::filesystem::read_symlink(place, error);
    const Path real = std::filesystem::weakly_canonical(place, error);
    return error ? place : real;
}

} // namespace bw::platform
