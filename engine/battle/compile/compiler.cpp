#include "engine/battle/compile/compiler.h"

#include "engine/battle/queries/kernel_ops.h"
#include "engine/content/braces.h"
#include "engine/content/keys.h"
#include "engine/content/references.h"
#include "engine/content/validate/validate.h"
#include "engine/schema/text.h"

#include <cmath>

namespace bw::battle {
namespace {

using content::Kind;

// The content has passed validation, so there is no need to limit what a formula may read.
constexpr unsigned anyScope = ~0U;

template <class Def>
int append(std::vector<Def>& defs, Def def = {})
{
    defs.push_back(std::move(def));
    return static_cast<int>(defs.size()) - 1;
}

} // namespace

Compiler::Compiler(Ruleset& ruleset, ValidationCache& validationCache)
    : rules(ruleset)
    , m_validationCache(validationCache)
{
    // Every battler has every stat and pool, in the project's order.
    for (const Kind kind : {Kind::Stat, Kind::Pool}) {
        for (const content::RecordPtr& record : rules.content.records(kind))
            index({kind, record->key});
    }
    const int stats = static_cast<int>(rules.stats.size());
    const int pools = static_cast<int>(rules.pools.size());
    rules.row = {stats, stats + pools, stats + 2 * pools, 2 * (stats + pools), 2 * (stats + pools)};
}

int Compiler::index(const content::RecordId& record)
{
    const bool isFighter = record.kind == Kind::Hero || record.kind == Kind::Enemy;
    if (isFighter && !contains(m_fightersInBattle, record)) {
        m_fightersInBattle.push_back(record);
        m_queue.push_back(record);
        if (record.kind == Kind::Hero)
            heroes.push_back(named(record));
    } else if (!isFighter && !m_indexes.contains(record)) {
        m_queue.push_back(record);
    }
    return named(record);
}

int Compiler::named(const content::RecordId& record)
{
    if (const auto known = m_indexes.find(record); known != m_indexes.end())
        return known->second;
    return m_indexes[record] = addDefinition(record);
}

int Compiler::addDefinition(const content::RecordId& record)
{
    switch (record.kind) {
    case Kind::Stat:
        return append(rules.stats, load<content::Stat>(record.key));
    case Kind::Pool:
        return append(rules.pools);
    case Kind::Element:
        return append(rules.elements, load<content::Element>(record.key));
    case Kind::Equipment:
        return append(rules.equipment, load<content::Equipment>(record.key));
    case Kind::Class:
        return append(rules.classes, {load<content::Class>(record.key)});
    case Kind::State:
        return append(rules.states);
    case Kind::Hazard:
        return append(rules.hazards);
    case Kind::Menu:
        return append(rules.menus);
    case Kind::SharedEvent:
        return append(rules.calledEvents);
    case Kind::Skill:
    case Kind::Item:
        return append(rules.actions);
    case Kind::Variable: {
        const auto* variable = load<content::Variable>(record.key);
        const bool perBattler = variable && variable->lifetime == content::Lifetime::EachBattler;
        return append(rules.variables, {variable, perBattler ? static_cast<int>(rules.row.size++) : none});
    }
    default:
        return append(rules.fighters,
                      {static_cast<const content::Fighter*>(rules.content.find(record.kind, record.key).get())});
    }
}

int Compiler::tag(const std::string& name)
{
    return m_tags.emplace(content::tagName(name), static_cast<int>(m_tags.size())).first->second;
}

const content::Record* Compiler::load(const content::RecordId& record)
{
    const auto [known, isNew] = m_reached.emplace(record, none);
    if (isNew) {
        const bool isSound = rules.content.isKnownValid(record) || m_validationCache.hasPassed(record);
        schema::Problems problems = isSound ? schema::Problems() : content::validate(rules.content, record);
        std::erase_if(problems,
                      [](const schema::Problem& problem) { return problem.severity != schema::Severity::Error; });
        errors.insert(errors.end(), problems.begin(), problems.end());
        if (problems.empty()) {
            m_validationCache.pass(record);
            known->second = append(rules.reached, {record.kind, content::resolved(rules.content, record)});
        }
    }
    return known->second == none ? nullptr : rules.reached[known->second].record.get();
}

void Compiler::enter(const content::RecordId& record)
{
    m_path = record.path();
    m_owner = m_reached.at(record);
}

void Compiler::compileQueued()
{
    for (; !m_queue.empty(); m_queue.pop_front()) {
        const content::RecordId record = m_queue.front();
        if (load(record)) {
            enter(record);
            compileRecord(record, m_indexes.at(record));
        }
    }
}

// Compiling a record may add to these lists and so move them. The assignments are safe because C++ evaluates the right
// side first.
void Compiler::compileRecord(const content::RecordId& record, int index)
{
    const std::string& key = record.key;
    switch (record.kind) {
    case Kind::Pool: {
        const auto* pool = load<content::Pool>(key);
        rules.pools[index] = {pool, formula(pool->maximum, "maximum"), formula(pool->start, "start"),
                              formula(pool->regeneration, "regeneration"), formula(pool->gainWhenHit, "gain_when_hit")};
        return;
    }
    case Kind::Skill:
        rules.actions[index] = compileAction(*this, *load<content::Skill>(key), nullptr);
        return;
    case Kind::Item:
        rules.actions[index] = compileAction(*this, *load<content::Item>(key), load<content::Item>(key));
        return;
    case Kind::State:
        rules.states[index] = compileState(*this, *load<content::State>(key));
        return;
    case Kind::Hazard:
        rules.hazards[index] = compileHazard(*this, *load<content::Hazard>(key));
        return;
    case Kind::Menu:
        rules.menus[index] = compileMenu(*this, *load<content::Menu>(key));
        return;
    case Kind::Hero:
        rules.fighters[index] = compileHero(*this, *load<content::Hero>(key));
        return;
    case Kind::Enemy:
        rules.fighters[index] = compileEnemy(*this, *load<content::Enemy>(key));
        return;
    case Kind::SharedEvent: {
        const auto* event = load<content::SharedEvent>(key);
        rules.calledEvents[index] = {event, routine(event->steps, "steps")};
        return;
    }
    default:
        return;
    }
}

Expression Compiler::formula(const content::Formula& formula, std::string_view field)
{
    if (!formula)
        return {};
    // Most formulas are a small whole number, which needs no compiling.
    if (const std::optional<int> whole = formula.text.size() < 10 ? schema::parseIndex(formula.text) : std::nullopt)
        return {none, true, static_cast<double>(*whole)};
    content::ReadFormula read = content::readFormula(rules.content, formula.text, anyScope, this);
    // Validation skips a field that another field has turned off, so such a formula may be broken. Nothing reads it.
    if (read.problem)
        return {};
    return store(std::move(read.compiled.program), formula.text, field);
}

void Compiler::embed(const content::Template& text, const content::Translations& translations, CueDef& cue)
{
    content::ReadTemplate read = content::readTemplate(rules.content, text.text, anyScope, this);
    cue.text = std::move(read.text);
    for (std::size_t index = 0; index < read.values.size(); ++index) {
        formula::Compiled& value = read.values[index];
        cue.values.push_back(store(std::move(value.program), read.sources[index], "text"));
        cue.isBattler.push_back(value.type == formula::Type::Battler);
    }
    if (const std::string& shown = shownText(translations, "text", text.text);
        shown != text.text || content::mayHavePlural(shown)) {
        cue.wording = shown;
        cue.sources = std::move(read.sources);
    }
}

Expression Compiler::store(formula::Program program, std::string text, std::string_view field)
{
    if (const double value = program.constants[program.isConstant() ? program.result.offset : 0];
        program.isConstant() && std::isfinite(value))
        return {none, true, std::clamp(value, -maxAmount, maxAmount)};
    const formula::Operand result = program.result;
    const int userStat = program.ops.empty() && result.bank == formula::Bank::User && result.offset < rules.row.pools
        ? result.offset
        : none;
    const Kernel kernel = kernel::alwaysFallingBack(static_cast<int>(rules.programs.size()));
    return {append(rules.programs, {std::move(program), m_path / field, std::move(text), kernel}), true, 1, userStat};
}

int Compiler::indexOf(const content::RecordId& record)
{
    return record.kind == Kind::Hero || record.kind == Kind::Enemy ? named(record) : index(record);
}

int Compiler::offsetOf(content::Word word, int index)
{
    switch (word) {
    case content::Word::Pool:
        return rules.row.pools + index;
    case content::Word::PoolMax:
        return rules.row.maxima + index;
    case content::Word::OwnVariable:
        return rules.variables[index].slot;
    default:
        return index;
    }
}

} // namespace bw::battle
