#include "engine/battle/ai/ai_trace.h"
#include "engine/battle/ai/ai_rules.h"

namespace bw::battle {
namespace {

// Sets each rule's odds. They are shared by the usable rules within the priority window.
void shareOdds(AiDecision& decision, int window)
{
    std::optional<int> floor;
    double total = 0;
    for (AiRuleTrace& tracedRule : decision.rules) {
        const bool competes = tracedRule.drawn || (tracedRule.weight > 0 && !tracedRule.refusal);
        if (competes && !floor)
            floor = tracedRule.rule->priority - std::max(1, window);
        tracedRule.odds = competes ? tracedRule.weight * std::max(0, tracedRule.rule->priority - *floor) : 0;
        total += tracedRule.odds;
    }
    for (AiRuleTrace& tracedRule : decision.rules)
        tracedRule.odds = total > 0 ? tracedRule.odds / total : 0;
}

} // namespace

void traceAiRules(const View& view, int battler, std::span<const AiRuleDef> rules)
{
    if (!isTracedTurn(view))
        return;
    AiDecision decision{view.journal->events.size(), battler};
    for (const AiRuleDef& rule : rules)
        decision.rules.push_back({&rule, rule.action == none ? view.battler(battler).attack : rule.action});
    view.journal->trace->decisions.push_back(std::move(decision));
}

void traceAiTest(const View& view, const AiRuleDef& rule)
{
    if (!isTracedTurn(view))
        return;
    AiDecision& decision = view.journal->trace->decisions.back();
    AiRuleTrace& tracedRule = decision.rules[&rule - decision.rules.front().rule];
    tracedRule.tested = true;
    if (tracedRule.action == none) {
        tracedRule.refusal = {Blocked::NotOffered};
        return;
    }
    Rng rng = view.rng;
    const View aside{view.rules, view.state, rng};
    const Scope scope{decision.battler, none, tracedRule.action};
    tracedRule.verdict = traceCondition(aside, rule.condition, scope);
    if (tracedRule.verdict.holds) {
        tracedRule.weight = std::max(0.0, evaluate(aside, rule.weight, scope));
        tracedRule.refusal = whyNotFollow(aside, rule, decision.battler);
    }
    shareOdds(decision, view.rules.options->priorityWindow);
}

void traceAiDraw(const View& view, const AiRuleDef& rule)
{
    if (!isTracedTurn(view))
        return;
    AiDecision& decision = view.journal->trace->decisions.back();
    for (AiRuleTrace& tracedRule : decision.rules) {
        tracedRule.drawn = tracedRule.rule == &rule;
        if (tracedRule.drawn)
            tracedRule.refusal = {};
    }
    shareOdds(decision, view.rules.options->priorityWindow);
}

} // namespace bw::battle
