#include "app/storage/file_store.h"

#include "app/storage/backups.h"
#include "app/storage/files.h"
#include "app/storage/project_tables.h"
#include "app/storage/record_table.h"
#include "app/storage/stop_signals.h"
#include "engine/schema/digest.h"

#include <fmt/format.h>

#include <map>

namespace bw::storage {
namespace {

tl::unexpected<schema::Problem> changedByAnother(const QString& path)
{
    return fileFailure(path, "was changed by another program while it was open, and will not be overwritten.");
}

} // namespace

FileStore::FileStore(Opened opened)
    : m_file(std::move(opened))
    , m_header(m_file.reader->header())
{
}

FileStore::~FileStore()
{
    if (!m_written || !m_file.fileLock || !isAsLastSeen())
        return;
    // Every edit is already stored, so whatever fails here can wait for the next time.
    std::ignore = transact([](const Database& database) {
        // Deletes unused asset bytes, which were kept only for undo.
        database.run("DELETE FROM asset_bytes WHERE hash NOT IN (SELECT hash FROM assets)");
    });
    std::ignore = backUp(m_file.path);
}

schema::Result<void> FileStore::commit(const content::Content& after, const document::Change& change)
{
    std::map<content::Kind, std::vector<std::string>> keys;
    for (const content::RecordId& record : change.records)
        keys[record.kind].push_back(record.key);
    return transact([&](const Database& database) {
               for (const auto& [kind, ofKind] : keys)
                   RecordTable(database, kind).write(after, ofKind);
           })
        .map([&] { m_file.content = after; });
}

schema::Result<void> FileStore::addBytes(const std::string& hash, std::string_view bytes)
{
    return transact([&](const Database& database) { insertBytes(database, hash, bytes); }).map([&] {
        const std::scoped_lock guard(m_bytesGuard);
        m_file.hashes.insert(hash);
        try {
            createBytesTable(m_added ? *m_added : m_added.emplace(Database::temporary()));
            insertBytes(*m_added, hash, bytes);
        } catch (const DatabaseError&) {
            // The bytes are in the file, and `bytes` will report an error if they are ever lost.
        }
    });
}

content::AssetFile FileStore::bytes(const std::string& hash) const
{
    const std::scoped_lock guard(m_bytesGuard);
    std::string cause = "another program has changed it since it was opened";
    try {
        std::optional<std::string> bytes = storedBytes(hash);
        // If the file was overwritten, SQLite may mix the pages that it remembers with the new ones.
        if (bytes && (fileStatus(m_file.path) == m_file.stamp || schema::sha256(*bytes) == hash))
            return bytes;
    } catch (const DatabaseError& error) {
        cause = error.what();
    }
    if (!m_file.hashes.contains(hash))
        return {};
    if (std::optional<std::string> spare = spareBytes(hash))
        return spare;
    return content::AssetFile::unread(
        fmt::format("The art and sound in “{}” could not be read: {}.", m_file.path.toStdString(), cause));
}

std::optional<std::string> FileStore::storedBytes(const std::string& hash) const
{
    return m_file.reader ? readBytes(*m_file.reader, hash)
                         : readBytes(Database(m_file.path, Database::Mode::ReadOnly), hash);
}

std::optional<std::string> FileStore::spareBytes(const std::string& hash) const
{
    const auto soundBytesIn = [&hash](const auto& open) -> std::optional<std::string> {
        try {
            std::optional<std::string> bytes = readBytes(open(), hash);
            return bytes && schema::sha256(*bytes) == hash ? bytes : std::nullopt;
        } catch (const DatabaseError&) {
            return std::nullopt;
        }
    };
    if (auto added = m_added ? soundBytesIn([this]() -> const Database& { return *m_added; }) : std::nullopt)
        return added;
    for (const Backup& backup : backupsAtPath(m_file.path)) {
        if (auto kept = soundBytesIn([&backup] { return Database(backup.path, Database::Mode::ReadOnly); }))
            return kept;
    }
    return std::nullopt;
}

std::optional<document::WriteBlocker> FileStore::writeBlocker()
{
    using Kind = document::WriteBlocker::Kind;
    const auto because = [](Kind kind, const tl::unexpected<schema::Problem>& failure) {
        return document::WriteBlocker{kind, failure.value().message};
    };
    const QString& path = m_file.path;
    if (const std::optional<platform::FileStatus> now = fileStatus(path); !now || !now->isSameFile(m_file.identity))
        return because(Kind::Gone, fileFailure(path, "was moved, replaced or deleted while it was open."));
    if (const std::string cause = whyReadOnly(path); !cause.empty())
        return because(Kind::Unwritable, writeFailure(path, cause));
    if (!m_file.fileLock || !m_file.fileLock->isHeld()) {
        m_file.fileLock = std::make_unique<platform::FileLock>(nativePath(path));
        if (m_file.fileLock->isTakenByAnother())
            return because(Kind::InUse, inUse(path));
    }
    if (!isAsLastSeen() && !holdsTheSameContent())
        return because(Kind::Changed, changedByAnother(path));
    return std::nullopt;
}

void FileStore::release()
{
    m_writer.reset();
    m_file.fileLock.reset();
    if (const std::scoped_lock guard(m_bytesGuard); !platform::canReplaceOpenFiles)
        m_file.reader.reset();
}

bool FileStore::isAsLastSeen() const
{
    return m_file.reader && m_file.stamp && fileStatus(m_file.path) == m_file.stamp
        && m_file.reader->header() == m_header;
}

// A file that was only touched, or changed and then restored, can still be written.
bool FileStore::holdsTheSameContent()
{
    const std::optional<platform::FileStatus> stamp = fileStatus(m_file.path);
    if (stamp == m_stampOfOtherContent)
        return false;
    // The connection's cached pages may be out of date.
    m_writer.reset();
    try {
        const Database database(m_file.path, Database::Mode::Existing);
        database.run("BEGIN");
        if (formatOf(database) != m_file.format || !checkPages(database) || readContent(database) != m_file.content) {
            m_stampOfOtherContent = stamp;
            return false;
        }
        restamp();
        return true;
    } catch (const DatabaseError&) {
        return false;
    }
}

schema::Result<void> FileStore::transact(const std::function<void(const Database&)>& write)
{
    if (const std::optional<document::WriteBlocker> found = writeBlocker())
        return schema::failure(found->message);
    // Delays Ctrl+C until the commit ends, so that no journal is left beside the file.
    const auto deferred = deferStop();
    schema::Result<void> outcome;
    bool mayHaveWritten = false;
    try {
        // With a rollback journal, unlike a write-ahead log, the file alone is whole after each commit: it can be
        // copied, moved or put in git while it is open.
        const Database& database = m_writer ? *m_writer : m_writer.emplace(m_file.path, Database::Mode::Existing);
        database.syncCommits();
        database.run("BEGIN IMMEDIATE");
        if (!isAsLastSeen()) {
            database.rollBack();
            return changedByAnother(m_file.path);
        }
        mayHaveWritten = true;
        if (!m_written) {
            createTables(database);
            insertProperty(database, idProperty, fileIdentity(m_file.path));
        }
        write(database);
        database.run("COMMIT");
        m_written = true;
    } catch (const DatabaseError& error) {
        outcome = writeFailure(m_file.path, error.what());
        // Closing the connection rolls the transaction back.
        m_writer.reset();
    }
    if (mayHaveWritten)
        restamp();
    return outcome;
}

void FileStore::restamp()
{
    const std::scoped_lock guard(m_bytesGuard);
    m_file.stamp = fileStatus(m_file.path);
    if (!m_file.reader)
        m_file.reader.emplace(m_file.path, Database::Mode::ReadOnly);
    m_header = m_file.reader->header();
}

} // namespace bw::storage
