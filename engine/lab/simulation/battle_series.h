#pragma once

#include "engine/lab/simulation/simulation_setup.h"
#include "engine/parallel/parallel.h"

#include <mutex>

namespace bw::lab {

// How one battle ended.
struct BattleResult {
    battle::Outcome outcome = battle::Outcome::Undecided;
    bool faulty = false;
    int turns = 0;
    int actions = 0;
    float life = 0; // The share of the party's whole life that was left.
    std::int64_t work = 0; // See bots/sensible/work.h.
    bool brokenOff = false; // One of its own steps ended it with no result.

    // A fight that ends as its script means it to is no loss, and a route goes on after it.
    bool won() const { return outcome == battle::Outcome::Victory || brokenOff; }
};

struct Summary {
    int runs = 0;
    int wins = 0;
    int brokenOff = 0; // Among the wins.
    int faultyRuns = 0;
    std::int64_t actions = 0;
    std::int64_t work = 0;
    double turnsMean = 0;
    double lifeLeft = 0; // From 0 to 1, on average over the victories.
    double turnsDeviation = 0;
    double lifeDeviation = 0;

    double winRate() const { return runs == 0 ? 0 : static_cast<double>(wins) / runs; }
    // Wilson's 95% interval for the win rate.
    std::pair<double, double> interval() const;
    // Half the interval's width.
    double margin() const;
};

Summary summarise(std::span<const BattleResult> runs);

// What one side did with one skill or item. Only life that was really lost or gained counts.
struct ActionTally {
    std::int64_t uses = 0;
    double damage = 0;
    double healing = 0;

    ActionTally& operator+=(const ActionTally& other);
};

struct Usage {
    std::vector<ActionTally> byHeroes; // By Ruleset::actions.
    std::vector<ActionTally> byEnemies;
    std::vector<std::int64_t> eventRuns; // By Ruleset::events.
    std::vector<std::int64_t> battlesCalling; // By Ruleset::calledEvents.
};

// Battles of one fight on the seeds `seed`, `seed + 1` and so on. More can be added at any time.
class BattleSeries {
public:
    enum class Keeps { Endings, Usage };

    BattleSeries(SimulationSetup simulationSetup, std::uint64_t seed, Keeps keeps = Keeps::Endings);

    // Plays until it holds this many battles. False if cancelled, and it then holds the first ones that were finished.
    bool extendTo(int count, parallel::Progress& progress);
    // The same on the calling thread alone.
    bool extendHereTo(int count, parallel::Progress& progress);
    // How many of `wanted` battles fit in an amount of work, judging by the first few, which it plays. If not all fit
    // and none of those is won, it gives an eighth of that.
    int affordableRuns(int wanted, std::int64_t work, int threads, parallel::Progress& progress);

    const SimulationSetup& simulationSetup() const { return m_setup; }
    const std::vector<BattleResult>& runs() const { return m_runs; }
    Summary summary() const { return summarise(m_runs); }
    const Usage& usage() const { return m_usage; }
    // The faults of the first battle that had any. Each message gives the seed.
    schema::Problems faults() const;

private:
    bool extend(int count, int threads, parallel::Progress& progress);
    // One thread's share of the battles from `firstRun` on.
    void play(parallel::Worker& worker, int firstRun, parallel::Progress& progress);

    SimulationSetup m_setup;
    std::uint64_t m_seed;
    Keeps m_keeps;
    std::vector<BattleResult> m_runs;
    Usage m_usage;
    std::mutex m_usageLock;
};

// A battle that can be shown again: its setup, its seed and the heroes' choices. It holds only for the same content.
struct RecordedBattle {
    battle::Setup setup;
    std::uint64_t seed = 0;
    std::vector<battle::Choice> choices;
};

RecordedBattle record(const SimulationSetup& simulationSetup, std::uint64_t seed, const std::atomic<bool>* cancelled);

} // namespace bw::lab
