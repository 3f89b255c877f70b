#include "engine/battle/compile.h"

#include "engine/battle/compile/lineup.h"
#include "engine/battle/optimize/optimize.h"
#include "engine/battle/rules/actions.h"
#include "engine/battle/rules/calls.h"
#include "engine/battle/rules/pools.h"
#include "engine/battle/turns/schedulers.h"
#include "engine/schema/text.h"

#include <fmt/format.h>

namespace bw::battle {
namespace {

// The named record, or the project's first.
template <class T>
const T* loadNamed(Compiler& compiler, const std::string& keyOrNumber)
{
    const content::Content& content = compiler.rules.content;
    const content::KindInfo& kind = content::info(T::kind);
    if (keyOrNumber.empty() && !content.first<T>()) {
        compiler.errors.push_back(
            {{std::string(kind.key)},
             fmt::format("The project has no {}, and a battle needs them.", schema::lowered(kind.plural))});
        return nullptr;
    }
    const auto record = content.lookUp(T::kind, keyOrNumber.empty() ? content.first<T>()->key : keyOrNumber);
    if (!record)
        compiler.errors.push_back(record.error());
    return record ? compiler.load<T>((*record)->key) : nullptr;
}

void compileOptions(Compiler& compiler, const content::Rules& options)
{
    Ruleset& rules = compiler.rules;
    compiler.enter({content::Kind::Rules, options.key});
    rules.turns = rules.setup.turns.value_or(options.turns);
    rules.scheduler = &schedulerFor(rules.turns);
    rules.maxTurns = rules.setup.maxTurns > 0 ? rules.setup.maxTurns : options.maxTurns;
    const bool usesGauges = content::info(rules.turns).usesGauges;
    rules.ownTurnUpkeep = options.ownTurnUpkeep && rules.turns != content::TurnSystem::Rounds;
    rules.stunStopsGauge = options.stunStopsGauge && usesGauges;
    rules.countsAtRoundEnd = options.countsAtRoundEnd
        && (rules.turns == content::TurnSystem::Rounds || (rules.stunStopsGauge && rules.ownTurnUpkeep));
    rules.casts = options.castTime && usesGauges && !rules.troop->hasField;
    rules.activeTime = content::info(rules.turns).runsInRealTime && options.menuTime == content::MenuTime::Active;
    rules.plansRounds = rules.turns == content::TurnSystem::Rounds && options.commands == content::Commands::BeforeRound
        && options.order != content::RoundOrder::Side && !rules.troop->hasField;
    rules.eventsAfterCommands = options.eventsAfterCommands && rules.plansRounds;
    rules.lifePool = compiler.index(options.life);
    rules.guard = compiler.index(options.guard);
    rules.speed = compiler.formula(options.speed, "speed");
    rules.turnOrder = compiler.formula(options.turnOrder, "turn_order");
    rules.fill = compiler.formula(options.fill, "fill");
    rules.gaugeStart = compiler.formula(options.gaugeStart, "gauge_start");
    rules.castTime = compiler.formula(options.castTime, "cast_time");
    rules.hitChance = compiler.formula(options.hitChance, "hit_chance");
    rules.evadeChance = compiler.formula(options.evadeChance, "evade_chance");
    rules.criticalChance = compiler.formula(options.criticalChance, "critical_chance");
    rules.targetWeight = compiler.formula(options.targetWeight, "target_weight");
    rules.moveRange = compiler.formula(options.moveRange, "move_range");
    rules.escapeChance = compiler.formula(options.escapeChance, "escape_chance");
    rules.experience = compiler.formula(options.experience, "experience");
    compiler.forEach(options.stages, "stages", [&](const content::DamageStage& stage) {
        rules.stages.push_back({stage.name, compiler.formula(stage.formula, "formula"), stage.applies});
    });
    compiler.addTraits(rules.traits, options.traits);
}

void addBuiltInRoutines(Ruleset& rules)
{
    rules.actionRoutine = 0;
    rules.fallRoutine = 2;
    rules.stopRoutine = 3;
    rules.failRoutine = 4;
    rules.code = {{applyAnnounceAction}, {applyBeginAction}, {applyFall}, {applyReturn}, {applyFailAction}};
}

void linkMenus(Ruleset& rules, int hero)
{
    FighterDef& def = rules.fighters[hero];
    if (def.menu == none) {
        def.menu = static_cast<int>(rules.menus.size());
        rules.menus.push_back(defaultMenu());
    }
    def.menus = {def.menu};
    for (std::size_t next = 0; next < def.menus.size(); ++next) {
        for (const EntryDef& entry : rules.menus[def.menus[next]].entries) {
            const bool seen = entry.hero == none ? !contains(entry.except, hero) : entry.hero == hero;
            if (entry.verb == Verb::OpenMenu && seen && !contains(def.menus, entry.subject))
                def.menus.push_back(entry.subject);
        }
    }
}

bool readsMoreThanStats(const Ruleset& rules, const Expression& expression)
{
    if (expression.program == none)
        return false;
    const formula::Program& program = rules.programs[expression.program].program;
    const auto isNoStat = [&rules](const formula::Input& input) { return input.operand.offset >= rules.row.pools; };
    return program.readsBeyond(formula::Bank::User)
        || std::any_of(program.inputs.begin(), program.inputs.end(), isNoStat);
}

void summarise(Ruleset& rules)
{
    const bool usesGauges = content::info(rules.turns).usesGauges;
    rules.hasDynamicFill = usesGauges && readsMoreThanStats(rules, rules.fill);
    for (int pool = 0; pool < std::ssize(rules.pools); ++pool) {
        rules.hasDynamicStats = rules.hasDynamicStats || readsMoreThanStats(rules, rules.pools[pool].maximum);
        if (rules.pools[pool].regeneration.present)
            rules.regeneratingPools.push_back(pool);
        if (rules.pools[pool].gainWhenHit.present)
            rules.poolsGainedWhenHit.push_back(pool);
    }
    for (int action = 0; action < std::ssize(rules.actions); ++action) {
        ActionDef& def = rules.actions[action];
        if (def.isItem)
            rules.items.push_back(action);
        def.hasRequirements =
            def.isItem || def.record->cooldown > 0 || !def.costs.empty() || !def.usableWhen.clauses.empty();
        def.hitChance = rules.hitChance;
        def.evadeChance = rules.evadeChance;
        def.criticalChance = rules.criticalChance;
    }
}

void compileAll(Compiler& compiler)
{
    Ruleset& rules = compiler.rules;
    rules.troop = loadNamed<content::Troop>(compiler, rules.setup.troop);
    rules.options = rules.troop ? loadNamed<content::Rules>(compiler, rules.troop->rules.key) : nullptr;
    if (!rules.options)
        return;
    rules.setup.troop = rules.troop->key;
    addBuiltInRoutines(rules);
    const Lineup lineup = reachParty(compiler);
    compileOptions(compiler, *rules.options);
    compileTroop(compiler, *rules.troop);
    compiler.compileQueued();

    // The bot is compiled last, so that it changes no other record's index, and so no event's hash.
    if (const auto* bot = rules.setup.bot.empty() ? nullptr : loadNamed<content::Bot>(compiler, rules.setup.bot)) {
        compiler.enter({content::Kind::Bot, bot->key});
        rules.botRules = compileAi(compiler, bot->ai);
        compiler.compileQueued();
    }
    for (const auto& [kind, keys] : {std::pair(content::Kind::State, &rules.setup.states),
                                     std::pair(content::Kind::Variable, &rules.setup.variables)}) {
        for (const std::string& key : *keys) {
            if (rules.content.find(kind, key))
                compiler.index({kind, key});
        }
    }
    compiler.compileQueued();
    compileOutfits(compiler);
    if (!compiler.errors.empty())
        return;
    for (const int hero : compiler.heroes)
        linkMenus(rules, hero);
    summarise(rules);
    buildOpening(compiler, lineup);
}

tl::expected<std::shared_ptr<Ruleset>, schema::Problems>
unoptimizedRuleset(const content::Content& content, const Setup& setup, ValidationCache& validationCache)
{
    auto rules = std::make_shared<Ruleset>();
    rules->content = content;
    rules->setup = setup;
    Compiler compiler(*rules, validationCache);
    compileAll(compiler);
    schema::Problems errors;
    for (schema::Problem& error : compiler.errors) {
        if (!contains(errors, error))
            errors.push_back(std::move(error));
    }
    if (!errors.empty())
        return tl::make_unexpected(std::move(errors));
    return rules;
}

} // namespace

tl::expected<RulesetPtr, schema::Problems> compile(const content::Content& content, const Setup& setup)
{
    ValidationCache fresh;
    return compile(content, setup, fresh);
}

tl::expected<RulesetPtr, schema::Problems> compile(const content::Content& content, const Setup& setup,
                                                   ValidationCache& validationCache)
{
    return unoptimizedRuleset(content, setup, validationCache).map([](const std::shared_ptr<Ruleset>& rules) {
        optimize(*rules);
        return RulesetPtr(rules);
    });
}

tl::expected<RulesetPtr, schema::Problems> compileUnoptimized(const content::Content& content, const Setup& setup)
{
    ValidationCache fresh;
    return unoptimizedRuleset(content, setup, fresh);
}

} // namespace bw::battle
