#pragma once

// Whom an action may be aimed at, and whom it then reaches.

#include "engine/battle/queries/selectors.h"

namespace bw::battle {

inline bool needsAim(const Ruleset& rules, int action)
{
    return rules.actions[action].targets.pick == content::Pick::Chosen;
}

// On a field, it is aimed at a cell rather than a battler.
inline bool aimsAtCell(const Ruleset& rules, int action)
{
    return !rules.field.empty() && needsAim(rules, action) && rules.actions[action].record->area > 0;
}

inline bool needsTarget(const Ruleset& rules, int action)
{
    return rules.actions[action].targets.group != content::Group::Nobody;
}

// Whether the action, when used as a counter, must be aimed at the attacker.
inline bool aimsAtAttacker(const Ruleset& rules, int action)
{
    return needsAim(rules, action) && rules.actions[action].targets.group == content::Group::Foes;
}

// The enemies that a living obstacle keeps the heroes from.
BattlerSet shieldedBattlers(const View& view);

// Those whom a trait or a shield keeps from this user's skills.
inline BattlerSet untargetableBy(const View& view, int user)
{
    const BattlerSet byTrait = view.state.sets.untargetable;
    if (view.rules.hasShields && view.battler(user).hero) [[unlikely]]
        return byTrait | shieldedBattlers(view);
    return byTrait;
}

// Everyone whom the action could target, at any distance. An untargetable battler may still target itself.
[[gnu::always_inline]] inline BattlerSet candidatesAnywhere(const View& view, int user, int action)
{
    const SelectorDef& targets = view.rules.actions[action].targets;
    const bool isConfused =
        view.battler(user).restriction == content::Restriction::Confused && targets.group == content::Group::Foes;
    BattlerSet group = groupMembers(view, targets, {user, none, action});
    BattlerSet excluded = untargetableBy(view, user) - BattlerSet::of(user);
    if (isConfused) [[unlikely]] {
        group = withLifeStatus(view, view.state.sets.fighting, targets.standing);
        excluded.put(user, !view.rules.options->evenConfusion);
    }
    if (targets.filter.present) [[unlikely]]
        keepWhere(view, group, targets.filter, {user, none, action});
    return group - excluded;
}

// How far from its user, in cells, a target of the action may stand; none if it does not matter.
int rangeOf(const View& view, int action);
// Those who are near enough, and in sight if the action needs that.
BattlerSet thoseInRange(const View& view, BattlerSet candidates, int user, int action);

[[gnu::always_inline]] inline BattlerSet candidatesFor(const View& view, int user, int action)
{
    const BattlerSet candidates = candidatesAnywhere(view, user, action);
    if (view.onField()) [[unlikely]]
        return thoseInRange(view, candidates, user, action);
    return candidates;
}

// Whether the action needs sight, and blocked terrain hides the cell from its user.
bool isHiddenFrom(const View& view, int user, int action, int cell);
// Whether it may be aimed at the cell.
bool reachesCell(const View& view, int user, int action, int cell);
// The centre of an area: the chosen cell, or the cell nearest to the chosen battler that the action reaches.
int centreOf(const View& view, const Choice& choice);
// The cells that the action takes in.
std::vector<int> areaOf(const View& view, const Choice& choice);

// A hazard can be laid where nobody stands.
inline bool mayHaveNoTarget(const Ruleset& rules, const Choice& choice)
{
    return !needsTarget(rules, choice.action) || (choice.cell != none && rules.actions[choice.action].laysHazardOnArea);
}

// The targets of the choice at this moment. If the chosen one is gone, the first candidate takes its place, except for
// a revival or a call on the reserve.
BattlerList targetsOf(const View& view, const Choice& choice);

// The one target of a battler who takes no orders, whatever its skill's targets are. Empty if there is nobody.
BattlerList confusedTarget(const View& view, int user, int action);
// The candidate in the same place of its line as the user's last target, or else the first. None if there is none.
int repeatedAim(const View& view, int user, int action);

// Draws a target by the rules' target weight. Gives none if there is no candidate.
int drawTarget(const View& view, int user, BattlerSet candidates);

} // namespace bw::battle
