#pragma once

#include "app/document/store.h"
#include "app/storage/database.h"

#include <functional>

namespace bw::storage {

// Adds whatever tables and columns the file lacks.
void createTables(const Database& database);
void insertBytes(const Database& database, const std::string& hash, std::string_view bytes);

// An open project file. Each commit is one transaction, on the disk before it returns.
class FileStore : public document::Store {
public:
    FileStore(Database database, QString path);
    FileStore(const FileStore&) = delete;
    FileStore& operator=(const FileStore&) = delete;
    ~FileStore() override;

    schema::Result<void> commit(const content::Content& after, const document::Change& change) override;
    schema::Result<void> addBytes(const std::string& hash, std::string_view bytes) override;
    std::optional<std::string> bytes(const std::string& hash) const override;

private:
    schema::Result<void> transact(const std::function<void()>& write);

    Database m_database;
    QString m_path;
    bool m_written = false;
};

} // namespace bw::storage
