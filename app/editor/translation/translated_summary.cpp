#include "app/editor/translation/translated_summary.h"

#include "app/editor/translation/engine_text.h"
#include "engine/content/fields/tables.h"
#include "engine/content/steps/selector.h"
#include "engine/content/variants.h"
#include "engine/schema/json.h"
#include "engine/schema/text.h"
#include "engine/schema/walk.h"

#include <QCoreApplication>

namespace bw::editor {
namespace {

QString linkedTitleOrKey(const content::Content& content, std::string_view kindKey, const std::string& key)
{
    const content::RecordPtr record = content.find(content::kindOfKey(kindKey).value(), key);
    return QString::fromStdString(record ? record->title() : key);
}

} // namespace

// Not in the unnamed namespace, where lupdate would lose its name.
class SummaryWords {
    Q_DECLARE_TR_FUNCTIONS(bw::editor::SummaryWords)

public:
    explicit SummaryWords(const content::Content& content)
        : m_content(content)
    {
    }

    QString of(const schema::Type& type, const schema::Field* field, const schema::Value& value) const
    {
        using schema::Shape;
        const bool hasBlank = field && !field->blank.empty();
        if (value.isText() && value.text().empty())
            return hasBlank ? translatedLabel(field->blank) : QStringLiteral("…");
        if (hasBlank && content::isSelector(type) && value["group"].text() == "nobody")
            return translatedLabel(field->blank);
        switch (type.shape) {
        case Shape::Flag:
            return value.flag() ? tr("yes") : tr("no");
        case Shape::Whole:
        case Shape::Number:
            return hasBlank && value.number() == 0 ? translatedLabel(field->blank)
                                                   : QString::fromStdString(schema::numberText(value.number()));
        case Shape::Choice:
            for (const schema::Choice& choice : type.choices) {
                if (choice.key == value.text())
                    return translatedLabel(choice.label);
            }
            break;
        case Shape::Link:
            return linkedTitleOrKey(m_content, type.linkKind, value.text());
        case Shape::List:
        case Shape::Map:
            return ofItems(type, value).join(", ");
        case Shape::Struct:
        case Shape::Union:
            return ofStruct(type.heldBy(value), value);
        default:
            break;
        }
        return QString::fromStdString(value.text());
    }

private:
    QString ofField(const schema::Type& owner, std::string_view key, const schema::Value& value) const
    {
        const schema::Field* field = owner.field(key);
        return field && field->appliesTo(value) ? of(field->type(), field, value[key]) : QString();
    }

    QStringList ofItems(const schema::Type& type, const schema::Value& value) const
    {
        QStringList parts;
        for (const schema::Value& item : value.list())
            parts << of(type.element(), nullptr, item);
        for (const auto& [key, item] : value.object())
            parts << linkedTitleOrKey(m_content, type.linkKind, key) + u' ' + of(type.element(), nullptr, item);
        return parts;
    }

    QString ofStruct(const schema::Type& type, const schema::Value& value) const
    {
        if (content::isSelector(type))
            return ofSelector(type, value);
        if (content::isCondition(type)) {
            const QString both = value["match"].text() == "any" ? tr("%1 or %2") : tr("%1 and %2");
            QString all;
            for (const QString& clause : ofItems(type.field("clauses")->type(), value["clauses"]))
                all = all.isEmpty() ? clause : both.arg(all, clause);
            return all.isEmpty() ? tr("always") : all;
        }
        if (type.sentence.empty())
            return value["name"].text().empty() ? translatedLabel(type.label)
                                                : QString::fromStdString(value["name"].text());
        // Splitting at the braces gives words and field keys alternately.
        const QStringList pieces = translatedLabel(content::sentenceFor(type, value)).replace(u'}', u'{').split(u'{');
        QString text;
        for (qsizetype index = 0; index < pieces.size(); ++index) {
            const std::string piece = pieces[index].toStdString();
            text += index % 2 == 1
                ? ofField(type, piece, value)
                : QString::fromStdString(content::wordsBetween(value, pieces.value(index - 1).toStdString(), piece,
                                                               pieces.value(index + 1).toStdString()));
        }
        return text.trimmed();
    }

    QString ofSelector(const schema::Type& type, const schema::Value& value) const
    {
        content::Selector selector;
        schema::decode(value, selector);
        // A selector links to at most one of these.
        QString named = ofField(type, "hero", value) + ofField(type, "enemy", value) + ofField(type, "variable", value);
        if (selector.group == content::Group::Enemy && selector.nth > 0 && selector.nth <= 26)
            named += QString(u' ') + QChar(u'A' + selector.nth - 1);
        const QString whom = whomSelected(selector, named);
        return selector.filter ? tr("%1 where %2").arg(whom, QString::fromStdString(selector.filter.text)) : whom;
    }

