#include "app/storage/file_claim.h"

#include <QFile>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace bw::storage {
namespace {

FileStamp stampFrom(const struct stat& status)
{
    return {status.st_dev, status.st_ino, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
}

bool isStillAt(int descriptor, const QString& path)
{
    struct stat status { };
    const std::optional<FileStamp> named = FileStamp::of(path);
    return ::fstat(descriptor, &status) == 0 && named && named->isSameFile(stampFrom(status));
}

} // namespace

std::optional<FileStamp> FileStamp::of(const QString& path)
{
    struct stat status { };
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return std::nullopt;
    return stampFrom(status);
}

FileClaim::FileClaim(const QString& path)
    : m_descriptor(::open(QFile::encodeName(path).constData(), O_WRONLY | O_CLOEXEC | O_NONBLOCK))
{
    if (m_descriptor < 0)
        return;
    // One byte, far from those that SQLite locks. This kind of lock outlasts the closing of other descriptors.
    struct flock firstByte { };
    firstByte.l_type = F_WRLCK;
    firstByte.l_len = 1;
    const bool isRefused = ::fcntl(m_descriptor, F_OFD_SETLK, &firstByte) != 0 && (errno == EAGAIN || errno == EACCES);
    // Whoever held it a moment ago may have put another file in its place.
    m_isTaken = isRefused || !isStillAt(m_descriptor, path);
    if (m_isTaken) {
        ::close(m_descriptor);
        m_descriptor = -1;
    }
}

FileClaim::~FileClaim()
{
    if (m_descriptor >= 0)
        ::close(m_descriptor);
}

} // namespace bw::storage
