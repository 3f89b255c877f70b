#pragma once

// The records that one setup leads to, compiled: links are indexes, and formulas and steps are flat code. It never
// changes. Each definition points at its record, for names and art, and the ruleset keeps those records alive.

#include "engine/battle/model/battle_state.h"
#include "engine/battle/model/code.h"
#include "engine/battle/model/setup.h"
#include "engine/battle/model/trait_set.h"
#include "engine/content/content.h"
#include "engine/content/records/enemy.h"
#include "engine/content/records/hazard.h"
#include "engine/content/records/menu.h"
#include "engine/content/records/numbers.h"
#include "engine/content/records/troop.h"
#include "engine/content/rich_text.h"
#include "engine/grid/grid.h"

namespace bw::battle {

class Scheduler;

// Each battler's numbers are one row of BattleState::rows. These are the offsets of its parts. Row 0 is for "no
// battler", and is all NaN.
struct RowLayout {
    int pools = 0; // The stats come before this.
    int maxima = 0;
    int growth = 0;
    int variables = 0;
    std::ptrdiff_t size = 0;
};

struct PoolDef {
    const content::Pool* record = nullptr;
    Expression maximum;
    Expression start;
    Expression regeneration;
    Expression gainWhenHit;
};

struct VariableDef {
    const content::Variable* record = nullptr;
    int slot = none; // Its offset in a battler's row, if each battler has its own.
};

struct CostDef {
    Price::In in = Price::In::Pool;
    int subject = none;
    Expression amount; // A blank formula takes the pool's maximum.
    SelectorDef payer;
};

// A skill or an item.
struct ActionDef {
    const content::Usable* record = nullptr;
    bool isItem = false;
    bool consumed = false;
    bool listed = true;
    SelectorDef targets;
    std::vector<CostDef> costs;
    ConditionDef usableWhen;
    int element = none;
    int entry = none;
    int owner = none; // Index into Ruleset::reached.
    std::vector<int> tags;
    bool laysHazardOnArea = false;
    // For an AI's aim: the distance of its first push, if it has one, and whether steps follow a collision.
    Expression pushCells;
    bool pushCollides = false;

    bool hasRequirements = true; // It is an item, or has a cost, a cooldown or a condition.
    // The rules' formulas of these names. The optimiser may replace them with simpler ones that hold for this action.
    Expression hitChance;
    Expression evadeChance;
    Expression criticalChance;

    // It needs no charging, and its user keeps the turn.
    bool isFree() const { return record->turnCost == 0 && record->charge == 0; }
};

// Upkeep is what a state does as time passes: ticks and countdowns. Each moment for it has a bit.
constexpr std::uint32_t upkeepOn(content::Tick tick)
{
    return bit(tick);
}
constexpr std::uint32_t upkeepOn(content::Duration clock)
{
    return bit(clock) << 8U;
}
inline constexpr std::uint32_t upkeepOnDamage = 1U << 16U;

struct StateDef {
    const content::State* record = nullptr;
    Expression duration;
    Expression endsOnDamage;
    TraitSet traits;
    int onTick = none;
    int onExpiry = none;
    std::uint32_t upkeep = 0;
};

struct HazardDef {
    const content::Hazard* record = nullptr;
    ConditionDef affects;
    int onEnter = none;
    int onTurnEnd = none;
};

struct EntryDef {
    Verb verb = Verb::Use;
    enum class Role : std::uint8_t { Named, Attack, Guard } role = Role::Named;
    int subject = none; // An action or a menu.
    int hero = none; // The only fighter who sees this entry; none for everyone.
    std::vector<int> except; // If `hero` is none: the fighters who do not see it.
    std::string_view label;
    bool onlyIfLearnt = false;
    bool ownCosts = false;
    std::vector<CostDef> costs;
};

struct MenuDef {
    const content::Menu* record = nullptr; // Null for the default menu of a hero who has none.
    int pool = none; // The pool that pays, or for a limit menu the one that must be full.
    std::vector<EntryDef> entries;
    bool isLimit = false;
    bool setsCosts = false; // Some entry overrides its action's cost.
    bool listsLearnt = false;
    bool listsItems = false;
    int tag = none;
    Expression offeredWhen;
    std::vector<CostDef> wholePool; // What a limit menu charges unless an entry says otherwise.
};

// An AI rule, or an entry of a rotation.
struct AiRuleDef {
    int action = none; // None means the plain attack.
    content::Aim aim = content::Aim::Random;
    Expression score;
    Expression filter;
    ConditionDef condition;
    int priority = 0;
    Expression weight;
    int equalsLeft = 1; // How many rules from this one on have its priority.
    bool inRotation = false;
    int phase = none; // The phase in whose record it is written, by its place there; none for the enemy itself.
    int place = none; // In the list that it is written in; none if it is in no list.
};

struct PhaseDef {
    const content::Phase* record = nullptr;
    std::vector<AiRuleDef> ai; // Empty if the phase has neither rules nor a rotation.
    TraitSet traits;
    int entry = none;
};

struct DropDef {
    int item = none;
    int equipment = none;
    Expression chance;
};

struct LearningDef {
    int level = 0;
    int action = none;
};

// A class and a piece of equipment have more than their records only if Ruleset::changesHeroes.
struct ClassDef {
    const content::Class* record = nullptr;
    std::vector<std::vector<double>> curves; // By stat, and then by level from 1. Empty for a stat with no curve.
    std::vector<double> experienceForLevel;
    std::vector<LearningDef> learnings;
    TraitSet traits;
};

struct EquipmentDef {
    std::vector<std::pair<int, double>> stats;
    TraitSet traits;
};

// A hero at its level and in its equipment, or an enemy. One that is only mentioned, and never fights, has just its
// record.
struct FighterDef {
    const content::Fighter* record = nullptr;
    const content::Enemy* enemy = nullptr; // Null for a hero.
    int level = 1;
    std::vector<double> stats;
    TraitSet traits; // The traits from the project's rules, and then its own.
    int attack = none;
    std::vector<int> states;

