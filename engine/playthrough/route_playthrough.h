#pragma once

#include "engine/playthrough/playthrough.h"
#include "engine/route/walk.h"

#include <functional>

namespace bw::playthrough {

// All that is needed to walk a route again.
struct RouteReplay {
    struct Step {
        int column = 1;
        int row = 1;
    };
    struct Fight {
        std::size_t step = 0; // The one that led into it, from 0.
        std::string troop;
        std::vector<Input> inputs;
        std::vector<Tweak> tweaks;
    };

    route::Setup setup;
    std::uint64_t seed = 0;
    std::vector<Step> steps;
    std::vector<Fight> fights; // Those that were finished; from `replayOf`, also one that is going on.
    std::string walkHash; // From `replayOf`: Walk::hash at its end.
};

// A walk with the steps and the battle inputs that led to it.
class RoutePlaythrough {
public:
    // Chooses where the recorded inputs have run out or are refused.
    using StandIn = std::function<battle::Choice(const battle::Battle&)>;

    RoutePlaythrough(route::CoursePtr course, std::uint64_t seed);
    // Walks the replay again, round any new wall. With no stand-in, it stops before a fight that it cannot finish.
    RoutePlaythrough(route::CoursePtr course, const RouteReplay& replay, const StandIn& standIn = {});

    const route::Walk& walk() const { return m_walk; }
    const RouteReplay& replay() const { return m_replay; }
    // How many of the last replay's fights went otherwise than recorded, and were finished by the stand-in.
    int fightsStoodIn() const { return m_fightsStoodIn; }

    bool step(int cell);
    void finishFight(const Playthrough& fight);

    // The same journey on an edited course. Until the party next moves or finishes a fight, every replay starts from
    // what the player really did, so undoing the edit brings that back.
    void replayOn(route::CoursePtr course, const StandIn& standIn);
    // Call it before `replayOn`.
    void rename(content::Kind kind, const std::string& from, const std::string& to);

private:
    bool replayStep(const RouteReplay& replay, std::size_t index, const StandIn& standIn);
    bool refight(RouteReplay::Fight recorded, const StandIn& standIn);

    route::Walk m_walk;
    RouteReplay m_replay;
    std::optional<RouteReplay> m_played;
    int m_fightsStoodIn = 0;
};

} // namespace bw::playthrough
