#include "app/storage/project_tables.h"

#include "app/storage/record_table.h"
#include "engine/content/looks/looks.h"
#include "engine/pack/manifest.h"

#include <QtEndian>

#include <fmt/format.h>

namespace bw::storage {
namespace {

bool hasTable(const Database& database, std::string_view name)
{
    return !database.run("SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name = ?", {std::string(name)}).isNull();
}

} // namespace

bool isProjectHeader(const std::string& header)
{
    constexpr int idOffset = 68;
    return header.starts_with("SQLite format 3") && qFromBigEndian<qint32>(&header[idOffset]) == applicationId;
}

int formatOf(const Database& database)
{
    return static_cast<int>(database.run("PRAGMA user_version").number());
}

void createTables(const Database& database)
{
    for (const content::KindInfo& kind : content::kinds())
        RecordTable(database, kind.kind).create();
    createBytesTable(database);
    database.run("CREATE TABLE IF NOT EXISTS properties (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT");
}

void createBytesTable(const Database& database)
{
    database.run("CREATE TABLE IF NOT EXISTS asset_bytes (hash TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT");
}

std::string readProperty(const Database& database, const std::string& name)
{
    if (!hasTable(database, "properties"))
        return {};
    return database.run("SELECT value FROM properties WHERE name = ?", {name}).text();
}

void insertProperty(const Database& database, const std::string& name, const std::string& value)
{
    database.run("INSERT OR IGNORE INTO properties VALUES (?, ?)", {name, value});
}

std::vector<std::string> storedHashes(const Database& database)
{
    std::vector<std::string> hashes;
    if (hasTable(database, "asset_bytes")) {
        for (Statement rows = database.prepare("SELECT hash FROM asset_bytes"); rows.step();)
            hashes.push_back(rows.bytes(0));
    }
    return hashes;
}

std::optional<std::string> readBytes(const Database& database, const std::string& hash)
{
    Statement select = database.prepare("SELECT bytes FROM asset_bytes WHERE hash = ?");
    return select.with({hash}).step() ? std::optional(select.bytes(0)) : std::nullopt;
}

void insertBytes(const Database& database, const std::string& hash, std::string_view bytes)
{
    database.prepare("INSERT OR IGNORE INTO asset_bytes VALUES (?, ?)").with({hash}).withBytes(2, bytes).step();
}

schema::Result<void> insertContent(const Database& database, const content::Content& content,
                                   const content::AssetBytes& assetBytes)
{
    for (const content::KindInfo& kind : content::kinds())
        RecordTable(database, kind.kind).writeAll(content);
    for (const content::RecordPtr& record : content.records(content::Kind::Asset)) {
        const std::string& hash = static_cast<const content::Asset&>(*record).hash;
        const content::AssetFile bytes = assetBytes && !hash.empty() ? assetBytes(hash) : content::AssetFile();
        if (!bytes.fault.empty())
            return schema::failure(bytes.fault);
        if (bytes)
            insertBytes(database, hash, *bytes);
    }
    return {};
}

schema::Result<void> checkLimits(const Database& database)
{
    for (const content::KindInfo& kind : content::kinds()) {
        const std::string onePast =
            fmt::format("SELECT 1 FROM \"{}\" LIMIT 1 OFFSET {}", kind.key, content::maxRecordsOfAKind);
        if (hasTable(database, kind.key) && !database.run(onePast).isNull())
            return schema::failure(fmt::format("has too many {}. A project may hold at most {} records of a kind.",
                                               kind.key, content::maxRecordsOfAKind));
    }
    const std::string tooLarge = fmt::format("SELECT 1 FROM asset_bytes WHERE length(bytes) > {}", pack::maxEntry);
    if (hasTable(database, "asset_bytes") && !database.run(tooLarge).isNull())
        return schema::failure(
            fmt::format("has an asset larger than {} MB, which is the most for one.", pack::maxEntry >> 20U));
    return {};
}

schema::Result<void> checkPages(const Database& database)
{
    if (const std::string verdict = database.run("PRAGMA quick_check(1)").text(); verdict != "ok")
        return schema::failure(verdict.substr(verdict.rfind('\n') + 1));
    return {};
}

schema::Result<content::Content> readContent(const Database& database)
{
    content::Content content;
    for (const content::KindInfo& kind : content::kinds()) {
        if (const auto read = RecordTable(database, kind.kind).readInto(content); !read)
            return tl::unexpected(read.error());
    }
    return content;
}

} // namespace bw::storage
