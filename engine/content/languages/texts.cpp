#include "engine/content/languages/texts.h"

#include "engine/content/braces.h"
#include "engine/content/languages/included_words.h"
#include "engine/content/languages/tags.h"
#include "engine/content/records/numbers.h"
#include "engine/content/records/words.h"
#include "engine/content/variants.h"
#include "engine/schema/table.h"
#include "engine/schema/text.h"
#include "engine/schema/walk.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace bw::content {
namespace {

using schema::Shape;
using schema::Value;

bool hasWords(const std::string& text, bool placeholders)
{
    const std::string bare = placeholders && !mayHavePlural(text)
        ? withBracesReplaced(text, [](const std::string&) { return std::string(); })
        : text;
    return std::any_of(bare.begin(), bare.end(), [](char letter) {
        return static_cast<unsigned char>(letter) >= 0x80 || ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z');
    });
}

Translation decodedTranslation(const Value& value)
{
    return {{value["language"].text()}, value["field"].text(), value["text"].text(), value["source"].text()};
}

// `variant` is null except for the top-level fields of a variant.
void gatherTexts(const schema::Type& type, const Value& value, schema::Path& path, const Record* variant,
                 std::vector<PlayerText>& texts)
{
    if (type.shape == Shape::List) {
        for (std::size_t index = 0; !type.element().isScalar() && index < value.list().size(); ++index) {
            path.push_back(std::to_string(index));
            gatherTexts(type.element(), value.list()[index], path, nullptr, texts);
            path.pop_back();
        }
    }
    if (type.shape != Shape::Struct && type.shape != Shape::Union)
        return;
    const schema::Type& held = type.heldBy(value);
    for (const schema::Field& field : held.fields) {
        if (field.hidden || (!field.translated && field.type().isScalar()))
            continue;
        // What turns a variant's field on may be inherited, so all that it overrides is listed.
        if (variant ? !ownsPlace(*variant, schema::Path{std::string(field.key)}) : !field.appliesTo(value))
            continue;
        path.emplace_back(field.key);
        if (field.translated) {
            const bool isWord = &held == &schema::typeOf<Words>();
            PlayerText text{path,  value[field.key].text(), hasPlaceholders(held, field, value), isWord, field.look,
                            &field};
            for (const Value& each : value[translationsKey].list()) {
                if (each["field"].text() == field.key)
                    text.translations.push_back(decodedTranslation(each));
            }
            // The order of a word's placeholders may differ by language, even if it holds nothing else.
            if (hasWords(text.source, text.hasPlaceholders && !isWord))
                texts.push_back(std::move(text));
        } else {
            gatherTexts(field.type(), value[field.key], path, nullptr, texts);
        }
        path.pop_back();
    }
}

} // namespace

PlayerText::Translated PlayerText::in(const std::string& language) const
{
    for (const Translation& each : translations) {
        if (each.language.key != language || each.text.empty())
            continue;
        if (each.source != source)
            return {TranslationStatus::Outdated, each.text, each.source};
        const bool isFaulty = hasPlaceholders && !placeholderFault(source, each.text).empty();
        return {isFaulty ? TranslationStatus::Faulty : TranslationStatus::Done, each.text};
    }
    const std::string_view included = isWord ? includedWord(language, field->key, source) : "";
    return {included.empty() ? TranslationStatus::Missing : TranslationStatus::Included, std::string(included)};
}

std::vector<PlayerText> textsOf(Kind kind, const Record& record)
{
    std::vector<PlayerText> texts;
    if (kind == Kind::Variable && record.base.empty() && !static_cast<const Variable&>(record).shown)
        return texts;
    schema::Path path = RecordId{kind, record.key}.path();
    gatherTexts(info(kind).type(), info(kind).encode(record), path, record.base.empty() ? nullptr : &record, texts);
    return texts;
}

std::vector<const PlayerText*> TextCatalogue::of(const Content& content)
{
    std::unordered_map<RecordPtr, std::vector<PlayerText>> current;
    current.reserve(m_texts.size());
    std::vector<const PlayerText*> all;
    for (const KindInfo& kind : kinds()) {
        for (const RecordPtr& record : content.records(kind.kind)) {
            auto known = m_texts.extract(record);
            const auto placed = known ? current.insert(std::move(known)).position
                                      : current.emplace(record, textsOf(kind.kind, *record)).first;
            for (const PlayerText& text : placed->second)
                all.push_back(&text);
        }
    }
    m_texts = std::move(current);
    return all;
}

