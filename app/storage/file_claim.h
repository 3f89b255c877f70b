#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace bw::storage {

// Enough to tell that a file has been replaced or written to.
struct FileStamp {
    std::uint64_t device = 0;
    std::uint64_t inode = 0;
    std::int64_t bytes = 0;
    std::int64_t seconds = 0;
    std::int64_t nanoseconds = 0;

    static std::optional<FileStamp> of(const QString& path);
    bool isSameFile(const FileStamp& other) const { return device == other.device && inode == other.inode; }
    bool operator==(const FileStamp&) const = default;
};

// The sole right to change or replace a file, among Battlewright's processes. It leaves nothing on the disk, follows
// the file when that is moved, and ends with its process, however that ends.
class FileClaim {
public:
    // Never waits. A file that is missing or read-only is neither held nor taken.
    explicit FileClaim(const QString& path);
    FileClaim(const FileClaim&) = delete;
    FileClaim& operator=(const FileClaim&) = delete;
    ~FileClaim();

    bool isHeld() const { return m_descriptor >= 0; }
    bool isTakenByAnother() const { return m_isTaken; }

private:
    int m_descriptor = -1;
    bool m_isTaken = false;
};

} // namespace bw::storage
