#include "engine/battle/ai/ai_rules.h"

#include "engine/battle/ai/ai_trace.h"
#include "engine/battle/ai/movement.h"
#include "engine/battle/ai/rotation.h"
#include "engine/battle/queries/conditions.h"
#include "engine/battle/queries/costs.h"
#include "engine/battle/queries/legality.h"
#include "engine/battle/queries/menus.h"
#include "engine/battle/queries/targeting.h"

#include <numeric>
#include <utility>

namespace bw::battle {
namespace {

const AiRuleDef& plainAttackRule()
{
    static const AiRuleDef rule{.weight = {none, true, 1}};
    return rule;
}

bool mayMove(const View& view, int battler)
{
    return view.onField() && !view.battler(battler).moved;
}

// Those in range if there are any, or else those that the battler could walk to.
[[gnu::noinline]] BattlerSet nearestCandidates(const View& view, BattlerSet candidates, const Choice& choice,
                                               PathRule pathRule)
{
    const BattlerSet near = thoseInRange(view, candidates, choice.actor, choice.action);
    return near.empty() ? WalkingReach(view, choice.actor).filter(candidates, choice.action, pathRule) : near;
}

// The targets that the rule allows.
BattlerSet candidatesUnder(const View& view, const AiRuleDef& rule, const Choice& choice, PathRule pathRule)
{
    BattlerSet candidates = candidatesAnywhere(view, choice.actor, choice.action);
    if (rule.filter.present)
        keepWhere(view, candidates, rule.filter, {choice.actor, none, choice.action});
    if (!view.onField()) [[likely]]
        return candidates;
    candidates = nearestCandidates(view, candidates, choice, pathRule);
    const bool picksByPush = rule.aim == content::Aim::Random && view.rules.actions[choice.action].pushCells.present;
    return picksByPush ? bestToPush(view, candidates, choice.actor, choice.action) : candidates;
}

[[gnu::always_inline]] inline int aimUnder(const View& view, const AiRuleDef& rule, const Choice& choice,
                                           BattlerSet candidates)
{
    switch (rule.aim) {
    case content::Aim::Random:
        return drawTarget(view, choice.actor, candidates);
    case content::Aim::Weakest:
        return candidates[weakestOf(view, candidates)];
    case content::Aim::Best:
        return candidates[bestOf(view, candidates, rule.score, {choice.actor, none, choice.action})];
    default:
        return candidates[0];
    }
}

int actionUnder(const View& view, const AiRuleDef& rule, int battler)
{
    return rule.action == none ? view.battler(battler).attack : rule.action;
}

bool leavesAimForLater(const View& view, const AiRuleDef& rule)
{
    return view.rules.options->aimsLate && rule.aim == content::Aim::Random && !rule.filter.present;
}

// The choice that the rule leads to, or EndTurn if the rule cannot be followed.
[[gnu::always_inline]] inline Choice follow(const View& view, const AiRuleDef& rule, int battler, PathRule pathRule)
{
    const bool usesMenus =
        view.battler(battler).hero && view.battler(battler).restriction == content::Restriction::None;
    const int action = actionUnder(view, rule, battler);
    int menu = none;
    if (action == none || (usesMenus && !findOffer(view, battler, action, menu)))
        return {Verb::EndTurn, battler};
    Choice choice{Verb::Use, battler, action, menu};
    if (!isUsable(view, choice))
        return {Verb::EndTurn, battler};
    if (leavesAimForLater(view, rule) && !view.onField())
        return choice;
    const BattlerSet candidates = candidatesUnder(view, rule, choice, pathRule);
    if (!candidates.empty())
        choice.target = aimUnder(view, rule, choice, candidates);
    return candidates.empty() && needsTarget(view.rules, action) ? Choice{Verb::EndTurn, battler} : choice;
}

bool isUnconditional(const AiRuleDef& rule)
{
    return rule.condition.clauses.empty() && rule.weight.program == none;
}

[[gnu::noinline]] double evaluateWeight(const View& view, const AiRuleDef& rule, int battler)
{
    if (view.traces)
        traceAiTest(view, rule);
    const Scope scope{battler, none, actionUnder(view, rule, battler)};
    return scope.action != none && holds(view, rule.condition, scope) ? evaluate(view, rule.weight, scope) : 0;
}

// The rule's weight, or 0 if its condition fails.
[[gnu::always_inline]] inline double weightOf(const View& view, const AiRuleDef& rule, int battler)
{
    const bool isConstant = isUnconditional(rule) && !view.traces && actionUnder(view, rule, battler) != none;
    return std::max(0.0, isConstant ? rule.weight.constant : evaluateWeight(view, rule, battler));
}

// Draws an index with a chance in proportion to its weight. Gives none if every weight is 0.
[[gnu::always_inline]] inline int drawFrom(const View& view, std::span<const double> weights)
{
    if (weights.size() == 1)
        return weights[0] > 0 ? 0 : none;
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    double left = total > 0 ? view.fraction() * total : 0;
    int drawn = none;
    for (std::size_t index = 0; index < weights.size() && left >= 0; ++index) {
        if (weights[index] > 0)
            drawn = static_cast<int>(index);
        left -= weights[index];
    }
    return drawn;
}

// Draws one of several rules of equal priority. Drawing first, and again when a rule proves unusable, gives the same
// odds as testing every rule, for less work.
Plan drawAmongEquals(const View& view, int battler, std::span<const AiRuleDef> rules, PathRule pathRule)
{
    constexpr std::size_t fewRules = 32;
    std::array<double, fewRules> few;
    std::vector<double> many(rules.size() > fewRules ? rules.size() : 0);
    const std::span<double> weights(many.empty() ? few.data() : many.data(), rules.size());
    for (std::size_t index = 0; index < rules.size(); ++index)
        weights[index] = weightOf(view, rules[index], battler);
    for (int drawn = drawFrom(view, weights); drawn != none; drawn = drawFrom(view, weights)) {
        if (const Choice choice = follow(view, rules[drawn], battler, pathRule); choice.verb == Verb::Use) {
            if (view.traces) [[unlikely]]
                traceAiDraw(view, rules[drawn]);
            return {choice, drawn};
        }
        weights[drawn] = 0;
    }
    return {{Verb::EndTurn, battler}};
}

// Draws among the rules whose priority is within the project's window of the highest usable one. Each rule replaces the
// choice so far with a chance of its weight divided by the total so far.
Plan drawInWindow(const View& view, int battler, std::span<const AiRuleDef> rules, PathRule pathRule)
{
    Plan drawn{{Verb::EndTurn, battler}};
    int floor = 0;
    double total = 0;
    for (const AiRuleDef& rule : rules) {
        if (total > 0 && rule.priority <= floor)
            break;
        const double weight = weightOf(view, rule, battler);
        const Choice choice = weight > 0 ? follow(view, rule, battler, pathRule) : Choice{Verb::EndTurn, battler};
        if (choice.verb != Verb::Use)
            continue;
        if (total == 0)
            floor = rule.priority - view.rules.options->priorityWindow;
        const double share = weight * (rule.priority - floor);
        total += share;
        if (total != share && view.fraction() * total >= share)
            continue;
        drawn = {choice, static_cast<int>(&rule - rules.data())};
        if (view.traces) [[unlikely]]
            traceAiDraw(view, rule);
    }
    return drawn;
}

// `rules` must be sorted by priority, highest first.
Plan drawByPriority(const View& view, int battler, std::span<const AiRuleDef> rules, PathRule pathRule)
{
    if (view.rules.options->priorityWindow > 1)
        return drawInWindow(view, battler, rules, pathRule);
    for (int first = 0; first < std::ssize(rules); first += rules[first].equalsLeft) {
        Plan drawn = drawAmongEquals(view, battler, rules.subspan(first, rules[first].equalsLeft), pathRule);
        drawn.rule += first;
        if (drawn.verb == Verb::Use)
            return drawn;
    }
    return {{Verb::EndTurn, battler}};
}

// Tries the rules that interrupt the rotation, then each of its entries from where it stands, and then the other rules.
[[gnu::noinline]] Plan drawWithRotation(const View& view, int battler, std::span<const AiRuleDef> rules,
                                        PathRule pathRule)
{
    const std::span<const AiRuleDef> rotation = rotationAmong(rules);
    const int first = static_cast<int>(rotation.data() - rules.data());
    const int length = static_cast<int>(rotation.size());
    if (const Plan drawn = drawByPriority(view, battler, rules.first(first), pathRule); drawn.verb == Verb::Use)
        return drawn;
    const int start = rotationPlaceOf(std::as_const(view.state), battler);
    for (int passed = 0; passed < length; ++passed) {
        const int place = (start + passed) % length;
        if (Plan drawn = drawAmongEquals(view, battler, rotation.subspan(place, 1), pathRule);
            drawn.verb == Verb::Use) {
            drawn.rule = first + place;
            drawn.rotationPlaceAfter = (place + 1) % length;
            return drawn;
        }
    }
    Plan drawn = drawByPriority(view, battler, rules.subspan(first + length), pathRule);
    drawn.rule += drawn.verb == Verb::Use ? first + length : 0;
    return drawn;
}

Plan drawChoice(const View& view, int battler, std::span<const AiRuleDef> rules, PathRule pathRule)
{
    if (view.traces) [[unlikely]]
        traceAiRules(view, battler, rules);
    if (!rotationAmong(rules).empty()) [[unlikely]]
        return drawWithRotation(view, battler, rules, pathRule);
    return drawByPriority(view, battler, rules, pathRule);
}

bool isInRange(const View& view, const Choice& choice)
{
    return choice.target == none || candidatesFor(view, choice.actor, choice.action).has(choice.target);
}

// Chooses an action on a field, or a move towards its target. If no move helps, it tries again with a looser path rule.
[[gnu::noinline]] Plan chooseOrApproach(const View& view, int battler, std::span<const AiRuleDef> rules)
{
    const Rng rng = view.rng;
    for (const PathRule pathRule : {PathRule::Crowded, PathRule::Clear, PathRule::Nowhere, PathRule::Any}) {
        view.rng = rng; // Every try uses the same rolls, so that a rule does not get several chances.
        const Plan drawn = drawChoice(view, battler, rules, pathRule);
        if (drawn.verb != Verb::Use)
            continue;
        if (isInRange(view, drawn))
            return drawn;
        if (const Choice move = approach(view, battler, drawn.action, drawn.target); move.verb == Verb::Move)
            return {move};
    }
    return {{Verb::EndTurn, battler}};
}

[[gnu::noinline]] Plan chooseInFull(const View& view, int battler, std::span<const AiRuleDef> rules)
{
    if (view.battler(battler).actionsLeft <= 0)
        return {moveToRest(view, battler)};
    const Plan choice = mayMove(view, battler) ? chooseOrApproach(view, battler, rules)
                                               : drawChoice(view, battler, rules, PathRule::Nowhere);
    return choice.verb == Verb::EndTurn ? Plan{moveToRest(view, battler)} : choice;
}

std::span<const AiRuleDef> rulesFollowedBy(const View& view, int battler)
{
    const content::Restriction restriction = view.battler(battler).restriction;
    const std::span<const AiRuleDef> rules = ownRules(view, battler);
    const bool onlyAttacks = rules.empty() || restriction == content::Restriction::Berserk
        || restriction == content::Restriction::Confused
        || (restriction == content::Restriction::Charmed && view.rules.options->evenConfusion);
    return onlyAttacks ? std::span(&plainAttackRule(), 1) : rules;
}

} // namespace

Plan chooseForAi(const View& view, int battler)
{
    Plan plan = chooseByRules(view, battler, rulesFollowedBy(view, battler));
    plan.restriction = view.battler(battler).restriction;
    return plan;
}

[[gnu::flatten, gnu::noinline]] Plan chooseByRules(const View& view, int battler, std::span<const AiRuleDef> rules)
{
    const bool isOnlyRule = rules.size() == 1 && isUnconditional(rules[0]) && rules[0].weight.constant > 0;
    if (isOnlyRule && !view.traces && !view.onField() && view.battler(battler).actionsLeft > 0) [[likely]]
        return {follow(view, rules[0], battler, PathRule::Nowhere), 0};
    return chooseInFull(view, battler, rules);
}

[[gnu::noinline]] bool reconsider(const View& view, Plan& plan)
{
    if (plan.restriction != view.battler(plan.actor).restriction)
        return false;
    const AiRuleDef& rule = rulesFollowedBy(view, plan.actor)[plan.rule];
    if (!rule.condition.clauses.empty() && !stillHolds(view, rule.condition, {plan.actor, none, plan.action}))
        return false;
    if (rule.inRotation
        && (whyBarredWithoutRolling(view, plan.actor, plan.action) || TotalCost(view, plan).shortfall(view)))
        return false;
    if (plan.target == none)
        return true;
    Rng rng = view.rng;
    BattlerSet candidates = candidatesUnder({view.rules, view.state, rng}, rule, plan, PathRule::Nowhere);
    // A random filter was rolled when the plan was made, and must not be rolled again.
    if (rng != view.rng)
        candidates = candidatesAnywhere(view, plan.actor, plan.action);
    if (!candidates.empty() && !candidates.has(plan.target))
        plan.target = aimUnder(view, rule, plan, candidates);
    return !candidates.empty();
}

int nextMoveOf(const Ruleset& rules, const BattleState& state, int battler)
{
    Rng rng;
    const View view{rules, state, rng};
    const std::span<const AiRuleDef> own = ownRules(view, battler);
    const std::span<const AiRuleDef> rotation = rotationAmong(own);
    const Battler& enemy = view.battler(battler);
    if (rotation.empty() || !enemy.takesTurns() || rulesFollowedBy(view, battler).data() != own.data())
        return none;
    if (enemy.isCharging())
        return enemy.charging.action;
    for (const Plan& plan : state.plans) {
        if (Plan kept = plan;
            plan.actor == battler && !plan.outdated && (rules.options->keepsPlans || reconsider(view, kept)))
            return plan.action;
    }
    const auto isCertain = [&](const AiRuleDef& rule) {
        const Rng before = rng;
        return weightOf(view, rule, battler) > 0 && rng == before
            && follow(view, rule, battler, PathRule::Any).verb == Verb::Use;
    };
    for (const AiRuleDef* rule = own.data(); rule != rotation.data(); ++rule) {
        if (isCertain(*rule))
            return actionUnder(view, *rule, battler);
    }
    for (std::size_t passed = 0; passed < rotation.size(); ++passed) {
        if (const AiRuleDef& entry = rotation[(enemy.rotationPlace + passed) % rotation.size()]; isCertain(entry))
            return actionUnder(view, entry, battler);
    }
    return none;
}

Refusal whyNotFollow(const View& view, const AiRuleDef& rule, int battler)
{
    if (follow(view, rule, battler, mayMove(view, battler) ? PathRule::Crowded : PathRule::Nowhere).verb == Verb::Use)
        return {};
    const Refusal refusal = whyUnusable(view, {Verb::Use, battler, actionUnder(view, rule, battler)});
    return refusal ? refusal : Refusal{Blocked::NoTarget};
}

} // namespace bw::battle
