#include "engine/battle/verdict.h"

#include "engine/battle/conditions.h"
#include "engine/battle/select.h"
#include "engine/battle/states.h"
#include "engine/battle/variables.h"

namespace bw::battle {
namespace {

std::vector<std::pair<int, double>> foundBy(const View& view, const ClauseDef& clause, const Scope& scope)
{
    using Kind = ClauseDef::Kind;
    switch (clause.kind) {
    case Kind::Count:
        return {{none, select(view, clause.who, scope).size()}};
    case Kind::BattleTurn:
        return {{none, view.state.turn}};
    case Kind::OwnTurn:
        return {{scope.user, scope.user == none ? 0 : view.battler(scope.user).ownTurns}};
    case Kind::Variable:
        return {{none, variableOf(view, clause.subject, scope.user)}};
    case Kind::Item:
        return {{none, view.state.stock[clause.subject]}};
    case Kind::Chance:
        return {{none, view.fraction() * 100}};
    case Kind::Formula:
        return {};
    default:
        break;
    }
    std::vector<std::pair<int, double>> found;
    for (const int battler : select(view, clause.who, scope)) {
        found.emplace_back(battler,
                           clause.kind == Kind::State            ? stacksOf(view, battler, clause.subject)
                               : clause.kind == Kind::PoolPoints ? view.pool(battler, clause.subject)
                                                                 : view.poolRate(battler, clause.subject) * 100);
    }
    return found;
}

} // namespace

Verdict judge(const View& view, const ConditionDef& condition, const Scope& scope)
{
    Verdict verdict;
    Luck luck = view.luck;
    for (const ClauseDef& clause : condition.clauses) {
        Luck again = luck;
        const View repeat{view.rules, view.state, again};
        verdict.clauses.push_back({clauseHolds({view.rules, view.state, luck}, clause, scope),
                                   showWorking(repeat, clause.amount, scope), foundBy(repeat, clause, scope)});
    }
    verdict.holds = holds(view, condition, scope);
    return verdict;
}

} // namespace bw::battle
