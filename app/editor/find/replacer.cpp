#include "app/editor/find/replacer.h"

#include "app/editor/core/text.h"
#include "app/editor/find/record_texts.h"
#include "app/editor/translation/translated_summary.h"

#include <algorithm>

namespace bw::editor {

Replacer::Replacer(Project& project, Selection& selection)
    : m_project(project)
    , m_selection(selection)
{
    connect(&m_job, &BackgroundJob::runningChanged, this, &Replacer::statusChanged);
    // A linked folder may change the project while the list is on show.
    const auto follow = [this] {
        if (m_isFollowing)
            start();
        else if (!m_changes.empty())
            show({}, {});
    };
    connect(&project, &Project::changed, this, follow);
    connect(&project, &Project::opened, this, [this, follow] {
        m_unticked.clear();
        follow();
    });
}

int Replacer::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_changes.size());
}

QVariant Replacer::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const TextChange& change = m_changes[index.row()];
    const auto& [path, text] = *change.field;
    const auto onOneLine = [](QString part) { return part.replace(u'\n', u' '); };
    switch (role) {
    case Place:
        return QString(translatedLabel(content::info(content::recordOf(path).value().kind).singular) + " · "
                       + translatedBreadcrumb(m_project.content(), path));
    case Before:
        return textBefore(text, change.offset, 30);
    case Found:
        return text.mid(change.offset, m_shown.find.size());
    case Replacement:
        return change.replacement;
    case After:
        return onOneLine(text.mid(change.offset + m_shown.find.size(), 200));
    case Ticked:
        return change.isTicked;
    case Refusal:
        return std::array{QString(), tr("Stays: it is a key, a tag or a link"), tr("Stays: it is in braces"),
                          tr("Stays: it would cause an error")}[static_cast<std::size_t>(change.refusal)];
    default:
        return {};
    }
}

QHash<int, QByteArray> Replacer::roleNames() const
{
    return {{Place, "place"}, {Before, "before"}, {Found, "found"},    {Replacement, "replacement"},
            {After, "after"}, {Ticked, "ticked"}, {Refusal, "refusal"}};
}

int Replacer::ticked() const
{
    return static_cast<int>(std::count_if(m_changes.begin(), m_changes.end(), std::mem_fn(&TextChange::isTicked)));
}

int Replacer::possible() const
{
    return static_cast<int>(std::count_if(m_changes.begin(), m_changes.end(), [](const TextChange& change) {
        return change.refusal == TextChange::Refusal::None;
    }));
}

QString Replacer::status() const
{
    if (m_wanted.find.isEmpty())
        return {};
    if (isSearching())
        return tr("Searching…");
    if (m_changes.empty())
        return tr("Nothing to change.");
    const QString counted = tr("%1 of %2 ticked").arg(ticked()).arg(possible());
    const int staying = rowCount() - possible();
    return staying == 0 ? counted : tr("%1 · %2 cannot be changed").arg(counted).arg(staying);
}

void Replacer::search(const QString& find, const QString& replacement, bool matchesCase, bool wholeWords)
{
    if (find != m_wanted.find)
        m_unticked.clear();
    m_wanted = {find, replacement, matchesCase, wholeWords};
    m_isFollowing = true;
    start();
}

void Replacer::rest()
{
    m_isFollowing = false;
    if (!isSearching())
        return;
    m_job.cancel();
    show({}, {});
}

void Replacer::start()
{
    m_job.start([this, content = m_project.content(), wanted = m_wanted](parallel::Progress& progress,
                                                                         const BackgroundJob::Report& report) {
        auto changes = std::make_shared<std::vector<TextChange>>(findTextChanges(content, wanted, progress.cancelled));
        std::stable_partition(changes->begin(), changes->end(), std::mem_fn(&TextChange::isTicked));
        report([this, changes, wanted] { show(std::move(*changes), wanted); });
    });
    emit statusChanged();
}

void Replacer::show(std::vector<TextChange> changes, const TextReplacement& wanted)
{
    beginResetModel();
    m_changes = std::move(changes);
    m_shown = wanted;
    for (TextChange& change : m_changes) {
        if (!m_unticked.empty() && m_unticked.contains({change.field->path, change.offset}))
            change.isTicked = false;
    }
    endResetModel();
    emit statusChanged();
}

void Replacer::tick(TextChange& change, bool ticks)
{
    if (change.refusal != TextChange::Refusal::None)
        return;
    change.isTicked = ticks;
    if (ticks)
        m_unticked.erase({change.field->path, change.offset});
    else
        m_unticked.emplace(change.field->path, change.offset);
}

void Replacer::toggle(int row)
{
    if (row < 0 || row >= rowCount())
        return;
    tick(m_changes[row], !m_changes[row].isTicked);
    emit dataChanged(index(row), index(row), {Ticked});
    emit statusChanged();
}

void Replacer::tickAll(bool ticks)
{
    if (m_changes.empty())
        return;
    for (TextChange& change : m_changes)
        tick(change, ticks);
    emit dataChanged(index(0), index(rowCount() - 1), {Ticked});
    emit statusChanged();
}

void Replacer::reveal(int row)
{
    if (row >= 0 && row < rowCount())
        m_selection.reveal(m_changes[row].field->path);
}

void Replacer::replace()
{
    const int count = ticked();
    if (isSearching() || count == 0)
        return;
    const QString find = m_shown.find;
    if (!m_project.apply(tr("Replace “%1”").arg(find), replacingEdits(m_changes, m_shown)))
        return;
    m_unticked.clear();
    emit m_project.noticed(tr("Replaced “%1” in %n place(s).", nullptr, static_cast<int>(count)).arg(find));
}

} // namespace bw::editor
