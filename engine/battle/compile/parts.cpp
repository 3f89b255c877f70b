// Compiles the parts that many kinds of record share: conditions, selectors, costs and lists of steps.

#include "engine/battle/compile/step_writer.h"
#include "engine/battle/queries/selectors.h"
#include "engine/battle/rules/calls.h"

namespace bw::battle {
namespace {

using content::Overloaded;

ClauseDef compileClause(Compiler& compiler, const content::Clause& clause)
{
    using Kind = ClauseDef::Kind;
    using content::Comparison;
    const auto who = [&compiler](const auto& held) { return compiler.selector(held.who, "who"); };
    const auto amount = [&compiler](const auto& held) { return compiler.formula(held.amount, "amount"); };
    const auto nonZeroIf = [](bool wanted) { return wanted ? Comparison::NotEqual : Comparison::Equal; };
    return std::visit<ClauseDef>(
        Overloaded{
            [&](const content::PoolClause& held) {
                return ClauseDef{.kind =
                                     held.measure == content::Measure::Points ? Kind::PoolPoints : Kind::PoolPercent,
                                 .who = who(held),
                                 .subject = compiler.poolOrLife(held.pool),
                                 .comparison = held.comparison,
                                 .amount = amount(held),
                                 .holdsFor = held.holdsFor};
            },
            [&](const content::StateClause& held) {
                return ClauseDef{.kind = Kind::State,
                                 .who = who(held),
                                 .subject = compiler.index(held.state),
                                 .comparison = nonZeroIf(held.holding == content::Holding::Has),
                                 .holdsFor = held.holdsFor};
            },
            [&](const content::CountClause& held) {
                return ClauseDef{Kind::Count, who(held), none, held.comparison, amount(held)};
            },
            [&](const content::TurnClause& held) {
                const bool isOwn = held.clock == content::TurnClock::Own
                    || (held.clock == content::TurnClock::OwnWithGauges
                        && content::info(compiler.rules.turns).usesGauges);
                return ClauseDef{
                    .kind = isOwn ? Kind::OwnTurn : Kind::BattleTurn, .first = held.first, .every = held.every};
            },
            [&](const content::VariableClause& held) {
                return ClauseDef{Kind::Variable, {}, compiler.index(held.variable), held.comparison, amount(held)};
            },
            [&](const content::SwitchClause& held) {
                return ClauseDef{
                    Kind::Variable, {}, compiler.index(held.variable), nonZeroIf(held.is == content::OnOff::On)};
            },
            [&](const content::ItemClause& held) {
                return ClauseDef{.kind = Kind::Item,
                                 .subject = compiler.index(held.item),
                                 .amount = compiler.formula(held.count, "count")};
            },
            [&](const content::ChanceClause& held) {
                return ClauseDef{.kind = Kind::Chance, .amount = compiler.formula(held.percent, "percent")};
            },
            [&](const content::FormulaClause& held) {
                return ClauseDef{.kind = Kind::Formula, .amount = compiler.formula(held.formula, "formula")};
            }},
        clause);
}

} // namespace

SelectorDef Compiler::selector(const content::Selector& selector, std::string_view field)
{
    return within(field, [&] {
        SelectorDef def{selector.group, selector.pick, selector.standing};
        if (selector.group == content::Group::Hero)
            def.subject = named({content::Kind::Hero, selector.hero.key});
        else if (selector.group == content::Group::Enemy)
            def.subject = named({content::Kind::Enemy, selector.enemy.key});
        else if (selector.group == content::Group::Variable)
            def.subject = index(selector.variable);
        def.nth = selector.group == content::Group::Enemy ? selector.nth : 0;
        def.count = selector.pick == content::Pick::Random ? formula(selector.count, "count") : Expression();
        def.score = selector.pick == content::Pick::Best ? formula(selector.score, "score") : Expression();
        def.filter = formula(selector.filter, "filter");
        return def;
    });
}

ConditionDef Compiler::condition(const content::Condition& condition, std::string_view field)
{
    ConditionDef def{.any = condition.match == content::Match::Any, .record = &condition};
    within(field, [&] {
        forEach(condition.clauses, "clauses",
                [&](const content::Clause& clause) { def.clauses.push_back(compileClause(*this, clause)); });
    });
    return def;
}

int Compiler::storedCondition(const content::Condition& stored)
{
    rules.conditions.push_back(condition(stored));
    return static_cast<int>(rules.conditions.size()) - 1;
}

std::vector<CostDef> Compiler::costs(const std::vector<content::Cost>& costs, std::string_view field)
{
    std::vector<CostDef> defs;
    forEach(costs, field, [&](const content::Cost& cost) {
        defs.push_back(std::visit<CostDef>(
            Overloaded{[&](const content::PoolCost& held) {
                           return CostDef{Price::In::Pool, index(held.pool), formula(held.amount, "amount"),
                                          selector(held.payer, "payer")};
                       },
                       [&](const content::ItemCost& held) {
                           return CostDef{Price::In::Item, index(held.item), formula(held.amount, "amount")};
                       },
                       [&](const content::MoneyCost& held) {
                           return CostDef{Price::In::Money, none, formula(held.amount, "amount")};
                       }},
            cost));
        if (defs.back().in == Price::In::Pool && !isPlainUser(defs.back().payer))
            rules.hasCostsPaidByOthers = true;
    });
    return defs;
}

int Compiler::routine(const content::Steps& steps, std::string_view field, const Instruction& prologue)
{
    StepWriter writer(*this);
    const int entry = writer.here();
    if (prologue.apply)
        writer.add(prologue);
    writer.steps(steps, field);
    writer.add({applyReturn});
    return entry;
}

} // namespace bw::battle
