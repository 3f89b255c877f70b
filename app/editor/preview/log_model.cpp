#include "app/editor/preview/log_model.h"

namespace bw::editor {
namespace {

enum LogRole { LogTurnRole = Qt::UserRole, LogLineRole, LogHeadlineRole };

} // namespace

void LogModel::replace(const std::vector<stage::LogLine>& lines)
{
    const int count = static_cast<int>(lines.size());
    if (count < rowCount()) {
        beginRemoveRows({}, count, rowCount() - 1);
        m_lines.resize(lines.size());
        endRemoveRows();
    }
    std::copy_n(lines.begin(), m_lines.size(), m_lines.begin());
    if (!m_lines.empty())
        emit dataChanged(index(0), index(rowCount() - 1));
    extend(lines);
}

void LogModel::extend(const std::vector<stage::LogLine>& lines)
{
    if (lines.size() <= m_lines.size())
        return;
    beginInsertRows({}, rowCount(), static_cast<int>(lines.size()) - 1);
    m_lines.insert(m_lines.end(), lines.begin() + rowCount(), lines.end());
    endInsertRows();
}

int LogModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

QVariant LogModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const stage::LogLine& line = m_lines[index.row()];
    switch (role) {
    case LogTurnRole:
        return index.row() > 0 && m_lines[index.row() - 1].turn == line.turn ? QString() : QString::number(line.turn);
    case LogLineRole:
        return QString::fromStdString(line.text);
    case LogHeadlineRole:
        return line.headline;
    default:
        return {};
    }
}

QHash<int, QByteArray> LogModel::roleNames() const
{
    return {{LogTurnRole, "turn"}, {LogLineRole, "line"}, {LogHeadlineRole, "headline"}};
}

} // namespace bw::editor
