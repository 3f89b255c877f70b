#include "app/platform/posix/calls.h"

#include <cstdio>
#include <cstdlib>
#include <sys/stat.h>

namespace bw::platform {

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

std::error_code renameFile(const Path& from, const Path& to, IfTaken ifTaken)
{
    if (ifTaken == IfTaken::Replace)
        return errorUnless(::rename(from.c_str(), to.c_str()) == 0);
    if (const std::error_code error = renameUnlessTaken(from, to); error != std::errc::not_supported)
        return error;
    // Network disks lack that call. Creating the name first has the same effect, since only one program can do so.
    const std::error_code claimed = withDescriptor(to, O_WRONLY | O_CREAT | O_EXCL, [](int) { return true; });
    return claimed ? claimed : renameFile(from, to, IfTaken::Replace);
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

std::string nameForLibraries(const Path& path)
{
    return path.native();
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
