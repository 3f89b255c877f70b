#include "app/platform/locks.h"

#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace bw::platform {
namespace {

bool isStillAt(int descriptor, const Path& path)
{
    struct stat opened { };
    struct stat named { };
    return ::fstat(descriptor, &opened) == 0 && ::stat(path.c_str(), &named) == 0 && opened.st_dev == named.st_dev
        && opened.st_ino == named.st_ino;
}

} // namespace

FileLock::FileLock(const Path& path)
{
    const int file = ::open(path.c_str(), O_WRONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return;
    // Locks one byte, far from those that SQLite locks. An OFD lock survives the closing of other descriptors.
    struct flock firstByte { };
    firstByte.l_type = F_WRLCK;
    firstByte.l_len = 1;
    const bool isRefused = ::fcntl(file, F_OFD_SETLK, &firstByte) != 0 && (errno == EAGAIN || errno == EACCES);
    // The process that held the lock a moment ago may have put another file in its place.
    m_isTaken = isRefused || !isStillAt(file, path);
    if (m_isTaken)
        ::close(file);
    else
        m_handle = file;
}

FileLock::~FileLock()
{
    if (isHeld())
        ::close(static_cast<int>(m_handle));
}

FolderLock::FolderLock(const Path& path, Mode mode)
{
    const int folder =
        ::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC | (mode == Mode::TryOnce ? O_NOFOLLOW : 0));
    if (folder >= 0 && ::flock(folder, mode == Mode::Wait ? LOCK_EX : LOCK_EX | LOCK_NB) != 0 && mode == Mode::TryOnce)
        ::close(folder);
    else
        m_handle = folder;
}

FolderLock::~FolderLock()
{
    if (isHeld())
        ::close(static_cast<int>(m_handle));
}

} // namespace bw::platform
