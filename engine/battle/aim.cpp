#include "engine/battle/aim.h"

#include "engine/battle/traits.h"

namespace bw::battle {
namespace {

bool isShielded(const View& view, int target)
{
    const std::vector<Battler>& battlers = view.state.battlers;
    return std::any_of(battlers.begin(), battlers.end(), [&](const Battler& wall) {
        return wall.obstacle && wall.alive() && &wall != &battlers[target]
            && contains(view.rules.members[wall.member].shields, battlers[target].origin);
    });
}

// Those off the field, such as the reserve, are always near.
bool standsNear(const View& view, int battler, int cell, int distance)
{
    const Battler& other = view.battler(battler);
    return !other.fighting() || other.cell == none || view.rules.field.distance(other.cell, cell) <= distance;
}

// Whether the action simply takes one side, with nothing in the way.
bool aimsAtWholeSide(const View& view, int user, const SelectorDef& targets)
{
    return (targets.group == content::Group::Foes || targets.group == content::Group::Allies) && !targets.filter.present
        && !view.rules.hasShields && view.battler(user).restriction == content::Restriction::None;
}

bool isOpenOnSide(const Battler& battler, bool heroes, content::Standing standing)
{
    return battler.hero == heroes && battler.fighting() && stands(battler, standing)
        && (battler.traitKinds & bit(TraitDef::Kind::Untargetable)) == 0;
}

[[gnu::noinline]] Selection siftedCandidates(const View& view, int user, int action)
{
    const SelectorDef& targets = view.rules.actions[action].targets;
    const Scope scope{user, none, action};
    const bool confused =
        view.battler(user).restriction == content::Restriction::Confused && targets.group == content::Group::Foes;
    Selection candidates = confused
        ? gather(view, {.group = content::Group::Everyone, .standing = targets.standing, .filter = targets.filter},
                 scope)
        : gather(view, targets, scope);
    const bool meetsShields = view.rules.hasShields && view.battler(user).hero;
    candidates.keepIf([&](int target) {
        if (target == user)
            return !confused || view.rules.options->evenConfusion;
        return !hasTrait(view, target, TraitDef::Kind::Untargetable) && !(meetsShields && isShielded(view, target));
    });
    return candidates;
}

Selection openSide(const View& view, bool heroes, content::Standing standing)
{
    Selection side;
    int index = 0;
    for (const Battler& battler : view.state.battlers) {
        if (isOpenOnSide(battler, heroes, standing))
            side.add(index);
        ++index;
    }
    return side;
}

} // namespace

Selection candidatesAnywhere(const View& view, int user, int action)
{
    const SelectorDef& targets = view.rules.actions[action].targets;
    // One who cannot be targeted may still aim at itself.
    if (!aimsAtWholeSide(view, user, targets) || hasTrait(view, user, TraitDef::Kind::Untargetable))
        return siftedCandidates(view, user, action);
    return openSide(view, view.battler(user).hero == (targets.group == content::Group::Allies), targets.standing);
}

bool isSurelyCandidate(const View& view, int user, int action, int target)
{
    const SelectorDef& targets = view.rules.actions[action].targets;
    return target >= 0 && target < view.battlerCount() && !view.onField() && aimsAtWholeSide(view, user, targets)
        && isOpenOnSide(view.battler(target), view.battler(user).hero == (targets.group == content::Group::Allies),
                        targets.standing);
}

int rangeOf(const View& view, int action)
{
    const content::Usable& record = *view.rules.actions[action].record;
    if (!view.onField())
        return none;
    if (record.area > 0 && !needsAim(view.rules, action))
        return record.area;
    return record.reach == 0 ? none : record.reach + record.area;
}

void keepInRange(const View& view, Selection& candidates, int user, int action)
{
    const int range = rangeOf(view, action);
    const int from = view.battler(user).cell;
    if (range != none && from != none)
        candidates.keepIf([&](int target) { return standsNear(view, target, from, range); });
}

bool reachesCell(const View& view, int user, int action, int cell)
{
    const int reach = view.rules.actions[action].record->reach;
    return view.rules.field.holds(cell) && (reach == 0 || standsNear(view, user, cell, reach));
}

int centreOf(const View& view, const Choice& choice)
{
    if (choice.cell != none)
        return choice.cell;
    const grid::Grid& field = view.rules.field;
    const int from = view.battler(choice.actor).cell;
    int cell = choice.target == none ? none : view.battler(choice.target).cell;
    while (cell != none && !reachesCell(view, choice.actor, choice.action, cell)) {
        if (field.columnOf(cell) != field.columnOf(from))
            cell += field.columnOf(cell) < field.columnOf(from) ? 1 : -1;
        else
            cell += cell < from ? field.columns : -field.columns;
    }
    return cell;
}

Selection targetsOf(const View& view, const Choice& choice)
{
    const ActionDef& action = view.rules.actions[choice.action];
    const bool aimHolds =
        needsAim(view.rules, choice.action) && isSurelyCandidate(view, choice.actor, choice.action, choice.target);
    Selection targets = aimHolds ? Selection() : candidatesFor(view, choice.actor, choice.action);
    if (aimHolds) {
        targets.add(choice.target);
        return targets;
    }
    if (!needsAim(view.rules, choice.action) || targets.empty()) {
        narrow(view, targets, action.targets, {choice.actor, none, choice.action});
        return targets;
    }
    const int chosen = static_cast<int>(std::find(targets.begin(), targets.end(), choice.target) - targets.begin());
    const bool gone = chosen == targets.size();
    Choice aimed = choice;
    aimed.target = targets[gone ? 0 : chosen];
    if (const int centre = aimsAtCell(view.rules, choice.action) ? centreOf(view, aimed) : none; centre != none)
        targets.keepIf([&](int target) { return standsNear(view, target, centre, action.record->area); });
    else if (gone && choice.target != none && action.targets.standing == content::Standing::Fallen)
        targets.clear();
    else
        targets.keepOnly(gone ? 0 : chosen);
    return targets;
}

int drawTarget(const View& view, int user, const Selection& candidates)
{
    if (view.battler(user).restriction == content::Restriction::Confused && view.rules.options->evenConfusion) {
        Selection side = candidates;
        side.keepIf([&view, heroes = view.chance(50)](int target) { return view.battler(target).hero == heroes; });
        if (!side.empty())
            return side[drawByWeight(view, side)];
    }
    return candidates.empty() ? none : candidates[drawByWeight(view, candidates)];
}

} // namespace bw::battle
