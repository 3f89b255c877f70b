#include "app/editor/pages/figure_rows.h"

namespace bw::editor {

QVariant FigureRows::data(const QModelIndex& index, int role) const
{
    return role == Qt::UserRole ? m_entries.value(index.row()) : QVariant();
}

void FigureRows::show(const QVariantList& entries)
{
    const int wanted = static_cast<int>(entries.size());
    if (wanted < count()) {
        beginRemoveRows({}, wanted, count() - 1);
        m_entries.resize(wanted);
        endRemoveRows();
    }
    for (int row = 0; row < count(); ++row) {
        if (std::exchange(m_entries[row], entries[row]) != entries[row])
            emit dataChanged(index(row), index(row));
    }
    if (wanted > count()) {
        beginInsertRows({}, count(), wanted - 1);
        m_entries = entries;
        endInsertRows();
    }
    emit countChanged();
}

} // namespace bw::editor
