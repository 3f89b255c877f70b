#include "engine/content/summary.h"

#include "engine/content/fields/tables.h"
#include "engine/content/steps/condition.h"
#include "engine/schema/json.h"
#include "engine/schema/text.h"
#include "engine/schema/walk.h"

#include <fmt/format.h>

namespace bw::content {
namespace {

std::string titleOf(const Content& content, std::string_view kindKey, const std::string& key)
{
    const RecordPtr record = content.find(kindOfKey(kindKey).value(), key);
    return record ? record->title() : key;
}

std::string fieldSummary(const Content& content, const Type& owner, std::string_view key, const schema::Value& value)
{
    const schema::Field* field = owner.field(key);
    return field && field->appliesTo(value) ? summary(content, field->type(), field, value[key]) : "";
}

std::string selectorSummary(const Content& content, const Type& type, const schema::Value& value)
{
    Selector selector;
    schema::decode(value, selector);
    // A selector links to at most one of a hero, an enemy and a variable.
    return phrase(selector,
                  fieldSummary(content, type, "hero", value) + fieldSummary(content, type, "enemy", value)
                      + fieldSummary(content, type, "variable", value));
}

std::string listSummary(const Content& content, const Type& type, const schema::Value& value, std::string_view joiner)
{
    std::vector<std::string> parts;
    for (const schema::Value& item : value.list())
        parts.push_back(summary(content, type.element(), nullptr, item));
    for (const auto& [key, item] : value.object())
        parts.push_back(titleOf(content, type.linkKind, key) + ' ' + summary(content, type.element(), nullptr, item));
    return fmt::format("{}", fmt::join(parts, joiner));
}

std::string structSummary(const Content& content, const Type& type, const schema::Value& value)
{
    if (isSelector(type))
        return selectorSummary(content, type, value);
    if (isCondition(type)) {
        const std::string_view joiner = value["match"].text() == "any" ? " or " : " and ";
        const std::string clauses = listSummary(content, type.field("clauses")->type(), value["clauses"], joiner);
        return clauses.empty() ? "always" : clauses;
    }
    if (type.sentence.empty())
        return value["name"].text().empty() ? std::string(type.label) : value["name"].text();
    std::string text;
    std::string_view previous;
    std::string_view rest = sentenceFor(type, value);
    for (std::size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
        const std::size_t close = rest.find('}');
        const std::string_view key = rest.substr(open + 1, close - open - 1);
        text += wordsBetween(value, previous, rest.substr(0, open), key);
        text += fieldSummary(content, type, key, value);
        rest.remove_prefix(close + 1);
        previous = key;
    }
    return std::string(schema::trimmed(text + wordsBetween(value, previous, rest, {})));
}

bool isInEnemyList(const Type& type, std::string_view listKey)
{
    return &type == &info(Kind::Enemy).type().field(listKey)->type().element();
}

bool isAboutSeveral(const schema::Value& value)
{
    Selector who;
    schema::decode(value["who"], who);
    return takesSeveral(who);
}

// The sentence of a clause or trigger about a group, with "any one" or "every one" in it. Empty if that makes no
// difference.
std::string_view groupSentence(const Type& type, const schema::Value& value)
{
    if (!type.field("holds_for"))
        return {};
    if (!isAboutSeveral(value) && value["holds_for"].text() == "any")
        return {};
    if (type.key == "pool")
        return "among {who} {holds_for} has {pool} {comparison} {amount} {measure}";
    if (type.key == "state")
        return "among {who} {holds_for} {holding} {state}";
    if (type.key == "life")
        return "among {who} {holds_for} is at or below {percent} percent life";
    return type.field("result") ? "When among {who} {holds_for} has fallen: {result}" : "among {who} {holds_for} falls";
}

} // namespace

std::string_view sentenceFor(const Type& type, const schema::Value& value)
{
    const auto names = [&value](std::string_view link) { return !value[link].text().empty(); };
    if (isInEnemyList(type, "drops") && names("equipment"))
        return names("item") ? "Drops {item} and {equipment} {chance} percent of the time"
                             : "Drops {equipment} {chance} percent of the time";
    if ((isInEnemyList(type, "ai") || isInEnemyList(type, "rotation")) && names("item"))
        return "Use {item} on {aim} [when {condition}]";
    if (type.key == "add_state" && value["attack_states"].flag())
        return "Add the user's attack states to {who}";
    if (type.key == "remove_state" && value["every"].flag())
        return "Remove every state from {who}";
    if (type.key == "reaction" && names("state") && type.field("state")->appliesTo(value))
        return "When {moment} called {state}";
    if (type.key == "before_action" && isAboutSeveral(value))
        return "anyone among {who} is about to use {skill}";
    if (type.key == "after_action" && isAboutSeveral(value))
        return "anyone among {who} has used {skill}";
    const std::string_view aboutGroup = groupSentence(type, value);
    return aboutGroup.empty() ? type.sentence : aboutGroup;
}

std::string wordsBetween(const schema::Value& value, std::string_view keyBefore, std::string_view words,
                         std::string_view keyAfter)
{
    const auto reads = [&value](std::string_view key, std::string_view number) {
        const schema::Value& held = value[key];
        return (held.isNumber() ? schema::numberText(held.number()) : held.text()) == number;
    };
    const auto isNothing = [&](std::string_view key) {
        const schema::Value& clauses = value[key]["clauses"];
        return reads(key, "0") || (clauses.isList() && clauses.list().empty());
    };
    std::string text(words);
    if (const std::size_t open = text.find('['); open != std::string::npos)
        text.erase(open, isNothing(keyAfter) ? std::string::npos : 1);
    if (const std::size_t close = text.find(']'); close != std::string::npos)
        text = isNothing(keyBefore) ? text.substr(close + 1) : text.erase(close, 1);
    if (const std::size_t plural = text.find("(s)"); plural != std::string::npos)
        text.replace(plural, 3, reads(keyBefore, "1") || reads(keyBefore, "-1") ? "" : "s");
    return text;
}

std::string summary(const Content& content, const Type& type, const schema::Field* field, const schema::Value& value)
{
    if (value.isText() && value.text().empty())
        return field && !field->blank.empty() ? std::string(field->blank) : "…";
    if (isSelector(type) && field && !field->blank.empty() && value["group"].text() == "nobody")
        return std::string(field->blank);
    switch (type.shape) {
    case schema::Shape::Flag:
        return value.flag() ? "yes" : "no";
    case schema::Shape::Whole:
    case schema::Shape::Number:
        return value.number() == 0 && field && !field->blank.empty() ? std::string(field->blank)
                                                                     : schema::numberText(value.number());
    case schema::Shape::Choice:
        for (const schema::Choice& choice : type.choices) {
            if (choice.key == value.text())
                return std::string(choice.label);
        }
        return value.text();
    case schema::Shape::Link:
        return titleOf(content, type.linkKind, value.text());
    case schema::Shape::List:
    case schema::Shape::Map:
        return listSummary(content, type, value, ", ");
    case schema::Shape::Struct:
    case schema::Shape::Union:
        return structSummary(content, type.heldBy(value), value);
    default:
        return value.text();
    }
}

std::string breadcrumb(const Content& content, const schema::Path& path)
{
    const std::optional<Kind> kind = path.empty() ? std::nullopt : kindOfKey(path[0]);
    if (!kind)
        return schema::dotted(path);
    const RecordPtr record = path.size() > 1 ? content.find(*kind, path[1]) : nullptr;
    if (!record)
        return std::string(info(*kind).plural);

    std::string text = record->title();
    const schema::Value root = info(*kind).encode(*record);
    const Type* owner = &info(*kind).type();
    for (std::size_t depth = 2; depth < path.size(); ++depth) {
        const auto site = schema::locate(info(*kind).type(), root, std::span(path).subspan(2, depth - 1));
        if (!site)
            break;
        text += " › ";
        if (owner->shape == schema::Shape::List)
            text += std::to_string(schema::parseIndex(path[depth]).value() + 1);
        else if (owner->shape == schema::Shape::Map)
            text += titleOf(content, owner->linkKind, path[depth]);
        else
            text += site->field->label;
        owner = site->type;
    }
    return text;
}

bool isSelector(const Type& type)
{
    return &type == &schema::typeOf<Selector>();
}

bool isCondition(const Type& type)
{
    return &type == &schema::typeOf<Condition>();
}

} // namespace bw::content
