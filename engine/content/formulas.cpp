#include "engine/content/formulas.h"

#include "engine/content/braces.h"
#include "engine/content/records/numbers.h"
#include "engine/content/references.h"
#include "engine/schema/text.h"

#include <fmt/format.h>

namespace bw::content {
namespace {

using formula::Symbol;
using formula::Token;

constexpr std::string_view rateSuffix = "Rate";
constexpr std::string_view maxSuffix = "Max";

std::string_view withoutPoolSuffix(std::string_view name)
{
    for (const std::string_view suffix : {rateSuffix, maxSuffix}) {
        if (name.ends_with(suffix))
            return name.substr(0, name.size() - suffix.size());
    }
    return name;
}

formula::Type typeHeld(const Variable& variable)
{
    return variable.holds == Holds::Battler ? formula::Type::Battler : formula::Type::Number;
}

// An unknown name is recorded as a problem and read as 0, so that the names after it are still found.
class ProjectVocabulary final : public formula::Vocabulary {
public:
    std::vector<Mention> mentions;
    std::optional<formula::FormulaError> firstMistake;

    ProjectVocabulary(const Content& content, unsigned scope, Binder* binder)
        : m_content(content)
        , m_scope(scopeOrDefault(scope))
        , m_binder(binder)
    {
    }

    Symbol name(const Token& token, const std::vector<std::string>& locals) override
    {
        const auto isKnownHere = [this](const WordInfo& each) {
            return each.needs != ReadsDisplay || (m_scope & ReadsDisplay) != 0;
        };
        const WordInfo* word = findWord(freeWords(), token.text);
        const bool isMember = findWord(memberWords(), token.text) || m_content.find(Kind::Stat, token.text)
            || m_content.find(Kind::Pool, token.text);
        const std::string whose =
            isMember && (m_scope & ReadsUser) != 0 ? fmt::format(" Did you mean “a.{}”?", token.text) : "";
        if (word) {
            if ((word->needs & m_scope) == 0)
                note(token, fmt::format("“{}” has no meaning in this field.{}", token.text, whose));
            return symbolOf(*word);
        }
        std::vector<std::string> known = locals;
        known.emplace_back("Math");
        for (const WordInfo& other : freeWords()) {
            if (isKnownHere(other))
                known.emplace_back(other.name);
        }
        const std::string hint = m_content.find(Kind::Variable, token.text)
            ? fmt::format(" Did you mean “v.{}”?", token.text)
            : schema::suggestion(token.text, known);
        return note(token, fmt::format("“{}” is not known.{}", token.text, whose.empty() ? hint : whose));
    }

    Symbol member(const Token& token) override
    {
        if (const WordInfo* word = findWord(memberWords(), token.text))
            return symbolOf(*word);
        const std::string_view pool = withoutPoolSuffix(token.text);
        if (m_content.find(Kind::Stat, token.text))
            return inRow(Word::Stat, mention(Kind::Stat, token.text, token));
        if (m_content.find(Kind::Pool, pool)) {
            const int index = mention(Kind::Pool, pool, token);
            if (token.text.ends_with(rateSuffix))
                return {.function = static_cast<int>(Word::PoolRate), .bound = index};
            return inRow(token.text == pool ? Word::Pool : Word::PoolMax, index);
        }
        const auto own = resolved<Variable>(m_content, std::string(token.text));
        if (own && own->lifetime == Lifetime::EachBattler)
            return inRow(Word::OwnVariable, mention(Kind::Variable, token.text, token), typeHeld(*own));
        return unknownMember(token, own != nullptr);
    }

    Symbol variable(const Token& token) override
    {
        const bool numbered = token.kind == Token::Kind::Number;
        const RecordPtr record = numbered
            ? m_content.lookUp(Kind::Variable, fmt::format("#{}", token.text)).value_or(nullptr)
            : m_content.find(Kind::Variable, token.text);
        if (!record && numbered)
            return note(token,
                        fmt::format("No variable has the number {}. Write v. and a variable's name.", token.text));
        const int index = mention(Kind::Variable, record ? std::string_view(record->key) : token.text, token);
        if (!record)
            return note(token, m_content.lookUp(Kind::Variable, token.text).error().message);
        const RecordPtr whole = resolved(m_content, {Kind::Variable, record->key});
        const auto& found = static_cast<const Variable&>(*whole);
        if ((m_scope & ReadsBattle) == 0)
            return note(token, "Variables have no meaning in this field.");
        if (found.lifetime == Lifetime::EachBattler)
            return note(token, fmt::format("Each battler has its own “{0}”. Write a.{0} or b.{0}.", found.key));
        if (found.holds == Holds::Timer)
            return {.function = static_cast<int>(Word::Timer), .bound = index};
        return {.type = typeHeld(found), .slot = formula::Operand{formula::Bank::Global, index}};
    }

    double key(std::string_view kindKey, const Token& token) override
    {
        const Kind kind = kindOfKey(kindKey).value();
        const auto record = m_content.lookUp(kind, token.text);
        if (!record)
            note(token, record.error().message);
        return mention(kind, record ? std::string_view((*record)->key) : token.text, token);
    }

private:
    static Symbol symbolOf(const WordInfo& word)
    {
        Symbol symbol{.type = word.type, .function = static_cast<int>(word.word), .parameters = word.parameters};
        if (word.word >= Word::Value && word.word <= Word::Variance)
            symbol.slot = {formula::Bank::Context, symbol.function - static_cast<int>(Word::Value)};
        else if (word.type == formula::Type::Group)
            symbol.constant = symbol.function;
        else if (word.word == Word::Nobody)
            symbol.constant = 0;
        else if (word.word == Word::User || word.word == Word::Target)
            symbol.row = word.word == Word::User ? formula::Bank::User : formula::Bank::Target;
        return symbol;
    }

