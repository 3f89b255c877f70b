// The table's rows: which there are, in what order, and what they show. Its selection is in table_range.cpp.

#include "app/editor/table/table_grid.h"

#include "app/editor/core/text.h"
#include "engine/content/variants.h"

#include <QColor>

#include <algorithm>

namespace bw::editor {

TableGrid::TableGrid(Project& project, Selection& selection)
    : m_project(project)
    , m_selection(selection)
{
    connect(&project, &Project::opened, this, &TableGrid::load);
    connect(&project, &Project::changed, this, &TableGrid::follow);
    connect(&selection, &Selection::selected, this, &TableGrid::followSelection);
    connect(&selection, &Selection::revealWanted, this, &TableGrid::reveal);
    connect(&selection, &Selection::severalSelected, this, &TableGrid::selectRowsOf);
    connect(this, &TableGrid::rangeChanged, this, [this] { m_selection.setRange(recordsInRange()); });
    connect(&m_columns, &TableColumns::changed, this, [this] {
        if (!m_cells)
            return;
        if (!m_sortedBy.isEmpty() && m_columns.indexOf(m_sortedBy) < 0)
            sortBy(-1, false);
        m_waitingUse = {};
        resumeWaiting();
        repaint();
    });
    connect(trials(), &BackgroundJob::finished, this, [this] {
        if (const auto use = std::exchange(m_waitingUse, {}))
            use();
        // A cell that is being typed in is about to move.
        if (m_arrangingWaits)
            m_project.commitTyping();
        resumeWaiting();
    });
}

void TableGrid::setShown(bool shown)
{
    if (shown == m_isShown)
        return;
    m_project.commitTyping();
    m_isShown = shown;
    load();
    emit shownChanged();
}

void TableGrid::load()
{
    if (m_kind != m_selection.record().kind) {
        m_filter.clear();
        m_sortedBy.clear();
        m_current = {};
    }
    m_kind = m_selection.record().kind;
    m_cells.reset();
    m_rows.clear();
    if (m_isShown) {
        m_columns.load(m_kind);
        m_cells = std::make_unique<TableCells>(m_project.content(), m_kind, m_columns);
    }
    arrange();
    followSelection();
}

void TableGrid::follow(const document::Change& change)
{
    if (!m_cells)
        return;
    const bool arrangingWaited = std::exchange(m_arrangingWaits, false);
    m_waitingUse = {};
    const auto makesColumns = [](const content::RecordId& id) {
        return id.kind == content::Kind::Stat || id.kind == content::Kind::Pool;
    };
    if (std::any_of(change.records.begin(), change.records.end(), makesColumns))
        m_columns.load(m_kind);
    // Done after loading the columns, since that repaints from the old content.
    m_columns.hits().forgetAfter(m_project.content(), change.records);
    m_cells = std::make_unique<TableCells>(m_project.content(), m_kind, m_columns);
    if (!arrangingWaited && std::find(change.lists.begin(), change.lists.end(), m_kind) == change.lists.end())
        repaint();
    else
        arrange();
}

void TableGrid::followSelection()
{
    if (!m_cells)
        return;
    if (m_selection.record().kind != m_kind) {
        load();
        return;
    }
    // The selection is notified of a change before the grid is. `follow` will find the row then.
    if (&m_cells->sheet().content().records(m_kind) != &m_project.content().records(m_kind))
        return;
    if (rowOfSelected() < 0 && m_selection.hasRecord()) {
        m_filter.clear();
        arrange();
    }
    const int row = rowOfSelected();
    if (row < 0 || row == m_current.y())
        return;
    // An undo selects one of the records that it changed, which should not collapse the selected range.
    if (range().contains(m_current.x(), row)) {
        m_current.setY(row);
        emit rangeChanged();
    } else {
        moveTo(row, m_current.x(), false);
    }
}

void TableGrid::reveal(const schema::Path& withinRecord, Reveal how)
{
    // An undo that is made in the table should be shown in the table.
    if (!m_cells || withinRecord.empty() || how == Reveal::Focus)
        return;
    const int column = m_columns.indexOf(toQt(schema::dotted(withinRecord)));
    if (column < 0) {
        setShown(false);
        return;
    }
    moveTo(m_current.y(), column, false);
    if (column == 0)
        emit namingWanted();
}

void TableGrid::arrange()
{
    trials()->cancel();
    m_waitingUse = {};
    m_arrangingWaits = false;
    if (m_cells) {
        // While the hits are being computed, the rows are shown without the filter or sort that needs them.
        m_rows = m_cells->filtered({}).value();
        m_arrangingWaits = m_cells->filterTriesHits(m_filter) && tryHitsOf(m_rows);
        auto rows = m_arrangingWaits ? m_rows : m_cells->filtered(m_filter);
        m_filterFault = rows ? QString() : translatedMessage(rows.error().message);
        if (rows)
            m_rows = std::move(*rows);
        const int column = m_columns.indexOf(m_sortedBy);
        const bool sortTriesHits = column >= 0 && m_columns.shown()[column].triesHits();
        m_arrangingWaits = m_arrangingWaits || (sortTriesHits && tryHitsOf(m_rows));
        if (column >= 0 && !(sortTriesHits && m_arrangingWaits))
            m_cells->sort(m_rows, m_columns.shown()[column], m_descending);
    }
    m_current = m_anchor = m_corner = clamped({m_current.x(), rowOfSelected()});
    emit rowsChanged();
    repaint();
}

bool TableGrid::tryHitsOf(std::span<const int> rows)
{
    const content::Content& content = m_cells->sheet().content();
    std::vector<std::string> skills;
    skills.reserve(rows.size());
    for (const int row : rows)
        skills.push_back(content.records(m_kind)[row]->key);
    return m_columns.hits().tryInBackground(content, std::move(skills));
}

void TableGrid::resumeWaiting()
{
    if (m_arrangingWaits && !trials()->running())
        arrange();
}

void TableGrid::whenHitsKnown(QRect cells, std::function<void()> use)
{
    const auto columns = std::span(m_columns.shown()).subspan(cells.left(), cells.width());
    if (std::any_of(columns.begin(), columns.end(), std::mem_fn(&TableColumn::triesHits))
        && (m_arrangingWaits || tryHitsOf(std::span(m_rows).subspan(cells.top(), cells.height()))))
        m_waitingUse = std::move(use);
    else
        use();
}

void TableGrid::stopTrials()
{
    trials()->cancel();
    m_waitingUse = {};
    if (!m_arrangingWaits)
        return;
    if (m_cells->filterTriesHits(m_filter))
        m_filter.clear();
    if (const int column = m_columns.indexOf(m_sortedBy); column >= 0 && m_columns.shown()[column].triesHits())
        m_sortedBy.clear();
    arrange();
}

void TableGrid::repaint()
{
    m_errors.clear();
    for (const schema::Problem& problem :
         m_cells ? std::span(m_project.problems()) : std::span<const schema::Problem>()) {
        if (const auto record = content::recordOf(problem.path); record && problem.severity == schema::Severity::Error)
            m_errors.emplace(*record, problem.path);
    }
    m_current = clamped(m_current);
    m_anchor = clamped(m_anchor);
    m_corner = clamped(m_corner);
    ++m_revision;
    emit cellsChanged();
    emit rangeChanged();
}

int TableGrid::rowOfSelected() const
{
    const auto found =
        std::find(m_rows.begin(), m_rows.end(), m_project.content().indexOf(m_kind, m_selection.record().key));
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

void TableGrid::setFilter(const QString& filter)
{
    m_project.commitTyping();
    m_filter = filter;
    arrange();
    moveTo(m_current.y(), m_current.x(), false);
}

QVariantList TableGrid::cells(int row) const
{
    QVariantList all;
    if (!m_cells || row < 0 || row >= rowCount())
        return all;
    const content::RecordPtr record = m_cells->record(m_rows[row]);
    for (const TableColumn& column : m_columns.shown()) {
        QVariantMap cell{{"text", m_cells->text(*record, column)}, {"faint", !RangeEdit::canChange(column)}};
        if (column.own) {
            const exchange::Sheet& sheet = m_cells->sheet();
            // The name stands for the whole record.
            const schema::Path place = column.own->id == "name" ? content::RecordId{m_kind, record->key}.path()
                                                                : sheet.placeOf(*record, *column.own);
            const content::RecordId owner = content::recordOf(place).value_or(content::RecordId());
            const auto [first, last] = m_errors.equal_range(owner);
            cell["faulty"] = std::any_of(
                first, last, [&place](const auto& error) { return schema::startsWith(error.second, place); });
            if (owner.kind == m_kind && !place.empty() && !content::ownsPlace(*record, std::span(place).subspan(2)))
                cell["faint"] = true;
            if (column.own->type->shape == schema::Shape::Flag)
                cell["flag"] = sheet.cell(*record, *column.own).flag();
            if (column.own->type->shape == schema::Shape::Color)
                cell["swatch"] = QColor(cell["text"].toString().left(7));
        }
        all << cell;
    }
    return all;
}

void TableGrid::sortBy(int column, bool descending)
{
    m_project.commitTyping();
    m_sortedBy = column >= 0 && column < std::ssize(m_columns.shown()) ? m_columns.shown()[column].id : QString();
    m_descending = descending;
    arrange();
}

} // namespace bw::editor
