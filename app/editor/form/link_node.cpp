#include "app/editor/form/link_node.h"

#include "app/editor/core/asset_import.h"
#include "app/editor/core/pictures.h"
#include "app/editor/core/record_detail.h"
#include "app/editor/core/record_offer.h"
#include "app/editor/core/text.h"
#include "app/editor/form/form.h"
#include "engine/content/records/state.h"
#include "engine/content/references.h"
#include "engine/schema/json.h"

namespace bw::editor {

LinkNode::LinkNode(NodePlace place)
    : ScalarNode(std::move(place))
    , m_kind(content::kindOfKey(type().linkKind).value_or(content::Kind::Asset))
{
}

QString LinkNode::noun() const
{
    if (!imports())
        return nounFor(m_kind);
    if (media() == content::Media::Font)
        return tr("font");
    return media() == content::Media::Sound ? tr("sound") : tr("image");
}

QString LinkNode::title() const
{
    if (leadsSomewhere())
        return titleOf(form().content(), target());
    if (!value().text().empty())
        return tr("%1 (missing)").arg(text());
    if (field()->required)
        return tr("Choose %1…").arg(noun());
    return field()->blank.empty() ? tr("None") : translatedLabel(field()->blank);
}

QString LinkNode::picture() const
{
    return thumbnailUrl(form().content(), target());
}

bool LinkNode::leadsSomewhere() const
{
    return form().content().find(m_kind, value().text()) != nullptr;
}

QVariantMap LinkNode::offer(const QString& query) const
{
    RecordOffer offer(form().content(), query, target());
    if (!field()->required)
        offer.addBlank(field()->blank.empty() ? tr("None") : translatedLabel(field()->blank));
    for (const content::RecordPtr& record : form().content().records(m_kind)) {
        const bool hasSlot = m_kind == content::Kind::Equipment;
        if (suitsLink(*field(), m_kind, *record))
            offer.add(m_kind, *record, hasSlot ? static_cast<const content::Equipment&>(*record).slot : std::string());
    }
    return offer.finish(
        [this](const content::RecordId& id, QVariantMap& option) { option["detail"] = detailOf(id.key); });
}

void LinkNode::goTo()
{
    if (leadsSomewhere())
        form().selection().select(target());
}

void LinkNode::linkNew(const QString& name)
{
    if (imports()) {
        importAsset(this, form().project(), media(), [this](const content::Asset& asset) { linkImported(asset); });
        return;
    }
    NewRecord record = startingRecord(form().content(), m_kind, name.toStdString());
    if (!field()->onlyKey.empty())
        record.edit.value.set(field()->onlyKey, std::string(field()->onlyValue));
    if (addAndLink(tr("New %1").arg(noun()), record))
        form().selection().reveal(schema::joined(record.id.path(), {"name"}));
}

QString LinkNode::detailOf(const std::string& key) const
{
    const content::Content& content = form().content();
    const content::RecordPtr record =
        m_kind == content::Kind::Equipment ? content::resolved(content, {m_kind, key}) : nullptr;
    if (!record)
        return {};
    const auto& piece = static_cast<const content::Equipment&>(*record);
    QStringList parts{toQt(piece.slot)};
    for (const auto& [stat, amount] : piece.stats)
        parts << titleOf(content, {content::Kind::Stat, stat}) + (amount < 0 ? " −" : " +")
                + toQt(schema::numberText(std::abs(amount)));
    return parts.join(" · ");
}

content::Media LinkNode::media() const
{
    if (field()->onlyValue == "font")
        return content::Media::Font;
    return field()->onlyValue == "sound" ? content::Media::Sound : content::Media::Image;
}

bool LinkNode::addAndLink(const QString& label, const NewRecord& record)
{
    return form().project().apply(label, {record.edit, content::Edit::set(path(), record.id.key)});
}

void LinkNode::linkImported(const content::Asset& asset)
{
    for (const content::RecordPtr& known : form().content().records(content::Kind::Asset)) {
        if (static_cast<const content::Asset&>(*known).hash == asset.hash) {
            write(known->key);
            return;
        }
    }
    addAndLink(tr("Import %1").arg(toQt(asset.file)), assetRecord(form().content(), asset));
}

} // namespace bw::editor