std::string contextOf(const Content& content, const PlayerText& text)
{
    if (text.isWord)
        return fmt::format("{}: {}", text.field->label, text.field->help);
    const RecordId id = recordOf(text.path).value();
    std::string context = fmt::format("{} “{}”, ", info(id.kind).singular, content.find(id.kind, id.key)->title());
    if (text.path.size() == 3)
        return context.append(text.field->label);
    const auto owner = locate(content, {text.path.begin(), text.path.end() - 1});
    context += owner->type->heldBy(owner->value).label;
    const Value& speaker = owner->value["speaker"];
    const std::string& group = speaker["group"].text();
    if (const RecordPtr who = content.find(group == "hero" ? Kind::Hero : Kind::Enemy, speaker[group].text()))
        context += ", said by " + who->title();
    return context;
}

std::vector<Edit> translationEdits(const Content& content, const std::string& language,
                                   const std::vector<NewTranslation>& translations)
{
    std::map<schema::Path, Value::List> lists;
    for (const NewTranslation& each : translations) {
        const schema::Path path = schema::Path(each.path.begin(), each.path.end() - 1) / translationsKey;
        const auto [list, isNew] = lists.try_emplace(path);
        if (isNew)
            list->second = locate(content, path).value().value.list();
        std::erase_if(list->second, [&](const Value& old) {
            return old["language"].text() == language && old["field"].text() == each.path.back();
        });
        if (!each.text.empty())
            list->second.emplace_back(Value::Object{
                {"language", language}, {"field", each.path.back()}, {"text", each.text}, {"source", each.source}});
    }
    std::vector<Edit> edits;
    for (auto& [path, list] : lists) {
        // In a fixed order, so that two translators' changes to a text form lie apart.
        std::stable_sort(list.begin(), list.end(), [](const Value& left, const Value& right) {
            return std::tie(left["language"].text(), left["field"].text())
                < std::tie(right["language"].text(), right["field"].text());
        });
        edits.push_back(Edit::set(path, std::move(list)));
    }
    return edits;
}

bool hasPlaceholders(const schema::Type& ownerType, const schema::Field& field, const Value& owner)
{
    return &ownerType == &schema::typeOf<Words>() || (field.type().shape == Shape::Template && !field.isPlainIn(owner));
}

std::string placeholderFault(std::string_view source, std::string_view translation)
{
    const auto setOf = [](std::string_view text) {
        std::set<std::string> all;
        for (const std::string& inside : bracesIn(text))
            all.insert('{' + inside + '}');
        return all;
    };
    const std::set<std::string> wanted = setOf(source);
    const std::set<std::string> given = setOf(translation);
    std::vector<std::string> lacks;
    std::vector<std::string> adds;
    std::set_difference(wanted.begin(), wanted.end(), given.begin(), given.end(), std::back_inserter(lacks));
    std::set_difference(given.begin(), given.end(), wanted.begin(), wanted.end(), std::back_inserter(adds));
    if (!lacks.empty() && !adds.empty())
        return fmt::format("It has {} where the source has {}.", fmt::join(adds, " "), fmt::join(lacks, " "));
    if (!lacks.empty())
        return fmt::format("It lacks {}.", fmt::join(lacks, " "));
    if (!adds.empty())
        return fmt::format("It has {}, which the source lacks.", fmt::join(adds, " "));
    const auto isUnclosed = [](std::string_view text) {
        const std::size_t open = text.rfind('{');
        return open != std::string_view::npos && text.find('}', open) == std::string_view::npos
            && (open == 0 || text[open - 1] != '{');
    };
    return isUnclosed(translation) && !isUnclosed(source) ? "It has a { that is never closed." : "";
}

schema::Problems untranslatedCounts(const Content& content)
{
    schema::Problems warnings;
    const std::vector<std::string> languages = languagesOf(content);
    TextCatalogue catalogue;
    const auto texts = languages.size() > 1 ? catalogue.of(content) : std::vector<const PlayerText*>();
    for (const std::string& language : std::span(languages).subspan(1)) {
        std::map<TranslationStatus, int> counts;
        for (const PlayerText* text : texts)
            ++counts[text->in(language).status];
        const int missing = counts[TranslationStatus::Missing] + counts[TranslationStatus::Faulty];
        if (const int outdated = counts[TranslationStatus::Outdated]; missing + outdated > 0)
            warnings.push_back(
                {RecordId{Kind::Language, language}.path(),
                 fmt::format("Translations missing: {}. Outdated: {}. Those texts show in the first language.", missing,
                             outdated),
                 schema::Severity::Warning});
    }
    return warnings;
}

} // namespace bw::content
