#include "app/editor/record_list.h"

#include "app/editor/pictures.h"
#include "app/editor/record_detail.h"
#include "app/editor/text.h"

#include <algorithm>

namespace bw::editor {

RecordList::RecordList(Project& project, Selection& selection)
    : m_project(project)
    , m_selection(selection)
{
    connect(&project, &Project::changed, this, &RecordList::refill);
    connect(&selection, &Selection::selected, this, [this] {
        const content::RecordId& id = m_selection.record();
        const content::RecordPtr record = m_project.content().find(id.kind, id.key);
        if (id.kind != m_kind || (record && !passes(*record)))
            m_filter.clear();
        refill();
    });
}

int RecordList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant RecordList::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const content::Record& record = *m_rows[index.row()];
    const content::RecordId id{m_kind, record.key};
    switch (role) {
    case Title:
        return toQt(record.title());
    case Detail:
        return recordDetail(m_project.content(), id);
    case Picture:
        return thumbnailUrl(m_project.content(), id);
    case Errors: {
        const schema::Problems& problems = m_project.problems();
        return static_cast<int>(std::count_if(problems.begin(), problems.end(), [path = id.path()](const auto& each) {
            return each.severity == schema::Severity::Error && schema::startsWith(each.path, path);
        }));
    }
    default:
        return {};
    }
}

QHash<int, QByteArray> RecordList::roleNames() const
{
    return {{Title, "title"}, {Detail, "detail"}, {Picture, "picture"}, {Errors, "errors"}};
}

void RecordList::setFilter(const QString& filter)
{
    m_filter = filter;
    refill();
}

int RecordList::currentRow() const
{
    const auto found = std::find_if(m_rows.begin(), m_rows.end(),
                                    [this](const auto& row) { return row->key == m_selection.record().key; });
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

void RecordList::selectRow(int row)
{
    // First, since a name that is being typed may change a key.
    m_project.commitTyping();
    if (row >= 0 && row < rowCount())
        m_selection.select({m_kind, m_rows[row]->key});
}

bool RecordList::passes(const content::Record& record) const
{
    const auto matches = [wanted = m_filter.trimmed()](const std::string& text) {
        return toQt(text).contains(wanted, Qt::CaseInsensitive);
    };
    return m_filter.isEmpty() || matches(record.name) || matches(record.key)
        || std::any_of(record.tags.begin(), record.tags.end(), matches);
}

void RecordList::refill()
{
    const content::Kind kind = m_selection.record().kind;
    std::vector<content::RecordPtr> rows = m_project.content().records(kind);
    std::erase_if(rows, [this](const content::RecordPtr& record) { return !passes(*record); });

    // A reset would lose the scroll position, so an edit that keeps the count only repaints.
    if (kind == m_kind && rows.size() == m_rows.size()) {
        m_rows = std::move(rows);
        if (!m_rows.empty())
            emit dataChanged(index(0), index(rowCount() - 1));
    } else {
        beginResetModel();
        m_kind = kind;
        m_rows = std::move(rows);
        endResetModel();
    }
    emit rowsChanged();
}

} // namespace bw::editor
