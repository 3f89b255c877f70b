#include "app/storage/record_table.h"

#include "engine/parallel/on_thread.h"
#include "engine/parallel/parallel.h"
#include "engine/schema/conform.h"
#include "engine/schema/json.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace bw::storage {
namespace {

using schema::Shape;
using schema::Value;

constexpr std::string_view positionColumn = "_position";
// Positions lie far apart, so that a record can go between two others without touching their rows.
constexpr double positionGap = 1 << 20;

std::string_view columnType(Shape shape)
{
    if (shape == Shape::Flag || shape == Shape::Whole)
        return "INTEGER";
    return shape == Shape::Number ? "REAL" : "TEXT";
}

schema::Result<Value> fromCell(const schema::Field* field, const Value& cell)
{
    if (field && !field->type().isScalar())
        return schema::parseJson(cell.text());
    return field && field->type().shape == Shape::Flag ? Value(cell.number() != 0) : cell;
}

// Clears `more` after the last row, since another step would start again.
std::vector<Value::List> nextRows(Statement& rows, bool& more)
{
    constexpr std::size_t maxAtOnce = 512;
    std::vector<Value::List> batch;
    while (more && batch.size() < maxAtOnce) {
        more = rows.step();
        if (!more)
            break;
        Value::List& cells = batch.emplace_back(rows.columnCount());
        for (std::size_t column = 0; column < cells.size(); ++column)
            cells[column] = rows.value(static_cast<int>(column));
    }
    return batch;
}

} // namespace

RecordTable::RecordTable(const Database& database, content::Kind kind)
    : m_database(database)
    , m_kind(content::info(kind))
    , m_name(fmt::format("\"{}\"", m_kind.key))
{
}

void RecordTable::create() const
{
    const std::vector<std::string> present = columnsInFile();
    std::vector<std::string> missingAssets;
    for (const schema::Field& field : m_kind.type().fields) {
        if (std::find(present.begin(), present.end(), field.key) == present.end())
            missingAssets.push_back(fmt::format("\"{}\" {}", field.key, columnType(field.type().shape)));
    }
    if (present.empty()) {
        m_database.run(fmt::format("CREATE TABLE {} ({}, {} INTEGER NOT NULL, PRIMARY KEY (key)) STRICT", m_name,
                                   fmt::join(missingAssets, ", "), positionColumn));
        return;
    }
    for (const std::string& column : missingAssets)
        m_database.run(fmt::format("ALTER TABLE {} ADD COLUMN {}", m_name, column));
}

schema::Result<void> RecordTable::readInto(content::Content& content) const
{
    if (columnsInFile().empty())
        return {};
    Statement rows = m_database.prepare(fmt::format("SELECT * FROM {} ORDER BY {}", m_name, positionColumn));
    std::vector<std::pair<std::string, const schema::Field*>> columns;
    columns.reserve(rows.columnCount());
    for (int column = 0; column < rows.columnCount(); ++column)
        columns.emplace_back(rows.columnName(column), m_kind.type().field(rows.columnName(column)));
    // Most cells hold their field's default, which a new record has already.
    const Value::List usualRow = rowOf(*m_kind.decode(m_kind.type().defaults()), 0);
    Value::List usualCells;
    for (const auto& [name, field] : columns) {
        const Value usual = field ? usualRow[1 + (field - m_kind.type().fields.data())] : Value();
        usualCells.push_back(usual.isFlag() ? Value(usual.flag() ? 1 : 0) : usual);
    }

    const auto recordFrom = [&](const Value::List& cells) -> schema::Result<content::RecordPtr> {
        Value record;
        record.editObject().reserve(cells.size());
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const auto& [name, field] = columns[column];
            if (cells[column].isNull() || name == positionColumn || cells[column] == usualCells[column])
                continue;
            schema::Result<Value> value = fromCell(field, cells[column]);
            if (!value)
                return schema::failure(value.error().message, {std::string(m_kind.key), record["key"].text(), name});
            record.editObject().push_back({name, std::move(*value)});
        }
        return content.admit(m_kind.kind, record);
    };
    bool more = true;
    for (std::vector<Value::List> batch = nextRows(rows, more); !batch.empty();) {
        // SQLite is read by one thread, which meanwhile fetches the next batch.
        const auto fetch = [&] { return nextRows(rows, more); };
        auto next = more ? parallel::onThread(fetch) : std::async(std::launch::deferred, fetch);
        std::vector<schema::Result<content::RecordPtr>> records(batch.size());
        parallel::parallelFor(std::ssize(batch), {.batchSize = 64}, [&](parallel::Worker& worker) {
            while (const auto row = worker.next())
                records[*row] = recordFrom(batch[*row]);
        });
        for (std::size_t row = 0; row < batch.size(); ++row) {
            // A batch is checked as a whole, so an earlier row of the same batch may have used the key or reached the
            // record limit.
            const std::size_t count = content.records(m_kind.kind).size();
            if (records[row]
                && (count == content::maxRecordsOfAKind || content.find(m_kind.kind, (*records[row])->key)))
                records[row] = recordFrom(batch[row]);
            if (!records[row])
                return tl::unexpected(records[row].error());
            content.insert(m_kind.kind, count, std::move(*records[row]));
        }
        batch = next.get();
    }
    return {};
}

