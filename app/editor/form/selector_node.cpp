#include "app/editor/form/selector_node.h"

#include "app/editor/translation/translated_summary.h"

#include "app/editor/form/form.h"

namespace bw::editor {

std::vector<schema::Value> SelectorNode::usualValues() const
{
    // A selector that may be blank picks a single battler, such as a speaker.
    if (!field()->blank.empty())
        return {};
    const auto whom = [this](const char* group, const char* pick, const schema::Value& standing) {
        schema::Value selector = type().defaults();
        selector.set("group", group);
        selector.set("pick", pick);
        selector.set("standing", standing);
        return selector;
    };
    if (isRecordField("targets")) {
        return {whom("foes", "chosen", "living"),   whom("foes", "all", "living"),   whom("foes", "random", "living"),
                whom("allies", "chosen", "living"), whom("allies", "all", "living"), whom("allies", "chosen", "fallen"),
                whom("user", "all", "living")};
    }
    // Keeps the living-or-fallen choice, so that a step that revives still targets the fallen.
    const schema::Value& standing = value()["standing"];
    const content::Kind kind = form().record().kind;
    if (kind == content::Kind::Troop || kind == content::Kind::SharedEvent) {
        return {whom("heroes", "all", standing), whom("heroes", "random", standing), whom("enemies", "all", standing),
                whom("enemies", "random", standing), whom("everyone", "all", standing)};
    }
    return {whom("targets", "all", standing), whom("user", "all", standing), whom("foes", "all", standing),
            whom("foes", "random", standing), whom("allies", "all", standing)};
}

QVariantList SelectorNode::usuals() const
{
    const QString current = summary();
    QVariantList all;
    for (const schema::Value& usual : usualValues()) {
        const QString label = translatedSummary(form().content(), type(), field(), usual);
        all << QVariantMap{{"label", label}, {"current", label == current}};
    }
    return all;
}

void SelectorNode::chooseUsual(int index)
{
    form().project().commitTyping();
    if (const std::vector<schema::Value> all = usualValues(); index >= 0 && index < std::ssize(all))
        write(all[index]);
}

} // namespace bw::editor
