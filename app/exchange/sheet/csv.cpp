#include "app/exchange/sheet/csv.h"

#include "engine/schema/text.h"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace bw::exchange {
namespace {

struct CsvCollector {
    CsvRows rows;
    CsvRow open;
    int lastEnd = 0;

    static void addCell(void* bytes, std::size_t size, void* self)
    {
        static_cast<CsvCollector*>(self)->open.emplace_back(size == 0 ? "" : static_cast<const char*>(bytes), size);
    }

    static void endRow(int end, void* self)
    {
        CsvCollector& collector = *static_cast<CsvCollector*>(self);
        // The parser reports the two halves of a Windows line end apart.
        if (end != '\n' || collector.lastEnd != '\r' || !collector.open.empty())
            collector.rows.push_back(std::exchange(collector.open, {}));
        collector.lastEnd = end;
    }
};

} // namespace

schema::Result<CsvRows> parseCsv(std::string_view text, char separator, std::size_t mostRows)
{
    constexpr std::size_t chunk = 4096;
    CsvCollector collector;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser, 16 * chunk);
    std::size_t at = 0;
    for (; at < text.size() && collector.rows.size() < mostRows; at += chunk)
        csv_parse(&parser, text.data() + at, std::min(chunk, text.size() - at), CsvCollector::addCell,
                  CsvCollector::endRow, &collector);
    // A stray quote inside a cell is only text, so strictness is for the end alone.
    csv_set_opts(&parser, CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI);
    const bool isOpen =
        at >= text.size() && csv_fini(&parser, CsvCollector::addCell, CsvCollector::endRow, &collector) != 0;
    csv_free(&parser);
    if (isOpen && collector.rows.size() < mostRows) {
        return schema::failure(fmt::format("Row {}, column {}: A quote opens here and never closes.",
                                           collector.rows.size() + 1, columnLetters(collector.open.size())));
    }
    return std::move(collector.rows);
}

std::string csvLine(const CsvRow& cells, char separator)
{
    // A spreadsheet that expects another separator would start a cell, and so perhaps a formula, after each of these.
    const char* special = separator == '\t' ? "\t\"\r\n" : ",;\t\"\r\n";
    std::string line;
    for (const std::string& cell : cells) {
        if (&cell != cells.data())
            line += separator;
        if (cell.find_first_of(special) == std::string::npos && cell == schema::trimmed(cell)) {
            line += cell;
            continue;
        }
        const std::size_t start = line.size();
        line.resize(start + csv_write(nullptr, 0, cell.data(), cell.size()));
        csv_write(&line[start], line.size() - start, cell.data(), cell.size());
    }
    return line + '\n';
}

std::string columnLetters(std::size_t index)
{
    constexpr std::size_t letters = 26;
    return (index < letters ? std::string() : columnLetters(index / letters - 1))
        + static_cast<char>('A' + index % letters);
}

} // namespace bw::exchange
