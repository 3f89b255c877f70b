#include "engine/battle/ai.h"

#include "engine/battle/aim.h"
#include "engine/battle/conditions.h"
#include "engine/battle/field.h"
#include "engine/battle/legality.h"
#include "engine/battle/offers.h"
#include "engine/battle/trace.h"

#include <numeric>

namespace bw::battle {
namespace {

const AiRuleDef& plainAttackRule()
{
    static const AiRuleDef rule{.weight = {none, true, 1}};
    return rule;
}

std::span<const AiRuleDef> ownRules(const View& view, int battler)
{
    const FighterDef& fighter = view.fighter(battler);
    for (int phase = view.battler(battler).phase; phase != none; --phase) {
        if (!fighter.phases[phase].ai.empty())
            return fighter.phases[phase].ai;
    }
    return fighter.ai;
}

// Those in range, if there are any; else, for one who may yet move, those farther off.
BattlerSet candidatesUnder(const View& view, const AiRuleDef& rule, const Choice& choice, bool mayMove)
{
    BattlerSet candidates = candidatesAnywhere(view, choice.actor, choice.action);
    if (rule.filter.present)
        keepWhere(view, candidates, rule.filter, {choice.actor, none, choice.action});
    if (view.onField()) [[unlikely]] {
        const BattlerSet near = thoseInRange(view, candidates, choice.actor, choice.action);
        if (!mayMove || !near.empty())
            candidates = near;
    }
    return candidates;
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
    return rule.action == none ? view.fighter(battler).attack : rule.action;
}

bool leavesAimForLater(const View& view, const AiRuleDef& rule)
{
    return view.rules.options->aimsLate && rule.aim == content::Aim::Random && !rule.filter.present;
}

[[gnu::noinline]] Choice followInFull(const View& view, const AiRuleDef& rule, Choice choice, bool mayMove)
{
    const int battler = choice.actor;
    if (!isUsable(view, choice))
        return {Verb::EndTurn, battler};
    if (leavesAimForLater(view, rule) && !view.onField())
        return choice;
    const BattlerSet candidates = candidatesUnder(view, rule, choice, mayMove);
    if (!candidates.empty())
        choice.target = aimUnder(view, rule, choice, candidates);
    return candidates.empty() && needsTarget(view.rules, choice.action) ? Choice{Verb::EndTurn, battler} : choice;
}

// The rule's choice, or the end of the turn if it cannot be followed.
[[gnu::always_inline]] inline Choice follow(const View& view, const AiRuleDef& rule, int battler, bool mayMove)
{
    const bool usesMenus =
        view.battler(battler).hero && view.battler(battler).restriction == content::Restriction::None;
    const int action = actionUnder(view, rule, battler);
    int menu = none;
    if (action == none || (usesMenus && !findOffer(view, battler, action, menu)))
        return {Verb::EndTurn, battler};
    const BattlerSet aims = plainAims(view, battler, action, menu);
    if (aims.empty() || rule.filter.present)
        return followInFull(view, rule, {Verb::Use, battler, action, menu}, mayMove);
    return {Verb::Use, battler, action, menu,
            leavesAimForLater(view, rule) ? none : aimUnder(view, rule, {Verb::Use, battler, action}, aims)};
}

bool isUnconditional(const AiRuleDef& rule)
{
    return rule.condition.clauses.empty() && rule.weight.program == none;
}

[[gnu::noinline]] double weighInFull(const View& view, const AiRuleDef& rule, int battler)
{
    if (view.traces)
        noteTest(view, rule);
    const Scope scope{battler, none, actionUnder(view, rule, battler)};
    return scope.action != none && holds(view, rule.condition, scope) ? evaluate(view, rule.weight, scope) : 0;
}

// 0 unless its condition holds.
[[gnu::always_inline]] inline double weightOf(const View& view, const AiRuleDef& rule, int battler)
{
    const bool isConstant = isUnconditional(rule) && !view.traces && actionUnder(view, rule, battler) != none;
    return std::max(0.0, isConstant ? rule.weight.constant : weighInFull(view, rule, battler));
}

// None if no weight is left.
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

// Drawing first, and again when a rule proves unusable, gives the same odds as testing every rule, for less work.
Choice drawAmongEquals(const View& view, int battler, std::span<const AiRuleDef> rules, bool mayMove)
{
    constexpr std::size_t fewRules = 32;
    std::array<double, fewRules> few;
    std::vector<double> many(rules.size() > fewRules ? rules.size() : 0);
    const std::span<double> weights(many.empty() ? few.data() : many.data(), rules.size());
    for (std::size_t index = 0; index < rules.size(); ++index)
        weights[index] = weightOf(view, rules[index], battler);
    for (int drawn = drawFrom(view, weights); drawn != none; drawn = drawFrom(view, weights)) {
        if (const Choice choice = follow(view, rules[drawn], battler, mayMove); choice.verb == Verb::Use) {
            if (view.traces) [[unlikely]]
                noteDraw(view, rules[drawn]);
            return choice;
        }
        weights[drawn] = 0;
    }
    return {Verb::EndTurn, battler};
}

// The highest usable rule sets the window. Each rule in it takes over with its share of the weight so far.
Choice drawInWindow(const View& view, int battler, std::span<const AiRuleDef> rules, bool mayMove)
{
    Choice drawn{Verb::EndTurn, battler};
    int floor = 0;
    double total = 0;
    for (const AiRuleDef& rule : rules) {
        if (total > 0 && rule.priority <= floor)
            break;
        const double weight = weightOf(view, rule, battler);
        const Choice choice = weight > 0 ? follow(view, rule, battler, mayMove) : Choice{Verb::EndTurn, battler};
        if (choice.verb != Verb::Use)
            continue;
        if (total == 0)
            floor = rule.priority - view.rules.options->priorityWindow;
        const double share = weight * (rule.priority - floor);
        total += share;
        if (total != share && view.fraction() * total >= share)
            continue;
        drawn = choice;
        if (view.traces) [[unlikely]]
            noteDraw(view, rule);
    }
    return drawn;
}

// The rules come highest priority first.
Choice drawChoice(const View& view, int battler, std::span<const AiRuleDef> rules, bool mayMove)
{
    if (view.traces) [[unlikely]]
        noteRules(view, battler, rules);
    if (view.rules.options->priorityWindow > 1)
        return drawInWindow(view, battler, rules, mayMove);
    Choice choice{Verb::EndTurn, battler};
    while (!rules.empty() && choice.verb != Verb::Use) {
        const int equals = rules.front().equalsLeft;
        choice = drawAmongEquals(view, battler, rules.first(equals), mayMove);
        rules = rules.subspan(equals);
    }
    return choice;
}

// The move that brings the cost lowest, or the end of the turn if staying is as good.
template <class Cost>
Choice bestMove(const View& view, int battler, Cost cost)
{
    Choice best{Verb::EndTurn, battler};
    int lowest = cost(view.battler(battler).cell);
    for (const int cell : moveCells(view, battler)) {
        if (const int there = cost(cell); there < lowest) {
            lowest = there;
            best = {.verb = Verb::Move, .actor = battler, .cell = cell};
        }
    }
    return best;
}

[[gnu::noinline]] Choice keepDistance(const View& view, int battler)
{
    const content::Enemy* enemy = view.fighter(battler).enemy;
    if (!view.onField() || !enemy || enemy->keepsDistance == 0)
        return {Verb::EndTurn, battler};
    const Selection foes = gather(view, {content::Group::Foes}, {battler});
    return bestMove(view, battler, [&](int cell) {
        int nearest = content::longestFieldSide * 2;
        for (const int foe : foes)
            nearest =
                foe == battler ? nearest : std::min(nearest, view.rules.field.distance(cell, view.battler(foe).cell));
        return std::abs(nearest - enemy->keepsDistance);
    });
}

[[gnu::noinline]] Choice deliberate(const View& view, int battler, std::span<const AiRuleDef> rules)
{
    if (view.battler(battler).actionsLeft <= 0)
        return keepDistance(view, battler);
    const bool mayMove = view.onField() && !view.battler(battler).moved;
    Choice choice = drawChoice(view, battler, rules, mayMove);
    if (mayMove && choice.target != none && !candidatesFor(view, battler, choice.action).has(choice.target)) {
        choice = approach(view, battler, choice.action, choice.target);
        if (choice.verb == Verb::EndTurn)
            choice = drawChoice(view, battler, rules, false);
    }
    return choice.verb == Verb::EndTurn ? keepDistance(view, battler) : choice;
}

} // namespace

Choice chooseForAi(const View& view, int battler)
{
    const content::Restriction restriction = view.battler(battler).restriction;
    const std::span<const AiRuleDef> rules = ownRules(view, battler);
    const bool onlyAttacks = rules.empty() || restriction == content::Restriction::Berserk
        || restriction == content::Restriction::Confused
        || (restriction == content::Restriction::Charmed && view.rules.options->evenConfusion);
    return chooseByRules(view, battler, onlyAttacks ? std::span(&plainAttackRule(), 1) : rules);
}

Choice chooseByRules(const View& view, int battler, std::span<const AiRuleDef> rules)
{
    const bool hasNoDoubt = rules.size() == 1 && isUnconditional(rules[0]) && rules[0].weight.constant > 0;
    if (hasNoDoubt && !view.traces && !view.onField() && view.battler(battler).actionsLeft > 0)
        return follow(view, rules[0], battler, false);
    return deliberate(view, battler, rules);
}

Refusal whyNotFollow(const View& view, const AiRuleDef& rule, int battler)
{
    if (follow(view, rule, battler, view.onField() && !view.battler(battler).moved).verb == Verb::Use)
        return {};
    const Refusal refusal = whyUnusable(view, {Verb::Use, battler, actionUnder(view, rule, battler)});
    return refusal ? refusal : Refusal{Blocked::NoTarget};
}

Choice approach(const View& view, int battler, int action, int target)
{
    const grid::Grid& field = view.rules.field;
    const int goal = view.battler(target).cell;
    const int start = view.battler(battler).cell;
    const int range = std::max(rangeOf(view, action), 1);
    grid::Route route = grid::findRoute(field, start, goal, takenCells(view, battler), range);
    // With others in the way it queues up behind them, along the way that the terrain allows.
    if (route.cells.empty())
        route = grid::findRoute(field, start, goal, {}, range);
    return bestMove(view, battler, [&](int cell) {
        const auto onRoute = std::find(route.cells.begin(), route.cells.end(), cell);
        if (route.cells.empty())
            return field.distance(cell, goal);
        return onRoute == route.cells.end() ? 0 : static_cast<int>(route.cells.begin() - onRoute) - 1;
    });
}

} // namespace bw::battle
