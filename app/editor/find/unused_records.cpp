#include "app/editor/find/unused_records.h"

#include "app/editor/core/record_detail.h"
#include "app/editor/core/text.h"
#include "engine/content/records/troop_event.h"
#include "engine/content/references.h"

namespace bw::editor {
namespace {

// Whether the record is in use even when nothing links to it.
bool isUsedWithoutLinks(const content::Content& content, const content::RecordId& record)
{
    using content::Kind;
    switch (record.kind) {
    case Kind::Troop:
    case Kind::Route:
    case Kind::Bot:
    case Kind::Pool:
    case Kind::Settings:
        return true;
    case Kind::Rules:
    case Kind::Party:
        return content.indexOf(record.kind, record.key) == 0;
    case Kind::SharedEvent:
        return static_cast<const content::SharedEvent&>(*content::resolved(content, record)).runs
            != content::Runs::WhenCalled;
    default:
        return false;
    }
}

} // namespace

std::vector<content::RecordId> unreachedRecords(const document::Document& document,
                                                const std::set<content::RecordId>& kept)
{
    const content::Content& content = document.content();
    std::map<content::Kind, std::vector<bool>> reached;
    std::vector<content::RecordId> pending(kept.begin(), kept.end());
    for (const content::KindInfo& kind : content::kinds()) {
        reached[kind.kind].resize(content.records(kind.kind).size());
        for (const content::RecordPtr& record : content.records(kind.kind)) {
            if (content::RecordId id{kind.kind, record->key}; isUsedWithoutLinks(content, id))
                pending.push_back(std::move(id));
        }
    }
    while (!pending.empty()) {
        const content::RecordId id = std::move(pending.back());
        pending.pop_back();
        const int index = content.indexOf(id.kind, id.key);
        if (index < 0 || reached[id.kind][index])
            continue;
        reached[id.kind][index] = true;
        const std::vector<content::RecordId>& targets = document.targetsOf(id);
        pending.insert(pending.end(), targets.begin(), targets.end());
    }

    std::vector<content::RecordId> unreached;
    for (const auto& [kind, flags] : reached) {
        for (std::size_t index = 0; index < flags.size(); ++index) {
            if (!flags[index])
                unreached.push_back({kind, content.records(kind)[index]->key});
        }
    }
    return unreached;
}

UnusedRecords::UnusedRecords(Project& project, Selection& selection)
    : m_project(project)
    , m_selection(selection)
{
}

void UnusedRecords::gather()
{
    m_project.commitTyping();
    m_kept.clear();
    refill();
}

QVariantMap UnusedRecords::option(int row) const
{
    if (row < 0 || row >= count())
        return {{"label", ""}, {"group", ""}};
    const content::RecordId& id = m_records[row];
    QVariantMap option = recordOption(m_project.content(), id);
    option["group"] =
        row > 0 && m_records[row - 1].kind == id.kind ? QString() : translatedLabel(content::info(id.kind).plural);
    if (const auto users = m_project.otherUsersOf(id); !users.empty())
        option["detail"] = tr("Only for what is unused too, such as %1").arg(titleOf(m_project.content(), users[0]));
    return option;
}

void UnusedRecords::reveal(int row)
{
    if (row >= 0 && row < count())
        m_selection.reveal(m_records[row].path());
}

void UnusedRecords::keep(int row)
{
    if (row < 0 || row >= count())
        return;
    m_kept.insert(m_records[row]);
    refill();
}

void UnusedRecords::removeAll()
{
    // An undo may have changed the project since the list was made. Only records that were listed may be deleted.
    const std::set<content::RecordId> shown(m_records.begin(), m_records.end());
    refill();
    std::vector<content::Edit> edits;
    // From the end, so that the earlier positions stay true.
    for (auto id = m_records.rbegin(); id != m_records.rend(); ++id) {
        if (shown.contains(*id))
            edits.push_back(content::Edit::remove({id->path()[0]}, m_project.content().indexOf(id->kind, id->key)));
    }
    const QString what = tr("%n unused record(s)", nullptr, static_cast<int>(edits.size()));
    if (m_project.apply(tr("Delete %1").arg(what), edits))
        emit m_project.noticed(tr("Deleted %1. Undo brings them back.").arg(what));
    refill();
}

void UnusedRecords::refill()
{
    m_records.clear();
    if (m_project.isOpen())
        m_records = unreachedRecords(*m_project.document(), m_kept);
    emit changed();
}

} // namespace bw::editor