    Symbol inRow(Word word, int index, formula::Type type = formula::Type::Number) const
    {
        return {.type = type,
                .slot = formula::Operand{formula::Bank::User, m_binder ? m_binder->offsetOf(word, index) : 0}};
    }

    Symbol unknownMember(const Token& token, bool isSharedVariable)
    {
        // An unknown name could become a stat, a pool or a variable, so the formula depends on all three.
        mention(Kind::Stat, token.text, token);
        mention(Kind::Pool, withoutPoolSuffix(token.text), token);
        mention(Kind::Variable, token.text, token);
        if (isSharedVariable)
            return note(token, fmt::format("Battlers share “{0}”. Write v.{0}.", token.text));

        std::vector<std::string> known;
        for (const RecordPtr& stat : m_content.records(Kind::Stat))
            known.push_back(stat->key);
        for (const RecordPtr& pool : m_content.records(Kind::Pool))
            known.insert(known.end(),
                         {pool->key, pool->key + std::string(rateSuffix), pool->key + std::string(maxSuffix)});
        for (const RecordPtr& variable : m_content.records(Kind::Variable))
            known.push_back(variable->key);
        for (const WordInfo& word : memberWords())
            known.emplace_back(word.name);
        return note(token, fmt::format("A battler has no “{}”.{}", token.text, schema::suggestion(token.text, known)));
    }

    int mention(Kind kind, std::string_view key, const Token& token)
    {
        const RecordId record{kind, std::string(key)};
        mentions.push_back({record, token.offset, token.text.starts_with(key) ? key.size() : 0});
        return m_binder && m_content.find(kind, key) ? m_binder->indexOf(record) : 0;
    }

    Symbol note(const Token& token, std::string message)
    {
        if (!firstMistake)
            firstMistake = {token.offset, std::move(message)};
        return {.constant = 0};
    }

    const Content& m_content;
    unsigned m_scope;
    Binder* m_binder;
};

int columnAt(std::string_view text, std::size_t offset)
{
    return static_cast<int>(schema::characterCount(text.substr(0, offset))) + 1;
}

} // namespace

ReadFormula readFormula(const Content& content, std::string_view text, unsigned scope, Binder* binder)
{
    ProjectVocabulary vocabulary(content, scope, binder);
    auto compiled = formula::compile(text, vocabulary);
    if (!compiled && !vocabulary.firstMistake)
        vocabulary.firstMistake = compiled.error();
    ReadFormula read{.mentions = std::move(vocabulary.mentions)};
    if (const auto& mistake = vocabulary.firstMistake)
        read.problem = {.message = mistake->message, .column = columnAt(text, mistake->offset)};
    else
        read.compiled = std::move(*compiled);
    return read;
}

// Reads what stands between the braces that open at `at`. Returns the fault in it, if any.
static std::optional<schema::Problem> readBraces(const Content& content, std::string_view inner, std::size_t at,
                                                 unsigned scope, Binder* binder, ReadTemplate& read)
{
    if (const std::optional<TextCode> code = readCode(content, inner)) {
        if (code->record)
            read.mentions.push_back({*code->record, at + 1 + inner.rfind(code->record->key), code->record->key.size()});
        read.text.back().append({code->name, code->mark ? std::vector{*code->mark} : std::vector<TextMark>()});
        return code->fault.empty() ? std::nullopt : std::optional(schema::Problem{.message = code->fault});
    }
    ReadFormula value = readFormula(content, inner, scope, binder);
    for (const Mention& mention : value.mentions)
        read.mentions.push_back({mention.record, mention.offset + at + 1, mention.length});
    if (!value.problem) {
        read.values.push_back(std::move(value.compiled));
        read.sources.emplace_back(inner);
        read.text.emplace_back();
    }
    return value.problem;
}

ReadTemplate readTemplate(const Content& content, std::string_view text, unsigned scope, Binder* binder)
{
    if (scope == schema::plainTextScope)
        return {.text = {RichText{std::string(text)}}};
    const std::string flattened = mayHavePlural(text) ? withPluralsFlattened(text) : std::string();
    text = flattened.empty() ? text : flattened;
    ReadTemplate read{.text = {RichText()}};
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool doubled = text.substr(at, 2) == "{{" || text.substr(at, 2) == "}}";
        if (text[at] != '{' || doubled) {
            read.text.back().text += text[at];
            at += doubled ? 1 : 0;
            continue;
        }
        const std::size_t close = std::min(text.find('}', at), text.size());
        const std::optional<schema::Problem> problem = close == text.size()
            ? schema::Problem{.message = "This { is never closed. For a brace in the text, write {{."}
            : readBraces(content, text.substr(at + 1, close - at - 1), at, scope, binder, read);
        if (problem)
            read.text.back().text += text.substr(at, close - at + 1);
        if (problem && !read.problem) {
            read.problem = problem;
            read.problem->column += columnAt(text, at);
        }
        at = close;
    }
    return read;
}

} // namespace bw::content
