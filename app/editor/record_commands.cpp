#include "app/editor/record_commands.h"

#include "app/editor/asset_import.h"
#include "app/editor/record_detail.h"
#include "app/editor/text.h"

namespace bw::editor {

RecordCommands::RecordCommands(Project& project, Selection& selection)
    : m_project(project)
    , m_selection(selection)
{
    connect(&selection, &Selection::selected, this, &RecordCommands::availabilityChanged);
}

bool RecordCommands::canCreate() const
{
    return m_project.isOpen() && (m_selection.record().kind != content::Kind::Settings || !m_selection.hasRecord());
}

bool RecordCommands::canAlter() const
{
    return m_selection.hasRecord() && m_selection.record().kind != content::Kind::Settings;
}

void RecordCommands::create()
{
    m_project.commitTyping();
    if (!canCreate())
        return;
    const content::Kind kind = m_selection.record().kind;
    if (kind != content::Kind::Asset) {
        add(tr("New %1").arg(nounFor(kind)), startingRecord(m_project.content(), kind));
        return;
    }
    importAsset(this, m_project, std::nullopt, [this](const content::Asset& asset) {
        add(tr("Import %1").arg(toQt(asset.file)), assetRecord(m_project.content(), asset));
    });
}

void RecordCommands::duplicate()
{
    m_project.commitTyping();
    if (canAlter()) {
        add(tr("Duplicate %1").arg(titleOf(m_project.content(), m_selection.record())),
            copiedRecord(m_project.content(), m_selection.record()));
    }
}

void RecordCommands::moveBy(int places)
{
    m_project.commitTyping();
    const content::Content& content = m_project.content();
    const content::RecordId& id = m_selection.record();
    const int from = content.indexOf(id.kind, id.key);
    if (canAlter() && from + places >= 0 && from + places < std::ssize(content.records(id.kind)))
        m_project.apply(tr("Move %1").arg(titleOf(content, id)),
                        {content::Edit::move({id.path()[0]}, from, from + places)});
}

void RecordCommands::askRemove()
{
    m_project.commitTyping();
    if (!canAlter())
        return;
    if (m_project.otherUsersOf(m_selection.record()).empty())
        remove();
    else
        emit removalQuestioned();
}

void RecordCommands::remove()
{
    if (!canAlter())
        return;
    const content::RecordId id = m_selection.record();
    const QString title = titleOf(m_project.content(), id);
    const auto edit = content::Edit::remove({id.path()[0]}, m_project.content().indexOf(id.kind, id.key));
    if (m_project.apply(tr("Delete %1").arg(title), {edit}))
        emit m_project.noticed(tr("Deleted %1. Undo brings it back.").arg(title));
}

void RecordCommands::add(const QString& label, const NewRecord& record)
{
    if (m_project.apply(label, {record.edit}))
        m_selection.reveal(schema::joined(record.id.path(), {"name"}));
}

} // namespace bw::editor
