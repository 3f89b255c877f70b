#pragma once

// What the calls into Windows share.

#include "app/platform/files.h"

#include <windows.h>

#include <memory>

namespace bw::platform {

using OwnedHandle = std::unique_ptr<void, decltype(&CloseHandle)>;

inline std::error_code errorUnless(bool succeeded)
{
    return {succeeded ? 0 : static_cast<int>(GetLastError()), std::system_category()};
}

// The path in a form that Windows takes at any length.
std::wstring unlimited(const Path& path);

// Opens a file or a folder, and leaves other programs free to read, write, rename or delete it. Null on failure.
OwnedHandle openShared(const Path& path, DWORD access, DWORD disposition = OPEN_EXISTING);

std::optional<FileStatus> statusOf(HANDLE file);

} // namespace bw::platform
