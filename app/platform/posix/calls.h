#pragma once

// What the code for Linux and for macOS shares.

#include "app/platform/files.h"

#include <cerrno>
#include <fcntl.h>
#include <unistd.h>

namespace bw::platform {

inline std::error_code errorUnless(bool succeeded)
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

// In unsigned arithmetic, because a file's time may be set to beyond the year 2262.
template <class Time>
std::int64_t nanosecondsOf(const Time& time)
{
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(time.tv_sec) * 1'000'000'000U + time.tv_nsec);
}

// Each system has its own call for this. It gives `not_supported` on a disk that cannot do it.
std::error_code renameUnlessTaken(const Path& from, const Path& to);

} // namespace bw::platform
