#pragma once

#include "app/document/store.h"
#include "app/platform/locks.h"
#include "app/storage/database.h"
#include "app/storage/disk.h"

#include <functional>
#include <mutex>
#include <set>

namespace bw::storage {

// An open project file. Each commit is one transaction, and is on disk before it returns. It writes only while it holds
// the file lock, and while the file still holds what it last read or wrote.
class FileStore : public document::Store {
public:
    struct Opened {
        QString path;
        // Never writes, so it is safe to keep after the file has been moved. Where an open file cannot be replaced,
        // `release` closes it.
        std::optional<Database> reader;
        content::Content content;
        int format = 0;
        // The file's status when the content was read. Without it, the content is compared before the first commit.
        std::optional<platform::FileStatus> stamp;
        platform::FileStatus identity;
        std::unique_ptr<platform::FileLock> fileLock;
        std::set<std::string> hashes; // The hashes of the asset bytes that the file is known to have held.
    };

    explicit FileStore(Opened opened);
    FileStore(const FileStore&) = delete;
    FileStore& operator=(const FileStore&) = delete;
    ~FileStore() override;

    schema::Result<void> commit(const content::Content& after, const document::Change& change) override;
    schema::Result<void> addBytes(const std::string& hash, std::string_view bytes) override;
    // Bytes that can no longer be read from the file are read from its backups.
    content::AssetFile bytes(const std::string& hash) const override;
    std::optional<document::WriteBlocker> writeBlocker() override;
    void release() override;

private:
    bool isAsLastSeen() const;
    std::optional<std::string> storedBytes(const std::string& hash) const;
    std::optional<std::string> spareBytes(const std::string& hash) const;
    void restamp();
    bool holdsTheSameContent();
    schema::Result<void> transact(const std::function<void(const Database&)>& write);

    Opened m_file;
    // SQLite's header, whose change counter detects commits that are too close together for the file's time to show.
    std::string m_header;
    std::optional<platform::FileStatus> m_stampOfOtherContent;
    std::optional<Database> m_writer;
    bool m_written = false;
    // A second copy of the bytes added since the file was opened, which no backup has yet.
    std::optional<Database> m_added;
    // Guards `m_added`, the reader, the stamp and the hashes, since `bytes` is called from any thread.
    mutable std::mutex m_bytesGuard;
};

} // namespace bw::storage
