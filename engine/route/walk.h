#pragma once

#include "engine/route/camp.h"

namespace bw::route {

using battle::none;

enum class Status : std::uint8_t { Walking, Fighting, Arrived, Defeated };

// How to go on after a defeat. Either way, the party is as it was before the fight.
enum class Retry : std::uint8_t {
    Fight, // The same fight at once, with other luck.
    LastRest, // Rested, at the rest that it last stepped on, or at the start. Those whom it has beaten stay beaten.
};

// A fight that the party has stepped into.
struct PendingFight {
    std::string troop;
    int encounter = none; // Index into Route::encounters, or none.
    int zone = none; // Index into Route::zones, or none.
    std::uint64_t seed = 0;

    bool operator==(const PendingFight&) const = default;
};

// A party's progress along a route. It is a value: the same route, seed, steps and battles always give the same walk.
class Walk {
public:
    Walk(PreparedRoutePtr preparedRoute, std::uint64_t seed);

    // Moves to a neighbouring cell. Returns false, and changes nothing, for a wall or if the party is not walking.
    bool step(int cell);
    // Compiles the battle to fight while the status is Fighting. Play it with the seed in `meeting`.
    tl::expected<battle::RulesetPtr, schema::Problems> compileFight() const;
    // Takes the party back from that battle, once it has ended.
    void finishFight(const battle::Battle& battle);
    // False, and changes nothing, unless the status is Defeated.
    bool retry(Retry from);

    bool mayChangeParty() const { return m_status == Status::Walking && m_preparedRoute->record->hasPartyScreen; }
    tl::expected<Camp, schema::Problems> camp() const { return Camp::of(*m_preparedRoute, m_party, m_seed + m_hash); }
    // A refused change changes nothing. The second form is for a caller who has the present `camp()` at hand.
    tl::expected<void, ChangeRefusal> changeParty(const PartyChange& change);
    tl::expected<void, ChangeRefusal> changeParty(const Camp& camp, const PartyChange& change);

    // The shortest way there, without the party's own cell; empty if there is none. It never crosses a goal, and
    // goes round waiting troops if it can.
    std::vector<int> pathTo(int cell) const;
    // What a path pays to cross the cell, or grid::blocked.
    int costOfEntering(int cell) const;
    // Whether an encounter is still to be beaten on this cell.
    bool troopWaitsAt(int cell) const;
    bool mayMeetTroopAt(int cell) const;
    bool anyTroopWaits() const { return m_beatenCount < std::ssize(m_beaten); }
    bool anyRestIsUnvisited() const { return m_restsVisited < m_preparedRoute->rests; }
    bool hasVisited(int cell) const { return m_visits.contains(cell); }

    const PreparedRoute& preparedRoute() const { return *m_preparedRoute; }
    const PreparedRoutePtr& sharedRoute() const { return m_preparedRoute; }
    std::uint64_t seed() const { return m_seed; }
    Status status() const { return m_status; }
    int cell() const { return m_cell; }
    const PendingFight& meeting() const { return m_meeting; }
    const battle::Carried& party() const { return m_party; }
    int steps() const { return m_steps; }
    int fights() const { return m_fights; }
    // How often the fight on this step has been tried again.
    int retriesHere() const { return m_retriesHere; }
    int partyChanges() const { return m_partyChanges; }
    int rests() const { return m_rests; }
    bool foughtSinceRest() const { return m_foughtSinceRest; }
    // A digest of which encounters are beaten and which rests were visited.
    std::uint64_t clearedDigest() const { return m_clearedDigest; }
    // A digest of every step and battle so far.
    std::uint64_t hash() const { return m_hash; }

private:
    void meetInZone(int zone, battle::Rng& rng);
    void useTile();

    PreparedRoutePtr m_preparedRoute;
    std::uint64_t m_seed;
    battle::Carried m_party;
    battle::Carried m_partyBeforeFight;
    Status m_status = Status::Walking;
    int m_cell;
    int m_cameFrom;
    int m_lastRest;
    PendingFight m_meeting;
    std::vector<bool> m_beaten; // By encounter.
    std::map<int, int> m_visits; // By cell.
    int m_beatenCount = 0;
    int m_restsVisited = 0;
    int m_steps = 0;
    int m_fights = 0;
    int m_retriesHere = 0;
    int m_partyChanges = 0;
    int m_rests = 0;
    bool m_foughtSinceRest = false;
    std::uint64_t m_clearedDigest = 0;
    std::uint64_t m_hash = 0;
};

} // namespace bw::route
