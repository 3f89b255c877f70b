// The cells that are selected in the table.

#include "app/editor/table/table_grid.h"

#include <algorithm>
#include <set>

namespace bw::editor {

QPoint TableGrid::clamped(QPoint cell) const
{
    return {std::max(0, std::min(cell.x(), static_cast<int>(m_columns.shown().size()) - 1)),
            std::max(0, std::min(cell.y(), rowCount() - 1))};
}

QRect TableGrid::range() const
{
    return m_rows.empty() ? QRect() : QRect::span(clamped(m_anchor), clamped(m_corner));
}

std::vector<content::RecordId> TableGrid::recordsInRange() const
{
    std::vector<content::RecordId> records;
    const QRect cells = range();
    for (int row = cells.top(); row <= cells.bottom(); ++row)
        records.push_back({m_kind, m_cells->sheet().content().records(m_kind)[m_rows[row]]->key});
    return records;
}

QString TableGrid::tally() const
{
    constexpr int maxTallied = 20000;
    const QRect cells = range();
    const int count = cells.width() * cells.height();
    if (count < 2 || !m_cells)
        return {};
    double sum = 0;
    int numbers = 0;
    for (int row = cells.top(); row <= cells.bottom() && count <= maxTallied; ++row) {
        const content::RecordPtr record = m_cells->record(m_rows[row]);
        for (int at = cells.left(); at <= cells.right(); ++at) {
            const TableColumn& column = m_columns.shown()[at];
            // Trying every skill's hit would make a long selection lag.
            if (column.triesHits() && count > maxTallied / 100)
                return tr("%1 cells").arg(count);
            if (const std::optional<double> number = m_cells->number(*record, column)) {
                sum += *number;
                ++numbers;
            }
        }
    }
    return numbers == 0
        ? tr("%1 cells").arg(count)
        : tr("%1 cells · sum %2 · average %3").arg(count).arg(figureText(sum), figureText(sum / numbers));
}

RangeEdit TableGrid::editOf(QRect cells) const
{
    return {*m_cells, std::span(m_rows).subspan(cells.top(), cells.height()),
            std::span(m_columns.shown()).subspan(cells.left(), cells.width())};
}

void TableGrid::moveTo(int row, int column, bool extends)
{
    m_corner = clamped({column, row});
    if (!extends)
        m_current = m_anchor = m_corner;
    emit rangeChanged();
    if (m_cells && !m_rows.empty())
        m_selection.select({m_kind, currentRecord()->key});
}

void TableGrid::selectRange(QRect cells)
{
    if (!cells.contains(m_current))
        moveTo(cells.top(), cells.left(), false);
    m_anchor = cells.topLeft();
    m_corner = cells.bottomRight();
    emit rangeChanged();
}

// A range has no gaps, so if the sort or the filter parts the records, only the current row stays selected.
void TableGrid::selectRowsOf(const std::vector<content::RecordId>& records)
{
    if (!m_cells || m_rows.empty())
        return;
    std::set<int> positions;
    for (const content::RecordId& record : records)
        positions.insert(m_project.content().indexOf(record.kind, record.key));
    const auto isWanted = [&positions](int position) { return positions.contains(position); };
    const auto first = std::find_if(m_rows.begin(), m_rows.end(), isWanted);
    const auto count = static_cast<int>(std::find_if_not(first, m_rows.end(), isWanted) - first);
    selectRange(count > 0 && count == std::ssize(records)
                    ? QRect(m_current.x(), static_cast<int>(first - m_rows.begin()), 1, count)
                    : QRect(m_current, m_current));
}

void TableGrid::selectAll()
{
    if (!m_rows.empty())
        selectRange({0, 0, static_cast<int>(m_columns.shown().size()), rowCount()});
}

void TableGrid::selectColumn(int column)
{
    if (m_rows.empty())
        return;
    moveTo(m_current.y(), column, false);
    selectRange({m_current.x(), 0, 1, rowCount()});
}

} // namespace bw::editor
