#include "engine/lab/analysis/matchup.h"

#include "engine/battle/ai/ai_rules.h"
#include "engine/battle/ai/rotation.h"
#include "engine/battle/queries/conditions.h"
#include "engine/battle/queries/menus.h"
#include "engine/battle/queries/selectors.h"
#include "engine/battle/queries/threshold.h"
#include "engine/battle/queries/trace.h"
#include "engine/battle/queries/traits.h"
#include "engine/battle/rules/actions.h"
#include "engine/battle/rules/pools.h"
#include "engine/battle/rules/spoils.h"
#include "engine/battle/rules/stats.h"
#include "engine/battle/rules/troop_events.h"
#include "engine/battle/turns/loop.h"

#include <cmath>
#include <numeric>
#include <set>

namespace bw::lab {
namespace {

// A copy of an arena that may be changed.
struct ScratchBattle {
    explicit ScratchBattle(const battle::Battle& arena)
        : state(arena.state())
        , engine(arena.rules(), state, journal)
    {
        state.withoutRandomness = true;
        state.calls.clear();
    }

    void traceInto(battle::Trace& trace)
    {
        journal.trace = &trace;
        engine.traces = true;
    }

    // Returns what it did to the target's life.
    double strike(int user, int action, int target)
    {
        journal.events.clear();
        state.work = 0;
        battle::BattlerList targets;
        targets.add(target);
        pushSkillSteps(engine, {user, target, action}, targets, 0);
        runCalls(engine);
        double damage = 0;
        for (const battle::Event& event : journal.events) {
            if (event.target == target && event.subject == engine.rules.lifePool)
                damage += event.type == battle::EventType::Damage ? event.amount
                    : event.type == battle::EventType::Heal       ? -(event.amount + event.excess)
                                                                  : 0;
        }
        return damage;
    }
    void enterPhases()
    {
        while (!state.hitWorkLimit && startDuePhase(engine))
            runCalls(engine);
    }

