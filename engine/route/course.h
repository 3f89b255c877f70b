#pragma once

#include "engine/battle/battle.h"
#include "engine/content/route_map.h"

namespace bw::battle {
class Vetting;
}

namespace bw::route {

// Which route to walk.
struct Setup {
    std::string route; // Blank is the project's first. It may also be "#4".
    // Its party, heroes and level say who sets out, by default the route's test party. The rest holds in every fight.
    battle::Setup fights;

    bool operator==(const Setup&) const = default;
};

// A route that is ready to be walked. It never changes, so walks on any thread may share it.
struct Course {
    content::Content content;
    Setup setup; // With its route's key filled in.
    std::shared_ptr<const content::Route> record;
    content::RouteMap map;
    int start = 0;
    battle::Carried party; // As it sets out.
    battle::RulesetPtr camp; // That party, facing nobody.
    std::shared_ptr<battle::Vetting> vetting;
};

using CoursePtr = std::shared_ptr<const Course>;

// Fails with the errors of the route and the party. A troop's own come up when it is met, or from `troopErrors`.
tl::expected<CoursePtr, schema::Problems> prepare(const content::Content& content, const Setup& setup);

// The keys of every troop that may be met, each once.
std::vector<std::string> troopsOf(const content::Route& route);
schema::Problems troopErrors(const Course& course);

tl::expected<battle::RulesetPtr, schema::Problems> compileFight(const Course& course, const std::string& troop,
                                                                const battle::Carried& party);
// A battle that is never fought, from which to read the party's pools and states between fights.
tl::expected<battle::Battle, schema::Problems> campOf(const Course& course, const battle::Carried& party);

} // namespace bw::route
