#include "app/editor/records/record_commands.h"

#include "app/editor/core/asset_import.h"
#include "app/editor/core/ready_made_sequences.h"
#include "app/editor/core/record_detail.h"
#include "app/editor/core/text.h"
#include "app/editor/records/first_record.h"
#include "app/editor/records/record_batches.h"
#include "app/editor/reuse/look_templates.h"
#include "app/editor/reuse/templates.h"

namespace bw::editor {

RecordCommands::RecordCommands(Project& project, Selection& selection)
    : m_project(project)
    , m_selection(selection)
{
    connect(&selection, &Selection::selected, this, &RecordCommands::availabilityChanged);
    connect(&selection, &Selection::countsChanged, this, &RecordCommands::availabilityChanged);
}

bool RecordCommands::canCreate() const
{
    return m_project.isOpen() && (m_selection.record().kind != content::Kind::Settings || !m_selection.hasRecord());
}

bool RecordCommands::canAlter() const
{
    return m_selection.hasRecord() && m_selection.record().kind != content::Kind::Settings;
}

QVariantMap RecordCommands::first() const
{
    const auto [kind, advice] = firstRecordFor(m_project.content(), m_selection.record().kind);
    return {{"advice", advice},
            {"action", kind == content::Kind::Asset ? tr("Import a file…") : tr("New %1").arg(nounFor(kind))}};
}

void RecordCommands::createFirst()
{
    m_selection.select(m_selection.lastOf(firstRecordFor(m_project.content(), m_selection.record().kind).kind));
    create();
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

QVariantList RecordCommands::templates() const
{
    QVariantList all;
    for (const RecordTemplate& each : recordTemplates())
        all << QVariantMap{{"key", each.key},
                           {"label", each.label},
                           {"detail", each.help},
                           {"kinds", QStringList{toQt(content::info(each.kind).key)}}};
    for (const LookTemplate& look : lookTemplates())
        all << QVariantMap{{"key", look.key},
                           {"label", look.label},
                           {"detail", look.help},
                           {"kinds", QStringList{"screens", "skins"}}};
    for (const content::RecordPtr& sequence : readyMadeSequences().records(content::Kind::Sequence))
        all << QVariantMap{{"key", "sequence:" + toQt(sequence->key)},
                           {"label", toQt(sequence->name)},
                           {"detail", toQt(sequence->note)},
                           {"kinds", QStringList{"sequences"}}};
    return all;
}

void RecordCommands::createFrom(const QString& templateKey)
{
    m_project.commitTyping();
    for (const LookTemplate& look : lookTemplates()) {
        const bool wantsSkin = m_selection.record().kind == content::Kind::Skin;
        if (const auto keys = look.key == templateKey ? adoptLook(m_project, look) : std::nullopt)
            m_selection.select(wantsSkin ? content::RecordId{content::Kind::Skin, keys->first}
                                         : content::RecordId{content::Kind::Screen, keys->second});
    }
    if (const auto* sequence = readyMadeSequences().find<content::Sequence>(templateKey.section(u':', 1).toStdString()))
        add(tr("New sequence"), copyOfReadyMade(m_project.content(), *sequence));
    for (const RecordTemplate& each : recordTemplates()) {
        if (each.key != templateKey)
            continue;
        const std::vector<NewRecord> records = each.make(m_project.content());
        std::vector<content::Edit> edits;
        edits.reserve(records.size());
        for (const NewRecord& record : records)
            edits.push_back(record.edit);
        if (m_project.apply(tr("New %1").arg(each.label.toLower()), edits))
            m_selection.reveal(records.front().id.path() / "name");
    }
}

void RecordCommands::createTroop()
{
    m_project.commitTyping();
    if (m_selection.hasRecord() && m_selection.record().kind == content::Kind::Enemy)
        add(tr("New troop"), troopOf(m_project.content(), m_selection.record().key));
}

void RecordCommands::duplicate()
{
    m_project.commitTyping();
    if (!canAlter())
        return;
    const RecordCopies copies = copiesOf(m_project.content(), m_selection.records());
    if (!m_project.apply(tr("Duplicate %1").arg(m_selection.title()), copies.edits))
        return;
    if (copies.records.size() == 1)
        m_selection.reveal(copies.records.front().path() / "name");
    else
        m_selection.selectSeveral(copies.records, copies.records.front());
}

void RecordCommands::moveBy(int places)
{
    m_project.commitTyping();
    if (!canAlter())
        return;
    const std::vector<content::RecordId> records = m_selection.records();
    if (m_project.apply(tr("Move %1").arg(m_selection.title()), movingEdits(m_project.content(), records, places)))
        m_selection.selectSeveral(records, content::RecordId(m_selection.record()));
}

void RecordCommands::add(const QString& label, const NewRecord& record)
{
    if (m_project.apply(label, {record.edit}))
        m_selection.reveal(schema::joined(record.id.path(), {"name"}));
}

} // namespace bw::editor
