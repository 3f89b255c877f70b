#include "app/storage/database.h"

#include "app/storage/disk.h"

#include <QFileInfo>

#include <sqlite3.h>

#include <system_error>

namespace bw::storage {
namespace {

constexpr int headerBytes = 100;
constexpr int busyMilliseconds = 2000;

// SQLite's own words for these speak of databases, or hide the cause.
std::string causeOf(sqlite3* connection, int code)
{
    if (code == SQLITE_FULL)
        return "the disk is full";
    if (code == SQLITE_BUSY)
        return "another program is using it";
    // A failed commit has been rolled back by now, and SQLite has forgotten the system's error.
    const int known = sqlite3_system_errno(connection);
    const std::error_code systemError =
        known != 0 ? std::error_code(known, std::system_category()) : std::error_code(errno, std::generic_category());
    if ((code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && systemError)
        return systemError.message();
    return sqlite3_errmsg(connection);
}

int checked(sqlite3* connection, int code)
{
    if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE)
        throw DatabaseError(code, causeOf(connection, code));
    return code;
}

int openFlags(Database::Mode mode)
{
    return SQLITE_OPEN_FULLMUTEX | (mode == Database::Mode::ReadOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE)
        | (mode == Database::Mode::Create ? SQLITE_OPEN_CREATE : 0);
}

int bindScalar(sqlite3_stmt* statement, int parameter, const schema::Value& value)
{
    if (value.isFlag())
        return sqlite3_bind_int(statement, parameter, value.flag() ? 1 : 0);
    if (value.isNumber())
        return sqlite3_bind_double(statement, parameter, value.number());
    // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLITE_TRANSIENT is -1 as a pointer.
    return sqlite3_bind_text64(statement, parameter, value.text().data(), value.text().size(), SQLITE_TRANSIENT,
                               SQLITE_UTF8);
}

} // namespace

Statement::Statement(sqlite3_stmt* statement)
    : m_statement(statement, sqlite3_finalize)
{
}

Statement& Statement::with(const schema::Value::List& parameters)
{
    sqlite3_reset(m_statement.get());
    int parameter = 0;
    for (const schema::Value& value : parameters)
        checked(sqlite3_db_handle(m_statement.get()), bindScalar(m_statement.get(), ++parameter, value));
    return *this;
}

Statement& Statement::withBytes(int parameter, std::string_view bytes)
{
    // A null pointer would bind NULL rather than an empty blob.
    checked(
        sqlite3_db_handle(m_statement.get()),
        sqlite3_bind_blob64(m_statement.get(), parameter, bytes.empty() ? "" : bytes.data(), bytes.size(), nullptr));
    return *this;
}

bool Statement::step()
{
    return checked(sqlite3_db_handle(m_statement.get()), sqlite3_step(m_statement.get())) == SQLITE_ROW;
}

int Statement::columnCount() const
{
    return sqlite3_column_count(m_statement.get());
}

std::string Statement::columnName(int column) const
{
    return sqlite3_column_name(m_statement.get(), column);
}

schema::Value Statement::value(int column) const
{
    switch (sqlite3_column_type(m_statement.get(), column)) {
    case SQLITE_NULL:
        return {};
    case SQLITE_INTEGER:
    case SQLITE_FLOAT:
        return sqlite3_column_double(m_statement.get(), column);
    default:
        return bytes(column);
    }
}

std::string Statement::bytes(int column) const
{
    const auto* start = static_cast<const char*>(sqlite3_column_blob(m_statement.get(), column));
    return start ? std::string(start, sqlite3_column_bytes(m_statement.get(), column)) : std::string();
}

// Absolute, or SQLite would give its own meaning to names such as ":memory:" and "file:x".
Database::Database(const QString& path, Mode mode)
    : Database(platform::nameForLibraries(nativePath(QFileInfo(path).absoluteFilePath())).c_str(), openFlags(mode))
{
}

Database::Database(const QByteArray& name, int flags)
    : m_connection(nullptr, sqlite3_close_v2)
{
    sqlite3* connection = nullptr;
    const int code = sqlite3_open_v2(name.constData(), &connection, flags, nullptr);
    m_connection.reset(connection);
    checked(connection, code);
    sqlite3_busy_timeout(connection, busyMilliseconds);
    // A project may come from anyone. Ours have no views or triggers, and one of those could run without end.
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
}

Statement Database::prepare(const std::string& sql) const
{
    sqlite3_stmt* statement = nullptr;
    checked(m_connection.get(), sqlite3_prepare_v2(m_connection.get(), sql.c_str(), -1, &statement, nullptr));
    return Statement(statement);
}

schema::Value Database::run(const std::string& sql, const schema::Value::List& parameters) const
{
    Statement statement = prepare(sql);
    if (!statement.with(parameters).step())
        return {};
    schema::Value first = statement.value(0);
    // A statement commits, and so can still fail, on its last step.
    while (statement.step()) { }
    return first;
}

void Database::rollBack() const noexcept
{
    sqlite3_exec(m_connection.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

std::string Database::header() const
{
    // Through SQLite's own descriptor, because closing a second one would drop this process's locks on the file.
    sqlite3_file* file = nullptr;
    sqlite3_file_control(m_connection.get(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    std::string bytes(headerBytes, '\0');
    if (file && file->pMethods)
        file->pMethods->xRead(file, bytes.data(), headerBytes, 0);
    return bytes;
}

Database Database::temporary()
{
    return {QByteArray(""), openFlags(Mode::Create)};
}

Database Database::temporaryCopy() const
{
    Database copy = temporary();
    sqlite3* into = copy.m_connection.get();
    sqlite3_backup* copying = sqlite3_backup_init(into, "main", m_connection.get(), "main");
    if (!copying)
        throw DatabaseError(sqlite3_errcode(into), sqlite3_errmsg(into));
    // sqlite3_backup_finish does not report that a step was blocked by a lock, and the copy would look like an empty
    // project.
    const int stepped = sqlite3_backup_step(copying, -1);
    checked(into, sqlite3_backup_finish(copying));
    checked(into, stepped);
    return copy;
}

void Database::syncCommits() const
{
    // Deleting the journal is what commits, and only EXTRA syncs the folder after that.
    run("PRAGMA synchronous = EXTRA");
}

} // namespace bw::storage
