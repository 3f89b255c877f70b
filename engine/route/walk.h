#pragma once

#include "engine/route/course.h"

namespace bw::route {

using battle::none;

enum class Status : std::uint8_t { Walking, Fighting, Arrived, Defeated };

// A fight that the party has stepped into.
struct Meeting {
    std::string troop;
    int encounter = none; // In Route::encounters,
    int zone = none; // or in Route::zones.
    std::uint64_t seed = 0;

    bool operator==(const Meeting&) const = default;
};

// A party on its way. It is a value, and the same course, seed, steps and battles always give the same walk.
class Walk {
public:
    Walk(CoursePtr course, std::uint64_t seed);

    // To a neighbouring cell. Refused, with nothing changed, into a wall or unless the party is walking.
    bool step(int cell);
    // The battle to fight while the status is Fighting, with the seed of `meeting`.
    tl::expected<battle::RulesetPtr, schema::Problems> compileFight() const;
    // Takes the party out of that battle, once it has ended.
    void finishFight(const battle::Battle& battle);

    // The shortest way there, without the party's own cell; empty if there is none. It never crosses a goal, and
    // goes round waiting troops if it can.
    std::vector<int> pathTo(int cell) const;
    // Whether an encounter is still to be beaten on this cell.
    bool troopWaitsAt(int cell) const;
    bool hasVisited(int cell) const { return m_visits.contains(cell); }

    const Course& course() const { return *m_course; }
    std::uint64_t seed() const { return m_seed; }
    Status status() const { return m_status; }
    int cell() const { return m_cell; }
    const Meeting& meeting() const { return m_meeting; }
    const battle::Carried& party() const { return m_party; }
    int steps() const { return m_steps; }
    int fights() const { return m_fights; }
    int rests() const { return m_rests; }
    bool foughtSinceRest() const { return m_foughtSinceRest; }
    // A digest of every step and battle so far.
    std::uint64_t hash() const { return m_hash; }

private:
    void meetInZone(int zone, battle::Luck& luck);
    void useTile();

    CoursePtr m_course;
    std::uint64_t m_seed;
    battle::Carried m_party;
    Status m_status = Status::Walking;
    int m_cell;
    int m_cameFrom;
    Meeting m_meeting;
    std::vector<bool> m_beaten; // By encounter.
    std::map<int, int> m_visits; // By cell.
    int m_steps = 0;
    int m_fights = 0;
    int m_rests = 0;
    bool m_foughtSinceRest = false;
    std::uint64_t m_hash = 0;
};

} // namespace bw::route
