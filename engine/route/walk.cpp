#include "engine/route/walk.h"

#include "engine/grid/search.h"
#include "engine/route/recovery.h"

#include <algorithm>
#include <utility>

namespace bw::route {

using content::Tile;

Walk::Walk(PreparedRoutePtr preparedRoute, std::uint64_t seed)
    : m_preparedRoute(std::move(preparedRoute))
    , m_seed(seed)
    , m_party(m_preparedRoute->party)
    , m_cell(m_preparedRoute->start)
    , m_cameFrom(m_cell)
    , m_lastRest(m_cell)
    , m_beaten(m_preparedRoute->record->encounters.size())
{
}

bool Walk::step(int cell)
{
    const content::RouteMap& map = m_preparedRoute->map;
    if (m_status != Status::Walking || !map.grid.holds(cell) || map.grid.distance(m_cell, cell) != 1
        || map.tiles[cell] == Tile::Wall)
        return false;
    m_cameFrom = std::exchange(m_cell, cell);
    ++m_steps;
    m_retriesHere = 0;
    m_hash = battle::Rng::scramble(m_hash + static_cast<std::uint64_t>(cell) + 1);
    runTimers(m_party, m_preparedRoute->record->stepFrames);

    if (map.tiles[cell] == Tile::Rest && !hasVisited(cell)) {
        ++m_restsVisited;
        m_clearedDigest += battle::Rng::scramble(static_cast<std::uint64_t>(cell) + 1);
    }

    // The random stream depends on the cell and on how often it was visited, so that a detour or an edit elsewhere does
    // not change it.
    const auto wide = [](int number) { return static_cast<std::uint64_t>(number); };
    battle::Rng rng(m_seed,
                    wide(m_visits[cell]++) << 32U | wide(map.grid.rowOf(cell)) << 16U | wide(map.grid.columnOf(cell)));
    if (troopWaitsAt(cell)) {
        const int encounter = map.encounters[cell];
        m_meeting = {m_preparedRoute->record->encounters[encounter].troop.key, encounter, none, rng.bits()};
        m_status = Status::Fighting;
    } else if (map.zones[cell] != content::RouteMap::nothing) {
        meetInZone(map.zones[cell], rng);
    } else {
        useTile();
    }
    return true;
}

void Walk::meetInZone(int zone, battle::Rng& rng)
{
    const content::Zone& record = m_preparedRoute->record->zones[zone];
    if (rng.fraction() * 100 >= record.chance)
        return;
    int weight = 0;
    for (const content::ZoneTroop& met : record.troops)
        weight += met.weight;
    int roll = rng.below(weight);
    for (const content::ZoneTroop& met : record.troops) {
        roll -= met.weight;
        if (roll < 0) {
            m_meeting = {met.troop.key, none, zone, rng.bits()};
            m_status = Status::Fighting;
            return;
        }
    }
}

void Walk::useTile()
{
    const Tile tile = m_preparedRoute->map.tiles[m_cell];
    if (tile == Tile::Goal) {
        m_status = Status::Arrived;
    } else if (tile == Tile::Rest) {
        rest(m_party, *m_preparedRoute->camp);
        ++m_rests;
        m_lastRest = m_cell;
        m_foughtSinceRest = false;
    }
}

tl::expected<battle::RulesetPtr, schema::Problems> Walk::compileFight() const
{
    return route::compileFight(*m_preparedRoute, m_meeting.troop, m_party);
}

void Walk::finishFight(const battle::Battle& battle)
{
    using battle::Outcome;
    const Outcome outcome = battle.outcome();
    if (m_status != Status::Fighting || outcome == Outcome::Undecided)
        return;
    m_partyBeforeFight = std::exchange(m_party, battle.carried());
    ++m_fights;
    m_foughtSinceRest = true;
    m_hash = battle::Rng::scramble(m_hash + battle.hash());
    if ((outcome == Outcome::Defeat && !battle.state().storyLoss) || !getBackUp(m_party, battle.rules())) {
        m_status = Status::Defeated;
        return;
    }
    m_status = Status::Walking;
    if (m_meeting.encounter == none)
        return;
    if (outcome == Outcome::Escape || outcome == Outcome::Stalemate) {
        m_cell = m_cameFrom;
        return;
    }
    m_beaten[m_meeting.encounter] = true;
    ++m_beatenCount;
    m_clearedDigest += battle::Rng::scramble(~static_cast<std::uint64_t>(m_cell));
    useTile();
}

bool Walk::retry(Retry from)
{
    if (m_status != Status::Defeated)
        return false;
    m_party = m_partyBeforeFight;
    m_hash = battle::Rng::scramble(m_hash + static_cast<std::uint64_t>(from) + 1);
    if (from == Retry::Fight) {
        ++m_retriesHere;
        m_meeting.seed = battle::Rng::scramble(m_meeting.seed + 1);
        m_status = Status::Fighting;
        return true;
    }
    m_cell = m_cameFrom = m_lastRest;
    rest(m_party, *m_preparedRoute->camp);
    m_foughtSinceRest = false;
    m_status = Status::Walking;
    return true;
}

tl::expected<void, ChangeRefusal> Walk::changeParty(const PartyChange& change)
{
    const auto made = camp();
    return made ? changeParty(*made, change) : tl::unexpected(ChangeRefusal{ChangeRefusal::Why::NotNow});
}

tl::expected<void, ChangeRefusal> Walk::changeParty(const Camp& camp, const PartyChange& change)
{
    if (!mayChangeParty())
        return tl::unexpected(ChangeRefusal{ChangeRefusal::Why::NotNow});
    return camp.after(change).map([&](battle::Carried party) {
        m_party = std::move(party);
        ++m_partyChanges;
        m_hash = battle::Rng::scramble(~m_hash + static_cast<std::uint64_t>(change.kind));
        for (const char letter : change.hero + ' ' + change.key + ' ' + change.target)
            m_hash = battle::Rng::scramble(m_hash + static_cast<unsigned char>(letter));
    });
}

bool Walk::mayMeetTroopAt(int cell) const
{
    return m_preparedRoute->map.grid.holds(cell)
        && (troopWaitsAt(cell) || m_preparedRoute->map.zones[cell] != content::RouteMap::nothing);
}

bool Walk::troopWaitsAt(int cell) const
{
    const int encounter = m_preparedRoute->map.encounters[cell];
    return encounter != content::RouteMap::nothing && !m_beaten[encounter];
}

int Walk::costOfEntering(int cell) const
{
    const grid::Grid& grid = m_preparedRoute->map.grid;
    // A cell with a troop costs more than any path round it.
    return grid.costs[cell] != grid::blocked && troopWaitsAt(cell) ? std::min(grid.size(), 1 << 14) : grid.costs[cell];
}

// The search runs backwards from the end, so that the rest of a path is also the path from any cell on it.
std::vector<int> Walk::pathTo(int cell) const
{
    const content::RouteMap& map = m_preparedRoute->map;
    if (!map.grid.holds(cell) || map.tiles[cell] == Tile::Wall)
        return {};
    const auto costOf = [&](int other) {
        return other == m_cell ? 1 : map.tiles[other] == Tile::Goal ? grid::blocked : costOfEntering(other);
    };
    grid::Visits visits = grid::search(map.grid, cell, {}, costOf, [this](int other, int) { return other != m_cell; });
    std::vector<int> path;
    for (int next = visits[m_cell].cameFrom; next != grid::unreachable; next = visits[next].cameFrom)
        path.push_back(next);
    return path;
}

} // namespace bw::route
