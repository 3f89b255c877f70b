#include "app/editor/core/problem_list.h"

#include "app/editor/translation/translated_summary.h"

#include "app/editor/core/text.h"

#include <algorithm>

namespace bw::editor {

ProblemList::ProblemList(Project& project, Selection& selection)
    : m_project(project)
    , m_selection(selection)
    , m_assets(project)
    , m_fit(project)
{
    connect(&m_fit, &FitProblems::changed, this, &ProblemList::refill);
    connect(&m_assets, &AssetProblems::changed, this, &ProblemList::refill);
    connect(&project, &Project::opened, this, &ProblemList::refill);
    connect(&project, &Project::changed, this, &ProblemList::refill);
}

int ProblemList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant ProblemList::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const schema::Problem& problem = m_rows[index.row()];
    switch (role) {
    case Place:
        return translatedBreadcrumb(m_project.content(), problem.path);
    case Message:
        return problemText(problem);
    case IsError:
        return problem.severity == schema::Severity::Error;
    default:
        return {};
    }
}

QHash<int, QByteArray> ProblemList::roleNames() const
{
    return {{Place, "place"}, {Message, "message"}, {IsError, "isError"}};
}

int ProblemList::errors() const
{
    return static_cast<int>(std::count_if(m_rows.begin(), m_rows.end(), [](const schema::Problem& problem) {
        return problem.severity == schema::Severity::Error;
    }));
}

void ProblemList::reveal(int row)
{
    if (row >= 0 && row < rowCount())
        m_selection.reveal(m_rows[row].path);
}

void ProblemList::refill()
{
    schema::Problems rows = m_project.problems();
    rows.insert(rows.end(), m_assets.problems().begin(), m_assets.problems().end());
    rows.insert(rows.end(), m_fit.problems().begin(), m_fit.problems().end());
    if (m_rows.size() == rows.size()) {
        m_rows = std::move(rows);
        if (!m_rows.empty())
            emit dataChanged(index(0), index(rowCount() - 1));
    } else {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    }
    emit countsChanged();
}

QString problemText(const schema::Problem& problem)
{
    const QString message = translatedMessage(problem.message);
    return problem.column > 0 ? ProblemList::tr("Column %1: %2").arg(problem.column).arg(message) : message;
}

} // namespace bw::editor
