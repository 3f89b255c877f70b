#include "app/editor/pages/recipients.h"

#include "app/editor/core/record_offer.h"

namespace bw::editor {
namespace {

// A list in one kind of record that can hold another kind.
struct Destination {
    content::Kind given;
    content::Kind recipient;
    const char* list;
    const char* link; // The field of the list's items; null if they are plain links.
    const char* heading;
};

constexpr std::array<Destination, 7> destinations{{
    {content::Kind::Hero, content::Kind::Party, "members", "hero",
     QT_TRANSLATE_NOOP("bw::editor::Recipients", "Parties")},
    {content::Kind::Skill, content::Kind::Hero, "skills", nullptr,
     QT_TRANSLATE_NOOP("bw::editor::Recipients", "Heroes")},
    {content::Kind::Skill, content::Kind::Enemy, "ai", "skill",
     QT_TRANSLATE_NOOP("bw::editor::Recipients", "Enemies, as an AI rule")},
    {content::Kind::Item, content::Kind::Party, "inventory", "item",
     QT_TRANSLATE_NOOP("bw::editor::Recipients", "Parties")},
    {content::Kind::Item, content::Kind::Enemy, "drops", "item",
     QT_TRANSLATE_NOOP("bw::editor::Recipients", "Enemies, as a drop")},
    {content::Kind::Equipment, content::Kind::Hero, "equipment", nullptr,
     QT_TRANSLATE_NOOP("bw::editor::Recipients", "Heroes")},
    {content::Kind::Equipment, content::Kind::Enemy, "drops", "equipment",
     QT_TRANSLATE_NOOP("bw::editor::Recipients", "Enemies, as a drop")},
}};

const Destination* destinationFor(content::Kind given, content::Kind recipient)
{
    const auto* found = std::find_if(destinations.begin(), destinations.end(), [=](const Destination& each) {
        return each.given == given && each.recipient == recipient;
    });
    return found == destinations.end() ? nullptr : found;
}

} // namespace

void Recipients::setForm(Form* form)
{
    m_form = form;
    connect(form, &Form::changed, this, &Recipients::changed);
    emit changed();
}

QString Recipients::action() const
{
    if (!m_form || !m_form->root() || !m_form->project().document()->userCounts(m_form->record()).empty())
        return {};
    switch (m_form->record().kind) {
    case content::Kind::Hero:
        return tr("+ Add to a party…");
    case content::Kind::Skill:
        return tr("+ Teach it to…");
    case content::Kind::Item:
    case content::Kind::Equipment:
        return tr("+ Give it to…");
    default:
        return {};
    }
}

QVariantMap Recipients::offer(const QString& query) const
{
    const content::Kind given = m_form->record().kind;
    RecordOffer offered(m_form->content(), query);
    for (const Destination& each : destinations) {
        if (each.given != given)
            continue;
        for (const content::RecordPtr& record : m_form->content().records(each.recipient))
            offered.add(each.recipient, *record, content::info(each.recipient).plural);
    }
    return offered.finish([given](const content::RecordId& recipient, QVariantMap& option) {
        option["key"] = toQt(schema::dotted(recipient.path()));
        option["group"] = tr(destinationFor(given, recipient.kind)->heading);
    });
}

void Recipients::give(const QString& path)
{
    const auto recipient = content::recordOf(schema::parsePath(path.toStdString()));
    const Destination* into = recipient ? destinationFor(m_form->record().kind, recipient->kind) : nullptr;
    if (!into)
        return;
    m_form->project().commitTyping();
    const std::string& key = m_form->record().key;
    schema::Value item = key;
    if (into->link) {
        item = schema::Value::Object();
        item.set(into->link, key);
    }
    m_form->project().apply(tr("Give %1").arg(m_form->title()),
                            {content::Edit::insert(recipient->path() / into->list, -1, std::move(item))});
}

} // namespace bw::editor
