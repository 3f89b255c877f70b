#include "engine/lab/simulation/battle_series.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace bw::lab {
namespace {

constexpr int runsAtOnce = 5;

Usage blankUsage(const battle::Ruleset& rules)
{
    return {std::vector<ActionTally>(rules.actions.size()), std::vector<ActionTally>(rules.actions.size()),
            std::vector<std::int64_t>(rules.events.size()), std::vector<std::int64_t>(rules.calledEvents.size())};
}

// A hit belongs to the innermost action in progress, if that action's user dealt it. A state's tick belongs to none.
void tallyEvents(Usage& usage, const battle::Battle& battle)
{
    using battle::EventType;
    std::vector<const battle::Event*> actions;
    const auto tallyOf = [&](const battle::Event& action) -> ActionTally& {
        return (battle.battler(action.actor).hero ? usage.byHeroes : usage.byEnemies)[action.subject];
    };
    for (const int called : battle.calledEvents())
        ++usage.battlesCalling[called];
    for (const battle::Event& event : battle.events()) {
        if (event.type == EventType::Action) {
            actions.push_back(&event);
            ++tallyOf(event).uses;
        } else if (event.type == EventType::EventStarted) {
            ++usage.eventRuns[event.subject];
        } else if (actions.empty() || actions.back()->actor != event.actor) {
            continue;
        } else if (event.type == EventType::ActionDone) {
            actions.pop_back();
        } else if (event.type == EventType::Damage && event.subject == battle.rules().lifePool) {
            tallyOf(*actions.back()).damage += event.amount - event.excess;
        } else if (event.type == EventType::Heal && event.subject == battle.rules().lifePool) {
            tallyOf(*actions.back()).healing += event.amount;
        }
    }
}

template <class Item>
void addEach(std::vector<Item>& totals, const std::vector<Item>& parts)
{
    for (std::size_t index = 0; index < totals.size(); ++index)
        totals[index] += parts[index];
}

BattleResult endingOf(const battle::Battle& battle, std::int64_t work)
{
    double life = 0;
    double whole = 0;
    for (int index = 0; index < battle.battlerCount(); ++index) {
        if (battle.battler(index).hero && battle.battler(index).inParty) {
            life += battle.battler(index).fallen ? 0 : battle.life(index);
            whole += battle.poolMax(index, battle.rules().lifePool);
        }
    }
    return {battle.outcome(),
            !battle.faults().empty(),
            battle.turn(),
            battle.actionCount(),
            whole > 0 ? static_cast<float>(life / whole) : 0,
            work,
            battle.state().isBrokenOff()};
}

} // namespace

std::pair<double, double> Summary::interval() const
{
    if (runs == 0)
        return {0, 1};
    constexpr double z = 1.96;
    const double rate = winRate();
    const double spread = z * z / runs;
    const double centre = (rate + spread / 2) / (1 + spread);
    const double reach = z * std::sqrt((rate * (1 - rate) + spread / 4) / runs) / (1 + spread);
    return {wins == 0 ? 0 : centre - reach, wins == runs ? 1 : centre + reach};
}

double Summary::margin() const
{
    const auto [low, high] = interval();
    return (high - low) / 2;
}

Summary summarise(std::span<const BattleResult> runs)
{
    Summary summary{.runs = static_cast<int>(runs.size())};
    for (const BattleResult& run : runs) {
        summary.wins += run.won() ? 1 : 0;
        summary.brokenOff += run.brokenOff ? 1 : 0;
        summary.faultyRuns += run.faulty ? 1 : 0;
        summary.actions += run.actions;
        summary.work += run.work;
        summary.turnsMean += run.turns;
        summary.lifeLeft += run.won() ? run.life : 0;
    }
    summary.turnsMean /= std::max(1, summary.runs);
    summary.lifeLeft /= std::max(1, summary.wins);
    for (const BattleResult& run : runs) {
        summary.turnsDeviation += std::pow(run.turns - summary.turnsMean, 2) / summary.runs;
        summary.lifeDeviation += run.won() ? std::pow(run.life - summary.lifeLeft, 2) / summary.wins : 0;
    }
    summary.turnsDeviation = std::sqrt(summary.turnsDeviation);
    summary.lifeDeviation = std::sqrt(summary.lifeDeviation);
    return summary;
}

ActionTally& ActionTally::operator+=(const ActionTally& other)
{
    uses += other.uses;
    damage += other.damage;
    healing += other.healing;
    return *this;
}

