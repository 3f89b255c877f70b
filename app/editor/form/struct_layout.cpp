#include "app/editor/form/struct_layout.h"

#include "app/editor/core/text.h"
#include "app/editor/form/form.h"
#include "app/editor/form/struct_node.h"
#include "engine/content/summary.h"

#include <algorithm>

namespace bw::editor {
namespace {

// A list that carries on its owner's sentence: an if's steps, a question's answers, a curve's values.
bool isBlock(const schema::Type& type)
{
    if (type.shape != schema::Shape::List)
        return false;
    const schema::Type& element = type.element();
    return element.nests || !element.sentence.empty() || element.shape == schema::Shape::Number;
}

// An event is summarised by its name, so its field table has no sentence. Its card is still laid out as one.
QString sentenceOf(const schema::Type& type, const schema::Value& value = {})
{
    if (type.sentence.empty() && type.field("trigger") && type.field("span"))
        return QObject::tr("%1 {trigger}, run {span}").arg(translatedLabel(type.field("trigger")->label));
    return translatedLabel(content::sentenceFor(type, value));
}

bool readsAsSentence(const schema::Type& type)
{
    return (type.shape == schema::Shape::Union || !sentenceOf(type).isEmpty()) && !content::isSelector(type)
        && !content::isCondition(type);
}

void addSentence(StructNode& node, StructLayout& layout)
{
    const schema::Type& held = node.heldType();
    // Clicking a union's words changes its type, except in a list, where the item's menu does that.
    FormNode* choice = node.type().shape == schema::Shape::Union && !node.isItem() ? &node : nullptr;
    bool hasWords = false;
    // Splitting at the braces gives words and field keys alternately.
    const QStringList pieces = sentenceOf(held, node.value()).replace(u'}', u'{').split(u'{');
    const std::size_t start = layout.sentence.size();
    std::vector<FormNode*> placed{layout.title};

    for (qsizetype index = 0; index < pieces.size(); ++index) {
        FormNode* chip = index % 2 == 1 ? node.child(pieces[index].toStdString()) : nullptr;
        const QString words = pieces[index].trimmed();
        if (chip && readsAsSentence(chip->type())) {
            addSentence(static_cast<StructNode&>(*chip), layout);
        } else if (chip) {
            layout.sentence.push_back({{}, chip});
        } else if (!words.isEmpty()) {
            const bool isWord = std::any_of(words.begin(), words.end(), [](QChar each) { return each.isLetter(); });
            layout.sentence.push_back({words, isWord ? choice : nullptr, &node, pieces.value(index - 1).toStdString(),
                                       pieces.value(index + 1).toStdString()});
            hasWords |= isWord;
        }
        placed.push_back(chip);
    }
    if ((choice && !hasWords) || layout.sentence.size() == start)
        layout.sentence.insert(layout.sentence.begin() + static_cast<std::ptrdiff_t>(start),
                               {translatedLabel(held.label), choice});

    for (const schema::Field& field : held.fields) {
        FormNode* child = node.child(std::string(field.key));
        if (!field.hidden && std::find(placed.begin(), placed.end(), child) == placed.end())
            (isBlock(field.type()) ? layout.blocks : layout.more).push_back(child);
    }
}

void addSections(StructNode& node, StructLayout& layout)
{
    const bool isRecord = !node.parentNode();
    const content::Kind kind = node.form().record().kind;
    const bool showsKey = content::keyIsFormulaName(kind) || kind == content::Kind::Language;
    const auto& fields = node.heldType().fields;
    const auto firstGrouped =
        std::find_if(fields.begin(), fields.end(), [](const auto& each) { return !each.group.empty(); });
    for (const schema::Field& field : fields) {
        FormNode* child = node.child(std::string(field.key));
        const bool isKey = isRecord && field.key == "key";
        if (child == layout.title || (isKey ? !showsKey : field.hidden))
            continue;
        if (!isRecord && field.type().shape == schema::Shape::List && field.type().element().nests) {
            layout.blocks.push_back(child);
            continue;
        }
        const QString title = toQt(isKey && firstGrouped != fields.end() ? firstGrouped->group : field.group);
        auto section = std::find_if(layout.sections.begin(), layout.sections.end(),
                                    [&](const auto& each) { return each.title == title; });
        if (section == layout.sections.end())
            section = layout.sections.insert(section, {title});
        (field.rare && !isKey ? section->rare : section->common).push_back(child);
    }
}

} // namespace

StructLayout layOut(StructNode& node)
{
    StructLayout layout;
    if (!node.isSet())
        return layout;
    if (!node.parentNode() || isCard(node.type()))
        layout.title = node.child("name");
    if (node.parentNode() && readsAsSentence(node.type()))
        addSentence(node, layout);
    else
        addSections(node, layout);
    return layout;
}

bool isCard(const schema::Type& type)
{
    const bool isNamed = type.field("name") && type.sentence.find("{name}") == std::string_view::npos;
    return type.shape == schema::Shape::Struct && (isNamed || type.sentence.empty());
}

} // namespace bw::editor
