#pragma once

// The whole project's balance: what the Balance page and `balance` show.

#include "engine/lab/simulate_route.h"
#include "engine/lab/standing.h"

namespace bw::lab {

struct BalancePlan {
    int runs = targetRuns; // For each target.
    std::uint64_t seed = targetSeed;
    std::vector<std::string> troops; // Keys; none is all of them, and the routes too.
    std::vector<int> levels; // The heat map's columns; none chooses them around the parties' levels.
};

// A record, or a place in one, as a report names it.
struct Named {
    schema::Path path;
    std::string name;
};

struct TroopBalance {
    Named troop;
    std::vector<Standing> standings; // Never empty.
    std::vector<Summary> byLevel; // By Balance::levels, for the first standing's party and bot. No runs on errors.
};

// One side's use of a skill or an item, over all the targets' battles.
struct ActionBalance {
    Named action;
    bool byHeroes = true;
    ActionTally tally;
    std::int64_t battles = 0; // Those of the fights in which that side ever used it.
    double damageShare = 0; // Of all that its side's skills and items dealt.

    double usesPerBattle() const { return static_cast<double>(tally.uses) / static_cast<double>(battles); }
    double damagePerUse() const { return tally.damage / static_cast<double>(tally.uses); }
    double healingPerUse() const { return tally.healing / static_cast<double>(tally.uses); }
};

struct Idle {
    Named what;
    std::string remark; // Why a skill was never used; whose an event is.
};

struct RouteBalance {
    Named route;
    RouteSimulation walks; // Its faults are also the errors that kept it from being walked.
    std::vector<std::string> poolNames; // By Supplies::pools.
};

struct Balance {
    BalancePlan plan;
    std::vector<TroopBalance> troops;
    std::vector<int> levels;
    std::vector<ActionBalance> actions; // The heroes' first, then by damage.
    std::vector<Idle> unusedActions;
    std::vector<Idle> unrunEvents;
    std::vector<RouteBalance> routes;
    std::int64_t battles = 0;

    // Of standings.
    int count(Verdict verdict) const;
    bool passes() const { return count(Verdict::Missed) == 0 && problems().empty(); }
    // Each once.
    schema::Problems problems() const;
};

// Nothing if the effort is cancelled.
std::optional<Balance> weighProject(const content::Content& content, const BalancePlan& plan, Effort& effort);

} // namespace bw::lab