void RecordTable::writeAll(const content::Content& content) const
{
    Statement upsert = prepareUpsert();
    double position = 0;
    for (const content::RecordPtr& record : content.records(m_kind.kind))
        upsert.with(rowOf(*record, position += positionGap)).step();
}

void RecordTable::write(const content::Content& content, const std::vector<std::string>& keys) const
{
    std::vector<std::size_t> changed;
    for (const std::string& key : keys) {
        if (const int index = content.indexOf(m_kind.kind, key); index >= 0)
            changed.push_back(index);
        else
            m_database.run(fmt::format("DELETE FROM {} WHERE key = ?", m_name), {key});
    }
    std::sort(changed.begin(), changed.end());

    // Each run of changed records is spread between the unchanged ones on either side of it.
    const content::Records& records = content.records(m_kind.kind);
    Statement upsert = prepareUpsert();
    for (std::size_t start = 0, end = 0; start < changed.size(); start = end) {
        for (end = start + 1; end < changed.size() && changed[end] == changed[end - 1] + 1;)
            ++end;
        const std::size_t first = changed[start];
        const std::size_t count = end - start;
        const auto spacing = [&](double low) {
            return first + count == records.size()
                ? positionGap
                : std::floor((positionOf(*records[first + count]).number() - low) / static_cast<double>(count + 1));
        };
        const auto lowest = [&] { return first == 0 ? 0 : positionOf(*records[first - 1]).number(); };
        if (spacing(lowest()) < 1)
            renumber(records);
        double position = lowest();
        const double step = spacing(position);
        for (std::size_t index = first; index < first + count; ++index)
            upsert.with(rowOf(*records[index], position += step)).step();
    }
}

std::vector<std::string> RecordTable::columnsInFile() const
{
    std::vector<std::string> names;
    for (Statement columns = m_database.prepare(fmt::format("PRAGMA table_info({})", m_name)); columns.step();)
        names.push_back(columns.bytes(1));
    return names;
}

Statement RecordTable::prepareUpsert() const
{
    std::string columns(positionColumn);
    std::string marks = "?";
    for (const schema::Field& field : m_kind.type().fields) {
        columns += fmt::format(", \"{}\"", field.key);
        marks += ", ?";
    }
    return m_database.prepare(fmt::format("REPLACE INTO {} ({}) VALUES ({})", m_name, columns, marks));
}

Value::List RecordTable::rowOf(const content::Record& record, double position) const
{
    const Value value = m_kind.encode(record);
    Value::List row{position};
    for (const schema::Field& field : m_kind.type().fields) {
        const schema::Type& type = field.type();
        const Value& held = value[field.key];
        // Defaults are left out of the JSON, since they are most of a step and would be slow to read back.
        row.push_back(type.isScalar()
                          ? held
                          : schema::toJson(type.shape == Shape::List ? schema::withoutDefaults(type, held) : held));
    }
    return row;
}

Value RecordTable::positionOf(const content::Record& record) const
{
    return m_database.run(fmt::format("SELECT {} FROM {} WHERE key = ?", positionColumn, m_name), {record.key});
}

void RecordTable::renumber(const content::Records& records) const
{
    Statement update = m_database.prepare(fmt::format("UPDATE {} SET {} = ? WHERE key = ?", m_name, positionColumn));
    double position = 0;
    for (const content::RecordPtr& record : records)
        update.with({position += positionGap, record->key}).step();
}

} // namespace bw::storage
