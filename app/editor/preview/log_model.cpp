#include "app/editor/preview/log_model.h"

#include "app/editor/preview/reason_list.h"
#include "engine/wording/explanation.h"

namespace bw::editor {
namespace {

enum LogRole { LogTurnRole = Qt::UserRole, LogLineRole, LogHeadlineRole, LogTweakRole, LogExplainedRole, LogEventRole };

} // namespace

// The stage's lines, with one for each tweak in its place among them.
std::vector<LogModel::Row> LogModel::takeNewRows()
{
    std::vector<Row> rows;
    if (!m_stage)
        return rows;
    const battle::Battle& battle = m_stage->battle();
    const stage::Story& story = m_stage->scene().story;
    const std::vector<playthrough::PlayedTweak>& tweaks = m_stage->playthrough().tweaks();
    rows.reserve(story.log.size() - m_linesTaken + tweaks.size() - m_tweaksTaken);
    const auto takeTweaksUpTo = [&](std::size_t event) {
        for (; m_tweaksTaken < tweaks.size() && tweaks[m_tweaksTaken].event <= event; ++m_tweaksTaken) {
            const playthrough::PlayedTweak& played = tweaks[m_tweaksTaken];
            rows.push_back({{battle.events()[played.event - 1].turn,
                             wording::tweakText(battle.rules(), story.narrator.names(), played), true, played.event},
                            true});
        }
    };
    for (; m_linesTaken < story.log.size(); ++m_linesTaken) {
        const stage::LogLine& line = story.log[m_linesTaken];
        takeTweaksUpTo(line.event);
        rows.push_back({line, false, wording::isExplained(battle, line.event)});
    }
    takeTweaksUpTo(story.told);
    return rows;
}

void LogModel::replace(const stage::Stage* stage)
{
    m_stage = stage;
    m_linesTaken = m_tweaksTaken = 0;
    std::vector<Row> rows = takeNewRows();
    if (const int count = static_cast<int>(rows.size()); count < rowCount()) {
        beginRemoveRows({}, count, rowCount() - 1);
        m_rows.resize(rows.size());
        endRemoveRows();
    }
    std::move(rows.begin(), rows.begin() + rowCount(), m_rows.begin());
    if (!m_rows.empty())
        emit dataChanged(index(0), index(rowCount() - 1));
    append(rows.begin() + rowCount(), rows.end());
    if (m_openRow >= 0)
        open(m_openRow);
}

void LogModel::extend(const stage::Stage* stage)
{
    if (stage != m_stage)
        return replace(stage);
    std::vector<Row> rows = takeNewRows();
    append(rows.begin(), rows.end());
}

void LogModel::append(std::vector<Row>::iterator first, std::vector<Row>::iterator last)
{
    if (first == last)
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(last - first) - 1);
    m_rows.insert(m_rows.end(), std::make_move_iterator(first), std::make_move_iterator(last));
    endInsertRows();
}

void LogModel::toggle(int row)
{
    open(row == m_openRow ? -1 : row);
}

void LogModel::open(int row)
{
    const bool opens = row >= 0 && row < rowCount() && m_rows[row].explained;
    m_openRow = opens ? row : -1;
    m_reasons = opens ? reasonList(wording::explain(m_stage->playthrough(), m_rows[row].line.event)) : QVariantList();
    emit openChanged();
}

int LogModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant LogModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const Row& row = m_rows[index.row()];
    switch (role) {
    case LogTurnRole:
        return index.row() > 0 && m_rows[index.row() - 1].line.turn == row.line.turn ? QString()
                                                                                     : QString::number(row.line.turn);
    case LogLineRole:
        return QString::fromStdString(row.line.text);
    case LogHeadlineRole:
        return row.line.headline;
    case LogTweakRole:
        return row.tweak;
    case LogExplainedRole:
        return row.explained;
    case LogEventRole:
        return static_cast<int>(row.line.event);
    default:
        return {};
    }
}

QHash<int, QByteArray> LogModel::roleNames() const
{
    return {{LogTurnRole, "turn"},   {LogLineRole, "line"},           {LogHeadlineRole, "headline"},
            {LogTweakRole, "tweak"}, {LogExplainedRole, "explained"}, {LogEventRole, "eventIndex"}};
}

} // namespace bw::editor
