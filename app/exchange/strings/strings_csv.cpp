#include "app/exchange/sheet/cells.h"
#include "app/exchange/sheet/csv.h"
#include "app/exchange/sheet/spreadsheet_text.h"
#include "app/exchange/strings/strings_file.h"
#include "engine/schema/text.h"

#include <fmt/format.h>

namespace bw::exchange {
namespace {

using content::TranslationStatus;

constexpr std::array<std::string_view, 5> statusWords{"missing", "outdated", "faulty", "model-translated", "done"};
constexpr std::size_t noColumn = std::string::npos;

struct StringColumns {
    char separator = ',';
    std::size_t header = 0; // The offset of its row in the text.
    std::size_t id = noColumn;
    std::size_t source = noColumn;
    std::size_t translation = noColumn;
    std::size_t status = noColumn;
    std::size_t language = noColumn;
};

std::optional<StringColumns> findStringColumns(std::string_view text)
{
    constexpr std::size_t lowestHeader = 50;
    for (const char separator : {',', ';', '\t', '|'}) {
        std::size_t row = 0;
        // Line by line, since a quote in a later row may not make sense with this separator.
        for (std::size_t start = 0; start < text.size() && row < lowestHeader; ++row) {
            const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
            const CsvRows line = parseCsv(text.substr(start, end - start), separator).value_or(CsvRows());
            const auto column = [&line](std::string_view name, std::string_view other = {}) {
                for (std::size_t index = 0; !line.empty() && index < line[0].size(); ++index) {
                    if (const std::string cell = schema::lowered(schema::trimmed(line[0][index]));
                        cell == name || (!other.empty() && cell == other))
                        return index;
                }
                return noColumn;
            };
            const StringColumns columns{separator,
                                        start,
                                        column("id"),
                                        column("source"),
                                        column("translation", "target"),
                                        column("status"),
                                        column("language")};
            if (columns.id != noColumn && columns.translation != noColumn)
                return columns;
            start = end + (text.substr(end, 2) == "\r\n" ? 2 : 1);
        }
    }
    return std::nullopt;
}

// A leading apostrophe keeps a spreadsheet from running the text as a formula, or reading it as a number or a date.
std::string asCell(const std::string& text)
{
    return isAlteredBySpreadsheets(text) ? '\'' + text : guarded(text);
}

std::string fromStringCell(const CsvRow& row, std::size_t column)
{
    const std::string_view cell = column < row.size() ? std::string_view(row[column]) : "";
    return std::string(cell.starts_with('\'') && isAlteredBySpreadsheets(cell.substr(1)) ? cell.substr(1)
                                                                                         : unguarded(cell));
}

} // namespace

std::string toStringsCsv(const StringsFile& file)
{
    // The byte-order mark makes Excel read it as UTF-8.
    std::string text = "\ufeff" + csvLine({"id", "context", "source", "translation", "status", "language"}, ',');
    for (const StringsFile::Entry& entry : file.entries)
        text += csvLine({entry.id, asCell(entry.context), asCell(entry.source), asCell(entry.translation),
                         std::string(statusWords.at(static_cast<std::size_t>(entry.status))), file.language},
                        ',');
    return text;
}

schema::Result<StringsFile> fromStringsCsv(std::string_view text)
{
    const std::optional<StringColumns> columns = findStringColumns(text);
    if (!columns)
        return schema::failure(
            "No row names the columns “id” and “translation”. Keep the header that the export wrote.");
    const auto rows = parseCsv(text.substr(columns->header), columns->separator, {.emptiesBlankRows = true});
    if (!rows)
        return tl::unexpected(rows.error());
    StringsFile file;
    for (const CsvRow& row : std::span(*rows).subspan(1)) {
        const auto word = [&row](std::size_t column) {
            return schema::lowered(schema::trimmed(fromStringCell(row, column)));
        };
        StringsFile::Entry entry{word(columns->id), fromStringCell(row, columns->source),
                                 fromStringCell(row, columns->translation)};
        if (entry.id.empty() && !isFilledCell(entry.translation))
            continue;
        const std::string language = word(columns->language);
        if (!file.language.empty() && !language.empty() && language != file.language)
            return schema::failure(fmt::format("It holds both {} and {}. Save each language in a file of its own.",
                                               file.language, language));
        file.language = language.empty() ? file.language : language;
        entry.status = word(columns->status) == "outdated" ? TranslationStatus::Outdated : TranslationStatus::Done;
        entry.hasSource = columns->source != noColumn;
        file.entries.push_back(std::move(entry));
    }
    return file;
}

} // namespace bw::exchange
