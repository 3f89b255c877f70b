#include "app/editor/find/record_tags.h"

#include "app/editor/core/record_detail.h"
#include "app/editor/core/text.h"
#include "app/editor/find/record_filter.h"
#include "engine/content/references.h"
#include "engine/content/variants.h"

namespace bw::editor {

RecordTags::RecordTags(Project& project, Selection& selection)
    : m_project(project)
    , m_selection(selection)
{
}

QVariantList RecordTags::options(const QString& typed) const
{
    const std::vector<content::RecordId> records = m_selection.records();
    QHash<QString, int> holders;
    for (const content::RecordId& record : records) {
        QStringList tags = held(record);
        for (QString& tag : tags)
            tag = tag.toCaseFolded();
        tags.removeDuplicates();
        for (const QString& tag : tags)
            ++holders[tag];
    }
    QVariantList onAll;
    QVariantList onSome;
    QVariantList onNone;
    bool isNew = !typed.isEmpty();
    for (const auto& [name, count] : tagCounts(m_project.content(), m_selection.record().kind)) {
        const auto option = [&tag = name](bool adds, const QString& group, const QString& verb) {
            return QVariantMap{
                {"key", QString((adds ? u'+' : u'-') + tag)}, {"label", tag}, {"group", group}, {"keys", verb}};
        };
        const int holding = holders.value(name.toCaseFolded());
        if (holding == 0)
            onNone << option(true, tr("Others have"), tr("Add"));
        else if (holding == std::ssize(records))
            onAll << option(false, holding == 1 ? tr("It has") : tr("They all have"), tr("Take off"));
        else
            onSome << option(true, tr("Some have"), tr("Add to the rest"))
                   << option(false, tr("Some have"), tr("Take off"));
        isNew = isNew && !isSameTag(name, typed);
    }
    if (isNew)
        onNone << QVariantMap{{"key", QString(u'+' + typed)}, {"label", typed}, {"keys", tr("Add as a new tag")}};
    return onAll + onSome + onNone;
}

void RecordTags::choose(const QString& optionKey)
{
    m_project.commitTyping();
    const bool adds = optionKey.startsWith(u'+');
    const QString tag = optionKey.mid(1);
    const auto isIt = [&tag](const QString& each) { return isSameTag(each, tag); };
    const std::vector<content::RecordId> records = m_selection.records();
    const std::set<content::RecordId> selected(records.begin(), records.end());
    std::vector<content::Edit> edits;
    for (const content::RecordId& record : records) {
        if (inheritsFromAny(record, selected))
            continue;
        QStringList tags = held(record);
        if (const bool hadIt = tags.removeIf(isIt) > 0; hadIt == adds)
            continue;
        if (adds)
            tags << tag;
        schema::Value::List value;
        for (const QString& each : tags)
            value.emplace_back(each.toStdString());
        edits.push_back(content::Edit::set(record.path() / "tags", std::move(value)));
    }
    const QString title = m_selection.title();
    if (m_project.apply((adds ? tr("Tag %1") : tr("Untag %1")).arg(title), edits))
        emit m_project.noticed((adds ? tr("Tagged %1 “%2”.") : tr("Took the tag “%2” off %1.")).arg(title, tag));
}

// Such a variant gets the change from its base, and so can go on following it.
bool RecordTags::inheritsFromAny(const content::RecordId& id, const std::set<content::RecordId>& others) const
{
    const std::vector<content::RecordPtr> line = content::lineage(m_project.content(), id);
    for (std::size_t step = 1; step < line.size() && !content::ownsPlace(*line[step - 1], schema::Path{"tags"});
         ++step) {
        if (others.contains({id.kind, line[step]->key}))
            return true;
    }
    return false;
}

QStringList RecordTags::held(const content::RecordId& id) const
{
    QStringList tags;
    if (const content::RecordPtr record = m_project.content().find(id.kind, id.key)) {
        for (const std::string& tag : content::tagsOf(m_project.content(), id.kind, *record))
            tags << toQt(tag).trimmed();
    }
    return tags;
}

} // namespace bw::editor
