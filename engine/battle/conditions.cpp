#include "engine/battle/conditions.h"

#include "engine/battle/evaluate.h"
#include "engine/battle/select.h"
#include "engine/battle/states.h"
#include "engine/battle/variables.h"

namespace bw::battle {
namespace {

bool compares(double left, content::Comparison comparison, double right)
{
    switch (comparison) {
    case content::Comparison::AtMost:
        return left <= right;
    case content::Comparison::Below:
        return left < right;
    case content::Comparison::Equal:
        return left == right;
    case content::Comparison::NotEqual:
        return left != right;
    case content::Comparison::AtLeast:
        return left >= right;
    case content::Comparison::Above:
        return left > right;
    }
    return false;
}

bool holdsFor(const View& view, const ClauseDef& clause, int battler, double amount)
{
    if (clause.kind == ClauseDef::Kind::State)
        return compares(stacksOf(view, battler, clause.subject), clause.comparison, 0);
    const double points = view.pool(battler, clause.subject);
    if (clause.kind == ClauseDef::Kind::PoolPoints)
        return compares(points, clause.comparison, amount);
    // Multiplied out, so that 29 of 100 is exactly 29%.
    return compares(points * 100, clause.comparison, amount * view.poolMax(battler, clause.subject));
}

} // namespace

bool clauseHolds(const View& view, const ClauseDef& clause, const Scope& scope)
{
    const double amount = evaluate(view, clause.amount, scope);
    switch (clause.kind) {
    case ClauseDef::Kind::Count:
        return compares(select(view, clause.who, scope).size(), clause.comparison, amount);
    case ClauseDef::Kind::BattleTurn:
        return isDueOn(view.state.turn, clause.first, clause.every);
    case ClauseDef::Kind::OwnTurn:
        return scope.user != none && isDueOn(view.battler(scope.user).ownTurns, clause.first, clause.every);
    case ClauseDef::Kind::Variable:
        return compares(variableOf(view, clause.subject, scope.user) / unitOf(view.rules.variables[clause.subject]),
                        clause.comparison, amount);
    case ClauseDef::Kind::Item:
        return view.state.stock[clause.subject] >= amount;
    case ClauseDef::Kind::Chance:
        return view.chance(amount);
    case ClauseDef::Kind::Formula:
        return amount != 0;
    default:
        const Selection group = select(view, clause.who, scope);
        return std::any_of(group.begin(), group.end(),
                           [&](int battler) { return holdsFor(view, clause, battler, amount); });
    }
}

} // namespace bw::battle
