#pragma once

// Whom an action may be aimed at, and whom it then reaches.

#include "engine/battle/select.h"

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

// Everyone whom the action could take, wherever they stand.
Selection candidatesAnywhere(const View& view, int user, int action);
// A short cut for the commonest question. True only if the target is a candidate; false may be either.
bool isSurelyCandidate(const View& view, int user, int action, int target);

// How far from its user, in cells, a target of the action may stand; none if it does not matter.
int rangeOf(const View& view, int action);
void keepInRange(const View& view, Selection& candidates, int user, int action);

inline Selection candidatesFor(const View& view, int user, int action)
{
    Selection candidates = candidatesAnywhere(view, user, action);
    if (view.onField())
        keepInRange(view, candidates, user, action);
    return candidates;
}

bool reachesCell(const View& view, int user, int action, int cell);
// Where an area falls: on the chosen cell, or as near to the chosen battler as its reach allows.
int centreOf(const View& view, const Choice& choice);

// Whom the choice lands on now. A chosen target who has gone is replaced by the first, but for a revival.
Selection targetsOf(const View& view, const Choice& choice);

// By weight, or none if there is no candidate.
int drawTarget(const View& view, int user, const Selection& candidates);

} // namespace bw::battle
