#include "engine/stage/scene/shown_battle.h"

#include "engine/content/records/settings.h"

#include <cmath>

namespace bw::stage {
namespace {

using battle::EventType;
using battle::Presence;

ShownBattler figureOf(const battle::Battler& battler)
{
    return {.fighter = battler.origin,
            .presence = battler.presence,
            .hero = battler.hero,
            .fallen = battler.fallen,
            .member = battler.member,
            .cell = battler.cell};
}

void readPools(const battle::Battle& battle, int battler, ShownBattler& figure)
{
    figure.pools.resize(battle.rules().pools.size());
    for (int pool = 0; pool < std::ssize(figure.pools); ++pool)
        figure.pools[pool] = {battle.pool(battler, pool), battle.poolMax(battler, pool)};
}

void change(ShownBattler& figure, const battle::Ruleset& rules, const battle::Event& event)
{
    switch (event.type) {
    case EventType::Paid:
    case EventType::Damage:
    case EventType::Heal:
    case EventType::PoolChanged:
        figure.pools[event.subject].value = event.value;
        break;
    case EventType::StateAdded:
        figure.states[event.subject] = {static_cast<int>(event.amount), event.value};
        break;
    case EventType::StateRemoved:
        if (event.amount > 0)
            figure.states[event.subject].stacks = static_cast<int>(event.amount);
        else
            figure.states.erase(event.subject);
        break;
    case EventType::Fell:
        figure.fallen = true;
        break;
    case EventType::Revived:
        figure.fallen = false;
        figure.pools[rules.lifePool].value = event.value;
        break;
    case EventType::Left:
        figure.presence = event.has(battle::Event::ToReserve) ? Presence::Reserve : Presence::Gone;
        break;
    case EventType::Transformed:
        figure.fighter = event.subject;
        figure.phase = none;
        figure.looks.reset();
        break;
    case EventType::Cue:
        if (const auto* step = std::get_if<content::ChangeLookStep>(&rules.cues[event.subject].step->held())) {
            auto looks = std::make_shared<content::Fighter>(figure.looksIn(rules));
            looks->sprite = step->sprite ? step->sprite : looks->sprite;
            looks->face = step->face ? step->face : looks->face;
            figure.looks = std::move(looks);
        }
        break;
    case EventType::PhaseStarted:
        figure.phase = static_cast<int>(event.amount);
        break;
    default:
        break;
    }
}

} // namespace

bool seenFromTheFront(const battle::Ruleset& rules)
{
    return content::settingsOf(rules.content).view == content::View::Front && rules.field.empty();
}

ShownBattle::ShownBattle(const battle::Battle& battle)
{
    for (const battle::Battler& battler : battle.rules().opening.battlers) {
        ShownBattler figure = figureOf(battler);
        readPools(battle, static_cast<int>(figures.size()), figure);
        if (figure.hero && figure.fighting())
            figure.place = places++;
        figures.push_back(std::move(figure));
    }
}

void ShownBattle::follow(const battle::Battle& battle, const battle::Event& event, const wording::CueValues& cue)
{
    turn = event.turn;
    frame = event.frame;
    meet(battle, std::max(event.actor, event.target));
    if (event.target != none)
        change(figures[event.target], battle.rules(), event);

    switch (event.type) {
    case EventType::Action:
    case EventType::OwnTurn:
        acting = event.actor;
        break;
    case EventType::Appeared:
        // A summon may have the index of one who fell.
        if (event.subject != none)
            figures[event.target] = {.fighter = event.subject};
        readPools(battle, event.target, figures[event.target]);
        figures[event.target].cell = battle.battler(event.target).cell;
        enter(battle.rules(), event.target, event.actor);
        break;
    case EventType::Moved:
        figures[event.actor].cell = static_cast<int>(event.value);
        break;
    case EventType::HazardLaid:
        laidHazards[static_cast<int>(event.amount)] = event.subject;
        break;
    case EventType::HazardEnded:
        laidHazards.erase(static_cast<int>(event.amount));
        break;
    case EventType::TimerStarted:
        timers[event.subject] = event.value;
        break;
    case EventType::TimerStopped:
        timers.erase(event.subject);
        break;
    case EventType::Cue:
        if (event.target != none
            && std::holds_alternative<content::MoveSpriteStep>(battle.rules().cues[event.subject].step->held()))
            figures[event.target].offset = {cue.number(0), cue.number(1)};
        break;
    default:
        break;
    }
}

void ShownBattle::catchUp(const battle::Battle& battle)
{
    turn = battle.turn();
    frame = battle.frame();
    acting = battle.state().acting;
    meet(battle, battle.battlerCount() - 1);
    for (int index = 0; index < battle.battlerCount(); ++index) {
        ShownBattler& figure = figures[index];
        readPools(battle, index, figure);
        figure.fallen = battle.battler(index).fallen;
        figure.cell = battle.battler(index).cell == none ? figure.cell : battle.battler(index).cell;
        figure.gauge = battle.gauge(index);
        figure.states.clear();
        figure.buffs.clear();
    }
    for (const battle::ActiveState& active : battle.activeStates())
        figures[active.battler].states[active.state] = {active.stacks, static_cast<double>(active.left)};
    for (const battle::Buff& buff : battle.state().buffs)
        figures[buff.battler].buffs[buff.stat] = {buff.stage, buff.turnsLeft};
    variables.assign(battle.state().variables.begin(), battle.state().variables.end());
    timers.clear();
    for (const int timer : battle.state().runningTimers)
        timers[timer] = battle.variable(timer);
}

int ShownBattle::hazardAt(const battle::Ruleset& rules, int cell) const
{
    if (const auto laid = laidHazards.find(cell); laid != laidHazards.end())
        return laid->second;
    return rules.fieldHazards.empty() ? none : rules.fieldHazards[cell];
}

std::vector<int> ShownBattle::party() const
{
    std::vector<int> heroes;
    for (int index = 0; index < std::ssize(figures); ++index) {
        if (figures[index].hero && figures[index].fighting())
            heroes.push_back(index);
    }
    std::sort(heroes.begin(), heroes.end(), [this](int a, int b) { return figures[a].place < figures[b].place; });
    return heroes;
}

std::vector<int> ShownBattle::enemies() const
{
    std::vector<int> standing;
    for (int index = 0; index < std::ssize(figures); ++index) {
        if (!figures[index].hero && figures[index].fighting() && !figures[index].fallen)
            standing.push_back(index);
    }
    return standing;
}

int ShownBattle::boss(const battle::Ruleset& rules) const
{
    int found = none;
    const auto rank = [&rules](const ShownBattler& figure) {
        return std::pair(figure.pools[rules.lifePool].most, !figure.fallen);
    };
    for (int index = 0; index < std::ssize(figures); ++index) {
        const ShownBattler& figure = figures[index];
        const bool isObstacle = figure.member != none && rules.members[figure.member].record->obstacle;
        if (!figure.hero && figure.fighting() && !isObstacle && (found == none || rank(figure) > rank(figures[found])))
            found = index;
    }
    return found != none && figures[found].fallen ? none : found;
}

// Makes room for battlers who were not there at the opening. They stay unseen until their Appeared event.
void ShownBattle::meet(const battle::Battle& battle, int battler)
{
    for (int index = static_cast<int>(figures.size()); index <= battler; ++index) {
        ShownBattler figure = figureOf(battle.battler(index));
        figure.presence = Presence::Hidden;
        figure.fallen = false;
        readPools(battle, index, figure);
        figures.push_back(std::move(figure));
    }
}

void ShownBattle::enter(const battle::Ruleset& rules, int battler, int replaced)
{
    ShownBattler& figure = figures[battler];
    if (figure.hero) {
        const auto taken = [&](int place) {
            return std::any_of(figures.begin(), figures.end(), [&](const ShownBattler& other) {
                return &other != &figure && other.fighting() && other.place == place;
            });
        };
        int place = 0;
        while (taken(place))
            ++place;
        figure.place = replaced != none && figures[replaced].place != none ? figures[replaced].place : place;
        places = std::max(places, figure.place + 1);
    } else if (figure.member == none) {
        figure.spot = freeSpot(rules);
    }
    figure.presence = Presence::Fighting;
}

// A position on the enemies' side, as far as possible from those who stand there or will.
Point ShownBattle::freeSpot(const battle::Ruleset& rules) const
{
    constexpr double roomEnough = 20;
    Point best;
    double bestRoom = -1;
    const double spread = seenFromTheFront(rules) ? 1.42 : 1;
    for (const double y : {73.0, 63.0, 54.0}) {
        for (const double across : {32.0, 39.0, 25.0, 46.0, 18.0, 52.0, 7.0}) {
            const double x = across * spread;
            double room = roomEnough;
            for (const ShownBattler& other : figures) {
                const bool placed = other.member != none;
                if (other.hero || other.fallen || !(other.fighting() || (placed && other.presence == Presence::Hidden)))
                    continue;
                const content::TroopMember* member = placed ? rules.members[other.member].record : nullptr;
                const Point at = member ? Point{member->x, member->y} : other.spot;
                // A place behind another may be hidden by a large sprite.
                room = std::min(room, y < at.y ? std::abs(at.x - x) * 0.5 : std::hypot(at.x - x, (at.y - y) * 0.6));
            }
            if (room > bestRoom) {
                bestRoom = room;
                best = {x, y};
            }
        }
    }
    return best;
}

} // namespace bw::stage
