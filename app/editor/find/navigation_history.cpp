#include "app/editor/find/navigation_history.h"

#include "app/editor/core/record_detail.h"
#include "app/editor/core/text.h"

#include <algorithm>

namespace bw::editor {

NavigationHistory::NavigationHistory(Project& project, Selection& selection)
    : m_project(project)
    , m_selection(selection)
{
    connect(&project, &Project::opening, this, [this] {
        m_stops.clear();
        m_current = -1;
    });
    connect(&project, &Project::changed, this, &NavigationHistory::follow);
    connect(&selection, &Selection::selected, this, &NavigationHistory::arrive);
}

std::vector<content::RecordId> NavigationHistory::recent() const
{
    std::vector<content::RecordId> records;
    for (auto stop = m_stops.rbegin(); stop != m_stops.rend(); ++stop) {
        if (*stop != m_selection.record() && m_project.content().find(stop->kind, stop->key)
            && std::find(records.begin(), records.end(), *stop) == records.end())
            records.push_back(*stop);
    }
    return records;
}

void NavigationHistory::arrive()
{
    constexpr std::size_t maxStops = 200;
    if (m_current < 0 || m_stops[m_current] != m_selection.record()) {
        m_stops.resize(m_current + 1);
        if (m_stops.size() == maxStops)
            m_stops.erase(m_stops.begin());
        m_stops.push_back(m_selection.record());
        m_current = static_cast<int>(m_stops.size()) - 1;
    }
    emit changed();
}

void NavigationHistory::follow(const document::Change& change)
{
    for (const document::Change::Rename& rename : change.renames)
        std::replace(m_stops.begin(), m_stops.end(), content::RecordId{rename.kind, rename.from},
                     content::RecordId{rename.kind, rename.to});
    emit changed();
}

void NavigationHistory::travel(int direction)
{
    m_project.commitTyping();
    if (const int stop = neighbour(direction); stop >= 0) {
        m_current = stop;
        m_selection.select(m_stops[stop]);
    }
}

int NavigationHistory::neighbour(int direction) const
{
    const content::Content& content = m_project.content();
    for (int stop = m_current + direction; stop >= 0 && stop < std::ssize(m_stops); stop += direction) {
        const content::RecordId& id = m_stops[stop];
        const bool exists = id.key.empty() ? content.records(id.kind).empty() : content.indexOf(id.kind, id.key) >= 0;
        if (exists && id != m_selection.record())
            return stop;
    }
    return -1;
}

QString NavigationHistory::nameAt(int stop) const
{
    if (stop < 0)
        return {};
    const content::RecordId& id = m_stops[stop];
    return id.key.empty() ? translatedLabel(content::info(id.kind).plural) : titleOf(m_project.content(), id);
}

} // namespace bw::editor
