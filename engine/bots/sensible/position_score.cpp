#include "engine/bots/sensible/position_score.h"
#include "engine/battle/queries/hazards.h"

#include <cmath>

namespace bw::bots {
namespace {

constexpr double winning = 100;
constexpr double bonusTurnWorth = 0.9;

double heroWorth(double life, double maximum)
{
    // Most heroes are well above the threshold, and this test avoids a slow division.
    if (life > (comfortableLife + 0.01) * maximum)
        return 2;
    const double danger = std::max(0.0, comfortableLife - (maximum == 0 ? 0 : life / maximum)) / comfortableLife;
    return 2 - danger * danger;
}

double stateWorth(const content::State& state, std::int64_t left)
{
    if (state.restriction != content::Restriction::None)
        return 1.3;
    // A state that ends before the holder's next turn, such as a guard, is worth less than the turn that it cost.
    const bool fleeting = state.clock == content::Duration::UntilOwnTurn && left <= 1;
    return fleeting ? 0.1 : 1.15;
}

// A state counts in favour of the side that added it.
[[gnu::always_inline]] inline double advantageOf(const battle::View& view, const battle::ActiveState& active)
{
    if (!view.battler(active.battler).alive())
        return 0;
    const bool fromHeroes = active.source != battle::none && view.battler(active.source).hero;
    const content::State& state = *view.rules.states[active.state].record;
    const bool ownGoal = view.battler(active.battler).hero && state.restriction != content::Restriction::None;
    return (fromHeroes && !ownGoal ? 1 : -1) * stateWorth(state, active.left);
}

double advantageOf(const battle::View& view, const battle::Buff& buff)
{
    return view.battler(buff.battler).hero == (buff.stage > 0) ? 1.05 : -1.05;
}

// A battler who stands on a hazard must move or suffer it.
[[gnu::noinline]] double advantageOfGround(const battle::View& view)
{
    double worth = 0;
    for (const int index : view.state.sets.takingTurns) {
        const battle::Battler& battler = view.battler(index);
        worth += (battler.hero ? -1.05 : 1.05) * battle::Dangers(view, index).ofEndingTurn(battler.cell);
    }
    return worth;
}

} // namespace

double positionScore(const battle::View& view)
{
    double worth = 0;
    double enemyLife = 0;
    double enemyMaximum = 0;
    const battle::BattlerSets& sets = view.state.sets;
    const std::ptrdiff_t stride = view.rules.row.size;
    const double* const lives = view.row(0) + view.rules.row.pools + view.rules.lifePool;
    const double* const maxima = view.row(0) + view.rules.row.maxima + view.rules.lifePool;
    // A hero who has fled scores as if fallen, but one in reserve is still in the party.
    for (const int hero : sets.heroes - sets.fallen) {
        if (view.battler(hero).presence != battle::Presence::Gone)
            worth += heroWorth(lives[hero * stride], maxima[hero * stride]);
    }
    for (int index = sets.heroes.size(), count = view.battlerCount(); index < count; ++index) {
        const battle::Battler& enemy = view.battler(index);
        if (enemy.presence == battle::Presence::Hidden
            || (enemy.obstacle && view.rules.members[enemy.member].shields.empty()))
            continue;
        const double life = lives[index * stride];
        const double maximum = maxima[index * stride];
        // An enemy who has left still counts in the total, or its leaving would make the rest seem healthier.
        enemyMaximum += maximum;
        if (!enemy.alive())
            continue;
        enemyLife += life;
        // The square root makes each point worth more near the end, so the party finishes one enemy before the next.
        worth -= 0.15 + 0.4 * std::sqrt(maximum == 0 ? 0 : life / maximum);
    }
    const bool enemiesStand = !(sets.takingTurns - sets.heroes).empty();
    const bool won = view.state.pendingOutcome == battle::Outcome::Victory
        || (view.state.pendingOutcome == battle::Outcome::Undecided && !enemiesStand);
    const bool lost = !won && view.state.pendingOutcome != battle::Outcome::Undecided;
    return worth - 0.5 * enemyLife / std::max(enemyMaximum, 1.0) + (won ? winning : 0) - (lost ? winning : 0);
}

double advantage(const battle::View& view)
{
    double worth = hasHazards(view) ? advantageOfGround(view) : 0;
    for (const battle::ActiveState& active : view.state.activeStates)
        worth += advantageOf(view, active);
    for (const battle::Buff& buff : view.state.buffs)
        worth += advantageOf(view, buff);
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

double advantageOnTheFallen(const battle::View& before, const battle::View& after)
{
    double worth = 0;
    if (after.state.sets.fallen == before.state.sets.fallen)
        return worth;
    const auto count = [&](const auto& held) {
        if (const battle::Battler& holder = after.battler(held.battler); !holder.hero && holder.fallen)
            worth += std::max(0.0, advantageOf(before, held));
    };
    std::for_each(before.state.activeStates.begin(), before.state.activeStates.end(), count);
    std::for_each(before.state.buffs.begin(), before.state.buffs.end(), count);
    return worth;
}

double turnsHandedOn(const battle::View& before, const battle::View& after, int hero)
{
    double worth = 0;
    for (const int index : after.state.bonusQueue.empty() ? battle::BattlerSet() : before.state.sets.heroes) {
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
        // Spending a pool that fills when the hero is hit, such as a limit gauge, costs nothing.
        if (pool != before.rules.lifePool && !before.rules.pools[pool].gainWhenHit.present)
            spent += before.poolRate(hero, pool) - after.poolRate(hero, pool);
    }
    if ((after.state.recentEvents & maskOf(battle::EventType::ItemsChanged)) != 0) {
        for (const int item : before.rules.items) {
            const int had = before.state.stock[item];
            spent += (had - after.state.stock[item]) / std::max(2.0, static_cast<double>(had));
        }
    }
    if (after.state.money < before.state.money)
        spent += (before.state.money - after.state.money) / std::max(before.state.money, 1.0);
    return spent;
}

} // namespace bw::bots
