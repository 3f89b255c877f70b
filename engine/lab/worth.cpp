#include "engine/lab/worth.h"

#include <cmath>

namespace bw::lab {
namespace {

constexpr double winning = 100;
constexpr double bonusTurnWorth = 0.9;

double heroWorth(double life, double maximum)
{
    // Most are plainly well, and dividing is slow.
    if (life > (comfortableLife + 0.01) * maximum)
        return 2;
    const double danger = std::max(0.0, comfortableLife - (maximum == 0 ? 0 : life / maximum)) / comfortableLife;
    return 2 - danger * danger;
}

double stateWorth(const content::State& state, std::int64_t left)
{
    if (state.restriction != content::Restriction::None)
        return 1.3;
    // Such as a guard, which is gone before it could repay its turn.
    const bool fleeting = state.clock == content::Duration::UntilOwnTurn && left <= 1;
    return fleeting ? 0.1 : 1.15;
}

// Whichever side put a state there wanted it there.
[[gnu::always_inline]] inline double edgeOf(const battle::View& view, const battle::ActiveState& active)
{
    if (!view.battler(active.battler).alive())
        return 0;
    const bool fromHeroes = active.source != battle::none && view.battler(active.source).hero;
    const content::State& state = *view.rules.states[active.state].record;
    const bool ownGoal = view.battler(active.battler).hero && state.restriction != content::Restriction::None;
    return (fromHeroes && !ownGoal ? 1 : -1) * stateWorth(state, active.left);
}

double edgeOf(const battle::View& view, const battle::Buff& buff)
{
    return view.battler(buff.battler).hero == (buff.stage > 0) ? 1.05 : -1.05;
}

} // namespace

double standing(const battle::View& view)
{
    double worth = 0;
    double enemyLife = 0;
    double enemyMaximum = 0;
    const battle::Census& census = view.state.census;
    const std::ptrdiff_t stride = view.rules.row.size;
    const double* const lives = view.row(0) + view.rules.row.pools + view.rules.lifePool;
    const double* const maxima = view.row(0) + view.rules.row.maxima + view.rules.lifePool;
    // Fleeing alone is no better than falling, but the reserve is still in the party.
    for (const int hero : census.heroes - census.fallen) {
        if (view.battler(hero).presence != battle::Presence::Gone)
            worth += heroWorth(lives[hero * stride], maxima[hero * stride]);
    }
    for (int index = census.heroes.size(), count = view.battlerCount(); index < count; ++index) {
        const battle::Battler& enemy = view.battler(index);
        if (enemy.presence == battle::Presence::Hidden
            || (enemy.obstacle && view.rules.members[enemy.member].shields.empty()))
            continue;
        const double life = lives[index * stride];
        const double maximum = maxima[index * stride];
        // One that has gone still counts, or its going would make the rest seem healthier.
        enemyMaximum += maximum;
        if (!enemy.alive())
            continue;
        enemyLife += life;
        // The root makes each point worth more near the end, so the party finishes one enemy before the next.
        worth -= 0.15 + 0.4 * std::sqrt(maximum == 0 ? 0 : life / maximum);
    }
    const bool enemiesStand = !(census.takingTurns - census.heroes).empty();
    const bool won = view.state.verdict == battle::Outcome::Victory
        || (view.state.verdict == battle::Outcome::Undecided && !enemiesStand);
    const bool lost = !won && view.state.verdict != battle::Outcome::Undecided;
    return worth - 0.5 * enemyLife / std::max(enemyMaximum, 1.0) + (won ? winning : 0) - (lost ? winning : 0);
}

double edge(const battle::View& view)
{
    double worth = 0;
    for (const battle::ActiveState& active : view.state.activeStates)
        worth += edgeOf(view, active);
    for (const battle::Buff& buff : view.state.buffs)
        worth += edgeOf(view, buff);
    for (const battle::Battler& battler : view.state.battlers) {
        if ((battler.bonusTurns | battler.owedTurns) == 0 && !battler.isCharging())
            continue;
        const double turnsInHand =
            bonusTurnWorth * battler.bonusTurns - battler.owedTurns + (battler.isCharging() ? 2 : 0);
        if (battler.alive())
            worth += battler.hero ? turnsInHand : -turnsInHand;
    }
    return worth;
}

double edgeOnTheFelled(const battle::View& before, const battle::View& after)
{
    double worth = 0;
    if (after.state.census.fallen == before.state.census.fallen)
        return worth;
    const auto count = [&](const auto& held) {
        if (const battle::Battler& holder = after.battler(held.battler); !holder.hero && holder.fallen)
            worth += std::max(0.0, edgeOf(before, held));
    };
    std::for_each(before.state.activeStates.begin(), before.state.activeStates.end(), count);
    std::for_each(before.state.buffs.begin(), before.state.buffs.end(), count);
    return worth;
}

double turnsHandedOn(const battle::View& before, const battle::View& after, int hero)
{
    double worth = 0;
    for (const int index : after.state.bonusQueue.empty() ? battle::BattlerSet() : before.state.census.heroes) {
        if (after.battler(index).alive() && (before.battler(hero).inBonusTurn || !before.battler(index).fighting()))
            worth += bonusTurnWorth * std::max(0, after.battler(index).bonusTurns - before.battler(index).bonusTurns);
    }
    return worth;
}

double spending(const battle::View& before, const battle::View& after, int hero)
{
    double spent = 0;
    const double* const was = before.row(hero) + before.rules.row.pools;
    const double* const is = after.row(hero) + before.rules.row.pools;
    const int pools = before.rules.row.maxima - before.rules.row.pools;
    for (int pool = 0; pool < pools; ++pool) {
        if (was[pool] == is[pool] && was[pools + pool] == is[pools + pool])
            continue;
        // A pool that fills as the hero is hit is there to be used.
        if (pool != before.rules.lifePool && !before.rules.pools[pool].gainWhenHit.present)
            spent += before.poolRate(hero, pool) - after.poolRate(hero, pool);
    }
    if ((after.state.news & newsOf(battle::EventType::ItemsChanged)) != 0) {
        for (const int item : before.rules.items) {
            const int had = before.state.stock[item];
            spent += (had - after.state.stock[item]) / std::max(2.0, static_cast<double>(had));
        }
    }
    if (after.state.money < before.state.money)
        spent += (before.state.money - after.state.money) / std::max(before.state.money, 1.0);
    return spent;
}

} // namespace bw::lab
