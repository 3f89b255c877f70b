#include "app/storage/file_store.h"

#include "app/storage/backups.h"
#include "app/storage/files.h"
#include "app/storage/project_tables.h"
#include "app/storage/record_table.h"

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
    , m_header(m_file.reader.header())
{
}

FileStore::~FileStore()
{
    if (!m_written || !m_file.claim || !isAsLastSeen())
        return;
    // Every edit is already stored, so whatever fails here can wait for the next time.
    std::ignore = transact([](const Database& database) {
        // Only undo could have brought these back.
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
    return transact([&](const Database& database) { insertBytes(database, hash, bytes); });
}

std::optional<std::string> FileStore::bytes(const std::string& hash) const
{
    try {
        Statement select = m_file.reader.prepare("SELECT bytes FROM asset_bytes WHERE hash = ?");
        return select.with({hash}).step() ? std::optional(select.bytes(0)) : std::nullopt;
    } catch (const DatabaseError&) {
        return std::nullopt;
    }
}

std::optional<document::Obstacle> FileStore::obstacle()
{
    using Kind = document::Obstacle::Kind;
    const auto because = [](Kind kind, const tl::unexpected<schema::Problem>& failure) {
        return document::Obstacle{kind, failure.value().message};
    };
    const QString& path = m_file.path;
    if (const std::optional<FileStamp> now = FileStamp::of(path); !now || !now->isSameFile(m_file.identity))
        return because(Kind::Gone, fileFailure(path, "was moved, replaced or deleted while it was open."));
    if (const std::string cause = whyReadOnly(path); !cause.empty())
        return because(Kind::Unwritable, unwritten(path, cause));
    if (!m_file.claim || !m_file.claim->isHeld()) {
        m_file.claim = std::make_unique<FileClaim>(path);
        if (m_file.claim->isTakenByAnother())
            return because(Kind::InUse, inUse(path));
    }
    if (!isAsLastSeen() && !holdsTheSameContent())
        return because(Kind::Changed, changedByAnother(path));
    return std::nullopt;
}

void FileStore::release()
{
    m_writer.reset();
    m_file.claim.reset();
}

bool FileStore::isAsLastSeen() const
{
    return m_file.stamp && FileStamp::of(m_file.path) == m_file.stamp && m_file.reader.header() == m_header;
}

// A file that was only touched, or changed and put back, is no obstacle.
bool FileStore::holdsTheSameContent()
{
    const std::optional<FileStamp> stamp = FileStamp::of(m_file.path);
    if (stamp == m_stampOfOtherContent)
        return false;
    // Its cached pages cannot be trusted.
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
    if (const std::optional<document::Obstacle> found = obstacle())
        return schema::failure(found->message);
    schema::Result<void> outcome;
    bool mayHaveWritten = false;
    try {
        // With a rollback journal, unlike a write-ahead log, the file alone is whole after each commit: it can be
        // copied, moved or put in git while it is open.
        const Database& database = m_writer ? *m_writer : m_writer.emplace(m_file.path, Database::Mode::Existing);
        database.run("PRAGMA synchronous = FULL");
        database.run("BEGIN IMMEDIATE");
        if (!isAsLastSeen()) {
            database.rollBack();
            return changedByAnother(m_file.path);
        }
        mayHaveWritten = true;
        if (!m_written)
            createTables(database);
        write(database);
        database.run("COMMIT");
        m_written = true;
    } catch (const DatabaseError& error) {
        outcome = unwritten(m_file.path, error.what());
        // Closing it rolls back.
        m_writer.reset();
    }
    if (mayHaveWritten)
        restamp();
    return outcome;
}

void FileStore::restamp()
{
    m_file.stamp = FileStamp::of(m_file.path);
    m_header = m_file.reader.header();
}

} // namespace bw::storage
