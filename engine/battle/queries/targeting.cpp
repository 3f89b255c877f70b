#include "engine/battle/queries/targeting.h"

namespace bw::battle {
namespace {

// A battler who is off the field, such as one in reserve, always counts as near.
bool standsNear(const View& view, int battler, int cell, int distance)
{
    const Battler& other = view.battler(battler);
    return !other.fighting() || other.cell == none || view.rules.field.distance(other.cell, cell) <= distance;
}

bool isWithinReach(const View& view, int user, int action, int cell)
{
    const int reach = view.rules.actions[action].record->reach;
    return view.rules.field.holds(cell) && (reach == 0 || standsNear(view, user, cell, reach));
}

[[gnu::noinline]] BattlerList targetsAmong(const View& view, const Choice& choice, BattlerSet candidates)
{
    const ActionDef& action = view.rules.actions[choice.action];
    if (needsAim(view.rules, choice.action) && !candidates.empty()) {
        const bool gone = !candidates.has(choice.target);
        Choice aimed = choice;
        aimed.target = gone ? candidates[0] : choice.target;
        if (const int centre = aimsAtCell(view.rules, choice.action) ? centreOf(view, aimed) : none; centre != none)
            candidates.keepIf([&](int target) { return standsNear(view, target, centre, action.record->area); });
        else if (gone && choice.target != none
                 && (action.targets.standing == content::LifeStatus::Fallen
                     || action.targets.group == content::Group::Reserve))
            candidates = {};
        else
            candidates = BattlerSet::of(aimed.target);
    }
    BattlerList targets;
    for (const int target : candidates)
        targets.add(target);
    if (!needsAim(view.rules, choice.action))
        narrow(view, targets, action.targets, {choice.actor, none, choice.action});
    return targets;
}

BattlerList only(int battler)
{
    BattlerList selection;
    selection.add(battler);
    return selection;
}

} // namespace

[[gnu::noinline]] BattlerSet shieldedBattlers(const View& view)
{
    BattlerSet shielded;
    const BattlerSets& sets = view.state.sets;
    for (const int wall : (sets.obstacles & sets.fighting) - sets.fallen) {
        const std::vector<int>& shields = view.rules.members[view.battler(wall).member].shields;
        for (int other = 0; other < view.battlerCount(); ++other) {
            if (other != wall && contains(shields, view.battler(other).origin))
                shielded.put(other, true);
        }
    }
    return shielded;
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

[[gnu::noinline]] BattlerSet thoseInRange(const View& view, BattlerSet candidates, int user, int action)
{
    const int range = rangeOf(view, action);
    const int from = view.battler(user).cell;
    if (range != none && from != none)
        candidates.keepIf([&](int target) { return standsNear(view, target, from, range); });
    if (view.rules.actions[action].record->needsSight) {
        candidates.keepIf([&](int target) {
            return !view.battler(target).fighting() || !isHiddenFrom(view, user, action, view.battler(target).cell);
        });
    }
    return candidates;
}

bool isHiddenFrom(const View& view, int user, int action, int cell)
{
    const int from = view.battler(user).cell;
    return view.rules.actions[action].record->needsSight && from != none && view.rules.field.holds(cell)
        && !grid::inSight(view.rules.field, from, cell);
}

bool reachesCell(const View& view, int user, int action, int cell)
{
    return isWithinReach(view, user, action, cell) && !isHiddenFrom(view, user, action, cell);
}

[[gnu::noinline]] int centreOf(const View& view, const Choice& choice)
{
    if (choice.cell != none)
        return choice.cell;
    const grid::Grid& field = view.rules.field;
    const int from = view.battler(choice.actor).cell;
    int cell = choice.target == none ? none : view.battler(choice.target).cell;
    while (cell != none && !isWithinReach(view, choice.actor, choice.action, cell)) {
        if (field.columnOf(cell) != field.columnOf(from))
            cell += field.columnOf(cell) < field.columnOf(from) ? 1 : -1;
        else
            cell += cell < from ? field.columns : -field.columns;
    }
    return cell;
}

std::vector<int> areaOf(const View& view, const Choice& choice)
{
    const grid::Grid& field = view.rules.field;
    const int area = view.rules.actions[choice.action].record->area;
    const bool isAimed = needsAim(view.rules, choice.action) && needsTarget(view.rules, choice.action);
    const int centre = isAimed ? centreOf(view, choice) : view.battler(choice.actor).cell;
    std::vector<int> cells = centre == none ? std::vector<int>() : grid::cellsAround(field, centre, area);
    std::erase_if(cells, [&](int cell) { return isHiddenFrom(view, choice.actor, choice.action, cell); });
    return cells;
}

BattlerList targetsOf(const View& view, const Choice& choice)
{
    const BattlerSet candidates = candidatesFor(view, choice.actor, choice.action);
    if (needsAim(view.rules, choice.action) && candidates.has(choice.target) && !view.onField()) [[likely]]
        return only(choice.target);
    return targetsAmong(view, choice, candidates);
}

[[gnu::noinline]] BattlerList confusedTarget(const View& view, int user, int action)
{
    const BattlerSets& sets = view.state.sets;
    const bool hitsAnyone = view.battler(user).restriction == content::Restriction::Confused;
    BattlerSet candidates = (hitsAnyone ? sets.fighting : sets.side(!view.sidesWithHeroes(user))) - sets.fallen
        - (untargetableBy(view, user) - BattlerSet::of(user));
    if (!view.rules.options->evenConfusion)
        candidates.put(user, false);
    const int target = drawTarget(view, user, thoseInRange(view, candidates, user, action));
    return target == none ? BattlerList() : only(target);
}

int repeatedAim(const View& view, int user, int action)
{
    const auto placeOf = [&view](int index) {
        return view.battler(index).hero ? view.battler(index).slot : view.battler(index).member;
    };
    const int last = view.battler(user).lastTarget;
    const BattlerSet candidates = candidatesFor(view, user, action);
    if (last != none && candidates.has(last))
        return last;
    for (const int candidate : candidates) {
        if (last != none && placeOf(candidate) == placeOf(last))
            return candidate;
    }
    return candidates.empty() ? none : candidates[0];
}

int drawTarget(const View& view, int user, BattlerSet candidates)
{
    if (view.battler(user).restriction == content::Restriction::Confused && view.rules.options->evenConfusion) {
        const BattlerSet heroes = view.state.sets.heroes;
        if (const BattlerSet side = view.chance(50) ? candidates & heroes : candidates - heroes; !side.empty())
            candidates = side;
    }
    return candidates.empty() ? none : candidates[drawByWeight(view, candidates)];
}

} // namespace bw::battle
