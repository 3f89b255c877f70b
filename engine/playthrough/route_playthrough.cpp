#include "engine/playthrough/route_playthrough.h"

#include "engine/playthrough/renaming.h"
#include "engine/route/party_bot.h"

#include <algorithm>

namespace bw::playthrough {

RoutePlaythrough::RoutePlaythrough(route::PreparedRoutePtr preparedRoute, std::uint64_t seed)
    : m_walk(std::move(preparedRoute), seed)
    , m_replay{m_walk.preparedRoute().setup, seed}
{
}

RoutePlaythrough::RoutePlaythrough(route::PreparedRoutePtr preparedRoute, const RouteReplay& replay,
                                   const FallbackPlayer& standIn)
    : RoutePlaythrough(std::move(preparedRoute), replay.seed)
{
    std::size_t index = 0;
    do {
        changePartyAs(replay, index);
    } while (index < replay.steps.size() && replayStep(replay, index++, standIn));
}

// Returns whether the party can walk on.
bool RoutePlaythrough::replayStep(const RouteReplay& replay, std::size_t index, const FallbackPlayer& standIn)
{
    const content::RouteMap& map = m_walk.preparedRoute().map;
    const int goal = map.cellAt(replay.steps[index].column, replay.steps[index].row);
    const bool isNext = map.grid.holds(goal) && map.grid.distance(m_walk.cell(), goal) == 1;
    for (const int cell : isNext ? std::vector{goal} : m_walk.pathTo(goal)) {
        if (!step(cell))
            break;
        if (m_walk.status() != route::Status::Fighting)
            continue;
        if (!(cell == goal ? replayFights(replay, index, standIn) : refight({}, standIn)))
            return false;
    }
    return m_walk.status() == route::Status::Walking;
}

// The fight on one step, and its retries. Returns false if one is left unfinished.
bool RoutePlaythrough::replayFights(const RouteReplay& replay, std::size_t index, const FallbackPlayer& standIn)
{
    auto recorded = std::find_if(replay.fights.begin(), replay.fights.end(),
                                 [index](const RouteReplay::Fight& fight) { return fight.step == index; });
    for (; m_walk.status() == route::Status::Fighting; ++recorded) {
        // If the replay ends in a fight, that fight is left for the player.
        if (recorded == replay.fights.end() || recorded->step != index || recorded->troop != m_walk.meeting().troop)
            return index + 1 < replay.steps.size() && refight({}, standIn);
        if (!refight(*recorded, standIn))
            return false;
        if (recorded->retry)
            retry(*recorded->retry);
    }
    return true;
}

bool RoutePlaythrough::refight(RouteReplay::Fight recorded, const FallbackPlayer& standIn)
{
    constexpr int unwatchedFrames = 1 << 20;
    const auto rules = m_walk.compileFight();
    if (!rules)
        return false;
    Playthrough fight(*rules, m_walk.meeting().seed, std::move(recorded.inputs), std::move(recorded.tweaks));
    bool stoodIn = false;
    for (battle::Awaiting awaited; (awaited = fight.advance(unwatchedFrames)) != battle::Awaiting::Nothing;) {
        if (awaited == battle::Awaiting::Time)
            continue;
        if (!standIn || fight.submit(standIn(fight.battle())))
            return false;
        stoodIn = true;
    }
    m_fightsFinishedByBot += stoodIn ? 1 : 0;
    finishFight(fight);
    return true;
}

bool RoutePlaythrough::step(int cell)
{
    if (!m_walk.step(cell))
        return false;
    const grid::Grid& grid = m_walk.preparedRoute().map.grid;
    m_replay.steps.push_back({grid.columnOf(cell) + 1, grid.rowOf(cell) + 1});
    m_played.reset();
    return true;
}

void RoutePlaythrough::finishFight(const Playthrough& fight)
{
    if (m_walk.status() != route::Status::Fighting || fight.battle().outcome() == battle::Outcome::Undecided)
        return;
    Replay fought = fight.replay();
    m_replay.fights.push_back(
        {m_replay.steps.size() - 1, m_walk.meeting().troop, std::move(fought.inputs), std::move(fought.tweaks)});
    m_walk.finishFight(fight.battle());
    m_played.reset();
}

bool RoutePlaythrough::retry(route::Retry from)
{
    if (!m_walk.retry(from))
        return false;
    m_replay.fights.back().retry = from;
    m_played.reset();
    return true;
}

tl::expected<void, route::ChangeRefusal> RoutePlaythrough::changeParty(const route::PartyChange& change)
{
    return m_walk.changeParty(change).map([&] {
        m_replay.changes.push_back({m_replay.steps.size(), change});
        m_played.reset();
    });
}

void RoutePlaythrough::readyParty()
{
    route::readyParty(m_walk, [this](const route::Camp&, const route::PartyChange& change) {
        return changeParty(change).has_value();
    });
}

int RoutePlaythrough::changePartyAs(const RouteReplay& replay, std::size_t steps)
{
    int refused = 0;
    auto made = std::partition_point(replay.changes.begin(), replay.changes.end(),
                                     [steps](const RouteReplay::Change& each) { return each.steps < steps; });
    for (; made != replay.changes.end() && made->steps == steps; ++made)
        refused += changeParty(made->change) ? 0 : 1;
    return refused;
}

void RoutePlaythrough::replayOn(route::PreparedRoutePtr preparedRoute, const FallbackPlayer& standIn)
{
    RouteReplay played = m_played ? std::move(*m_played) : std::move(m_replay);
    *this = RoutePlaythrough(std::move(preparedRoute), played, standIn);
    m_played = std::move(played);
}

void RoutePlaythrough::rename(content::Kind kind, const std::string& from, const std::string& to)
{
    for (RouteReplay::Fight& fight : (m_played ? *m_played : m_replay).fights) {
        if (kind == content::Kind::Troop && fight.troop == from)
            fight.troop = to;
        for (Input& input : fight.inputs)
            renameInInput(input, kind, from, to);
        for (Tweak& tweak : fight.tweaks)
            renameInTweak(tweak, kind, from, to);
    }
    for (auto& [steps, change] : (m_played ? *m_played : m_replay).changes) {
        using Kind = route::PartyChange::Kind;
        const content::Kind named = change.kind == Kind::UseSkill ? content::Kind::Skill
            : change.kind == Kind::UseItem                        ? content::Kind::Item
                                                                  : content::Kind::Equipment;
        for (const auto& [key, itsKind] : {std::pair(&change.hero, content::Kind::Hero),
                                           {&change.target, content::Kind::Hero},
                                           {&change.key, named}}) {
            if (itsKind == kind && *key == from)
                *key = to;
        }
    }
}

} // namespace bw::playthrough
