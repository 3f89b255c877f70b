// The input is a sheet for the small project, under a line that gives the kind of its records: "skills".

#include "app/exchange/sheet/columns.h"
#include "app/exchange/sheet/csv.h"
#include "app/exchange/sheet/csv_export.h"
#include "app/exchange/sheet/csv_import.h"
#include "tests/fuzz/exercise.h"
#include "tests/fuzz/named_file.h"
#include "tests/runner/scratch.h"

namespace bw::fuzz {
namespace {

Reach runSheet(std::string_view input)
{
    static const testing::Scratch scratch;
    const NamedFile file = NamedFile::in(input);
    const content::Kind kind = content::kindOfKey(file.name).value_or(content::Kind::Enemy);
    const auto text =
        exchange::readSheetFile(scratch.write(QStringLiteral("sheet.csv"), QByteArray::fromStdString(file.bytes)));
    if (!text)
        return refused(text.error().message);
    const exchange::CsvImport plan = exchange::planCsvImport(smallProject(), kind, *text);
    if (schema::hasErrors(plan.problems)) {
        require(plan.edits.empty(), "A sheet with an error changes nothing.");
        return refused(plan.problems.back().message);
    }
    content::Content project = smallProject();
    for (const content::Edit& edit : plan.edits)
        require(content::apply(project, edit).has_value(), "What a sheet plans can be done.");
    std::vector<content::RecordId> changed;
    changed.reserve(plan.changes.size());
    for (const exchange::CsvImport::Change& change : plan.changes)
        changed.push_back(change.record);
    return exerciseProject(project, changed);
}

std::vector<std::string> sheetSeeds()
{
    std::vector<std::string> seeds{
        "enemies\n\xEF\xBB\xBF"
        "Bestiary;;\r\n\r\nName;mhp (points);Base\r\nOne;\"1 234,5\";\r\nNew one;1.200,5;two\r\n"
        "Total;9;\r\n",
        "skills\nkey\tAmount\tsp cost\ttags\none\t'-a.atk\t1,5\ta, b\nattack\t2\t3\t\n",
        "items\nkey|amount|cost.hp|overrides|base\n one |7|1||\ntwo||2|steps|one\n",
        "variables\nkey,holds\n#1,Switch\n"};
    for (const content::KindInfo& kind : content::kinds()) {
        const std::string key(kind.key);
        seeds.push_back(NamedFile{key, exchange::exportCsv(smallProject(), kind.kind).value()}.input());
        seeds.push_back(NamedFile{key, exchange::exportCsv(smallProject(), kind.kind, {"note"}).value()}.input());
    }
    return seeds;
}

// Fills in one cell, of a column that is added if need be.
std::string reshapeSheet(std::string_view input, Mutator& mutator)
{
    NamedFile file = NamedFile::in(input);
    const auto kind = content::kindOfKey(file.name);
    exchange::CsvRows rows = exchange::parseCsv(file.bytes, ',').value_or(exchange::CsvRows());
    if (!kind || rows.size() < 2 || rows.front().size() < 2)
        return mutator.scrambled(std::string(input));
    const std::vector<exchange::Column> columns = exchange::columnsOf(smallProject(), *kind);
    const exchange::Column& column = columns[mutator.below(columns.size())];
    exchange::CsvRow& header = rows.front();
    const std::size_t at = std::find(header.begin(), header.end(), column.id) - header.begin();
    if (at == header.size())
        header.push_back(mutator.oneIn(4) ? column.label : column.id);
    exchange::CsvRow& row = rows[1 + mutator.below(rows.size() - 1)];
    row.resize(header.size());
    const schema::Value value = mutator.drawn(*column.type, *column.field);
    row[at] = mutator.oneIn(4) ? mutator.scrambled(row[at]) : value.isText() ? value.text() : schema::toJson(value);
    file.bytes.clear();
    for (const exchange::CsvRow& cells : rows)
        file.bytes += exchange::csvLine(cells, ',');
    return file.input();
}

} // namespace

Target sheetsTarget()
{
    return {"sheets", runSheet, sheetSeeds, reshapeSheet};
}

} // namespace bw::fuzz
