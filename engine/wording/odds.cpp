#include "engine/wording/odds.h"

#include "engine/wording/phrases.h"
#include "engine/wording/refusals.h"

#include <fmt/format.h>

#include <cmath>

namespace bw::wording {
namespace {

// The default rule, a plain attack, is in no record.
bool isWritten(const battle::AiRuleDef& rule)
{
    return rule.condition.record != nullptr;
}

std::string whyTheseOdds(const battle::Ruleset& rules, const Names& names, const battle::AiRuleTrace& rule,
                         bool entryWasUsed)
{
    if (!rule.tested && entryWasUsed)
        return rule.rule->inRotation ? "Not its turn in the rotation." : "Not tested: the rotation comes first.";
    if (!rule.tested)
        return "Not tested: a rule of higher priority held.";
    if (!isWritten(*rule.rule) && !rule.refusal)
        return "With no rules to follow, or in a state that takes control, it attacks.";
    std::vector<std::string> parts;
    for (const Reason& clause : clauseReasons(rules, names, rule.rule->condition, rule.verdict)) {
        if ((clause.tone == Reason::Tone::Good) == rule.verdict.holds)
            parts.push_back(
                fmt::format("{} {} ({})", rule.verdict.holds ? "Held:" : "Needs:", clause.label, clause.detail));
    }
    if (rule.refusal)
        parts.push_back(refusalText(rules, names, rule.refusal, rule.action));
    else if (rule.verdict.holds && rule.rule->inRotation)
        parts.push_back(fmt::format("Entry {} of the rotation", rule.rule->place + 1));
    else if (rule.verdict.holds)
        parts.push_back(fmt::format("Priority {}, weight {}", rule.rule->priority, number(rule.weight)));
    return fmt::format("{}", fmt::join(parts, " · "));
}

} // namespace

std::vector<Reason> oddsReasons(const battle::Ruleset& rules, const Names& names, const battle::AiDecision& choice)
{
    const battle::FighterDef& fighter = rules.fighters[names.fighter(choice.battler)];
    const bool entryWasUsed =
        std::any_of(choice.rules.begin(), choice.rules.end(),
                    [](const battle::AiRuleTrace& rule) { return rule.drawn && rule.rule->inRotation; });
    std::vector<Reason> reasons;
    for (const battle::AiRuleTrace& rule : choice.rules) {
        Reason reason{.label = rule.action == battle::none ? "Attack" : rules.actions[rule.action].record->title(),
                      .detail = whyTheseOdds(rules, names, rule, entryWasUsed),
                      .result = number(std::round(rule.odds * 1000) / 10) + "%",
                      .tone = rule.odds > 0 ? Reason::Tone::Plain : Reason::Tone::Faint};
        if (rule.drawn) {
            reason.label += " · chosen";
            reason.tone = Reason::Tone::Good;
        }
        if (isWritten(*rule.rule))
            reason.path = content::RecordId{content::Kind::Enemy, fighter.record->key}.path()
                / (rule.rule->phase != battle::none ? "phases" : (rule.rule->inRotation ? "rotation" : "ai"));
        reasons.push_back(std::move(reason));
    }
    return reasons;
}

} // namespace bw::wording
