#include "engine/route/route_bot.h"

#include "engine/grid/search.h"
#include "engine/route/party_bot.h"

namespace bw::route {
namespace {

using content::Tile;

// The cheapest cell to get to for which `isWanted` holds, or none. No way leads through a goal, or with `avoidsTroops`
// through a troop.
template <class IsWanted>
int nearest(const Walk& walk, bool avoidsTroops, IsWanted isWanted)
{
    const content::RouteMap& map = walk.preparedRoute().map;
    const auto costOf = [&](int cell) {
        if (isWanted(cell))
            return avoidsTroops ? 1 : walk.costOfEntering(cell);
        const bool barred = map.tiles[cell] == Tile::Goal || (avoidsTroops && walk.troopWaitsAt(cell));
        return barred ? grid::blocked : walk.costOfEntering(cell);
    };
    int found = none;
    grid::search(map.grid, walk.cell(), {}, costOf, [&](int cell, int) {
        found = cell != walk.cell() && isWanted(cell) ? cell : none;
        return found == none;
    });
    return found;
}

bool wantsRest(const Walk& walk, Way way)
{
    return way == Way::Thorough && walk.foughtSinceRest() && walk.anyRestIsUnvisited();
}

} // namespace

std::vector<int> nextLeg(const Walk& walk, Way way)
{
    if (walk.status() != Status::Walking)
        return {};
    const std::vector<Tile>& tiles = walk.preparedRoute().map.tiles;
    // A troop on a goal comes last, since beating it ends the walk.
    const auto isStop = [&, rests = wantsRest(walk, way)](int cell) {
        return (rests && tiles[cell] == Tile::Rest && !walk.hasVisited(cell))
            || (walk.troopWaitsAt(cell) && tiles[cell] != Tile::Goal && tiles[cell] != Tile::Wall);
    };
    const bool mayStop = way == Way::Thorough && (walk.anyTroopWaits() || wantsRest(walk, way));
    const int stop = mayStop ? nearest(walk, true, isStop) : none;
    return walk.pathTo(stop != none ? stop : nearest(walk, false, [&](int cell) { return tiles[cell] == Tile::Goal; }));
}

bool RouteBot::walkOn(Walk& walk)
{
    constexpr std::size_t maxCellsRemembered = 4000000;
    const auto here = [&] { return std::pair(walk.cell(), Situation(walk.clearedDigest(), wantsRest(walk, m_way))); };
    if (walk.status() != Status::Walking)
        return false;
    bool isReady = false;
    while (walk.status() == Status::Walking) {
        if (m_ahead.empty() || walk.steps() == 0 || here() != m_interruptedAt) {
            if (m_cellsRemembered > maxCellsRemembered) {
                m_legs.clear();
                m_cellsRemembered = 0;
            }
            const auto [leg, isNew] = m_legs.try_emplace(here());
            if (isNew) {
                leg->second = nextLeg(walk, m_way);
                m_cellsRemembered += leg->second.size() + 1;
            }
            m_ahead = leg->second;
        }
        if (m_ahead.empty())
            return false;
        for (; !m_ahead.empty() && walk.status() == Status::Walking; m_ahead = m_ahead.subspan(1)) {
            // As late as it can, so that nothing is spent on wounds that a rest would heal.
            if (!isReady && walk.mayMeetTroopAt(m_ahead.front())) {
                readyParty(walk, [&walk](const Camp& camp, const PartyChange& change) {
                    return walk.changeParty(camp, change).has_value();
                });
                isReady = true;
            }
            walk.step(m_ahead.front());
        }
        m_interruptedAt = here();
    }
    return true;
}

} // namespace bw::route
