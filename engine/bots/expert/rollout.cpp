#include "engine/bots/expert/rollout.h"

#include "engine/bots/expert/choices.h"
#include "engine/bots/sensible/presses.h"
#include "engine/bots/sensible/work.h"

namespace bw::bots {
namespace {

using battle::Awaiting;
using battle::Battle;
using battle::Outcome;

// A rollout is cut short at either of these limits.
constexpr int maxDecisions = 300;
constexpr std::int64_t maxWork = 400000;
constexpr std::size_t maxDecisionsKept = 80;

// The share of one side's life that is left.
double lifeOfSide(const Battle& battle, bool heroes)
{
    double life = 0;
    double whole = 0;
    for (int index = 0; index < battle.battlerCount(); ++index) {
        const battle::Battler& battler = battle.battler(index);
        if (battler.hero != heroes || (heroes && !battler.inParty))
            continue;
        whole += battle.poolMax(index, battle.rules().lifePool);
        if (!battler.fallen && battler.presence != battle::Presence::Gone)
            life += battle.life(index);
    }
    return whole > 0 ? life / whole : 0;
}

// Who is ahead: compares how long each side will last, if it goes on losing life as it has since `from`.
double estimateChance(const Battle& from, const Battle& now)
{
    const auto pace = [&](bool heroes) {
        const double left = lifeOfSide(now, heroes);
        return std::max(0.0, lifeOfSide(from, heroes) - left) / std::max(left, 0.001);
    };
    const double winning = pace(false);
    const double losing = pace(true) + 0.1;
    return 0.9 * winning * winning / (winning * winning + losing * losing);
}

RolloutResult resultOf(const Battle& from, const Battle& now)
{
    const Outcome outcome = now.outcome();
    const double chance = outcome == Outcome::Undecided            ? estimateChance(from, now)
        : outcome == Outcome::Victory || now.state().isBrokenOff() ? 1
                                                                   : 0;
    // Lasting longer is a step towards a victory that depends on holding out, but a stalemate is not.
    const double time = now.turn() / (now.turn() + 10.0);
    const double ifWon = 1 + 0.15 * lifeOfSide(now, true) - 0.05 * time;
    const double ifLost = -0.6 * lifeOfSide(now, false) + (outcome == Outcome::Defeat ? 0.1 * time : 0);
    return {chance, chance * ifWon + (1 - chance) * ifLost};
}

void measureDanger(std::span<Decision> decisions, const Battle& end)
{
    std::array<double, content::maxBattlers + 1> lifeNext;
    lifeNext.fill(end.outcome() == Outcome::Defeat ? 0 : lifeOfSide(end, true));
    for (auto decision = decisions.rbegin(); decision != decisions.rend(); ++decision) {
        const double life = lifeOfSide(decision->position.battle, true);
        double& next = lifeNext[chooserOf(decision->position.battle) + 1];
        decision->danger = std::max(0.0, life - next);
        next = life;
    }
}

} // namespace

Position positionOf(const Battle& battle, const DecisionCounts& counts)
{
    Position position{battle, counts};
    position.battle.keepEvents(false);
    position.battle.clearEvents();
    return position;
}

std::int64_t playChoice(Battle& battle, const battle::Choice& choice)
{
    const std::int64_t steps = battle.state().totalWork();
    const int actions = battle.actionCount();
    const int turn = battle.turn();
    if (battle.submit(choice))
        battle.submit({battle::Verb::EndTurn, battle.deciding()});
    while (battle.awaiting() == Awaiting::Time)
        battle.advanceToChoice();
    const int moves = 1 + battle.actionCount() - actions + battle.turn() - turn;
    return battle.state().totalWork() - steps
        + std::int64_t{moves} * (2 * workOfAction + workOfWalking(battle.rules()));
}

std::int64_t advanceToDecision(Battle& battle)
{
    while (battle.awaiting() == Awaiting::Time)
        battle.advanceToChoice();
    std::int64_t work = 0;
    while (battle.awaitedPress())
        work += playChoice(battle, pressWith(battle.rules(), battle.state(), expertTiming));
    return work;
}

Tactic once(const battle::Choice& choice, const Position& position)
{
    const int decision = position.counts.of(chooserOf(position.battle));
    return {.choice = choice, .first = decision, .last = decision};
}

RolloutResult Rollouts::play(const Position& from, const Strategy& strategy, std::vector<Decision>* decisions)
{
    startFrom(from);
    return finish(from, strategy, decisions);
}

RolloutResult Rollouts::play(const Position& from, std::uint64_t seed, const Strategy& strategy,
                             std::vector<Decision>* decisions)
{
    startFrom(from);
    m_position->battle.reseed(seed);
    return finish(from, strategy, decisions);
}

RolloutResult Rollouts::explore(const Position& from, int count, int period, Strategy& strategy, battle::Rng& rng)
{
    startFrom(from);
    for (int made = 0; made < count && m_position->battle.awaiting() != Awaiting::Nothing; ++made) {
        const std::vector<battle::Choice> choices = choicesWorthTrying(m_position->battle);
        m_work += workOfAction * std::ssize(choices);
        // Ending the turn comes last, and is seldom the answer.
        const int among = static_cast<int>(choices.size()) - (choices.size() > 1 && rng.below(4) > 0 ? 1 : 0);
        const bool repeats = made >= period && battle::contains(choices, strategy[strategy.size() - period].choice);
        const battle::Choice choice = repeats ? strategy[strategy.size() - period].choice : choices[rng.below(among)];
        strategy.push_back(once(choice, *m_position));
        submit(choice);
    }
    return finish(from, strategy, nullptr);
}

battle::Choice Rollouts::choose(const Position& position, const Strategy& strategy)
{
    return follow(strategy, position.battle, position.counts, m_sensible);
}

void Rollouts::startFrom(const Position& from)
{
    m_position = from;
    m_work += 4 * workOfAction;
    ++m_count;
}

void Rollouts::submit(const battle::Choice& choice)
{
    m_position->counts.add(chooserOf(m_position->battle));
    m_work += playChoice(m_position->battle, choice);
    m_work += advanceToDecision(m_position->battle);
}

RolloutResult Rollouts::finish(const Position& from, const Strategy& strategy, std::vector<Decision>* decisions)
{
    Battle& battle = m_position->battle;
    m_work += advanceToDecision(battle);
    const std::int64_t limit = work() + maxWork;
    const std::size_t known = decisions ? decisions->size() : 0;
    for (int made = 0; battle.awaiting() != Awaiting::Nothing && made < maxDecisions && work() < limit; ++made) {
        const battle::Choice choice = choose(*m_position, strategy);
        if (decisions && decisions->size() < known + maxDecisionsKept) {
            decisions->push_back({*m_position, choice});
            m_work += 6 * workOfAction;
        }
        submit(choice);
    }
    if (decisions)
        measureDanger(std::span(*decisions).subspan(known), battle);
    return resultOf(from.battle, battle);
}

} // namespace bw::bots
