#include "app/editor/form/template_node.h"

#include "app/editor/core/pictures.h"
#include "app/editor/form/form.h"
#include "engine/content/fields/scope.h"
#include "engine/content/records/numbers.h"
#include "engine/content/references.h"
#include "engine/content/rich_text.h"

namespace bw::editor {

static QVariantMap codeOption(const QString& code, const QString& label, const QString& group = {},
                              const QString& image = {})
{
    return {{"key", code}, {"label", label}, {"group", group}, {"image", image}};
}

QVariantList TemplateNode::sorts() const
{
    QVariantList all{codeOption("color", tr("Colour")), codeOption("icon", tr("Icon")), codeOption("name", tr("Name")),
                     codeOption("value", tr("Value"))};
    // Only a message is written out over time.
    if (parentNode()->type().nests)
        all << codeOption("pause", tr("Pause"));
    return all;
}

QVariantList TemplateNode::codes(const QString& sort, const QString& query) const
{
    if (sort == u"icon" || sort == u"name")
        return recordCodes(sort, query);
    QVariantList all = valueCodes();
    if (sort == u"pause") {
        all = {codeOption("pause:15", tr("A quarter of a second")), codeOption("pause:30", tr("Half a second")),
               codeOption("pause:60", tr("A second"))};
    } else if (sort == u"color") {
        all = {codeOption("color:accent", tr("Accent")), codeOption("color:good", tr("Good news")),
               codeOption("color:bad", tr("Bad news")),  codeOption("color:charge", tr("Charging")),
               codeOption("color:dim", tr("Dim")),       codeOption("color:#ff8040", tr("Your own, such as #ff8040"))};
    }
    all.removeIf([&query](const QVariant& code) {
        return !code.toMap()["label"].toString().contains(query, Qt::CaseInsensitive);
    });
    return all;
}

QVariantList TemplateNode::recordCodes(const QString& word, const QString& query) const
{
    using enum content::Kind;
    constexpr qsizetype maxOffered = 200;
    const content::Content& content = form().content();
    QVariantList all;
    for (const content::Kind kind : {Element, State, Pool, Item, Skill, Hero, Enemy, Equipment, Stat}) {
        for (const content::RecordPtr& record : content.records(kind)) {
            if (all.size() >= maxOffered || !toQt(record->title()).contains(query, Qt::CaseInsensitive))
                continue;
            const content::Icon icon = content::iconOf(content, {kind, record->key}).value_or(content::Icon());
            if (word == u"name" || icon.image)
                all << codeOption(word + u':' + toQt(info(kind).key) + u'.' + toQt(record->key), toQt(record->title()),
                                  translatedLabel(info(kind).plural), iconUrl(content, icon));
        }
    }
    return all;
}

QVariantList TemplateNode::valueCodes() const
{
    unsigned scope = 0;
    for (const FormNode* node = this; node && scope == 0; node = node->parentNode())
        scope = node->field() ? node->field()->scope : 0;
    scope = content::scopeOrDefault(scope);
    const content::Content& content = form().content();
    QVariantList all;
    const QString own = (scope & content::ReadsDisplay) != 0 ? tr("Its battler") : tr("The user");
    for (const auto& [who, needs, group] :
         {std::tuple(u"a", content::ReadsUser, own), std::tuple(u"b", content::ReadsTarget, tr("The target"))}) {
        if ((scope & needs) == 0)
            continue;
        const QString battler = QString::fromUtf16(who);
        all << codeOption(battler, tr("Name"), group) << codeOption(battler + ".level", tr("Level"), group);
        for (const content::Kind kind : {content::Kind::Pool, content::Kind::Stat}) {
            for (const content::RecordPtr& record : content.records(kind))
                all << codeOption(battler + u'.' + toQt(record->key), toQt(record->title()), group);
        }
    }
    all << codeOption("turn", tr("The turn"), tr("The battle"))
        << codeOption("money", tr("The party's money"), tr("The battle"));
    for (const content::RecordPtr& record : content.records(content::Kind::Variable)) {
        const bool isOwn =
            content::resolved<content::Variable>(content, record->key)->lifetime == content::Lifetime::EachBattler;
        if (!isOwn || (scope & content::ReadsUser) != 0)
            all << codeOption((isOwn ? "a." : "v.") + toQt(record->key), toQt(record->title()), tr("Variables"));
    }
    return all;
}

int TemplateNode::insertCode(const QString& code, int start, int end)
{
    form().project().commitTyping();
    if (isRetired())
        return start;
    // Braces that were plain text until now must stay so.
    const bool wasPlain = field()->isPlainIn(parentNode()->value());
    const auto piece = [&](int from, int to) {
        const QString part = text().mid(from, to < 0 ? -1 : to - from);
        return wasPlain ? toQt(content::withBracesDoubled(part.toStdString())) : part;
    };
    const bool wraps = code.startsWith(u"color:");
    const QString before = piece(0, start) + u'{' + code + u'}' + (wraps ? piece(start, end) : QString());
    const QString closing = wraps ? QStringLiteral("{/color}") : QString();
    std::vector edits{content::Edit::set(path(), (before + closing + piece(end, -1)).toStdString())};
    if (wasPlain)
        edits.push_back(content::Edit::set(parentNode()->path() / field()->markupKey, true));
    form().project().apply(changeLabel(), edits);
    // With nothing selected, what is typed next takes the colour.
    return static_cast<int>(before.size() + (start == end ? 0 : closing.size()));
}

} // namespace bw::editor
