#include "engine/lab/worth.h"

#include <cmath>

namespace bw::lab {
namespace {

// Healing matters below this share of life, and more the lower it is.
constexpr double comfortableLife = 0.55;
constexpr double winning = 100;
constexpr double bonusTurnWorth = 0.9;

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

// Whichever side put a state there wanted it there.
double edgeOf(const battle::View& view, const battle::ActiveState& active)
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
        if (battler.presence == battle::Presence::Hidden || (battler.obstacle && !shields))
            continue;
        // One that has gone still counts, or its going would make the rest seem healthier.
        enemyMaximum += view.poolMax(index, view.rules.lifePool);
        if (!battler.alive())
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
    for (const battle::ActiveState& active : view.state.activeStates)
        worth += edgeOf(view, active);
    for (const battle::Buff& buff : view.state.buffs)
        worth += edgeOf(view, buff);
    for (const battle::Battler& battler : view.state.battlers) {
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
    for (int index = 0; index < before.battlerCount() && before.battler(index).hero; ++index) {
        if (after.battler(index).alive() && (before.battler(hero).inBonusTurn || !before.battler(index).fighting()))
            worth += bonusTurnWorth * std::max(0, after.battler(index).bonusTurns - before.battler(index).bonusTurns);
    }
    return worth;
}

bool isNeedless(const battle::View& view, int hero, int action, int target)
{
    const auto holdsWhatIsCured = [&](const content::RemoveStateStep& cure) {
        const auto isCured = [&](const battle::ActiveState& active) {
            return active.battler == target
                && (cure.every || view.rules.states[active.state].record->key == cure.state.key);
        };
        return std::any_of(view.state.activeStates.begin(), view.state.activeStates.end(), isCured);
    };
    const auto doesNothing = [&](const content::Step& step) {
        if (const auto* heal = std::get_if<content::HealStep>(&step.held())) {
            const bool ofLife = !heal->pool || heal->pool.key == view.rules.options->life.key;
            return heal->who.group == content::Group::Targets
                && (ofLife ? view.lifeRate(target) >= comfortableLife : target != hero);
        }
        if (const auto* cure = std::get_if<content::RemoveStateStep>(&step.held()))
            return cure->who.group == content::Group::Targets && !holdsWhatIsCured(*cure);
        return std::holds_alternative<content::PoseStep>(step.held())
            || std::holds_alternative<content::AnimationStep>(step.held())
            || std::holds_alternative<content::SoundStep>(step.held());
    };
    const content::Usable& record = *view.rules.actions[action].record;
    return view.battler(target).hero && (record.area == 0 || !view.onField())
        && std::all_of(record.steps.begin(), record.steps.end(), doesNothing);
}

double spending(const battle::View& before, const battle::View& after, int hero)
{
    double spent = 0;
    for (int pool = 0; pool < static_cast<int>(before.rules.pools.size()); ++pool) {
        // A pool that fills as the hero is hit is there to be used.
        if (pool != before.rules.lifePool && !before.rules.pools[pool].gainWhenHit.present)
            spent += before.poolRate(hero, pool) - after.poolRate(hero, pool);
    }
    const std::vector<int>& had = before.state.stock;
    for (std::size_t item = 0, items = had == after.state.stock ? 0 : had.size(); item < items; ++item)
        spent += (had[item] - after.state.stock[item]) / std::max(2.0, static_cast<double>(had[item]));
    if (after.state.money < before.state.money)
        spent += (before.state.money - after.state.money) / std::max(before.state.money, 1.0);
    return spent;
}

} // namespace bw::lab
