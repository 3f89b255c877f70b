#include "engine/wording/display_formulas.h"

#include "engine/battle/ai/ai_rules.h"
#include "engine/battle/queries/formula_words.h"
#include "engine/content/records/settings.h"
#include "engine/content/references.h"
#include "engine/wording/phrases.h"

#include <cmath>

namespace bw::wording {
namespace {

using content::Word;

// Validation reports a word that a field may not read. Here it is just answered.
constexpr unsigned everyWord = ~0U;

template <class Defs, class RecordOf>
int positionOfKey(const Defs& defs, const std::string& key, RecordOf recordOf)
{
    const auto found = std::find_if(defs.begin(), defs.end(), [&](const auto& def) {
        const content::Record* record = recordOf(def);
        return record && record->key == key;
    });
    return found == defs.end() ? battle::none : static_cast<int>(found - defs.begin());
}

} // namespace

class DisplayFormulas::Calls final : public formula::Host {
public:
    Calls(DisplayFormulas& formulas, const battle::Scope& scope)
        : m_formulas(formulas)
        , m_scope(scope)
    {
    }

    double call(int function, double first, double second) override
    {
        if (function == formula::rowFunction)
            return m_formulas.rowOf(m_formulas.battlerOf(first))[static_cast<std::size_t>(second)];
        return m_formulas.word(static_cast<Word>(function), m_scope, first, second);
    }

private:
    DisplayFormulas& m_formulas;
    const battle::Scope& m_scope;
};

DisplayFormulas::DisplayFormulas(const battle::Battle& battle, const Names& names)
    : m_battle(battle)
    , m_names(names)
{
}

double DisplayFormulas::number(const content::Formula& formula, const battle::Scope& scope)
{
    auto known = m_programs.find(formula.text);
    if (known == m_programs.end()) {
        content::ReadFormula read = content::readFormula(m_battle.rules().content, formula.text, everyWord, this);
        known = m_programs
                    .emplace(formula.text,
                             read.problem ? formula::Program{.constants = {0}} : std::move(read.compiled.program))
                    .first;
    }
    return run(known->second, scope);
}

bool DisplayFormulas::holds(const content::Formula& formula, const battle::Scope& scope)
{
    return !formula || formula::isTrue(number(formula, scope));
}

content::RichText DisplayFormulas::text(const content::Template& text, const battle::Scope& scope)
{
    const content::Content& content = m_battle.rules().content;
    const auto numberOf = [&](std::string_view formula) { return number({std::string(formula)}, scope); };
    const std::string chosen = content::mayHavePlural(text.text)
        ? content::withPluralsChosen(text.text, content::settingsOf(content).language, numberOf)
        : text.text;
    auto known = m_templates.find(chosen);
    if (known == m_templates.end())
        known = m_templates.emplace(chosen, readTemplate(content, chosen, everyWord, this)).first;
    const content::ReadTemplate& read = known->second;
    content::RichText whole = read.text.front();
    for (std::size_t index = 0; index < read.values.size(); ++index) {
        const double value = run(read.values[index].program, scope);
        const bool isBattler = read.values[index].type == formula::Type::Battler;
        whole.text += isBattler ? m_names.of(battlerOf(value)) : wording::number(value);
        whole.append(read.text[index + 1]);
    }
    return whole;
}

std::string DisplayFormulas::nextMove(int battler) const
{
    const bool exists = battler != battle::none && battler < m_battle.battlerCount();
    const int action = exists ? battle::nextMoveOf(m_battle.rules(), m_battle.state(), battler) : battle::none;
    return action == battle::none ? std::string() : std::string(m_battle.rules().actions[action].record->title());
}

content::RichText DisplayFormulas::description(const content::Usable& usable, int user)
{
    return usable.descriptionHasCodes ? text(usable.description, {user}) : content::RichText{usable.description.text};
}

int DisplayFormulas::battlerOf(double number) const
{
    return number >= 1 && number <= m_battle.battlerCount() ? static_cast<int>(number) - 1 : battle::none;
}

double DisplayFormulas::word(Word word, const battle::Scope& scope, double first, double second)
{
    const battle::Ruleset& rules = m_battle.rules();
    // A record that the battle never reaches has no index. Nobody has it, and none of it is held.
    const bool namesItSecond = word == Word::HasState || word == Word::Stacks || word == Word::Knows
        || word == Word::Wears || word == Word::IsClass;
    if ((namesItSecond && second < 0)
        || ((word == Word::Items || word == Word::Spares || word == Word::Hero || word == Word::Enemy) && first < 0))
        return 0;
    if (word == Word::RateFor && second < 0)
        return 1;
    if (word == Word::Timer)
        return first < static_cast<double>(rules.variables.size())
            ? variable(static_cast<int>(first)) / battle::framesPerSecond
            : 0;
    // The same numbers on every frame, so that nothing flickers.
    battle::Rng rng;
    return anyWord({rules, m_battle.state(), rng}, scope, nullptr, static_cast<int>(word), first, second);
}

int DisplayFormulas::indexOf(const content::RecordId& record)
{
    using content::Kind;
    const battle::Ruleset& rules = m_battle.rules();
    const auto itself = [](const content::Record* each) { return each; };
    const auto itsRecord = [](const auto& def) { return def.record; };
    switch (record.kind) {
    case Kind::Stat:
        return positionOfKey(rules.stats, record.key, itself);
    case Kind::Element:
        return positionOfKey(rules.elements, record.key, itself);
    case Kind::Equipment:
        return positionOfKey(rules.equipment, record.key, itself);
    case Kind::Class:
        return positionOfKey(rules.classes, record.key, itsRecord);
    case Kind::Pool:
        return positionOfKey(rules.pools, record.key, itsRecord);
    case Kind::State:
        return positionOfKey(rules.states, record.key, itsRecord);
    case Kind::Skill:
    case Kind::Item:
        return positionOfKey(rules.actions, record.key, [&record](const battle::ActionDef& def) {
            return def.isItem == (record.kind == Kind::Item) ? def.record : nullptr;
        });
    case Kind::Variable:
        break;
    default:
        // A fighter who is only mentioned has no `enemy`, but then no battler is it either.
        return positionOfKey(rules.fighters, record.key, [&record](const battle::FighterDef& def) {
            return (def.enemy != nullptr) == (record.kind == Kind::Enemy) ? def.record : nullptr;
        });
    }
    if (const int index = positionOfKey(rules.variables, record.key, itsRecord); index != battle::none)
        return index;
    const auto unused = content::resolved<content::Variable>(rules.content, record.key);
    const bool isSwitch = unused->holds == content::Holds::Switch;
    const double usual =
        isSwitch ? battle::truth(unused->startsOn) : (unused->holds == content::Holds::Number ? unused->initial : 0);
    const std::optional<battle::Carried>& party = rules.setup.carried;
    const bool isCarried = party && unused->holds != content::Holds::Battler && party->variables.contains(record.key);
    m_unusedVariables.push_back(isCarried ? party->variables.at(record.key) : usual);
    return static_cast<int>(rules.variables.size() + m_unusedVariables.size()) - 1;
}

int DisplayFormulas::offsetOf(Word word, int index)
{
    const battle::Ruleset& rules = m_battle.rules();
    if (word == Word::OwnVariable) {
        const int unused = index - static_cast<int>(rules.variables.size());
        return unused < 0 ? rules.variables[index].slot : static_cast<int>(rules.row.size) + unused;
    }
    return index + (word == Word::Pool ? rules.row.pools : (word == Word::PoolMax ? rules.row.maxima : 0));
}

std::vector<double> DisplayFormulas::rowOf(int battler) const
{
    const std::ptrdiff_t size = m_battle.rules().row.size;
    const double* first = m_battle.state().rows.data() + (std::ptrdiff_t{battler} + 1) * size;
    std::vector<double> row(first, first + size);
    if (battler != battle::none)
        adjustRow(battler, row);
    row.insert(row.end(), m_unusedVariables.begin(), m_unusedVariables.end());
    return row;
}

double DisplayFormulas::run(const formula::Program& program, const battle::Scope& scope)
{
    const std::vector<battle::VariableDef>& defs = m_battle.rules().variables;
    std::vector<double> variables(defs.size());
    for (std::size_t index = 0; index < defs.size(); ++index)
        variables[index] = defs[index].slot == battle::none ? variable(static_cast<int>(index)) : 0;
    variables.insert(variables.end(), m_unusedVariables.begin(), m_unusedVariables.end());
    const std::vector<double> user = rowOf(scope.user);
    const std::vector<double> target = rowOf(scope.target);
    formula::Banks banks{nullptr, nullptr, user.data(), target.data(), battle::noHit.numbers.data(), variables.data()};
    Calls calls(*this, scope);
    const double value = formula::run(program, banks, calls);
    return std::isfinite(value) ? std::clamp(value, -battle::maxAmount, battle::maxAmount) : 0;
}

} // namespace bw::wording
