#include "app/exchange/writeback/rows/likeness.h"

#include "app/exchange/rpgmaker/values.h"
#include "engine/content/fields/scope.h"
#include "engine/content/formulas.h"
#include "engine/schema/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace bw::exchange::writeback {
namespace {

using schema::Shape;

constexpr unsigned anyScope = content::aboutAction | content::ReadsLevel;

// In a pattern, a space stands for any spacing.
struct Respelling {
    QRegularExpression pattern;
    QString replacement;
    std::string allowance;

    Respelling(QString from, QString to, std::string why = {})
        : pattern(from.replace(u' ', uR"(\s*)"_qs))
        , replacement(std::move(to))
        , allowance(std::move(why))
    {
    }
};

// Those with no allowance keep the meaning exactly.
const std::vector<Respelling>& respellings()
{
    const auto level = "In RPG Maker an enemy has no level, so there the formula gives 0 for one.";
    static const std::vector<Respelling> all{
        {R"(\.([hm]p)Max\b)", R"(.m\1)"},
        {R"(\.lifeRate\b)", ".hpRate"},
        {R"((^|[;\n]) return\b([^;{}\n]*);? $)", R"(\1\2)"},
        {R"(^ floor\((.*)\* a\.mcr \) $)", R"(\1)", "RPG Maker also applies the user's MP cost rate."},
        {R"(floor\( ([\d.]+) \* a\.tcr \))", R"(\1)", "RPG Maker also applies the user's TP charge rate."},
        {R"(\* b\.\w+_debuff_rate)", "", "RPG Maker also applies the target's debuff rate, and luck."},
        {R"(\* max\( 0 , 1 \+ \( a\.luk - b\.luk \) \* 0\.001 \))", "", "RPG Maker also applies luck to the chance."},
        {R"(floor\((.*)\* b\.rec (?:\* a\.pha )?\))", R"((\1))",
         "RPG Maker also applies the target's recovery effect and, for an item, the user's pharmacology."},
        {R"(^ if \( b\.isEnemy \) \{ 0 \} else \{(.*)\} $)", R"(\1)", level},
        {R"(^ if \( a\.isEnemy \) \{ 0 \} else \{(.*)\} $)", R"(\1)", level},
        {R"(^ \((.*\.level.*)\) \|\| 0 $)", R"(\1)", level},
        {R"(\( ([ab])\.isEnemy \? 0 / 0 : \1\.level \))", R"(\1.level)", level},
        {R"(\( ([ab])\.isHero && (\1\.knows\([^()]*\)) \))", R"(\2)", "In RPG Maker only a hero can know a skill."}};
    return all;
}

// Fields that RPG Maker decides for itself.
struct FixedField {
    std::string_view owner; // A key that only the struct in question has.
    std::string_view key;
    const char* allowance;
};
constexpr const char* placeAllowance = "RPG Maker gets the nearest place that it has, and never flips an enemy.";
constexpr std::array<FixedField, 9> fixedFields{
    {{"attack_states", "ignores_rate", "In RPG Maker only a certain hit ignores the target's rate for a state."},
     {"every", "clock", "RPG Maker counts the turns of the battle or, in time progress, those of the enemy."},
     {"quiet", "quiet", "RPG Maker decides for itself whether to show the change."},
     {"spares", "revives", "In RPG Maker healing raises the fallen if, and only if, it can be aimed at them."},
     {"event", "afterwards", "In RPG Maker a common event always runs after the action."},
     {"rank", "rank", "In RPG Maker the attack skill with the highest id wins."},
     {"obstacle", "x", placeAllowance},
     {"obstacle", "y", placeAllowance},
     {"obstacle", "flipped", placeAllowance}}};

class IndexBinder final : public content::Binder {
public:
    explicit IndexBinder(std::map<RecordId, int>& indexes)
        : m_indexes(indexes)
    {
    }

    int indexOf(const RecordId& record) override
    {
        return m_indexes.try_emplace(record, static_cast<int>(m_indexes.size())).first->second;
    }
    int offsetOf(content::Word word, int index) override { return index * 256 + static_cast<int>(word); }

private:
    std::map<RecordId, int>& m_indexes;
};

std::string listingOf(const formula::Program& program)
{
    const auto spelt = [&program](formula::Operand operand) {
        if (operand.bank != formula::Bank::Constant)
            return fmt::format("{}:{}", static_cast<int>(operand.bank), operand.offset);
        return fmt::format("{}",
                           operand.offset < std::ssize(program.constants) ? program.constants[operand.offset] : 0);
    };
    std::string listing = spelt(program.result);
    for (const formula::Op& op : program.ops)
        listing +=
            fmt::format("|{},{},{},{},{}", static_cast<int>(op.code), op.result, op.detail, spelt(op.x), spelt(op.y));
    return listing;
}

} // namespace

Judge::Judge(const content::Content& names, std::string attackSkill)
    : m_names(names)
    , m_attackSkill(std::move(attackSkill))
{
}

