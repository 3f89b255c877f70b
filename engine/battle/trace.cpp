#include "engine/battle/trace.h"

#include "engine/battle/ai.h"

namespace bw::battle {
namespace {

bool isNoting(const View& view)
{
    return view.state.turn >= view.journal->trace->firstTurn;
}

Working& addWorking(const View& view, About about, const Scope& scope)
{
    const std::vector<Call>& calls = view.state.calls;
    // A step's own formula may read the hit that it reacts to, but belongs to the running call's.
    const int hit = about.purpose == Purpose::HitFormula ? static_cast<int>(calls.size()) - 1 : scope.call;
    return view.journal->trace->workings.emplace_back(Working{about, view.journal->events.size(), scope.user,
                                                              scope.target, scope.action,
                                                              !calls.empty() && calls.back().isSkill, hit});
}

// Rules that held and can be followed share the odds, down to the priority that the highest of them allows.
void shareOdds(Deliberation& deliberation, int window)
{
    std::optional<int> floor;
    double total = 0;
    for (Considered& considered : deliberation.rules) {
        const bool competes = considered.drawn || (considered.weight > 0 && !considered.refusal);
        if (competes && !floor)
            floor = considered.rule->priority - std::max(1, window);
        considered.odds = competes ? considered.weight * std::max(0, considered.rule->priority - *floor) : 0;
        total += considered.odds;
    }
    for (Considered& considered : deliberation.rules)
        considered.odds = total > 0 ? considered.odds / total : 0;
}

} // namespace

std::vector<const Working*> Trace::hitAt(std::size_t event) const
{
    const auto lands = [event](const Working& working) {
        return working.event == event && working.about.purpose == Purpose::Landing;
    };
    const auto landing = std::find_if(workings.rbegin(), workings.rend(), lands);
    std::vector<const Working*> parts;
    for (auto working = landing; working != workings.rend(); ++working) {
        if (working->hit != landing->hit || working->about.purpose > Purpose::Landing)
            continue;
        parts.insert(parts.begin(), &*working);
        if (working->about.purpose == Purpose::HitFormula)
            return parts;
    }
    return {};
}

void noteWorking(const View& view, About about, const Expression& formula, const Scope& scope, const Hit* hit)
{
    if (!isNoting(view))
        return;
    Luck luck = view.luck;
    addWorking(view, about, scope).worked = showWorking({view.rules, view.state, luck}, formula, scope, hit);
}

void noteRoll(const View& view, About about, const Expression& percent, const Scope& scope)
{
    if (!isNoting(view))
        return;
    Luck luck = view.luck;
    const View aside{view.rules, view.state, luck};
    Working& working = addWorking(view, about, scope);
    working.isRoll = true;
    working.worked = showWorking(aside, percent, scope);
    if (working.worked.value > 0 && working.worked.value < 100)
        working.rolled = aside.fraction() * 100;
}

[[gnu::noinline]] bool rollInFull(const View& view, Purpose purpose, const Expression& percent, const Scope& scope)
{
    return roll(view, {purpose}, percent, scope);
}

void noteRules(const View& view, int battler, std::span<const AiRuleDef> rules)
{
    if (!isNoting(view))
        return;
    Deliberation deliberation{view.journal->events.size(), battler};
    for (const AiRuleDef& rule : rules)
        deliberation.rules.push_back({&rule, rule.action == none ? view.fighter(battler).attack : rule.action});
    view.journal->trace->deliberations.push_back(std::move(deliberation));
}

void noteTest(const View& view, const AiRuleDef& rule)
{
    if (!isNoting(view))
        return;
    Deliberation& deliberation = view.journal->trace->deliberations.back();
    Considered& considered = deliberation.rules[&rule - deliberation.rules.front().rule];
    considered.tested = true;
    if (considered.action == none) {
        considered.refusal = {Blocked::NotOffered};
        return;
    }
    Luck luck = view.luck;
    const View aside{view.rules, view.state, luck};
    const Scope scope{deliberation.battler, none, considered.action};
    considered.verdict = judge(aside, rule.condition, scope);
    if (considered.verdict.holds) {
        considered.weight = std::max(0.0, evaluate(aside, rule.weight, scope));
        considered.refusal = whyNotFollow(aside, rule, deliberation.battler);
    }
    shareOdds(deliberation, view.rules.options->priorityWindow);
}

void noteDraw(const View& view, const AiRuleDef& rule)
{
    if (!isNoting(view))
        return;
    Deliberation& deliberation = view.journal->trace->deliberations.back();
    for (Considered& considered : deliberation.rules) {
        considered.drawn = considered.rule == &rule;
        if (considered.drawn)
            considered.refusal = {};
    }
    shareOdds(deliberation, view.rules.options->priorityWindow);
}

} // namespace bw::battle
