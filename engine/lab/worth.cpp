#include "engine/lab/worth.h"

#include <cmath>

namespace bw::lab {
namespace {

// Healing matters below this share of life, and more the lower it is.
constexpr double comfortableLife = 0.55;
constexpr double winning = 100;

double heroWorth(double lifeRate)
{
    const double danger = std::max(0.0, comfortableLife - lifeRate) / comfortableLife;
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

} // namespace

double standing(const battle::View& view)
{
    double worth = 0;
    double enemyLife = 0;
    double enemyMaximum = 0;
    bool enemiesStand = false;
    for (int index = 0; index < view.battlerCount(); ++index) {
        const battle::Battler& battler = view.battler(index);
        if (battler.hero) {
            // Fleeing alone is no better than falling, but the reserve is still in the party.
            if (!battler.fallen && battler.presence != battle::Presence::Gone)
                worth += heroWorth(view.lifeRate(index));
            continue;
        }
        const bool shields = battler.obstacle && !view.rules.members[battler.member].shields.empty();
        if (!battler.fighting() || (battler.obstacle && !shields))
            continue;
        enemyMaximum += view.poolMax(index, view.rules.lifePool);
        if (battler.fallen)
            continue;
        enemiesStand = enemiesStand || !battler.obstacle;
        enemyLife += view.life(index);
        // The root makes each point worth more near the end, so the party finishes one enemy before the next.
        worth -= 0.15 + 0.4 * std::sqrt(view.lifeRate(index));
    }
    const bool won = view.state.verdict == battle::Outcome::Victory
        || (view.state.verdict == battle::Outcome::Undecided && !enemiesStand);
    const bool lost = !won && view.state.verdict != battle::Outcome::Undecided;
    return worth - 0.5 * enemyLife / std::max(enemyMaximum, 1.0) + (won ? winning : 0) - (lost ? winning : 0);
}

double edge(const battle::View& view)
{
    double worth = 0;
    // Whichever side put a state there wanted it there.
    for (const battle::ActiveState& active : view.state.activeStates) {
        const bool fromHeroes = active.source != battle::none && view.battler(active.source).hero;
        const content::State& state = *view.rules.states[active.state].record;
        const bool ownGoal = view.battler(active.battler).hero && state.restriction != content::Restriction::None;
        if (view.battler(active.battler).alive())
            worth += (fromHeroes && !ownGoal ? 1 : -1) * stateWorth(state, active.left);
    }
    for (const battle::Buff& buff : view.state.buffs)
        worth += view.battler(buff.battler).hero == (buff.stage > 0) ? 1.05 : -1.05;
    for (const battle::Battler& battler : view.state.battlers) {
        const double turnsInHand = 0.9 * battler.bonusTurns - battler.owedTurns + (battler.isCharging() ? 2 : 0);
        if (battler.alive())
            worth += battler.hero ? turnsInHand : -turnsInHand;
    }
    return worth;
}

double spending(const battle::View& before, const battle::View& after, int hero)
{
    double spent = 0;
    for (int pool = 0; pool < static_cast<int>(before.rules.pools.size()); ++pool) {
        // A pool that fills as the hero is hit is there to be used.
        if (pool != before.rules.lifePool && !before.rules.pools[pool].gainWhenHit.present)
            spent += before.poolRate(hero, pool) - after.poolRate(hero, pool);
    }
    for (std::size_t item = 0; item < before.state.stock.size(); ++item)
        spent += (before.state.stock[item] - after.state.stock[item])
            / std::max(2.0, static_cast<double>(before.state.stock[item]));
    return spent
        + (before.state.money - after.state.money) / std::max(before.state.money, 1.0)
        * (after.state.money < before.state.money ? 1 : 0);
}

} // namespace bw::lab
