#include "app/editor/table/figures.h"

#include "engine/content/menu.h"
#include "engine/content/numbers.h"
#include "engine/formula/compile.h"
#include "engine/lab/trial.h"
#include "engine/schema/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace bw::editor {
namespace {

constexpr double noFigure = std::numeric_limits<double>::quiet_NaN();

content::RecordId chosenBattler(const content::Content& content, std::string_view chosen, content::Kind usual)
{
    content::RecordId id{chosen.starts_with("hero:") ? content::Kind::Hero : content::Kind::Enemy,
                         std::string(chosen.substr(chosen.find(':') + 1))};
    if (content.find(id.kind, id.key))
        return id;
    return {usual, content.records(usual).empty() ? "" : content.records(usual).front()->key};
}

// Menus have no bearing on a hit, but would have every skill that they list compiled for each row.
content::Content withEmptyMenus(content::Content content)
{
    for (std::size_t index = 0; index < content.records(content::Kind::Menu).size(); ++index) {
        auto menu = std::make_shared<content::Menu>();
        menu->key = content.records(content::Kind::Menu)[index]->key;
        content.replace(content::Kind::Menu, index, std::move(menu));
    }
    return content;
}

std::vector<Figure::Word> figureWords(const std::vector<exchange::Column>& columns, content::Kind kind)
{
    std::vector<Figure::Word> words;
    if (kind == content::Kind::Skill)
        words = {{"damage"}, {"healing"}};
    for (const exchange::Column& column : columns) {
        const schema::Shape shape = column.type->shape;
        if (column.field->hidden
            || !(column.holdsNumbers() || shape == schema::Shape::Flag || shape == schema::Shape::Formula))
            continue;
        std::string name =
            column.isEntry || column.role == exchange::Column::Role::Cost ? column.path.back() : column.id;
        // A stat may be named like a field.
        if (name != column.id
            && std::any_of(columns.begin(), columns.end(), [&](const auto& other) { return other.id == name; }))
            name = column.id;
        std::replace(name.begin(), name.end(), '.', '_');
        words.push_back({std::move(name), column});
    }
    return words;
}

class RowVocabulary final : public formula::Vocabulary {
public:
    std::vector<Figure::Word> known;
    std::vector<Figure::Word> used;

    formula::Symbol name(const formula::Token& token, const std::vector<std::string>& locals) override
    {
        std::vector<std::string> names = locals;
        for (const Figure::Word& word : known) {
            if (word.name == schema::lowered(token.text)) {
                used.push_back(word);
                return {.slot = formula::Operand{formula::Bank::Context, static_cast<int>(used.size()) - 1}};
            }
            names.push_back(word.name);
        }
        throw formula::Mistake{
            token.offset,
            fmt::format("“{}” is not a number of this table.{}", token.text, schema::suggestion(token.text, names))};
    }
    formula::Symbol member(const formula::Token& token) override { refuse(token); }
    formula::Symbol variable(const formula::Token& token) override { refuse(token); }
    double key(std::string_view, const formula::Token& token) override { refuse(token); }

private:
    [[noreturn]] static void refuse(const formula::Token& token)
    {
        throw formula::Mistake{token.offset, "A table's formula reads only its own row."};
    }
};

// The vocabulary has no functions, so nothing calls this.
class NoBattle final : public formula::Host {
    double call(int, double, double) override { return noFigure; }
};

} // namespace

void TrialHits::choose(std::string user, std::string target)
{
    m_user = std::move(user);
    m_target = std::move(target);
    m_values.clear();
}

content::RecordId TrialHits::user(const content::Content& content) const
{
    return chosenBattler(content, m_user, content::Kind::Hero);
}

content::RecordId TrialHits::target(const content::Content& content) const
{
    return chosenBattler(content, m_target, content::Kind::Enemy);
}

double TrialHits::valueOf(const content::Content& content, const std::string& skill)
{
    const auto [value, isNew] = m_values.try_emplace(skill, noFigure);
    // A variant changes when its base does.
    if (isNew || !content.find(content::Kind::Skill, skill)->base.empty()) {
        const auto spelt = [](const content::RecordId& id) {
            return (id.kind == content::Kind::Hero ? "hero:" : "enemy:") + id.key;
        };
        const auto hit = lab::tryHit(withEmptyMenus(content), {skill, spelt(user(content)), spelt(target(content))});
        value->second = hit ? hit->value : noFigure;
    }
    return value->second;
}

void TrialHits::forgetAfter(const std::vector<content::RecordId>& changed)
{
    // A hit may have failed for an error in another skill that the user knows.
    std::erase_if(m_values, [](const auto& entry) { return std::isnan(entry.second); });
    for (const content::RecordId& record : changed) {
        if (record.kind == content::Kind::Skill)
            m_values.erase(record.key);
        else if (record.kind != content::Kind::Menu)
            m_values.clear();
    }
}

schema::Result<Figure> Figure::compile(std::string_view formula, const std::vector<exchange::Column>& columns,
                                       content::Kind kind)
{
    if (schema::trimmed(formula).empty())
        return schema::failure("Type a formula.");
    RowVocabulary vocabulary;
    vocabulary.known = figureWords(columns, kind);
    auto compiled = formula::compile(formula, vocabulary);
    if (!compiled)
        return schema::failure(compiled.error().message);
    Figure figure;
    figure.m_program = std::move(compiled->program);
    figure.m_words = std::move(vocabulary.used);
    return figure;
}

std::vector<std::string> Figure::names(const std::vector<exchange::Column>& columns, content::Kind kind)
{
    std::vector<std::string> names;
    for (Word& word : figureWords(columns, kind))
        names.push_back(std::move(word.name));
    return names;
}

std::optional<double> Figure::valueFor(const exchange::Sheet& sheet, const content::Record& record,
                                       TrialHits& hits) const
{
    std::vector<double> inputs;
    for (const Word& word : m_words) {
        double input = noFigure;
        if (!word.column) {
            const double hit = hits.valueOf(sheet.content(), record.key);
            input = std::isnan(hit) ? hit : std::max(0.0, word.name == "damage" ? hit : -hit);
        } else if (const schema::Value cell = sheet.cell(record, *word.column); !cell.isNull()) {
            input = numberIn(*word.column, cell).value_or(noFigure);
        } else if (word.column->role != exchange::Column::Role::Amount) {
            const bool isBattler = sheet.kind() == content::Kind::Enemy || sheet.kind() == content::Kind::Hero;
            const auto* stat = isBattler ? sheet.content().find<content::Stat>(word.column->path.back()) : nullptr;
            input = stat ? stat->initial : 0;
        }
        if (std::isnan(input))
            return std::nullopt;
        inputs.push_back(input);
    }
    formula::Banks banks{};
    banks[static_cast<std::size_t>(formula::Bank::Context)] = inputs.data();
    NoBattle host;
    const double value = formula::run(m_program, banks, host);
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

bool Figure::triesHits() const
{
    return std::any_of(m_words.begin(), m_words.end(), [](const Word& word) { return !word.column; });
}

std::optional<double> numberIn(const exchange::Column& column, const schema::Value& value)
{
    if (value.isNumber() || value.isFlag())
        return value.isFlag() ? static_cast<double>(value.flag()) : value.number();
    return column.type->shape == schema::Shape::Formula ? schema::parseNumber(schema::trimmed(value.text()))
                                                        : std::nullopt;
}

} // namespace bw::editor