    battle::BattleState state;
    battle::Journal journal;
    battle::Engine engine;
};

std::set<int> skillsOf(const battle::Battle& arena, int user)
{
    std::set<int> actions;
    const battle::FighterDef& fighter = arena.fighter(user);
    if (arena.battler(user).hero) {
        const ScratchBattle scratch(arena);
        forEachOfferedAction(scratch.engine, user, [&](int, int action) { actions.insert(action); });
    }
    for (const battle::AiRuleDef& rule : fighter.ai)
        actions.insert(rule.action);
    for (const battle::PhaseDef& phase : fighter.phases) {
        for (const battle::AiRuleDef& rule : phase.ai)
            actions.insert(rule.action);
    }
    std::erase_if(actions, [&](int action) {
        return action == battle::none || action == fighter.attack || arena.rules().actions[action].isItem;
    });
    return actions;
}

AiOdds::Share::Bar barOf(const battle::AiRuleTrace& rule)
{
    using Bar = AiOdds::Share::Bar;
    if (rule.refusal)
        return Bar::Unusable;
    if (rule.tested && !rule.verdict.holds)
        return Bar::Condition;
    if (!rule.tested && rule.rule->inRotation)
        return Bar::NotItsTurn;
    return rule.tested && rule.weight <= 0 ? Bar::None : Bar::Outranked;
}

// Whether any rule's condition or weight is random. The draw among the rules, and the choice of target, do not count.
bool competitionRolls(const battle::View& view, int enemy, const std::vector<battle::AiRuleDef>& rules)
{
    battle::Rng rng = view.rng;
    const battle::View aside{view.rules, view.state, rng};
    for (battle::AiRuleDef rule : rules) {
        const battle::Scope scope{enemy, battle::none,
                                  rule.action == battle::none ? view.battler(enemy).attack : rule.action};
        if (scope.action == battle::none || !holds(aside, rule.condition, scope))
            continue;
        evaluate(aside, rule.weight, scope);
        rule.aim = content::Aim::First;
        whyNotFollow(aside, rule, enemy);
    }
    // On a field the enemy may choose again, depending on which rule was drawn.
    return view.onField() || rng.bits() != battle::Rng(view.rng).bits();
}

} // namespace

RepeatedAttack measureRepeatedAttack(const battle::Battle& arena, int user, int action, int target)
{
    RepeatedAttack blow{action};
    ScratchBattle scratch(arena);
    for (int use = 1; action != battle::none && use <= maxUsesCounted && !scratch.state.hitWorkLimit; ++use) {
        const double before = scratch.engine.life(target);
        const double damage = scratch.strike(user, action, target);
        blow.damage = use == 1 ? damage : blow.damage;
        if (scratch.state.battlers[target].fallen) {
            blow.uses = use;
            break;
        }
        if (damage <= 0 && scratch.engine.life(target) >= before)
            break;
        scratch.enterPhases();
    }
    return blow;
}

RepeatedAttack strongestSkill(const battle::Battle& arena, int user, int target)
{
    RepeatedAttack strongest;
    for (const int action : skillsOf(arena, user)) {
        if (const double damage = ScratchBattle(arena).strike(user, action, target); damage > strongest.damage)
            strongest = {action, damage};
    }
    return measureRepeatedAttack(arena, user, strongest.action, target);
}

tl::expected<RolledUse, schema::Problems> rollUse(const battle::Battle& arena, int user, int action, int target)
{
    constexpr int rolls = 200;
    battle::Trace trace;
    ScratchBattle explained(arena);
    explained.traceInto(trace);
    explained.strike(user, action, target);
    if (!explained.journal.faults.empty())
        return tl::make_unexpected(explained.journal.faults);

    RolledUse use{explainHit(explained.journal)};
    for (int roll = 0; roll < rolls && !explained.state.hitWorkLimit; ++roll) {
        ScratchBattle scratch(arena);
        scratch.state.withoutRandomness = false;
        scratch.state.rng = battle::Rng(roll, 0);
        const double size = std::abs(scratch.strike(user, action, target));
        const auto isCritical = [](const battle::Event& event) { return event.has(battle::Event::Critical); };
        if (std::any_of(scratch.journal.events.begin(), scratch.journal.events.end(), isCritical)) {
            use.mostCritical = std::max(use.mostCritical, size);
        } else if (size > 0) {
            use.least = use.least > 0 ? std::min(use.least, size) : size;
            use.most = std::max(use.most, size);
        }
    }
    return use;
}

AiOdds aiOdds(const battle::Battle& arena, int enemy, int turn, double lifePercent)
{
    ScratchBattle scratch(arena);
    const int pool = arena.rules().lifePool;
    const double life = std::max(1.0, battle::pointsAt(lifePercent, arena.poolMax(enemy, pool)));
    // A phase may hold life at its threshold until the phase starts, so each is started in turn.
    for (std::size_t phase = 0; phase <= arena.fighter(enemy).phases.size(); ++phase) {
        storePool(scratch.engine, enemy, pool, life);
        scratch.enterPhases();
    }
    scratch.state.turn = turn;
    scratch.state.battlers[enemy].ownTurns = turn;
    scratch.state.battlers[enemy].actionsLeft = 1;
    refresh(scratch.engine, enemy);
    scratch.state.withoutRandomness = false;

    const battle::FighterDef& fighter = arena.fighter(enemy);
    AiOdds odds{.phase = scratch.state.battlers[enemy].phase};
    while (odds.phase != battle::none && fighter.phases[odds.phase].ai.empty())
        --odds.phase;
    const std::vector<battle::AiRuleDef>& rules =
        odds.phase == battle::none ? fighter.ai : fighter.phases[odds.phase].ai;
    odds.rules.resize(rules.size());
    if (const auto rotation = battle::rotationAmong(rules); !rotation.empty())
        scratch.state.battlers[enemy].rotationPlace = std::max(0, turn - 1) % static_cast<int>(rotation.size());
    const int draws = competitionRolls(scratch.engine, enemy, rules) ? aiDraws : 1;
    battle::Trace trace;
    scratch.traceInto(trace);
    for (int draw = 0; draw < draws; ++draw) {
        trace.decisions.clear();
        chooseForAi(scratch.engine, enemy);
        const std::vector<battle::AiRuleTrace>& tracedRule = trace.decisions.back().rules;
        if (tracedRule.front().rule != rules.data())
            return {.attacks = fighter.attack != battle::none, .passes = fighter.attack == battle::none ? 100.0 : 0.0};
        for (std::size_t rank = 0; rank < tracedRule.size(); ++rank) {
            AiOdds::Share& share = odds.rules[rank];
            share.rule = &rules[rank];
            share.action = tracedRule[rank].action;
            share.percent += tracedRule[rank].odds * 100 / draws;
            share.bar = share.percent > 0 ? AiOdds::Share::Bar::None : barOf(tracedRule[rank]);
            share.refusal = tracedRule[rank].refusal;
            // An entry that it cannot pay for would be passed over when its turn came.
            if (share.bar == AiOdds::Share::Bar::NotItsTurn) {
                const battle::Refusal then = whyNotFollow(scratch.engine, rules[rank], enemy);
                if (then.reason == battle::Blocked::CannotPay)
                    std::tie(share.bar, share.refusal) = std::pair(AiOdds::Share::Bar::Unusable, then);
            }
        }
    }
    std::erase_if(odds.rules,
                  [](const AiOdds::Share& share) { return share.rule->place == battle::none && share.percent == 0; });
    std::sort(odds.rules.begin(), odds.rules.end(), [](const AiOdds::Share& left, const AiOdds::Share& right) {
        return std::pair(left.rule->inRotation, left.rule->place)
            < std::pair(right.rule->inRotation, right.rule->place);
    });
    odds.passes = 100;
    for (const AiOdds::Share& share : odds.rules)
        odds.passes -= share.percent;
    odds.passes = odds.passes < 1e-6 ? 0 : odds.passes;
    return odds;
}

double elementRate(const battle::Battle& arena, int battler, std::string_view elementKey)
{
    const std::vector<const content::Element*>& elements = arena.rules().elements;
    const auto found = std::find_if(elements.begin(), elements.end(),
                                    [&](const auto* element) { return element && element->key == elementKey; });
    return found == elements.end()
        ? 1
        : traitProduct(ScratchBattle(arena).engine, battler, battle::traitKind<content::ElementRateTrait>,
                       static_cast<int>(found - elements.begin()));
}

std::vector<ExperienceGain> experienceGains(const battle::Battle& arena, int enemy)
{
    ScratchBattle scratch(arena);
    scratch.engine.setFallen(enemy, true);
    giveSpoils(scratch.engine);

    std::vector<ExperienceGain> all;
    for (int hero = 0; hero < arena.battlerCount(); ++hero) {
        const battle::Battler& before = arena.battler(hero);
        if (!before.hero || !before.fighting())
            continue;
        ExperienceGain& each =
            all.emplace_back(ExperienceGain{scratch.state.battlers[hero].experience - before.experience});
        const std::vector<double>& needed = arena.fighter(hero).experienceForLevel;
        if (each.gain > 0 && before.level < std::ssize(needed))
            each.victories =
                battle::roundAndClamp(std::ceil((needed[before.level] - before.experience) / each.gain), 1, 999999);
    }
    return all;
}

} // namespace bw::lab
