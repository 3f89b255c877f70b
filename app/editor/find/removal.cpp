#include "app/editor/find/removal.h"

#include "app/editor/record_detail.h"
#include "app/editor/record_offer.h"
#include "app/editor/text.h"
#include "engine/content/keys.h"
#include "engine/content/looks.h"
#include "engine/content/summary.h"
#include "engine/content/variants.h"

namespace bw::editor {

Removal::Removal(Project& project, Selection& selection)
    : m_project(project)
    , m_selection(selection)
{
}

void Removal::ask()
{
    m_project.commitTyping();
    if (m_project.otherUsersOf(m_selection.record()).empty())
        remove({});
    else
        emit questioned();
}

QVariantList Removal::uses() const
{
    constexpr int mostListed = 300;
    const content::Content& content = m_project.content();
    QVariantList all;
    for (const content::RecordId& user : m_project.otherUsersOf(m_selection.record())) {
        for (const content::Reference& reference : content::referencesFrom(content, user)) {
            if (reference.target != m_selection.record())
                continue;
            const bool isVariant = reference.path.size() == 3 && reference.path.back() == "base";
            QVariantMap option = recordOption(content, user);
            const QString place =
                toQt(content::breadcrumb(content, reference.path)).mid(option["label"].toString().size());
            option["key"] = toQt(schema::dotted(reference.path));
            option["detail"] = isVariant ? tr("A variant of it, which keeps the values that it has now")
                                         : toQt(content::info(user.kind).singular) + place;
            all << option;
        }
        if (all.size() >= mostListed)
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
    RecordOffer offer(content, query);
    offer.addBlank(tr("Nothing"));
    for (const content::RecordPtr& other : content.records(id.kind)) {
        if (other->key != id.key && (!asset || static_cast<const content::Asset&>(*other).media == asset->media))
            offer.add(id.kind, *other);
    }
    return offer.finish();
}

void Removal::remove(const QString& replacementKey)
{
    if (!m_selection.hasRecord())
        return;
    const content::RecordId id = m_selection.record();
    const std::vector<content::RecordId> users = m_project.otherUsersOf(id);
    const QString title = titleOf(m_project.content(), id);
    const QString replacement = titleOf(m_project.content(), {id.kind, replacementKey.toStdString()});

    std::vector<content::Edit> edits;
    content::Content detached = m_project.content();
    for (const content::RecordId& user : users) {
        if (user.kind == id.kind && detached.find(user.kind, user.key)->base == id.key) {
            edits.push_back(content::detachEdit(m_project.content(), user));
            content::apply(detached, edits.back()).value();
        }
    }
    if (!replacement.isEmpty()) {
        for (content::Edit& edit : content::relinkEdits(detached, id, replacementKey.toStdString(), users))
            edits.push_back(std::move(edit));
    }
    // Last, so that an undo starts with the record, and goes to it.
    edits.push_back(content::Edit::remove({id.path()[0]}, m_project.content().indexOf(id.kind, id.key)));
    if (!m_project.apply(tr("Delete %1").arg(title), edits))
        return;
    emit m_project.noticed(
        replacement.isEmpty()
            ? tr("Deleted %1. Undo brings it back.").arg(title)
            : tr("Deleted %1, and put %2 in its place. Undo brings it back.").arg(title, replacement));
}

} // namespace bw::editor
