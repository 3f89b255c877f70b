#include "engine/content/keys.h"

#include "engine/content/braces.h"
#include "engine/content/formulas.h"
#include "engine/content/key_letters.h"
#include "engine/content/references.h"
#include "engine/schema/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace bw::content {
namespace {

constexpr std::size_t longestKey = 80;

Scripts scriptsOf(Kind kind)
{
    return keyIsFormulaName(kind) ? Scripts::Latin : Scripts::Any;
}

std::string withMentionsRenamed(std::string text, const std::vector<Mention>& mentions, const RecordId& record,
                                const std::string& newKey)
{
    // From the end, so that the earlier offsets stay valid.
    std::for_each(mentions.rbegin(), mentions.rend(), [&](const Mention& mention) {
        if (mention.record == record && mention.length > 0)
            text.replace(mention.offset, mention.length, newKey);
    });
    return text;
}

// A variant's list of overrides names map entries by their keys, so a rename must update it too.
void addOverrideRename(const Content& content, const schema::Path& from, const schema::Path& to,
                       std::vector<Edit>& edits)
{
    const RecordId user = recordOf(from).value();
    const std::vector<std::string>& overrides = content.find(user.kind, user.key)->overrides;
    const auto found = std::find(overrides.begin(), overrides.end(), schema::dotted({from.begin() + 2, from.end()}));
    if (found != overrides.end())
        edits.push_back(Edit::set(user.path() / "overrides" / std::to_string(found - overrides.begin()),
                                  schema::dotted({to.begin() + 2, to.end()})));
}

// A rename inside a text's braces changes no words, so its translations follow and stay up to date.
void addTranslationRenames(const Content& content, const schema::Path& text, const std::string& before,
                           const std::string& after, std::vector<Edit>& edits)
{
    const schema::Path list = schema::Path(text.begin(), text.end() - 1) / translationsKey;
    const auto translations = locate(content, list);
    const std::vector<std::string> old = bracesIn(before);
    const std::vector<std::string> renamed = bracesIn(after);
    if (!translations || old.size() != renamed.size())
        return;
    const auto follow = [&](const std::string& inside) {
        const auto found = std::find(old.begin(), old.end(), inside);
        return found == old.end() ? inside : renamed[found - old.begin()];
    };
    for (std::size_t index = 0; index < translations->value.list().size(); ++index) {
        const schema::Value& each = translations->value.list()[index];
        if (each["field"].text() != text.back())
            continue;
        for (const char* part : {"text", "source"})
            edits.push_back(
                Edit::set(list / std::to_string(index) / part, withBracesReplaced(each[part].text(), follow)));
    }
}

void addRenameEdits(const Content& content, const Reference& reference, const std::string& newKey,
                    std::vector<Edit>& edits)
{
    const Located place = locate(content, reference.path).value();
    const std::string& text = place.value.text();
    if (reference.isMapKey) {
        schema::Path renamed = reference.path;
        renamed.back() = newKey;
        edits.push_back(Edit::set(reference.path, {}));
        // A map that holds both keys keeps the value that it has for the new one.
        if (locate(content, renamed).value().value.isNull()) {
            addOverrideRename(content, reference.path, renamed, edits);
            edits.push_back(Edit::set(std::move(renamed), place.value));
        }
    } else if (reference.path[2] == "overrides") {
        edits.push_back(Edit::set(reference.path, schema::dotted({schema::parsePath(text).front(), newKey})));
    } else if (place.type->shape == schema::Shape::Formula || place.type->shape == schema::Shape::Template) {
        const auto mentions = place.type->shape == schema::Shape::Formula
            ? readFormula(content, text, place.scope).mentions
            : readTemplate(content, text, place.scope).mentions;
        const std::string renamed = withMentionsRenamed(text, mentions, reference.target, newKey);
        edits.push_back(Edit::set(reference.path, renamed));
        if (place.field->translated)
            addTranslationRenames(content, reference.path, text, renamed, edits);
    } else {
        edits.push_back(Edit::set(reference.path, newKey));
    }
}

} // namespace

std::string keyFault(Kind kind, std::string_view key)
{
    const bool inFormulas = keyIsFormulaName(kind);
    if (key.empty())
        return "A record needs a key.";
    if (key.size() > longestKey)
        return fmt::format("A key may be at most {} characters long, or {} in a script such as Japanese.", longestKey,
                           longestKey / 3);
    if (!isSpeltAsKey(key, inFormulas ? "_" : "-_", scriptsOf(kind)))
        return inFormulas ? "Use only small letters from a to z, digits and _, and start with a letter."
                          : "Use only small letters, digits, - and _, and start with a letter or a digit.";
    if (inFormulas && schema::isDigit(key[0]))
        return "A name in formulas cannot start with a digit.";
    return {};
}

std::string tagName(std::string_view tag)
{
    return schema::lowered(schema::trimmed(tag));
}

std::string formulaNameClash(const Content& content, const RecordId& record)
{
    if (!keyIsFormulaName(record.kind))
        return {};
    if (findWord(memberWords(), record.key))
        return fmt::format("Formulas already use “{}” for something that every battler has.", record.key);
    for (const Kind kind : {Kind::Stat, Kind::Pool, Kind::Variable}) {
        if (const RecordPtr other = kind == record.kind ? nullptr : content.find(kind, record.key))
            return fmt::format("Formulas already use “{}” for the {} {}.", record.key,
                               schema::lowered(info(kind).singular), other->title());
    }
    return {};
}

std::string freeKey(const Content& content, Kind kind, std::string_view name, std::string_view ownKey)
{
    const char joiner = keyIsFormulaName(kind) ? '_' : '-';
    std::string stem = stemOf(name, joiner, scriptsOf(kind));
    if (!keyFault(kind, stem).empty())
        stem = stemOf(fmt::format("{} {}", info(kind).singular, stem), joiner, scriptsOf(kind));
    std::string key = stem;
    for (int suffix = 2; (key != ownKey && content.find(kind, key)) || !formulaNameClash(content, {kind, key}).empty();
         ++suffix)
        key = fmt::format("{}{}{}", stem, joiner, suffix);
    return key;
}

std::vector<Edit> relinkEdits(const Content& content, const RecordId& record, const std::string& newKey,
                              const std::vector<RecordId>& users)
{
    std::vector<Edit> edits;
    for (const RecordId& user : users) {
        for (const Reference& reference : referencesFrom(content, user)) {
            if (reference.target == record)
                addRenameEdits(content, reference, newKey, edits);
        }
    }
    return edits;
}

std::vector<Edit> renameEdits(const Content& content, const RecordId& record, const std::string& newKey)
{
    std::vector<RecordId> users;
    for (const Reference& reference : referencesTo(content, record)) {
        if (RecordId user = recordOf(reference.path).value(); user != record && (users.empty() || users.back() != user))
            users.push_back(std::move(user));
    }
    return renameEdits(content, record, newKey, std::move(users));
}

std::vector<Edit> renameEdits(const Content& content, const RecordId& record, const std::string& newKey,
                              std::vector<RecordId> otherUsers)
{
    if (newKey == record.key)
        return {};
    otherUsers.push_back(record);
    std::vector<Edit> edits = relinkEdits(content, record, newKey, otherUsers);
    // The key changes last, because if the record refers to itself the edits above use paths with the old key.
    edits.push_back(Edit::set(record.path() / "key", newKey));
    return edits;
}

} // namespace bw::content