BattleSeries::BattleSeries(SimulationSetup simulationSetup, std::uint64_t seed, Keeps keeps)
    : m_setup(std::move(simulationSetup))
    , m_seed(seed)
    , m_keeps(keeps)
    , m_usage(blankUsage(*m_setup.rules))
{
}

bool BattleSeries::extendTo(int count, parallel::Progress& progress)
{
    return extend(count, progress.threads, progress);
}

bool BattleSeries::extendHereTo(int count, parallel::Progress& progress)
{
    return extend(count, 1, progress);
}

bool BattleSeries::extend(int count, int threads, parallel::Progress& progress)
{
    const int first = static_cast<int>(m_runs.size());
    m_runs.resize(std::max(first, count));
    const int batch = m_setup.bot == bots::Bot::Expert || count - first < 20 * runsAtOnce ? 1 : runsAtOnce;
    parallel::parallelFor(count - first, {threads, batch, &progress.cancelled},
                          [&](parallel::Worker& worker) { play(worker, first, progress); });
    const auto isUnplayed = [](const BattleResult& run) { return run.outcome == battle::Outcome::Undecided; };
    m_runs.erase(std::find_if(m_runs.begin() + first, m_runs.end(), isUnplayed), m_runs.end());
    return !progress.cancelled;
}

int BattleSeries::affordableRuns(int wanted, std::int64_t work, int threads, parallel::Progress& progress)
{
    int affordable = wanted;
    for (const int sample : {2, 20}) {
        if (sample >= affordable || !extend(sample, threads, progress))
            break;
        const Summary first = summarise(std::span(m_runs).first(sample));
        const std::int64_t fitting = work * sample / std::max<std::int64_t>(1, first.work);
        // A long fight that is never won has little more to show.
        const std::int64_t worthwhile = fitting < wanted && first.wins == 0 ? fitting / 8 : fitting;
        affordable = static_cast<int>(std::clamp<std::int64_t>(worthwhile, sample, wanted));
    }
    return affordable;
}

// Amounts are whole numbers, so the order in which threads add theirs changes no total.
void BattleSeries::play(parallel::Worker& worker, int firstRun, parallel::Progress& progress)
{
    const bool tallies = m_keeps == Keeps::Usage;
    battle::Battle battle(m_setup.rules, m_seed);
    battle.keepEvents(tallies);
    bots::BotPlayer botPlayer(m_setup.bot, &progress.cancelled);
    Usage usage = tallies ? blankUsage(*m_setup.rules) : Usage();
    while (const auto index = worker.next()) {
        const std::int64_t run = firstRun + *index;
        battle.restart(m_seed + static_cast<std::uint64_t>(run));
        botPlayer.playOut(battle);
        // An expert that was cancelled may have finished the battle without its search.
        if (progress.cancelled)
            break;
        m_runs[run] = endingOf(battle, botPlayer.work());
        if (tallies)
            tallyEvents(usage, battle);
        progress.countOne();
    }
    if (!tallies)
        return;
    const std::lock_guard locked(m_usageLock);
    addEach(m_usage.byHeroes, usage.byHeroes);
    addEach(m_usage.byEnemies, usage.byEnemies);
    addEach(m_usage.eventRuns, usage.eventRuns);
    addEach(m_usage.battlesCalling, usage.battlesCalling);
}

schema::Problems BattleSeries::faults() const
{
    const auto faulty = std::find_if(m_runs.begin(), m_runs.end(), [](const BattleResult& run) { return run.faulty; });
    if (faulty == m_runs.end())
        return {};
    const std::uint64_t seed = m_seed + static_cast<std::uint64_t>(faulty - m_runs.begin());
    battle::Battle battle(m_setup.rules, seed);
    bots::playOut(battle, m_setup.bot);
    schema::Problems faults = battle.faults();
    for (schema::Problem& fault : faults)
        fault.message += fmt::format(" Seed {} of “{}” shows it.", seed, m_setup.rules->troop->title());
    return faults;
}

RecordedBattle record(const SimulationSetup& simulationSetup, std::uint64_t seed, const std::atomic<bool>* cancelled)
{
    RecordedBattle recorded{simulationSetup.rules->setup, seed};
    battle::Battle battle(simulationSetup.rules, seed);
    bots::BotPlayer(simulationSetup.bot, cancelled).playOut(battle, &recorded.choices);
    return recorded;
}

} // namespace bw::lab
