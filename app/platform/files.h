#pragma once

// File operations whose guarantees or error messages Qt does not give.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>

namespace bw::platform {

using Path = std::filesystem::path;

#ifdef _WIN32
constexpr bool canReplaceOpenFiles = false;
// Windows uses the read-only mark on a folder only to say that the folder has an icon or a view of its own.
constexpr bool canMarkFoldersReadOnly = false;
#else
constexpr bool canReplaceOpenFiles = true;
constexpr bool canMarkFoldersReadOnly = true;
#endif

// Enough to tell whether a file has been replaced or written to. Times are in nanoseconds since 1970.
struct FileStatus {
    std::uint64_t device = 0;
    std::uint64_t number = 0; // The inode. It stays through renames, and may be reused once the file is deleted.
    std::int64_t bytes = 0;
    std::int64_t modified = 0; // The modification time, which programs can set.
    // The status change time, which programs cannot set. It also changes when the file is renamed.
    std::int64_t changed = 0;
    std::int64_t created = 0; // 0 where it is not kept, or not needed to tell two files apart.

    bool isSameFile(const FileStatus& other) const { return device == other.device && number == other.number; }
    // The same file with the same contents, though it may have been renamed.
    bool operator==(const FileStatus& other) const
    {
        return isSameFile(other) && bytes == other.bytes && modified == other.modified;
    }
};

std::optional<FileStatus> fileStatus(const Path& path);

// Creates or empties the file, and writes the parts one after another.
std::error_code writeFile(const Path& path, std::span<const std::string_view> parts);

// Waits until a file's bytes, or a folder's list of names, would survive a power cut.
std::error_code syncToDisk(const Path& path);
// The same for several paths on one disk, much faster than one by one.
std::error_code syncAllToDisk(std::span<const Path> paths);

enum class IfTaken { Fail, Replace };
// Atomic: another program sees the old file or the new one. On Windows it waits a few seconds for a program that has
// either open, as a virus scanner does with every new file.
std::error_code renameFile(const Path& from, const Path& to, IfTaken ifTaken);

// Atomic: each of two folders takes the other's name. Gives `not_supported` on a system or a disk that cannot do it.
std::error_code exchangeFolders(const Path& first, const Path& second);

// A file that is already gone is not an error.
std::error_code removeFile(const Path& path);
// Fails if something of that name exists.
std::error_code makeFolder(const Path& path);
// Makes a folder named `prefix` and some random letters. Only this user can read it, except on Windows, where it is
// hidden instead: a file keeps the rights of the folder that it was made in when it is moved.
Path makeTemporaryFolder(const Path& prefix, std::error_code& error);

// The path in UTF-8, for a library that hands it to the system as it is. Windows needs a prefix on a long one.
std::string nameForLibraries(const Path& path);

// The absolute path that a symbolic link leads to, whether or not anything is there. Any other path leads to itself.
Path linkTarget(const Path& path);

} // namespace bw::platform
