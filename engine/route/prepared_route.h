#pragma once

#include "engine/battle/battle.h"
#include "engine/content/route_map.h"

namespace bw::battle {
class ValidationCache;
}

namespace bw::route {

// Which route to walk.
struct Setup {
    std::string route; // Blank is the project's first. It may also be "#4".
    // Its party, heroes and level say who sets out; by default, the route's test party. Its other members apply to
    // every fight.
    battle::Setup fights;

    bool operator==(const Setup&) const = default;
};

// A route that is ready to be walked. It never changes, so walks on any thread may share it.
struct PreparedRoute {
    content::Content content;
    Setup setup; // With its route's key filled in.
    std::shared_ptr<const content::Route> record;
    content::RouteMap map;
    int start = 0;
    battle::Carried party; // The party at the start.
    battle::RulesetPtr camp; // The party alone, with no enemies: see `campOf`.
    std::shared_ptr<battle::ValidationCache> validationCache;
    int rests = 0; // How many cells are rests.
};

using PreparedRoutePtr = std::shared_ptr<const PreparedRoute>;

// Fails with the errors of the route and the party. A troop's errors appear when it is met, or from `troopErrors`.
tl::expected<PreparedRoutePtr, schema::Problems> prepare(const content::Content& content, const Setup& setup);

// The keys of every troop that may be met, each once.
std::vector<std::string> troopsOf(const content::Route& route);
schema::Problems troopErrors(const PreparedRoute& preparedRoute);

tl::expected<battle::RulesetPtr, schema::Problems> compileFight(const PreparedRoute& preparedRoute,
                                                                const std::string& troop, const battle::Carried& party);
// A battle that is never fought, from which to read the party's pools and states between fights.
tl::expected<battle::Battle, schema::Problems> campOf(const PreparedRoute& preparedRoute, const battle::Carried& party,
                                                      std::uint64_t seed = 0);

} // namespace bw::route
