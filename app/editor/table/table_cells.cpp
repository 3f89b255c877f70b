#include "app/editor/table/table_cells.h"

#include "app/editor/core/text.h"
#include "app/editor/translation/translated_summary.h"
#include "engine/schema/json.h"

#include <QCollator>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace bw::editor {

TableCells::TableCells(const content::Content& content, content::Kind kind, TableColumns& columns)
    : m_sheet(content, kind)
    , m_columns(columns)
{
}

content::RecordPtr TableCells::record(int index) const
{
    const content::RecordPtr& own = m_sheet.content().records(m_sheet.kind())[index];
    return own->base.empty() ? own : m_sheet.shown(own->key);
}

QString TableCells::text(const content::Record& record, const TableColumn& column) const
{
    if (!column.own) {
        const std::optional<double> figure = number(record, column);
        return figure ? figureText(*figure) : QString();
    }
    if (column.own->id == "name")
        return toQt(record.title());
    const schema::Value value = m_sheet.cell(record, *column.own);
    if (value.isNull() || (value.isText() && value.text().empty()))
        return {};
    return translatedSummary(m_sheet.content(), *column.own->type, column.own->field, value).simplified();
}

std::optional<double> TableCells::number(const content::Record& record, const TableColumn& column) const
{
    if (column.own)
        return numberIn(*column.own, m_sheet.cell(record, *column.own));
    return column.figure ? column.figure->valueFor(m_sheet, record, m_columns.hits()) : std::nullopt;
}

bool TableCells::mentions(const content::Record& record, const QStringList& words) const
{
    QString all = toQt(record.name) + u' ' + toQt(record.key);
    for (const std::string& tag : record.tags)
        all += u' ' + toQt(tag);
    for (const TableColumn& column : m_columns.shown()) {
        const schema::Shape shape = column.own ? column.own->type->shape : schema::Shape::Number;
        if (shape == schema::Shape::Link || shape == schema::Shape::Choice || shape == schema::Shape::Text)
            all += u' ' + text(record, column);
    }
    return std::all_of(words.begin(), words.end(),
                       [&all](const QString& word) { return all.contains(word, Qt::CaseInsensitive); });
}

std::optional<schema::Result<ColumnFormula>> TableCells::testIn(const QString& filter) const
{
    static const QRegularExpression comparison(QStringLiteral("[<>=]"));
    static const QRegularExpression loneEquals(QStringLiteral("(?<![<>=!])=(?!=)"));
    if (!filter.contains(comparison))
        return std::nullopt;
    return ColumnFormula::compile(QString(filter).replace(loneEquals, QStringLiteral("==")).toStdString(),
                                  m_columns.all(), m_sheet.kind());
}

bool TableCells::filterTriesHits(const QString& filter) const
{
    const auto test = testIn(filter);
    return test && *test && (*test)->triesHits();
}

schema::Result<std::vector<int>> TableCells::filtered(const QString& filter) const
{
    const auto test = testIn(filter);
    if (test && !*test)
        return tl::unexpected(test->error());
    const QStringList words = filter.split(u' ', Qt::SkipEmptyParts);
    std::vector<int> rows;
    for (int index = 0; index < std::ssize(m_sheet.content().records(m_sheet.kind())); ++index) {
        if (test ? (*test)->valueFor(m_sheet, *record(index), m_columns.hits()).value_or(0) != 0
                 : words.isEmpty() || mentions(*record(index), words))
            rows.push_back(index);
    }
    return rows;
}

void TableCells::sort(std::vector<int>& rows, const TableColumn& column, bool descending) const
{
    struct Keyed {
        int row = 0;
        double number = 0;
        QString text;
        bool isText = false;
        bool isBlank = false;
    };
    // The C locale would put "Slime 10" before "Slime 2", and "ogre" after "Zombie".
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    std::vector<Keyed> keyed;
    keyed.reserve(rows.size());
    for (const int row : rows) {
        const content::RecordPtr shown = record(row);
        if (const std::optional<double> figure = number(*shown, column)) {
            keyed.push_back({row, *figure});
        } else {
            const QString words = column.own ? text(*shown, column) : QString();
            keyed.push_back({row, 0, words, true, words.isEmpty()});
        }
    }
    // Qt's sort keys would be quicker, but on Windows they compare wrongly.
    const auto less = [&collator](const Keyed& one, const Keyed& other) {
        if (one.isText && other.isText)
            return collator.compare(one.text, other.text) < 0;
        return !one.isText && (other.isText || one.number < other.number);
    };
    std::stable_sort(keyed.begin(), keyed.end(), [&](const Keyed& one, const Keyed& other) {
        return one.isBlank != other.isBlank ? other.isBlank : descending ? less(other, one) : less(one, other);
    });
    std::transform(keyed.begin(), keyed.end(), rows.begin(), [](const Keyed& each) { return each.row; });
}

QString figureText(double number)
{
    const double places = std::abs(number) < 1 ? 1e4 : 1e2;
    return toQt(schema::numberText(std::round(number * places) / places));
}

} // namespace bw::editor