    int menu = none;
    std::vector<int> menus; // Its root menu and every menu below that.
    // Set by the optimiser, for each action: the first menu that offers it, `neverOffered`, or none if that may change.
    std::vector<int> firstMenus;
    std::vector<LearningDef> learnings;
    std::vector<double> experienceForLevel; // From level 1 to the last that it can reach; empty without a class.
    std::vector<std::string> equipment;
    int heroClass = none;
    // Only if Ruleset::changesHeroes: `stats` without its class and equipment, which `traits` then leaves out too.
    std::vector<double> ownStats;

    std::vector<AiRuleDef> ai; // Highest priority first. A rotation stands before the rules of priority 0.
    std::vector<PhaseDef> phases; // Highest threshold first.
    std::vector<DropDef> drops;
    int recruit = none;
    Expression recruitChance;
};

struct MemberDef {
    const content::TroopMember* record = nullptr;
    int fighter = none;
    std::vector<int> shields;
};

enum class When : std::uint8_t {
    BattleStart,
    TurnStart,
    TurnEnd,
    Clock,
    Timer,
    BeforeAction,
    AfterAction,
    Life,
    Fall,
    Switch,
    Formula,
    BattleEnd,
};

struct EventDef {
    std::string_view name;
    schema::Path path;
    When when = When::BattleStart;
    content::Span span = content::Span::Once;
    int first = 0;
    int every = 0;
    std::int64_t frames = 0;
    int subject = none; // A variable, an action or a content::EndsIn.
    SelectorDef who;
    Expression amount;
    ConditionDef condition;
    int entry = none;
    const content::Trigger* trigger = nullptr;
    content::Quantifier holdsFor = content::Quantifier::Any;
};

struct EndingDef {
    When when = When::Formula; // Timer, TurnEnd, Fall or Formula.
    int subject = none; // A timer, or a number of turns.
    SelectorDef who;
    Expression formula;
    content::Result result = content::Result::Victory;
    content::Quantifier holdsFor = content::Quantifier::Any;
};

// A step that the stage performs: a wait, a signal, a question, or any of show_steps.h.
// Before its Cue or Question event comes one CueNumber or CueBattler event for each formula: first those embedded in
// its text, then its own formula fields in the order of its struct.
struct CueDef {
    const content::Step* step = nullptr;
    // The text around the embedded values. There is one more piece than there are values.
    std::vector<content::RichText> text;
    std::vector<Expression> values;
    std::vector<bool> isBattler;
    // A translation, or a text with plurals, to show in place of `text`. It names values by their `sources`, so they
    // are worked out in the same order in every language.
    std::string wording;
    std::vector<std::string> sources;
};

struct DamageStageDef {
    std::string_view name;
    Expression formula;
    content::Applies applies = content::Applies::Damage;
};

struct Reached {
    content::Kind kind = content::Kind::Hero;
    content::RecordPtr record;
};

// A shared event that steps call.
struct CalledEventDef {
    const content::SharedEvent* record = nullptr;
    int entry = none;
};

struct Ruleset {
    content::Content content; // The whole project, for its art and words.
    Setup setup; // As given, with its troop's key filled in.
    std::vector<Reached> reached;
    const content::Troop* troop = nullptr;
    const content::Rules* options = nullptr;

