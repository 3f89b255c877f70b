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
        std::size_t step = 0; // The index of the step that led into the fight.
        std::string troop;
        std::vector<Input> inputs;
        std::vector<Tweak> tweaks;
        std::optional<route::Retry> retry; // What followed its defeat. A fight that is tried again has the same step.
    };
    struct Change {
        std::size_t steps = 0; // How many steps came before it.
        route::PartyChange change;
    };

    route::Setup setup;
    std::uint64_t seed = 0;
    std::vector<Step> steps;
    std::vector<Fight> fights; // The finished fights. `replayOf` also adds one that is in progress.
    std::vector<Change> changes;
    std::string walkHash; // Set by `replayOf`: Walk::hash at the end of the replay.
};

// A walk with the steps and the battle inputs that led to it.
class RoutePlaythrough {
public:
    // Chooses where the recorded inputs have run out or are refused.
    using FallbackPlayer = std::function<battle::Choice(const battle::Battle&)>;

    RoutePlaythrough(route::PreparedRoutePtr preparedRoute, std::uint64_t seed);
    // Walks the replay again, going round any new wall. With no fallback player, it stops before a fight that the
    // inputs cannot finish.
    RoutePlaythrough(route::PreparedRoutePtr preparedRoute, const RouteReplay& replay,
                     const FallbackPlayer& standIn = {});

    const route::Walk& walk() const { return m_walk; }
    const RouteReplay& replay() const { return m_replay; }
    // How many of the last replay's fights went differently, and were finished by the fallback player.
    int fightsFinishedByBot() const { return m_fightsFinishedByBot; }

    bool step(int cell);
    void finishFight(const Playthrough& fight);
    bool retry(route::Retry from);
    tl::expected<void, route::ChangeRefusal> changeParty(const route::PartyChange& change);
    // Makes the changes that a bot would before a fight.
    void readyParty();
    // Makes the changes that the replay made after so many steps. Returns how many are refused now, and left out.
    int changePartyAs(const RouteReplay& replay, std::size_t steps);

    // Walks the same journey on an edited route. Until the party next moves or finishes a fight, each replay starts
    // from what the player really did, so undoing the edit restores that.
    void replayOn(route::PreparedRoutePtr preparedRoute, const FallbackPlayer& standIn);
    // Call it before `replayOn`.
    void rename(content::Kind kind, const std::string& from, const std::string& to);

private:
    bool replayStep(const RouteReplay& replay, std::size_t index, const FallbackPlayer& standIn);
    bool replayFights(const RouteReplay& replay, std::size_t index, const FallbackPlayer& standIn);
    bool refight(RouteReplay::Fight recorded, const FallbackPlayer& standIn);

    route::Walk m_walk;
    RouteReplay m_replay;
    std::optional<RouteReplay> m_played;
    int m_fightsFinishedByBot = 0;
};

} // namespace bw::playthrough
