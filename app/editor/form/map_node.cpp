#include "app/editor/form/map_node.h"

#include "app/editor/core/text.h"
#include "app/editor/form/form.h"
#include "engine/content/records/hero.h"
#include "engine/content/records/numbers.h"

#include <algorithm>

namespace bw::editor {

FormNode* MapNode::child(const std::string& key)
{
    const auto found = std::find_if(m_entries.begin(), m_entries.end(), [&](auto* node) { return node->key() == key; });
    return found == m_entries.end() ? nullptr : *found;
}

QVariantList MapNode::entries() const
{
    QVariantList all;
    for (FormNode* entry : m_entries)
        all << QVariant::fromValue(entry);
    return all;
}

QString MapNode::emptyText() const
{
    const QString plural = translatedLabel(content::info(keyKind()).plural);
    return tr("The project has no %1 yet. Make some under %2 in the side bar.").arg(plural.toLower(), plural);
}

std::optional<double> MapNode::numberWithout(const std::string& key) const
{
    const content::Content& content = form().content();
    const content::RecordId& owner = form().record();
    const auto* stat = content.find<content::Stat>(key);
    if (!stat || (owner.kind != content::Kind::Hero && owner.kind != content::Kind::Enemy))
        return 0;
    const auto* hero = owner.kind == content::Kind::Hero ? content.find<content::Hero>(owner.key) : nullptr;
    const auto* heroClass = hero ? content.find<content::Class>(hero->heroClass.key) : nullptr;
    return heroClass && heroClass->curves.contains(key) ? std::nullopt : std::optional(stat->initial);
}

void MapNode::updateChildren(const schema::Value&)
{
    std::vector<std::string> keys;
    for (const content::RecordPtr& record : form().content().records(keyKind()))
        keys.push_back(record->key);
    // A value for a record that is gone is listed too, so that it can be removed.
    for (const schema::Value::Member& member : value().object()) {
        if (!form().content().find(keyKind(), member.key))
            keys.push_back(member.key);
    }

    std::vector<FormNode*> entries;
    for (const std::string& key : keys) {
        FormNode* entry = child(key);
        if (entry)
            entry->update(value()[key]);
        entries.push_back(entry ? entry : makeNode({&form(), this, key, &type().element(), field()}, value()[key]));
    }
    if (entries == m_entries)
        return;
    entries.swap(m_entries);
    for (FormNode* old : entries) {
        if (child(old->key()) != old)
            old->retire();
    }
    emit entriesChanged();
}

content::Kind MapNode::keyKind() const
{
    return content::kindOfKey(type().linkKind).value_or(content::Kind::Stat);
}

} // namespace bw::editor
