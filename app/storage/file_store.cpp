#include "app/storage/file_store.h"

#include "app/storage/files.h"
#include "app/storage/record_table.h"

#include <map>

namespace bw::storage {

void createTables(const Database& database)
{
    for (const content::KindInfo& kind : content::kinds())
        RecordTable(database, kind.kind).create();
    database.run("CREATE TABLE IF NOT EXISTS asset_bytes (hash TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT");
}

void insertBytes(const Database& database, const std::string& hash, std::string_view bytes)
{
    database.prepare("INSERT OR IGNORE INTO asset_bytes VALUES (?, ?)").with({hash}).withBytes(2, bytes).step();
}

FileStore::FileStore(Database database, QString path)
    : m_database(std::move(database))
    , m_path(std::move(path))
{
}

FileStore::~FileStore()
{
    if (!m_written || m_database.hasMoved())
        return;
    try {
        // Only undo could have brought these back.
        m_database.run("DELETE FROM asset_bytes WHERE hash NOT IN (SELECT hash FROM assets)");
        // Without the log, the closed file can be read from a read-only folder.
        m_database.run("PRAGMA journal_mode = DELETE");
    } catch (const DatabaseError&) {
        // Every edit is already stored, so the tidying can wait for the next time.
        return;
    }
}

schema::Result<void> FileStore::commit(const content::Content& after, const document::Change& change)
{
    std::map<content::Kind, std::vector<std::string>> keys;
    for (const content::RecordId& record : change.records)
        keys[record.kind].push_back(record.key);
    return transact([&] {
        for (const auto& [kind, ofKind] : keys)
            RecordTable(m_database, kind).write(after, ofKind);
    });
}

schema::Result<void> FileStore::addBytes(const std::string& hash, std::string_view bytes)
{
    return transact([&] { insertBytes(m_database, hash, bytes); });
}

std::optional<std::string> FileStore::bytes(const std::string& hash) const
{
    try {
        Statement select = m_database.prepare("SELECT bytes FROM asset_bytes WHERE hash = ?");
        return select.with({hash}).step() ? std::optional(select.bytes(0)) : std::nullopt;
    } catch (const DatabaseError&) {
        return std::nullopt;
    }
}

schema::Result<void> FileStore::transact(const std::function<void()>& write)
{
    if (m_database.hasMoved())
        return fileFailure(m_path,
                           "was moved, replaced or deleted while it was open, so the change was not made. "
                           "Save a copy to keep your work.");
    try {
        if (!m_written) {
            // A write-ahead log commits with one sync rather than three, which keeps a drag smooth.
            m_database.run("PRAGMA journal_mode = WAL");
            m_database.run("PRAGMA synchronous = FULL");
        }
        m_database.run("BEGIN IMMEDIATE");
        if (!m_written)
            createTables(m_database);
        write();
        m_database.run("COMMIT");
        m_written = true;
        return {};
    } catch (const DatabaseError& error) {
        m_database.rollBack();
        return fileFailure(m_path,
                           std::string("could not be written, so the change was not made: ") + error.what() + ".");
    }
}

} // namespace bw::storage
