#include "app/editor/find/removal.h"

#include "app/editor/core/record_detail.h"
#include "app/editor/core/record_offer.h"
#include "app/editor/core/text.h"
#include "app/editor/find/link_removal.h"
#include "app/editor/translation/translated_summary.h"
#include "engine/content/keys.h"
#include "engine/content/looks/looks.h"
#include "engine/content/variants.h"

#include <QLocale>

namespace bw::editor {

constexpr int maxListedUses = 300;

Removal::Removal(Project& project, Selection& selection)
    : m_project(project)
    , m_selection(selection)
{
}

std::set<content::RecordId> Removal::going() const
{
    const std::vector<content::RecordId> records = m_selection.records();
    return {records.begin(), records.end()};
}

std::vector<content::RecordId> Removal::users() const
{
    std::set<content::RecordId> seen = going();
    std::vector<content::RecordId> users;
    for (const content::RecordId& record : m_selection.records()) {
        for (const content::RecordId& user : m_project.otherUsersOf(record)) {
            if (seen.insert(user).second)
                users.push_back(user);
        }
    }
    return users;
}

void Removal::ask()
{
    m_project.commitTyping();
    std::map<content::Kind, int> counts;
    for (const content::RecordId& user : users())
        ++counts[user.kind];
    if (counts.empty())
        return remove({});
    QStringList parts;
    for (const auto& [kind, count] : counts)
        parts << countOf(kind, count);
    emit questioned(tr("Delete %1?").arg(m_selection.title()),
                    (going().size() > 1 ? tr("They are used by %1.") : tr("It is used by %1."))
                        .arg(editorLocale().createSeparatedList(parts)));
}

QVariantList Removal::uses() const
{
    const content::Content& content = m_project.content();
    const std::set<content::RecordId> records = going();
    QVariantList all;
    for (const content::RecordId& user : users()) {
        for (const content::Reference& reference : content::referencesFrom(content, user)) {
            if (!records.contains(reference.target))
                continue;
            const bool isVariant = reference.path.size() == 3 && reference.path.back() == "base";
            QVariantMap option = recordOption(content, user);
            const QString place = translatedBreadcrumb(content, reference.path).mid(option["label"].toString().size());
            option["key"] = toQt(schema::dotted(reference.path));
            option["detail"] = isVariant ? tr("A variant of it, which keeps the values that it has now")
                                         : translatedLabel(content::info(user.kind).singular) + place;
            all << option;
        }
        if (all.size() >= maxListedUses)
            break;
    }
    return all;
}

void Removal::reveal(const QString& path)
{
    m_selection.reveal(schema::parsePath(path.toStdString()), Reveal::Focus);
}

QVariantMap Removal::replacements(const QString& query) const
{
    const content::Content& content = m_project.content();
    const content::RecordId& id = m_selection.record();
    const auto* asset = id.kind == content::Kind::Asset ? content.find<content::Asset>(id.key) : nullptr;
    const std::set<content::RecordId> records = going();
    RecordOffer offer(content, query);
    offer.addBlank(tr("Nothing"));
    for (const content::RecordPtr& other : content.records(id.kind)) {
        if (!records.contains({id.kind, other->key})
            && (!asset || static_cast<const content::Asset&>(*other).media == asset->media))
            offer.add(id.kind, *other);
    }
    return offer.finish();
}

void Removal::remove(const QString& replacementKey)
{
    if (!m_selection.hasRecord())
        return;
    const content::Content& content = m_project.content();
    const content::Kind kind = m_selection.record().kind;
    const std::set<content::RecordId> records = going();
    const std::vector<content::RecordId> staying = users();
    const QString title = m_selection.title();
    const QString replacement = titleOf(content, {kind, replacementKey.toStdString()});

    // Each edit is worked out from what the earlier ones leave.
    std::vector<content::Edit> edits;
    content::Content edited = content;
    const auto add = [&](content::Edit edit) {
        content::apply(edited, edit).value();
        edits.push_back(std::move(edit));
    };
    for (const content::RecordId& user : staying) {
        if (user.kind == kind && records.contains({kind, content.find(kind, user.key)->base}))
            add(content::detachEdit(content, user));
    }
    for (const content::RecordId& record : replacement.isEmpty() ? std::set<content::RecordId>() : records) {
        for (content::Edit& edit : content::relinkEdits(edited, record, replacementKey.toStdString(), staying))
            add(std::move(edit));
    }
    finish(std::move(edits),
           replacement.isEmpty()    ? tr("Deleted %1.").arg(title)
               : records.size() > 1 ? tr("Deleted %1, and put %2 in their place.").arg(title, replacement)
                                    : tr("Deleted %1, and put %2 in its place.").arg(title, replacement));
}

QVariantMap Removal::outcomes() const
{
    const content::Content& content = m_project.content();
    const std::array headings{tr("Left for you to mend"), tr("Changed"), tr("Removed")};
    std::array<int, 3> counts{};
    QVariantList places;
    for (const RemovalOutcome& outcome : planLinkRemoval(content, going(), users()).outcomes) {
        const auto type = static_cast<std::size_t>(outcome.type);
        if (++counts[type] > maxListedUses)
            continue;
        QVariantMap option = recordOption(content, content::recordOf(outcome.path).value());
        option["key"] = toQt(schema::dotted(outcome.path));
        option["label"] = translatedBreadcrumb(content, outcome.path);
        option["detail"] = outcome.words;
        option["group"] = counts[type] == 1 ? headings[type] : QString();
        places << option;
    }
    const auto [left, changed, removed] = counts;
    const auto counted = [](int count) { return tr("%n place(s)", nullptr, count); };
    const QString rest =
        left == 0 ? tr("Nothing is left to mend.") : tr("That leaves %1 for you to mend.").arg(counted(left));
    return {{"places", places},
            {"summary", tr("Changes %1. %2 One undo takes it all back.").arg(counted(changed + removed), rest)}};
}

void Removal::removeEverywhere()
{
    if (!m_selection.hasRecord())
        return;
    LinkRemoval plan = planLinkRemoval(m_project.content(), going(), users());
    const bool leavesSome = !plan.outcomes.empty() && plan.outcomes.front().type == RemovalOutcome::Type::Left;
    finish(std::move(plan.edits),
           (leavesSome ? tr("Deleted %1. The problems list has what is left to mend.") : tr("Removed %1 everywhere."))
               .arg(m_selection.title()));
}

void Removal::finish(std::vector<content::Edit> edits, const QString& notice)
{
    const content::Kind kind = m_selection.record().kind;
    std::set<int, std::greater<>> places;
    for (const content::RecordId& record : m_selection.records())
        places.insert(m_project.content().indexOf(kind, record.key));
    // The records are removed last, so that an undo restores a record first and selects it.
    for (const int place : places)
        edits.push_back(content::Edit::remove({std::string(content::info(kind).key)}, place));
    if (m_project.apply(tr("Delete %1").arg(m_selection.title()), edits))
        emit m_project.noticed(notice + u' '
                               + (places.size() > 1 ? tr("Undo brings them back.") : tr("Undo brings it back.")));
}

} // namespace bw::editor
