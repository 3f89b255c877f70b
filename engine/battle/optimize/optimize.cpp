#include "engine/battle/optimize/optimize.h"

#include "engine/battle/optimize/fuse_loops.h"
#include "engine/battle/optimize/lower.h"
#include "engine/battle/queries/menus.h"
#include "engine/battle/queries/selectors.h"
#include "engine/battle/rules/reactions.h"
#include "engine/battle/rules/stats.h"
#include "engine/formula/portable_math.h"

namespace bw::battle {
namespace {

template <class Visit>
void forEachTraitSetOf(Ruleset& rules, Visit visit)
{
    for (FighterDef& fighter : rules.fighters) {
        visit(fighter.traits);
        for (PhaseDef& phase : fighter.phases)
            visit(phase.traits);
    }
    for (StateDef& state : rules.states)
        visit(state.traits);
    for (ClassDef& heroClass : rules.classes)
        visit(heroClass.traits);
    for (EquipmentDef& equipment : rules.equipmentDefs)
        visit(equipment.traits);
}

// Finds the stats that are the same for every battler throughout. Imported games have a stat for every rate that RPG
// Maker knows, and most battles change few of them.
std::vector<KnownStat> knownStats(Ruleset& rules)
{
    std::vector<KnownStat> known;
    for (int stat = 0; stat < std::ssize(rules.stats); ++stat) {
        const content::Stat& record = *rules.stats[stat];
        std::optional<double> shared;
        bool varies = false;
        for (const FighterDef& fighter : rules.fighters) {
            if (fighter.stats.empty())
                continue;
            shared = shared.value_or(fighter.stats[stat] + 0.0);
            varies =
                varies || fighter.stats[stat] != *shared || withinLimits(record, !fighter.enemy, *shared) != *shared;
        }
        for (std::size_t row = rules.row.size; row < rules.opening.rows.size(); row += rules.row.size)
            varies = varies || rules.opening.rows[row + rules.row.growth + stat] != 0;
        known.push_back({varies ? std::nullopt : shared, record.min >= 0});
    }
    for (const int stat : rules.statsThatStepsChange)
        known[stat].value.reset();
    for (const ClassDef& heroClass : rules.classes) {
        for (std::size_t stat = 0; stat < heroClass.curves.size(); ++stat) {
            if (!heroClass.curves[stat].empty())
                known[stat].value.reset();
        }
    }
    for (const EquipmentDef& equipment : rules.equipmentDefs) {
        for (const auto& [stat, amount] : equipment.stats)
            known[stat].value.reset();
    }
    forEachTraitSetOf(rules, [&known](const TraitSet& set) {
        for (const auto& [kind, neutral] :
             {std::pair(traitKind<content::StatAddTrait>, 0), {traitKind<content::StatRateTrait>, 1}}) {
            for (const TraitDef& trait : set.ofKind(kind)) {
                if (trait.amount.program != none || trait.amount.constant != neutral)
                    known[trait.subject].value.reset();
            }
        }
    });
    return known;
}

Kernel stageKernel(const Ruleset& rules, content::Applies skipped, std::span<const KnownStat> stats)
{
    std::vector<FormulaOps> stages;
    for (const DamageStageDef& stage : rules.stages) {
        if (stage.applies == skipped)
            continue;
        std::optional<FormulaOps> formulaOps = stage.formula.program == none
            ? FormulaOps{{}, {stage.formula.constant}}
            : opsOf(rules.programs[stage.formula.program].program);
        if (!formulaOps)
            return {};
        stages.push_back(std::move(*formulaOps));
    }
    std::optional<FormulaOps> chain = chained(stages);
    return chain ? lowered(simplified(std::move(*chain), stats), none) : Kernel();
}

// By program: its result, if that is always the same when it has a user and a target.
using KnownResults = std::vector<std::optional<double>>;

KnownResults writeKernels(Ruleset& rules, std::span<const KnownStat> stats)
{
    KnownResults results(rules.programs.size());
    for (std::size_t index = 0; index < rules.programs.size(); ++index) {
        ProgramDef& def = rules.programs[index];
        if (std::optional<FormulaOps> formulaOps = opsOf(def.program)) {
            const FormulaOps simple = simplified(std::move(*formulaOps), stats);
            def.kernel = lowered(simple, static_cast<int>(index));
            results[index] = simple.constant();
            def.mayBeRandom = simple.isRandom();
        }
    }
    rules.damageStages = stageKernel(rules, content::Applies::Healing, stats);
    rules.healingStages = stageKernel(rules, content::Applies::Damage, stats);
    return results;
}

void dropWhatDoesNothing(Ruleset& rules, const KnownResults& results)
{
    const auto resultOf = [&results](const Expression& formula) {
        return formula.program == none ? formula.constant : results[formula.program];
    };
    forEachTraitSetOf(rules,
                      [&](TraitSet& set) {
                          set.dropIf([&](const TraitDef& trait) {
                              const bool rolls = trait.kind == traitKind<content::ExtraActionTrait>
                || trait.kind == traitKind<content::CounterTrait> || trait.kind == traitKind<content::ReflectTrait>;
                              return rolls && resultOf(trait.amount) == 0;
                          });
                      });
    std::erase_if(rules.regeneratingPools, [&](int pool) { return resultOf(rules.pools[pool].regeneration) == 0; });
    // A reaction always has a user and a target, so its formulas' known results hold.
    for (const Instruction& instruction : rules.code) {
        if (instruction.apply != applyEnterReaction)
            continue;
        ConditionDef& condition = rules.conditions[instruction.detail];
        const auto alwaysHolds = [&](const ClauseDef& clause) {
            return clause.kind == ClauseDef::Kind::Formula && resultOf(clause.amount).value_or(0) != 0;
        };
        if (std::all_of(condition.clauses.begin(), condition.clauses.end(), alwaysHolds))
            condition.clauses.clear();
    }
    if (resultOf(rules.targetWeight) == 1)
        rules.targetWeight = {none, true, 1};
}

// Drops life regeneration that is 0 for anyone alive, such as max(0, 1 - a.hp). It must be the only regeneration,
// because another pool's could change the life first.
void dropIdleLifeRegeneration(Ruleset& rules, std::span<const KnownStat> stats)
{
    const int program = rules.pools[rules.lifePool].regeneration.program;
    if (program == none || rules.regeneratingPools != std::vector{rules.lifePool})
        return;
    const std::optional<FormulaOps> formulaOps = opsOf(rules.programs[program].program);
    const formula::Operand life{formula::Bank::User, rules.row.pools + rules.lifePool};
    double least = 1;
    forEachTraitSetOf(rules, [&least](const TraitSet& set) {
        least = set.ofKind(traitKind<content::UndyingTrait>).empty() ? least : 0;
    });
    if (formulaOps && boundsOf(simplified(*formulaOps, stats), life, {least, maxAmount}) == Bounds{0, 0})
        rules.regeneratingPools.clear();
}

// The formula as it stands for one skill: a constant or a scaled stat, if it comes to that, and otherwise unchanged.
Expression specialised(const Ruleset& rules, const Expression& chance, std::span<const KnownStat> stats,
                       const content::Usable& skill)
{
    if (chance.program == none)
        return chance;
    const std::optional<FormulaOps> whole = opsOf(rules.programs[chance.program].program);
    if (!whole)
        return chance;
    const FormulaOps formulaOps = simplified(*whole, stats, &skill);
    if (const std::optional<double> constant = formulaOps.constant())
        return {none, true, *constant};
    formula::Operand stat = formulaOps.result;
    double scale = 1;
    if (!formulaOps.ops.empty()) {
        const formula::Op& op = formulaOps.ops.front();
        const bool scaleFirst = op.x.bank == formula::Bank::Constant;
        if (formulaOps.ops.size() > 1 || op.code != formula::Code::Multiply
            || stat != formula::Operand{formula::Bank::Local, op.result}
            || (!scaleFirst && op.y.bank != formula::Bank::Constant))
            return chance;
        stat = scaleFirst ? op.y : op.x;
        scale = formulaOps.constants[(scaleFirst ? op.x : op.y).offset];
    }
    const bool inRow = stat.bank == formula::Bank::User || stat.bank == formula::Bank::Target;
    if (!inRow || stat.offset >= rules.row.pools || !(std::abs(scale) <= maxAmount))
        return chance;
    return {chance.program, true, scale, stat.offset, stat.bank == formula::Bank::Target};
}

void specialiseChances(Ruleset& rules, std::span<const KnownStat> stats)
{
    // Nothing else about a skill changes these formulas.
    std::map<std::pair<content::HitKind, double>, const ActionDef*> done;
    for (ActionDef& action : rules.actions) {
        const content::Usable& skill = *action.record;
        const auto [found, isNew] = done.try_emplace({skill.hitKind, skill.accuracy}, &action);
        for (Expression ActionDef::*chance :
             {&ActionDef::hitChance, &ActionDef::evadeChance, &ActionDef::criticalChance})
            action.*chance = isNew ? specialised(rules, action.*chance, stats, skill) : found->second->*chance;
    }
}

// Whether something in the battle could add the action to the menu.
bool mayGainOffer(const View& view, const MenuDef& menu, int action)
{
    const ActionDef& def = view.rules.actions[action];
    if (!def.isItem && !contains(view.rules.actionsToBeGained, action))
        return false;
    const bool listed = def.isItem ? menu.listsItems : menu.listsLearnt;
    return (listed && (menu.tag == none || contains(def.tags, menu.tag)))
        || std::any_of(menu.entries.begin(), menu.entries.end(),
                       [action](const EntryDef& entry) { return entry.onlyIfLearnt && entry.subject == action; });
}

// For FighterDef::firstMenus. Apart from items and limit menus, what a hero starts with stays on offer all battle.
std::vector<int> firstMenusOf(const View& view, int hero)
{
    std::vector<int> firstMenus(view.rules.actions.size(), neverOffered);
    for (const int menu : view.fighter(hero).menus) {
        const MenuDef& def = view.rules.menus[menu];
        forEachOffer(view, hero, menu, [&](const Offer& offer) {
            if (offer.verb == Verb::Use && firstMenus[offer.subject] == neverOffered)
                firstMenus[offer.subject] = def.isLimit || view.rules.actions[offer.subject].isItem ? none : menu;
        });
        for (int action = 0; action < std::ssize(firstMenus); ++action) {
            if (firstMenus[action] == neverOffered && mayGainOffer(view, def, action))
                firstMenus[action] = none;
        }
    }
    return firstMenus;
}

} // namespace

void optimize(Ruleset& rules)
{
    const std::vector<KnownStat> stats = knownStats(rules);
    const KnownResults results = writeKernels(rules, stats);
    dropWhatDoesNothing(rules, results);
    fuseLoops(rules, results);
    dropIdleLifeRegeneration(rules, stats);
    specialiseChances(rules, stats);
    rules.isOptimized = true;
    const auto hasPhases = [](const FighterDef& fighter) { return !fighter.phases.empty(); };
    if (!rules.opening.anyDynamicStats && rules.eventKinds == 0 && rules.endings.empty()
        && std::none_of(rules.fighters.begin(), rules.fighters.end(), hasPhases))
        rules.opening.watched = alwaysCheck;

    bool offersMayEnd = rules.changesHeroes
        || std::any_of(rules.menus.begin(), rules.menus.end(),
                       [](const MenuDef& menu) { return menu.offeredWhen.present; });
    forEachTraitSetOf(rules, [&](const TraitSet& set) {
        for (const TraitDef& trait : set.ofKind(traitKind<content::GrantSkillTrait>))
            rules.actionsToBeGained.push_back(trait.subject);
        offersMayEnd = offersMayEnd || !set.ofKind(traitKind<content::PlainAttackTrait>).empty();
    });
    Journal journal{.keeps = false};
    Engine engine(rules, rules.opening, journal);
    for (int battler = 0; battler < engine.battlerCount(); ++battler) {
        updateTraitMasks(engine, battler);
        if (engine.battler(battler).hero && !offersMayEnd)
            rules.fighters[engine.battler(battler).fighter].firstMenus = firstMenusOf(engine, battler);
    }
}

} // namespace bw::battle
