#include "app/platform/windows/calls.h"

#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <random>
#include <thread>

namespace bw::platform {
namespace {

constexpr std::wstring_view unlimitedPrefix = LR"(\\?\)";
constexpr std::wstring_view unlimitedNetworkPrefix = LR"(\\?\UNC\)";

// Windows counts tenths of a microsecond since 1601.
std::int64_t nanosecondsOf(LARGE_INTEGER time)
{
    constexpr std::uint64_t at1970 = 116'444'736'000'000'000;
    return static_cast<std::int64_t>((static_cast<std::uint64_t>(time.QuadPart) - at1970) * 100);
}

bool hasAttribute(const Path& path, DWORD attribute)
{
    const DWORD attributes = GetFileAttributesW(unlimited(path).c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

bool isOpenElsewhere(const Path& path)
{
    const HANDLE alone = CreateFileW(unlimited(path).c_str(), GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr);
    if (alone == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(alone);
    return false;
}

// Virus scanners, search indexers and sync clients open each new file for a moment. Depending on the call, Windows
// reports that as a sharing violation or as access denied.
template <class Call>
std::error_code retriedWhileHeld(const Path& target, const Call& call)
{
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 3s;
    for (auto pause = 2ms;; pause = std::min(2 * pause, 100ms)) {
        const std::error_code error = errorUnless(call());
        const int code = error.value();
        if (code != ERROR_SHARING_VIOLATION && code != ERROR_LOCK_VIOLATION && code != ERROR_ACCESS_DENIED)
            return error;
        if (std::chrono::steady_clock::now() > deadline)
            return isOpenElsewhere(target) ? std::error_code(ERROR_SHARING_VIOLATION, std::system_category()) : error;
        std::this_thread::sleep_for(pause);
    }
}

// Blank if nothing is at the path.
Path finalPath(const Path& path)
{
    const OwnedHandle file = openShared(path, 0);
    std::wstring name(file ? GetFinalPathNameByHandleW(file.get(), nullptr, 0, 0) : 0, L'\0');
    if (name.empty())
        return {};
    name.resize(GetFinalPathNameByHandleW(file.get(), name.data(), static_cast<DWORD>(name.size()), 0));
    if (name.starts_with(unlimitedNetworkPrefix))
        return LR"(\\)" + name.substr(unlimitedNetworkPrefix.size());
    return name.starts_with(unlimitedPrefix) ? name.substr(unlimitedPrefix.size()) : name;
}

Path fullPath(const Path& path)
{
    std::wstring full(GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
    full.resize(GetFullPathNameW(path.c_str(), static_cast<DWORD>(full.size()), full.data(), nullptr));
    return full;
}

} // namespace

std::wstring unlimited(const Path& path)
{
    std::wstring full = fullPath(path).native();
    // A folder's path must leave room for a name of twelve characters.
    if (full.size() < MAX_PATH - 12 || full.starts_with(unlimitedPrefix))
        return full;
    return full.starts_with(LR"(\\)") ? full.replace(0, 2, unlimitedNetworkPrefix) : full.insert(0, unlimitedPrefix);
}

OwnedHandle openShared(const Path& path, DWORD access, DWORD disposition)
{
    const DWORD flags = disposition == OPEN_EXISTING ? FILE_FLAG_BACKUP_SEMANTICS : FILE_ATTRIBUTE_NORMAL;
    const HANDLE file =
        CreateFileW(unlimited(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                    disposition, flags, nullptr);
    return {file == INVALID_HANDLE_VALUE ? nullptr : file, CloseHandle};
}

std::optional<FileStatus> statusOf(HANDLE file)
{
    BY_HANDLE_FILE_INFORMATION info{};
    FILE_BASIC_INFO times{};
    if (!GetFileInformationByHandle(file, &info)
        || !GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times))
        return std::nullopt;
    FileStatus status{.device = info.dwVolumeSerialNumber,
                      .number = std::uint64_t{info.nFileIndexHigh} << 32U | info.nFileIndexLow,
                      .bytes = std::int64_t{info.nFileSizeHigh} << 32U | info.nFileSizeLow,
                      .modified = nanosecondsOf(times.LastWriteTime),
                      // FAT does not keep this time.
                      .changed =
                          nanosecondsOf(times.ChangeTime.QuadPart != 0 ? times.ChangeTime : times.LastWriteTime)};
    // NTFS and ReFS have this longer number, and give a new file a new one. FAT uses a deleted file's again.
    if (FILE_ID_INFO id{}; GetFileInformationByHandleEx(file, FileIdInfo, &id, sizeof id)) {
        const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(id.FileId);
        status.number = halves[0] ^ std::rotl(halves[1], 32);
    } else {
        status.created = nanosecondsOf(times.CreationTime);
    }
    return status;
}

std::optional<FileStatus> fileStatus(const Path& path)
{
    const OwnedHandle file = openShared(path, FILE_READ_ATTRIBUTES);
    return file ? statusOf(file.get()) : std::nullopt;
}

std::error_code writeFile(const Path& path, std::span<const std::string_view> parts)
{
    const OwnedHandle file = openShared(path, GENERIC_WRITE, CREATE_ALWAYS);
    if (!file)
        return errorUnless(false);
    // A network disk may refuse a larger write.
    constexpr std::size_t mostAtOnce = 16U << 20U;
    for (std::string_view rest : parts) {
        for (DWORD count = 0; !rest.empty(); rest.remove_prefix(count)) {
            if (!WriteFile(file.get(), rest.data(), static_cast<DWORD>(std::min(rest.size(), mostAtOnce)), &count,
                           nullptr))
                return errorUnless(false);
        }
    }
    return {};
}

std::error_code syncToDisk(const Path& path)
{
    // Windows documents no way to flush a folder. Instead, each rename waits for the disk.
    if (hasAttribute(path, FILE_ATTRIBUTE_DIRECTORY))
        return {};
    OwnedHandle file(nullptr, CloseHandle);
    const std::error_code error = retriedWhileHeld(path, [&] {
        file = openShared(path, GENERIC_WRITE);
        return file != nullptr;
    });
    return error ? error : errorUnless(FlushFileBuffers(file.get()));
}

std::error_code syncAllToDisk(std::span<const Path> paths)
{
    // Only an administrator may flush a whole disk.
    for (const Path& path : paths) {
        if (const std::error_code error = syncToDisk(path))
            return error;
    }
    return {};
}

std::error_code renameFile(const Path& from, const Path& to, IfTaken ifTaken)
{
    // ReplaceFile would keep more of the old file's attributes, but it has a moment at which neither file has the name.
    const bool replaces = ifTaken == IfTaken::Replace && !hasAttribute(from, FILE_ATTRIBUTE_DIRECTORY);
    const DWORD flags = MOVEFILE_WRITE_THROUGH | (replaces ? MOVEFILE_REPLACE_EXISTING : 0);
    return retriedWhileHeld(to,
                            [&] { return MoveFileExW(unlimited(from).c_str(), unlimited(to).c_str(), flags) != 0; });
}

std::error_code exchangeFolders(const Path& /*first*/, const Path& /*second*/)
{
    return std::make_error_code(std::errc::not_supported);
}

std::error_code removeFile(const Path& path)
{
    return retriedWhileHeld(path, [name = unlimited(path)] {
        return DeleteFileW(name.c_str()) || GetLastError() == ERROR_FILE_NOT_FOUND
            || GetLastError() == ERROR_PATH_NOT_FOUND;
    });
}

std::error_code makeFolder(const Path& path)
{
    const std::wstring name = unlimited(path);
    return errorUnless(CreateDirectoryW(name.c_str(), nullptr));
}

Path makeTemporaryFolder(const Path& prefix, std::error_code& error)
{
    std::random_device random;
    Path path;
    do {
        path = prefix.native() + std::to_wstring(random() % 1'000'000);
        error = makeFolder(path);
    } while (error.value() == ERROR_ALREADY_EXISTS);
    if (!error)
        SetFileAttributesW(unlimited(path).c_str(), FILE_ATTRIBUTE_HIDDEN);
    return path;
}

std::string nameForLibraries(const Path& path)
{
    const std::u8string name = Path(unlimited(path)).u8string();
    return {name.begin(), name.end()};
}

Path linkTarget(const Path& path)
{
    Path place = fullPath(path);
    if (!place.has_filename())
        place = place.parent_path();
    if (Path real = finalPath(place); !real.empty())
        return real;
    return place.has_filename() ? linkTarget(place.parent_path()) / place.filename() : place;
}

} // namespace bw::platform
