#pragma once

// Locks between Battlewright's processes. They leave nothing on the disk, and end with their process, however it ends.

#include "app/platform/files.h"

namespace bw::platform {

// A descriptor or a HANDLE.
using Handle = std::intptr_t;
constexpr Handle noHandle = -1;

// The sole right to change or replace a file. It follows the file when that is moved.
class FileLock {
public:
    // Never waits. If the file is missing or read-only, `isHeld` and `isTakenByAnother` are both false.
    explicit FileLock(const Path& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    bool isHeld() const { return m_handle != noHandle; }
    bool isTakenByAnother() const { return m_isTaken; }

private:
    Handle m_handle = noHandle;
    bool m_isTaken = false;
};

// The sole right to change what is in a folder.
class FolderLock {
public:
    enum class Mode {
        Wait, // On a file system that has no locks, this counts as held.
        TryOnce, // Also refuses a symbolic link.
    };

    FolderLock(const Path& path, Mode mode);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

    // False if the folder is missing or unreadable, or if TryOnce found another process holding it.
    bool isHeld() const { return m_handle != noHandle; }

private:
    Handle m_handle = noHandle;
};

} // namespace bw::platform