    content::TurnSystem turns = content::TurnSystem::Rounds;
    const Scheduler* scheduler = nullptr; // Runs that turn system.
    int maxTurns = 0;
    bool plansRounds = false;
    bool activeTime = false;
    bool countsAtRoundEnd = false;
    bool ownTurnUpkeep = false;
    bool casts = false;
    bool stunStopsGauge = false;
    bool eventsAfterCommands = false;

    std::vector<const content::Stat*> stats;
    std::vector<PoolDef> pools;
    std::vector<const content::Element*> elements;
    std::vector<VariableDef> variables;
    std::vector<StateDef> states;
    std::vector<ActionDef> actions;
    std::vector<MenuDef> menus;
    std::vector<FighterDef> fighters;
    std::vector<const content::Equipment*> equipment;
    std::vector<EquipmentDef> equipmentDefs;
    std::vector<std::string> emptiedSlots; // By steps.
    std::vector<ClassDef> classes;
    std::vector<MemberDef> members;
    std::vector<EventDef> events;
    std::vector<EndingDef> endings;
    std::vector<std::pair<int, double>> timers; // The timers that start with the battle, and their frames.
    std::vector<CueDef> cues;
    std::vector<AiRuleDef> botRules;
    grid::Grid field; // Empty if the troop has no field.
    std::vector<HazardDef> hazards;
    std::vector<int> fieldHazards; // The troop's own hazard on each cell, or none. Empty if it has none at all.

    int lifePool = none;
    int guard = none;
    TraitSet traits;
    std::vector<DamageStageDef> stages;
    Kernel damageStages; // All the stages that apply to damage, merged by the optimiser. Empty if they are not.
    Kernel healingStages;
    Expression speed;
    Expression turnOrder;
    Expression fill;
    Expression gaugeStart;
    Expression castTime;
    Expression hitChance;
    Expression evadeChance;
    Expression criticalChance;
    Expression targetWeight;
    Expression moveRange;
    Expression escapeChance;
    Expression experience;

    RowLayout row;
    std::vector<Instruction> code;
    std::vector<ProgramDef> programs;
    std::vector<SelectorDef> selectors;
    std::vector<ConditionDef> conditions;
    std::vector<CalledEventDef> calledEvents;
    std::vector<int> items; // Indexes into `actions`.
    std::vector<int> regeneratingPools;
    std::vector<int> poolsGainedWhenHit;
    std::vector<int> actionsToBeGained; // The skills that a step may teach or a trait may grant.
    std::vector<int> statsThatStepsChange;
    int actionRoutine = none;
    int fallRoutine = none;
    int stopRoutine = none; // Where a call jumps when its steps are interrupted.
    int failRoutine = none; // Where an action jumps when it is stopped before it begins.
    std::uint32_t eventKinds = 0;
    std::uint32_t upkeep = 0; // StateDef::upkeep of all the states together.
    bool hasDynamicStats = false; // A pool's maximum reads more than its battler's stats.
    bool hasDynamicFill = false; // The same for the gauge's fill.
    bool changesHeroes = false; // Some step may change a hero's class, level, equipment or skills.
    bool hasShields = false;
    bool hasCostsPaidByOthers = false; // Some action takes from the pool of a battler other than its user.
    bool isOptimized = false;

    BattleState opening; // The state that every battle starts from, before any roll.
};

using RulesetPtr = std::shared_ptr<const Ruleset>;

} // namespace bw::battle
