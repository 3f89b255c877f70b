#include "app/editor/core/selection.h"

#include "app/editor/core/record_detail.h"
#include "app/editor/core/text.h"

#include <algorithm>

namespace bw::editor {
namespace {

QVariantMap describeKind(const content::KindInfo& kind)
{
    return {{"key", toQt(kind.key)},
            {"noun", nounFor(kind.kind)},
            {"plural", translatedLabel(kind.plural)},
            {"section", translatedLabel(kind.section)},
            {"help", translatedLabel(kind.help)}};
}

} // namespace

Selection::Selection(Project& project)
    : m_project(project)
{
    connect(&project, &Project::opened, this, [this] {
        m_lastKeys = {};
        m_range.clear();
        settleOn(nearest(content::Kind::Troop, 0));
        emit countsChanged();
    });
    connect(this, &Selection::selected, this, &Selection::rangeChanged);
    connect(&project, &Project::changed, this, &Selection::follow);
    connect(&project, &Project::travelled, this, [this](const schema::Path& path) { reveal(path, Reveal::Focus); });
}

std::vector<content::RecordId> Selection::records() const
{
    if (std::find(m_range.begin(), m_range.end(), m_record) != m_range.end())
        return m_range;
    return hasRecord() ? std::vector{m_record} : std::vector<content::RecordId>();
}

QString Selection::noun() const
{
    return count() > 1 ? countOf(m_record.kind, count()) : nounFor(m_record.kind);
}

QString Selection::title() const
{
    return count() > 1 ? noun() : titleOf(m_project.content(), m_record);
}

void Selection::selectSeveral(const std::vector<content::RecordId>& records, const content::RecordId& shown)
{
    select(shown);
    setRange(records);
    emit severalSelected(records);
}

void Selection::setRange(std::vector<content::RecordId> records)
{
    m_range = std::move(records);
    emit rangeChanged();
}

QVariantList Selection::kinds() const
{
    QVariantList all;
    for (const content::KindInfo& kind : content::kinds())
        all << describeKind(kind);
    return all;
}

QVariantMap Selection::counts() const
{
    QVariantMap all;
    for (const content::KindInfo& kind : content::kinds())
        all[toQt(kind.key)] = static_cast<int>(m_project.content().records(kind.kind).size());
    return all;
}

QVariantMap Selection::kindDescription() const
{
    return describeKind(content::info(m_record.kind));
}

content::RecordId Selection::lastOf(content::Kind kind) const
{
    return nearest(kind, m_project.content().indexOf(kind, m_lastKeys[static_cast<std::size_t>(kind)]));
}

void Selection::select(content::RecordId record)
{
    if (record == m_record)
        return;
    m_project.commitTyping();
    settleOn(std::move(record));
}

void Selection::reveal(schema::Path path, Reveal how)
{
    if (path.empty())
        return;
    const auto record = content::recordOf(path);
    if (!record || !m_project.content().find(record->kind, record->key)) {
        showKind(toQt(path.front()));
        return;
    }
    select(*record);
    path.erase(path.begin(), path.begin() + 2);
    emit revealWanted(path, how);
}

void Selection::showKind(const QString& kindKey)
{
    const auto kind = content::kindOfKey(kindKey.toStdString());
    if (kind && *kind != m_record.kind)
        select(lastOf(*kind));
}

void Selection::follow(const document::Change& change)
{
    for (const document::Change::Rename& rename : change.renames) {
        std::string& last = m_lastKeys[static_cast<std::size_t>(rename.kind)];
        if (last == rename.from)
            last = rename.to;
        std::replace(m_range.begin(), m_range.end(), content::RecordId{rename.kind, rename.from},
                     content::RecordId{rename.kind, rename.to});
    }
    const bool rangeMayDiffer = !change.lists.empty() && !m_range.empty();
    if (rangeMayDiffer)
        std::erase_if(m_range,
                      [this](const content::RecordId& id) { return !m_project.content().find(id.kind, id.key); });
    m_record.key = m_lastKeys[static_cast<std::size_t>(m_record.kind)];

    if (const int index = m_project.content().indexOf(m_record.kind, m_record.key); index >= 0)
        m_index = index;
    else
        settleOn(nearest(m_record.kind, m_index));
    if (rangeMayDiffer)
        emit rangeChanged();
    if (!change.lists.empty())
        emit countsChanged();
}

void Selection::settleOn(content::RecordId record)
{
    m_record = std::move(record);
    if (std::find(m_range.begin(), m_range.end(), m_record) == m_range.end())
        m_range.clear();
    m_index = m_project.content().indexOf(m_record.kind, m_record.key);
    m_lastKeys[static_cast<std::size_t>(m_record.kind)] = m_record.key;
    emit selected();
}

content::RecordId Selection::nearest(content::Kind kind, int index) const
{
    const auto& records = m_project.content().records(kind);
    if (records.empty())
        return {kind, {}};
    return {kind, records[std::clamp(index, 0, static_cast<int>(records.size()) - 1)]->key};
}

} // namespace bw::editor