    // One of the group, and several. The second is blank for a group that is one battler.
    static std::pair<QString, QString> nounsOf(content::Group group, const QString& named)
    {
        const std::array<std::pair<QString, QString>, 15> nouns{{{tr("target"), tr("targets")},
                                                                 {tr("the user"), {}},
                                                                 {tr("foe"), tr("foes")},
                                                                 {tr("ally"), tr("allies")},
                                                                 {tr("other ally"), tr("other allies")},
                                                                 {tr("hero"), tr("heroes")},
                                                                 {tr("enemy"), tr("enemies")},
                                                                 {tr("battler"), tr("battlers")},
                                                                 {named, {}},
                                                                 {named, {}},
                                                                 {tr("reserve hero"), tr("reserve heroes")},
                                                                 {tr("hidden enemy"), tr("hidden enemies")},
                                                                 {tr("the source"), {}},
                                                                 {named, {}},
                                                                 {tr("nobody"), {}}}};
        return nouns.at(static_cast<std::size_t>(group));
    }

    static QString whomSelected(const content::Selector& selector, const QString& named)
    {
        auto [one, many] = nounsOf(selector.group, named);
        if (many.isEmpty())
            return one;
        if (selector.standing == content::LifeStatus::Fallen) {
            one = tr("fallen %1", "one battler").arg(one);
            many = tr("fallen %1", "several battlers").arg(many);
        }
        if (selector.pick == content::Pick::Random && selector.count.text != "1")
            return tr("%1 random %2").arg(QString::fromStdString(selector.count.text), many);
        if (selector.pick == content::Pick::All)
            return (selector.group == content::Group::Targets ? tr("the %1") : tr("all %1")).arg(many);
        const std::array picks{tr("one %1"), tr("a random %1"), tr("the first %1"), tr("the weakest %1"),
                               tr("the best %1")};
        return picks.at(static_cast<std::size_t>(selector.pick) - 1).arg(one);
    }

    const content::Content& m_content;
};

QString translatedSummary(const content::Content& content, const schema::Type& type, const schema::Field* field,
                          const schema::Value& value)
{
    return SummaryWords(content).of(type, field, value);
}

QString translatedBreadcrumb(const content::Content& content, const schema::Path& path)
{
    const std::optional<content::Kind> kind = path.empty() ? std::nullopt : content::kindOfKey(path[0]);
    if (!kind)
        return QString::fromStdString(schema::dotted(path));
    const content::KindInfo& info = content::info(*kind);
    const content::RecordPtr record = path.size() > 1 ? content.find(*kind, path[1]) : nullptr;
    if (!record)
        return translatedLabel(info.plural);

    QStringList parts{QString::fromStdString(record->title())};
    const schema::Value root = info.encode(*record);
    const schema::Type* owner = &info.type();
    for (std::size_t depth = 2; depth < path.size(); ++depth) {
        const auto site = schema::locate(info.type(), root, std::span(path).subspan(2, depth - 1));
        if (!site)
            break;
        if (owner->shape == schema::Shape::List)
            parts << QString::number(schema::parseIndex(path[depth]).value() + 1);
        else if (owner->shape == schema::Shape::Map)
            parts << linkedTitleOrKey(content, owner->linkKind, path[depth]);
        else
            parts << translatedLabel(site->field->label);
        owner = site->type;
    }
    return parts.join(" › ");
}

QString translatedContext(const content::Content& content, const content::PlayerText& text)
{
    if (text.isWord)
        return translatedLabel(text.field->label) + ": " + translatedLabel(text.field->help);
    const content::RecordId id = content::recordOf(text.path).value();
    const QString title = QString::fromStdString(content.find(id.kind, id.key)->title());
    // After the quoted title come a label and, for a line of dialogue, its speaker.
    const QStringList rest =
        QString::fromStdString(content::contextOf(content, text)).section(title + "”, ", 1).split(", said by ");
    const QString context =
        SummaryWords::tr("%1 “%2”, %3")
            .arg(translatedLabel(content::info(id.kind).singular), title, translatedLabel(rest.front().toStdString()));
    return rest.size() > 1 ? SummaryWords::tr("%1, said by %2").arg(context, rest.back()) : context;
}

QString translatedExplanation(std::string_view english, const content::Content& content, const schema::Path& path)
{
    QString text = QString::fromUtf8(english.data(), std::ssize(english));
    const auto replaceSummary = [&](const schema::Path&, const schema::ValueLocation& site) {
        if (site.type->shape != schema::Shape::Union || (site.type->label != "Trigger" && site.type->label != "Clause"))
            return;
        text.replace(QString::fromStdString(content::summary(content, *site.type, nullptr, *site.value)),
                     translatedSummary(content, *site.type, nullptr, *site.value));
    };
    if (text.contains(u' ') && editorLocale().language() != QLocale::English) {
        if (const auto place = content::locateInherited(content, path))
            schema::walk(*place->type, place->value, replaceSummary);
    }
    return translatedMessage(text.toStdString(), &content);
}

} // namespace bw::editor