Likeness Judge::compare(const schema::Type& type, const Value& one, const Value& other)
{
    if (one == other || meaningOf(type, one, nullptr) == meaningOf(type, other, nullptr))
        return {Likeness::Degree::Same};
    Allowances first;
    Allowances second;
    if (meaningOf(type, one, &first) != meaningOf(type, other, &second))
        return {};
    for (const auto& [own, others] : {std::pair(&first, &second), std::pair(&second, &first)}) {
        for (const std::string& allowance : *own) {
            if (std::find(others->begin(), others->end(), allowance) == others->end())
                return {Likeness::Degree::Near, allowance.substr(0, allowance.find('\n'))};
        }
    }
    return {Likeness::Degree::Near, first.empty() ? std::string() : first[0].substr(0, first[0].find('\n'))};
}

Value Judge::meaningOf(const schema::Type& type, Value value, Allowances* allowances)
{
    if (type.shape == Shape::Formula)
        return meaningOfFormula(value.text(), allowances);
    if (type.shape == Shape::Link && type.linkKind == "pools" && value.text().empty())
        return "hp";
    if (type.isScalar() || value.isNull())
        return value;
    if (type.shape == Shape::List) {
        for (Value& item : value.editList())
            item = meaningOf(type.element(), item, allowances);
        return value;
    }
    if (type.shape == Shape::Map) {
        for (Value::Member& entry : value.editObject())
            entry.value = meaningOf(type.element(), entry.value, allowances);
        return value;
    }
    value = asImportedClause(value);
    const schema::Type& held = type.heldBy(value);
    if (held.field("aim") && value["skill"].text().empty() && value["item"].text().empty())
        value.set("skill", m_attackSkill);
    if (held.field("clauses") && value["clauses"].list().size() <= 1)
        value.set("match", "all");
    List meaning{value["type"]};
    for (const schema::Field& field : held.fields) {
        const auto fixed = std::find_if(fixedFields.begin(), fixedFields.end(), [&](const FixedField& each) {
            return each.key == field.key && held.field(each.owner);
        });
        // The value after the line break tells `compare` which of two allowances made the difference.
        if (allowances && fixed != fixedFields.end())
            allowances->push_back(fmt::format("{}\n{}{}{}{}", fixed->allowance, field.key, value[field.key].text(),
                                              value[field.key].flag(), value[field.key].number()));
        else if (field.appliesTo(value) && field.key != content::translationsKey)
            meaning.push_back(meaningOf(field.type(), value[field.key], allowances));
    }
    return meaning;
}

std::string Judge::meaningOfFormula(const std::string& text, Allowances* allowances)
{
    QString spelt = QString::fromStdString(formula::withoutComments(text));
    for (const Respelling& each : respellings()) {
        if ((!each.allowance.empty() && !allowances) || !spelt.contains(each.pattern))
            continue;
        spelt.replace(each.pattern, each.replacement);
        if (!each.allowance.empty())
            allowances->push_back(each.allowance);
    }
    IndexBinder binder(m_indexes);
    const content::ReadFormula read = content::readFormula(m_names, spelt.toStdString(), anyScope, &binder);
    return read.problem ? '?' + spelt.simplified().toStdString() : listingOf(read.compiled.program);
}

std::optional<double> constantOf(const Value& formula)
{
    const content::ReadFormula read = content::readFormula(content::Content(), formula.text(), anyScope);
    const formula::Program& program = read.compiled.program;
    if (read.problem || !program.isConstant() || !std::isfinite(program.constants[program.result.offset]))
        return std::nullopt;
    return program.constants[program.result.offset];
}

std::vector<double> numbersIn(const std::string& formula)
{
    static const QRegularExpression number(R"((?<![\w.])(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)");
    std::vector<double> numbers;
    for (const auto& match : number.globalMatch(QString::fromStdString(formula::withoutComments(formula))))
        numbers.push_back(match.captured().toDouble());
    return numbers;
}

double fractionOf(double percent)
{
    return schema::parseNumber(fmt::format("{:.14g}", percent / 100)).value_or(0);
}

Value asImportedClause(const Value& clause)
{
    const std::string pool = clause["pool"].text().empty() ? "hp" : clause["pool"].text();
    const std::string& comparison = clause["comparison"].text();
    const Value& who = clause["who"];
    if (clause["measure"].text() != "percent" || who["group"].text() != "user" || !who["filter"].text().empty()
        || who["standing"].text() == "fallen" || (comparison != "at_most" && comparison != "at_least"))
        return clause;
    const std::optional<double> percent = constantOf(clause["amount"]);
    if (!percent)
        return clause;
    const bool isAtMost = comparison == "at_most";
    return rpgmaker::formulaClause(fmt::format("a.{0}Rate() >= {1} && a.{0}Rate() <= {2}", pool,
                                               isAtMost ? 0 : fractionOf(*percent),
                                               isAtMost ? fractionOf(*percent) : 1));
}

} // namespace bw::exchange::writeback
