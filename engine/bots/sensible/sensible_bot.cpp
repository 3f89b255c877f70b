#include "engine/bots/sensible/sensible_bot.h"

#include "engine/battle/queries/legality.h"
#include "engine/battle/queries/menus.h"
#include "engine/battle/queries/targeting.h"
#include "engine/bots/sensible/position_score.h"
#include "engine/bots/sensible/work.h"

namespace bw::bots {
namespace {

using battle::Choice;
using battle::none;
using battle::Verb;
using battle::View;

// Spending a whole pool must gain this many plain attacks more than an action that costs nothing.
constexpr double spendingWeight = 1.5;
// States and buffs get their full score only if the fight has about this many plain attacks left in it.
constexpr double attacksWorthPreparingFor = 8;

// Far more steps than a turn takes. Past it, free actions are probably repeating without end.
constexpr int suspectedLoopWork = 2000;

bool isHealingSkill(const battle::ActionDef& action)
{
    const auto mends = [](const content::Step& step) {
        return std::holds_alternative<content::HealStep>(step.held())
            || std::holds_alternative<content::ReviveStep>(step.held());
    };
    return !action.isItem && std::any_of(action.record->steps.begin(), action.record->steps.end(), mends);
}

} // namespace

battle::BattlerSet duplicateEnemies(const View& view)
{
    const battle::BattleState& state = view.state;
    battle::BattlerSet bare = state.sets.takingTurns - state.sets.heroes;
    if (bare.size() < 2 || view.onField())
        return {};
    for (const battle::ActiveState& active : state.activeStates)
        bare.put(active.battler, false);
    for (const battle::Buff& buff : state.buffs)
        bare.put(buff.battler, false);
    battle::BattlerSet duplicates;
    for (const int enemy : bare) {
        if (!bare.has(enemy - 1))
            continue;
        const battle::Battler& one = view.battler(enemy - 1);
        const battle::Battler& other = view.battler(enemy);
        duplicates.put(enemy,
                       one.fighter == other.fighter && one.phase == other.phase && one.owedTurns == other.owedTurns
                           && one.rotationPlace == other.rotationPlace && !other.isCharging()
                           && std::equal(view.row(enemy - 1), view.row(enemy), view.row(enemy)));
    }
    return duplicates;
}

const SensibleBot::ActionInfo& SensibleBot::infoOf(const battle::Ruleset& rules, int action)
{
    if (m_actionInfos.empty())
        m_actionInfos.resize(rules.actions.size());
    if (!m_actionInfos[action])
        m_actionInfos[action] = {restorativeOf(rules, action), isHealingSkill(rules.actions[action])};
    return *m_actionInfos[action];
}

void SensibleBot::projectAlliesPlans(const View& view)
{
    if (!m_expected) {
        m_expected.emplace();
        m_tried.emplace();
    }
    m_before = &view.state;
    m_positionScore = positionScore(view);
    const auto isAHeros = [&view](const Choice& plan) { return view.battler(plan.actor).hero; };
    if (std::any_of(view.state.plans.begin(), view.state.plans.end(), isAHeros)) {
        m_expected->startFrom(view.state);
        for (const Choice& plan : view.state.plans) {
            if (isAHeros(plan))
                m_expected->perform(view.rules, plan);
        }
        m_work += workOfAction + m_expected->state().work - view.state.work;
        // If the others' plans would finish the fight, plan as if they would not, since they may miss.
        if (const double then = positionScore({view.rules, m_expected->state(), view.rng});
            then <= m_positionScore + 50) {
            m_before = &m_expected->state();
            m_positionScore = then;
        }
    }
    m_advantage = advantage({view.rules, *m_before, view.rng});
}

void SensibleBot::weigh(const View& view, const Choice& choice, battle::WalkingReach& reach)
{
    const View before{view.rules, *m_before, view.rng};
    const View after{view.rules, m_tried->state(), view.rng};
    const bool inRange = !view.onField() || !needsTarget(view.rules, choice.action)
        || (choice.target == none ? !candidatesFor(view, choice.actor, choice.action).empty()
                                  : candidatesFor(view, choice.actor, choice.action).has(choice.target));
    int goal = choice.target;
    if (!inRange) {
        const battle::BattlerSet wanted =
            goal == none ? candidatesAnywhere(view, choice.actor, choice.action) : battle::BattlerSet::of(goal);
        const battle::PathRule pathRule =
            view.battler(choice.actor).moved ? battle::PathRule::Nowhere : battle::PathRule::Crowded;
        const battle::BattlerSet goals = reach.filter(wanted, choice.action, pathRule);
        if (goals.empty())
            return;
        goal = goals[0];
    }
    if (m_candidates.empty())
        m_tried->startFrom(before.state);
    else
        m_tried->startAgain(view.rules, before.state);
    // An action that is out of range is tried from the target's own cell, to see whether walking there is worth it.
    if (!inRange)
        m_tried->place(choice.actor, view.battler(goal).cell);
    m_tried->perform(view.rules, choice);
    m_work += workOfAction + m_tried->state().work - before.state.work;
    Choice aimed = choice;
    aimed.target = goal;
    const double advantageGained = !m_tried->changedOnlyAmounts() ? advantage(after) - m_advantage
            + advantageOnTheFallen(before, after) - turnsHandedOn(before, after, choice.actor)
                                                                  : 0;
    m_candidates.push_back({aimed, positionScore(after) - m_positionScore, advantageGained,
                            spending(before, after, choice.actor), inRange});
}

Choice SensibleBot::choose(const View& view, int hero, const Exclusions& excluded)
{
    Choice best{Verb::EndTurn, hero};
    if (view.battler(hero).actionsLeft <= 0)
        return moveToRest(view, hero);
    projectAlliesPlans(view);
    m_candidates.clear();
    const View before{view.rules, *m_before, view.rng};
    const battle::BattlerSet duplicates = duplicateEnemies(before);
    battle::WalkingReach reach(view, hero);
    bool healer = false;
    forEachOfferedAction(view, hero, [&](int menu, int action) {
        const ActionInfo& info = infoOf(view.rules, action);
        healer = healer || info.isHealingSkill;
        ++m_work;
        if (battle::contains(excluded.actions, action))
            return;
        Choice choice{Verb::Use, hero, action, menu};
        battle::BattlerSet targets = candidatesAnywhere(view, hero, action);
        const bool hadTargets = !targets.empty();
        if (needsAim(view.rules, action))
            targets = targets - excluded.targets;
        // Most menu entries are restoratives that nobody needs just now, so those are skipped without a dry run.
        if (info.restorative)
            targets = thoseWhoNeed(before, *info.restorative, hero, targets, comfortableLife);
        if ((targets.empty() && (hadTargets || needsTarget(view.rules, action))) || whyUnusable(view, choice))
            return;
        if (!needsAim(view.rules, action) || targets.empty())
            return weigh(view, choice, reach);
        for (const int target : targets) {
            if (duplicates.has(target) && targets.has(target - 1))
                continue;
            choice.target = target;
            weigh(view, choice, reach);
            // A state or a buff is worth the same on any hero, and ties go to the first.
            if (view.battler(target).hero && !view.onField() && m_candidates.back().gain == 0
                && m_candidates.back().advantage > 1 && !info.restorative)
                break;
        }
    });

    // The best gain from an action that costs nothing. Advantage and spending are measured against it.
    double plain = 0.005;
    for (const Candidate& candidate : m_candidates) {
        if (candidate.spent <= 0 && view.rules.actions[candidate.choice.action].targets.group == content::Group::Foes)
            plain = std::max(plain, std::min(candidate.gain, 0.5));
    }
    double enemyLife = 0;
    for (int index = 0; index < view.battlerCount(); ++index)
        enemyLife += !view.battler(index).hero && view.battler(index).takesTurns() ? view.lifeRate(index) : 0;
    const double patience =
        view.state.work > suspectedLoopWork ? 0 : std::min(1.0, 0.7 * enemyLife / plain / attacksWorthPreparingFor);

    double highest = 0;
    bool inRange = true;
    for (const Candidate& candidate : m_candidates) {
        const battle::ActionDef& action = view.rules.actions[candidate.choice.action];
        // A healer keeps its pool for healing, unless spending it would end the fight.
        const double care =
            healer && action.targets.group == content::Group::Foes ? 6 * spendingWeight : spendingWeight;
        const double turns =
            std::max(0.5, action.record->turnCost + 0.35 * action.record->charge) * (candidate.inRange ? 1 : 1.3);
        const double odds =
            action.record->hitKind == content::HitKind::Certain ? 1 : std::min(1.0, action.record->accuracy / 100);
        const double worth =
            (odds * (candidate.gain + plain * patience * candidate.advantage) - plain * care * candidate.spent) / turns;
        // An attack that does nothing without randomness may still do something with it, so a free one beats passing.
        const bool beatsPassing = best.verb == Verb::EndTurn && worth == 0 && candidate.spent == 0
            && action.targets.group == content::Group::Foes && action.record->turnCost > 0;
        if (worth > highest || beatsPassing) {
            highest = worth;
            best = candidate.choice;
            inRange = candidate.inRange;
        }
    }
    if (inRange)
        return best.verb == Verb::EndTurn && view.onField() ? moveToRest(view, hero) : best;
    const Choice move = approach(view, hero, best.action, best.target);
    if (move.verb == Verb::Move)
        return move;
    // It cannot move closer, so it takes the best action that is in range.
    const auto useful = [](const Candidate& candidate) { return candidate.inRange ? candidate.gain : 0; };
    const auto here =
        std::max_element(m_candidates.begin(), m_candidates.end(),
                         [&](const Candidate& left, const Candidate& right) { return useful(left) < useful(right); });
    return useful(*here) > 0 ? here->choice : move;
}

} // namespace bw::bots
