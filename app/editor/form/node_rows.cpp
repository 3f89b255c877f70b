#include "app/editor/form/node_rows.h"

#include <algorithm>

namespace bw::editor {

NodeRows::NodeRows(FormNode& list)
    : QAbstractListModel(&list)
    , m_list(list)
{
}

int NodeRows::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_nodes.size());
}

QVariant NodeRows::data(const QModelIndex& index, int role) const
{
    return role == Qt::UserRole ? QVariant::fromValue(at(index.row())) : QVariant();
}

void NodeRows::follow(const schema::Value::List& before, const schema::Value::List& after)
{
    // What differs lies in [first, oldEnd) before and in [first, newEnd) after.
    int first = 0;
    int oldEnd = static_cast<int>(before.size());
    int newEnd = static_cast<int>(after.size());
    while (first < std::min(oldEnd, newEnd) && before[first] == after[first])
        ++first;
    while (first < std::min(oldEnd, newEnd) && before[oldEnd - 1] == after[newEnd - 1]) {
        --oldEnd;
        --newEnd;
    }

    if (newEnd > oldEnd)
        insertNodes(oldEnd, newEnd, after);
    else if (newEnd < oldEnd)
        removeNodes(newEnd, oldEnd);
    else if (newEnd - first > 1 && before[first] == after[newEnd - 1])
        moveNode(first, newEnd - 1);
    else if (newEnd - first > 1 && before[newEnd - 1] == after[first])
        moveNode(newEnd - 1, first);

    for (std::size_t row = 0; row < after.size(); ++row)
        m_nodes[row]->update(after[row]);
}

void NodeRows::insertNodes(int first, int end, const schema::Value::List& values)
{
    beginInsertRows({}, first, end - 1);
    for (int row = first; row < end; ++row) {
        NodePlace place{&m_list.form(), &m_list, std::to_string(row), &m_list.type().element(), m_list.field()};
        m_nodes.insert(m_nodes.begin() + row, makeNode(std::move(place), values[row]));
    }
    renumber();
    endInsertRows();
}

void NodeRows::removeNodes(int first, int end)
{
    for (int row = first; row < end; ++row)
        m_nodes[row]->retire();
    beginRemoveRows({}, first, end - 1);
    m_nodes.erase(m_nodes.begin() + first, m_nodes.begin() + end);
    renumber();
    endRemoveRows();
}

void NodeRows::moveNode(int from, int to)
{
    beginMoveRows({}, from, from, {}, to > from ? to + 1 : to);
    FormNode* node = m_nodes[from];
    m_nodes.erase(m_nodes.begin() + from);
    m_nodes.insert(m_nodes.begin() + to, node);
    renumber();
    endMoveRows();
}

void NodeRows::renumber()
{
    for (std::size_t row = 0; row < m_nodes.size(); ++row)
        m_nodes[row]->setKey(std::to_string(row));
}

} // namespace bw::editor
