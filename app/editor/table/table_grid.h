#pragma once

#include "app/editor/core/selection.h"
#include "app/editor/table/range_edit.h"

#include <QRect>

namespace bw::editor {

// The selected kind's records as rows, sorted and filtered, with a range of cells selected. The current row is the
// window's selected record. Rows keep their places while cells are edited, as in a spreadsheet.
class TableGrid : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the editor")
    // Whether the table is shown in place of the record list and the page. While hidden, it does no work.
    Q_PROPERTY(bool shown READ isShown WRITE setShown NOTIFY shownChanged)
    Q_PROPERTY(bw::editor::TableColumns* columns READ columns CONSTANT)
    Q_PROPERTY(int rowCount READ rowCount NOTIFY rowsChanged)
    Q_PROPERTY(int total READ total NOTIFY rowsChanged)
    Q_PROPERTY(QString filter READ filter WRITE setFilter NOTIFY rowsChanged)
    Q_PROPERTY(QString filterFault MEMBER m_filterFault NOTIFY rowsChanged)
    Q_PROPERTY(QString sortedBy MEMBER m_sortedBy NOTIFY rowsChanged)
    Q_PROPERTY(bool descending MEMBER m_descending NOTIFY rowsChanged)
    // Goes up whenever `cells` may give something else.
    Q_PROPERTY(int revision MEMBER m_revision NOTIFY cellsChanged)
    // In these, x is the column and y the row. `corner` is the end of the range that Shift moves.
    Q_PROPERTY(QPoint current READ current NOTIFY rangeChanged)
    Q_PROPERTY(QPoint corner MEMBER m_corner NOTIFY rangeChanged)
    Q_PROPERTY(QRect range READ range NOTIFY rangeChanged)
    // "6 cells · sum 120 · average 20"
    Q_PROPERTY(QString tally READ tally NOTIFY rangeChanged)
    // Runs while a sort, a filter or a copy waits for the hits of many skills to be computed.
    Q_PROPERTY(bw::editor::BackgroundJob* trials READ trials CONSTANT)

public:
    TableGrid(Project& project, Selection& selection);

    bool isShown() const { return m_isShown; }
    void setShown(bool shown);
    TableColumns* columns() { return &m_columns; }
    int rowCount() const { return static_cast<int>(m_rows.size()); }
    int total() const { return static_cast<int>(m_project.content().records(m_kind).size()); }
    QString filter() const { return m_filter; }
    void setFilter(const QString& filter);
    QPoint current() const { return m_current; }
    // Empty if there are no rows.
    QRect range() const;
    QString tally() const;
    BackgroundJob* trials() { return &m_columns.hits().job(); }

    // These need a range that is not empty.
    const TableCells& reader() const { return *m_cells; }
    const TableColumn& currentColumn() const { return m_columns.shown()[m_current.x()]; }
    content::RecordPtr currentRecord() const { return m_cells->record(m_rows[m_current.y()]); }
    RangeEdit editOf(QRect cells) const;
    void selectRange(QRect cells);
    // Calls `use` as soon as these cells' hits are known. The call is dropped if the rows or columns change first.
    void whenHitsKnown(QRect cells, std::function<void()> use);

    // For each column: {text, faulty, faint, flag, swatch}.
    Q_INVOKABLE QVariantList cells(int row) const;
    // Clamped to the table.
    Q_INVOKABLE void moveTo(int row, int column, bool extends);
    Q_INVOKABLE void selectAll();
    Q_INVOKABLE void selectColumn(int column);
    // A column of -1 goes back to the project's own order.
    Q_INVOKABLE void sortBy(int column, bool descending);
    // Cancels `trials` and whatever is waiting for it.
    Q_INVOKABLE void stopTrials();

signals:
    void shownChanged();
    void rowsChanged();
    void cellsChanged();
    void rangeChanged();
    // A new record is waiting for its name.
    void namingWanted();

private:
    void load();
    void follow(const document::Change& change);
    void followSelection();
    void selectRowsOf(const std::vector<content::RecordId>& records);
    void reveal(const schema::Path& withinRecord, Reveal how);
    void arrange();
    bool tryHitsOf(std::span<const int> rows);
    void resumeWaiting();
    void repaint();
    int rowOfSelected() const;
    std::vector<content::RecordId> recordsInRange() const;
    QPoint clamped(QPoint cell) const;

    Project& m_project;
    Selection& m_selection;
    TableColumns m_columns{m_project};
    std::unique_ptr<TableCells> m_cells;
    content::Kind m_kind = content::Kind::Hero;
    bool m_isShown = false;
    std::vector<int> m_rows; // Indexes among the kind's records.
    std::multimap<content::RecordId, schema::Path> m_errors;
    QString m_filter;
    QString m_filterFault;
    QString m_sortedBy;
    bool m_descending = false;
    bool m_arrangingWaits = false;
    std::function<void()> m_waitingUse;
    int m_revision = 0;
    QPoint m_current;
    QPoint m_anchor;
    QPoint m_corner;
};

} // namespace bw::editor
