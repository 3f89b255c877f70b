#include "app/platform/locks.h"

#include "app/platform/windows/calls.h"

#include <bit>
#include <string>

namespace bw::platform {
namespace {

// A locked range cannot even be read by others, so this byte lies far past the end of any file.
OVERLAPPED lockedByte()
{
    OVERLAPPED place{};
    place.OffsetHigh = 1U << 30U;
    return place;
}

} // namespace

FileLock::FileLock(const Path& path)
{
    // Opened only for reading, so that a program that shares a file with no writer can still read it.
    OwnedHandle file = openShared(path, GENERIC_READ);
    const DWORD attributes = GetFileAttributesW(unlimited(path).c_str());
    if (!file || (attributes & (FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_DIRECTORY)) != 0)
        return;
    OVERLAPPED place = lockedByte();
    m_isTaken = !LockFileEx(file.get(), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place)
        && GetLastError() == ERROR_LOCK_VIOLATION;
    if (!m_isTaken)
        m_handle = std::bit_cast<Handle>(file.release());
}

FileLock::~FileLock()
{
    if (!isHeld())
        return;
    // Closing alone frees the lock too, but perhaps not at once.
    OVERLAPPED place = lockedByte();
    UnlockFileEx(std::bit_cast<HANDLE>(m_handle), 0, 1, 0, &place);
    CloseHandle(std::bit_cast<HANDLE>(m_handle));
}

// A folder cannot be locked on Windows. The lock is held by whoever has made a kernel object named after the folder,
// which lasts until its last handle is closed. Unlike a mutex, that belongs to no one thread.
FolderLock::FolderLock(const Path& path, Mode mode)
{
    const DWORD attributes = GetFileAttributesW(unlimited(path).c_str());
    const std::optional<FileStatus> folder = fileStatus(path);
    if (!folder || (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0
        || (mode == Mode::TryOnce && (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0))
        return;
    const std::wstring name =
        LR"(Global\Battlewright-folder-)" + std::to_wstring(folder->device) + L'-' + std::to_wstring(folder->number);
    for (;; Sleep(10)) {
        SetLastError(ERROR_SUCCESS);
        OwnedHandle object(CreateEventW(nullptr, TRUE, FALSE, name.c_str()), CloseHandle);
        // Access is denied to another user's object.
        const bool isTaken = GetLastError() == ERROR_ALREADY_EXISTS || GetLastError() == ERROR_ACCESS_DENIED;
        if (object && !isTaken)
            m_handle = std::bit_cast<Handle>(object.release());
        if (!isTaken || mode == Mode::TryOnce)
            return;
    }
}

FolderLock::~FolderLock()
{
    if (isHeld())
        CloseHandle(std::bit_cast<HANDLE>(m_handle));
}

} // namespace bw::platform
