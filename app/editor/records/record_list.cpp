#include "app/editor/records/record_list.h"

#include "app/editor/core/pictures.h"
#include "app/editor/core/record_detail.h"
#include "app/editor/core/text.h"

#include <algorithm>

namespace bw::editor {

RecordList::RecordList(Project& project, Selection& selection)
    : m_project(project)
    , m_selection(selection)
{
    connect(&project, &Project::opening, this, [this] { m_filter = {}; });
    connect(&project, &Project::changed, this, &RecordList::follow);
    connect(&selection, &Selection::selected, this, &RecordList::showSelected);
    connect(&selection, &Selection::rangeChanged, this, &RecordList::markSelected);
}

int RecordList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_passing ? m_passing->size() : m_shown.records(m_kind).size());
}

QVariant RecordList::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const content::Record& record = recordAt(index.row());
    const content::RecordId id{m_kind, record.key};
    switch (role) {
    case Title:
        return toQt(record.title());
    case Key:
        return toQt(record.key);
    case Selected:
        return m_selectedKeys.contains(record.key) || id == m_selection.record();
    case Detail:
        return recordDetail(m_project.content(), id);
    case Picture:
        return thumbnailUrl(m_project.content(), id);
    case Errors: {
        const schema::Problems& problems = m_project.document()->problemsOf(id);
        return static_cast<int>(std::count_if(problems.begin(), problems.end(), [](const schema::Problem& each) {
            return each.severity == schema::Severity::Error;
        }));
    }
    default:
        return {};
    }
}

QHash<int, QByteArray> RecordList::roleNames() const
{
    return {{Title, "title"},   {Detail, "detail"}, {Picture, "picture"},
            {Errors, "errors"}, {Key, "key"},       {Selected, "selected"}};
}

void RecordList::setFilter(const QString& filter)
{
    m_filter.text = filter;
    m_selection.setRange({}); // A command should not act on rows that are out of sight.
    refill();
}

void RecordList::setFacet(const QString& facet)
{
    m_filter.facet = facet;
    m_selection.setRange({});
    refill();
}

int RecordList::currentRow() const
{
    return rowOf(m_selection.record().key);
}

void RecordList::selectRow(int row)
{
    // Commits typing first, since a new name may change a key.
    m_project.commitTyping();
    if (row >= 0 && row < rowCount())
        selectRows(row, row, row);
}

void RecordList::toggleRow(int row)
{
    m_project.commitTyping();
    if (row < 0 || row >= rowCount())
        return;
    const content::RecordId clicked{m_kind, recordAt(row).key};
    std::vector<content::RecordId> records = m_selection.records();
    std::erase_if(records, [this](const content::RecordId& id) { return rowOf(id.key) < 0; });
    const bool adds = std::erase(records, clicked) == 0;
    if (adds)
        records.push_back(clicked);
    if (records.empty())
        return;
    std::sort(records.begin(), records.end(),
              [this](const auto& one, const auto& other) { return rowOf(one.key) < rowOf(other.key); });
    const content::RecordId shown = adds  ? clicked
        : m_selection.record() == clicked ? records.front()
                                          : m_selection.record();
    m_selection.selectSeveral(records, shown);
    m_anchorKey = shown.key;
}

void RecordList::extendTo(int row)
{
    m_project.commitTyping();
    if (row < 0 || row >= rowCount())
        return;
    int anchor = m_selectedKeys.contains(m_anchorKey) ? rowOf(m_anchorKey) : currentRow();
    anchor = anchor < 0 ? row : anchor;
    selectRows(std::min(anchor, row), std::max(anchor, row), row);
    m_anchorKey = recordAt(anchor).key;
}

void RecordList::selectAll()
{
    m_project.commitTyping();
    if (rowCount() > 0)
        selectRows(0, rowCount() - 1, std::max(0, currentRow()));
}

void RecordList::selectRows(int first, int last, int shown)
{
    std::vector<content::RecordId> records;
    for (int row = first; row <= last; ++row)
        records.push_back({m_kind, recordAt(row).key});
    m_anchorKey = recordAt(shown).key;
    m_selection.selectSeveral(records, records[shown - first]);
}

void RecordList::markSelected()
{
    m_selectedKeys.clear();
    for (content::RecordId& record : m_selection.records())
        m_selectedKeys.insert(std::move(record.key));
    if (rowCount() > 0)
        emit dataChanged(index(0), index(rowCount() - 1), {Selected});
}

const content::Record& RecordList::recordAt(int row) const
{
    return *m_shown.records(m_kind)[m_passing ? (*m_passing)[row] : row];
}

int RecordList::rowOf(const std::string& key) const
{
    const int position = m_shown.indexOf(m_kind, key);
    if (!m_passing)
        return position;
    const auto found = std::lower_bound(m_passing->begin(), m_passing->end(), position);
    return found != m_passing->end() && *found == position ? static_cast<int>(found - m_passing->begin()) : -1;
}

// Most edits move no rows, so the other records are not examined.
void RecordList::follow(const document::Change& change)
{
    const content::Content& content = m_project.content();
    const auto movesARow = [&](const content::RecordId& id) {
        const int position = id.kind == m_kind ? content.indexOf(id.kind, id.key) : -1;
        if (position < 0)
            return false;
        const std::string& former = m_shown.records(m_kind)[position]->key;
        const bool tookAPlace = former != id.key && content.find(m_kind, former);
        return tookAPlace
            || (m_passing
                && m_filter.passes(m_project, m_kind, *content.records(m_kind)[position]) != (rowOf(former) >= 0));
    };
    if (content.records(m_kind).size() != m_shown.records(m_kind).size() || m_filter.watchesOthers()
        || std::any_of(change.records.begin(), change.records.end(), movesARow)) {
        refill();
        return;
    }
    m_shown = content;
    repaint();
}

void RecordList::showSelected()
{
    const content::RecordId& id = m_selection.record();
    const bool isSameList = id.kind == m_kind && &m_shown.records(m_kind) == &m_project.content().records(m_kind);
    if (isSameList && currentRow() >= 0) {
        emit rowsChanged();
        return;
    }
    if (id.kind != m_kind)
        m_filter = {};
    refill();
    if (m_selection.hasRecord() && currentRow() < 0) {
        m_filter = {};
        refill();
    }
}

void RecordList::refill()
{
    const content::Kind kind = m_selection.record().kind;
    std::optional<std::vector<int>> passing;
    if (!m_filter.isEmpty())
        passing = m_filter.passingPositions(m_project, kind);

    // A model reset would lose the scroll position and recreate every row. So within a kind, rows are only added or
    // removed at the end.
    const int count = static_cast<int>(passing ? passing->size() : m_project.content().records(kind).size());
    const int countBefore = rowCount();
    const bool resets = kind != m_kind;
    if (resets)
        beginResetModel();
    else if (count > countBefore)
        beginInsertRows({}, countBefore, count - 1);
    else if (count < countBefore)
        beginRemoveRows({}, count, countBefore - 1);
    m_kind = kind;
    m_shown = m_project.content();
    m_passing = std::move(passing);
    if (resets) {
        endResetModel();
        emit rowsChanged();
        return;
    }
    if (count > countBefore)
        endInsertRows();
    else if (count < countBefore)
        endRemoveRows();
    repaint();
}

void RecordList::repaint()
{
    if (rowCount() > 0)
        emit dataChanged(index(0), index(rowCount() - 1));
    emit rowsChanged();
}

} // namespace bw::editor
