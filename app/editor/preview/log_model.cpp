#include "app/editor/preview/log_model.h"

#include "app/editor/preview/reason_list.h"
#include "engine/wording/explanation.h"

namespace bw::editor {
namespace {

enum LogRole { LogTurnRole = Qt::UserRole, LogLineRole, LogHeadlineRole, LogTweakRole, LogExplainedRole, LogEventRole };

} // namespace

// The stage's lines, with one for each tweak in its place among them.
std::vector<LogModel::Row> LogModel::takeNewRows(std::size_t& next)
{
    std::vector<Row> more;
    if (!m_stage)
        return more;
    const battle::Battle& battle = m_stage->battle();
    const stage::History& history = m_stage->scene().history;
    const std::vector<playthrough::PlayedTweak>& tweaks = m_stage->playthrough().tweaks();
    // A long log is replaced on every edit, and writing over a row saves allocating its text.
    const auto take = [&](const stage::LogLine& line, bool tweak) {
        Row& row = next < m_rows.size() ? m_rows[next++] : more.emplace_back();
        row.line = line;
        row.tweak = tweak;
        row.explained = !tweak && wording::isExplained(battle, line.event);
    };
    const auto takeTweaksUpTo = [&](std::size_t event) {
        for (; m_tweaksTaken < tweaks.size() && tweaks[m_tweaksTaken].event <= event; ++m_tweaksTaken) {
            const playthrough::PlayedTweak& played = tweaks[m_tweaksTaken];
            take({battle.events()[played.event - 1].turn,
                  wording::tweakText(battle.rules(), history.narrator.names(), played), true, played.event},
                 true);
        }
    };
    for (; m_linesTaken < history.log.size(); ++m_linesTaken) {
        takeTweaksUpTo(history.log[m_linesTaken].event);
        take(history.log[m_linesTaken], false);
    }
    takeTweaksUpTo(history.told);
    return more;
}

void LogModel::replace(const stage::Stage* stage)
{
    m_stage = stage;
    m_linesTaken = m_tweaksTaken = 0;
    std::size_t kept = 0;
    std::vector<Row> more = takeNewRows(kept);
    if (kept < m_rows.size()) {
        beginRemoveRows({}, static_cast<int>(kept), rowCount() - 1);
        m_rows.resize(kept);
        endRemoveRows();
    }
    if (!m_rows.empty())
        emit dataChanged(index(0), index(rowCount() - 1));
    append(std::move(more));
    if (m_openRow >= 0)
        open(m_openRow);
}

void LogModel::extend(const stage::Stage* stage)
{
    if (stage != m_stage)
        return replace(stage);
    std::size_t end = m_rows.size();
    append(takeNewRows(end));
}

void LogModel::append(std::vector<Row> rows)
{
    if (rows.empty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(rows.size()) - 1);
    m_rows.insert(m_rows.end(), std::make_move_iterator(rows.begin()), std::make_move_iterator(rows.end()));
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
    m_reasons = opens ? reasonList(wording::explain(m_stage->playthrough(), m_rows[row].line.event),
                                   m_stage->battle().rules().content)
                      : QVariantList();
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
        return row.tweak ? translatedMessage(row.line.text) : toQt(row.line.text);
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
