#include "engine/content/records/rules.h"

#include "engine/content/fields/tables.h"

namespace bw::content {

Type describe(const TurnSystem*)
{
    Type type = choiceOf({});
    for (const TurnSystemInfo& system : turnSystems)
        type.choices.push_back({system.key, system.label});
    return type;
}

static Type describe(const RoundOrder*)
{
    return choiceOf({{"speed", "By speed"}, {"list", "By list"}, {"side", "By side"}});
}
static Type describe(const Commands*)
{
    return choiceOf({{"before_round", "Before the round"}, {"at_each_place", "At each place"}});
}
static Type describe(const MenuTime*)
{
    return choiceOf({{"wait", "Waits"}, {"active", "Runs on"}});
}
static Type describe(const BothFall*)
{
    return choiceOf({{"defeat", "Defeat"}, {"victory", "Victory"}});
}
static Type describe(const Applies*)
{
    return choiceOf({{"damage", "damage"}, {"healing", "healing"}, {"both", "damage and healing"}});
}

static Type describe(const DamageStage*)
{
    return Table<DamageStage>("Stage")
        .sentence("{name} changes {applies} to {formula}")
        .field("name", &DamageStage::name, "Name", "Shown where a number is explained.")
        .look()
        .field("applies", &DamageStage::applies, "Applies to", "Other hits skip it.")
        .field("formula", &DamageStage::formula, "Formula", "The amount so far is called value.")
        .required()
        .scope(aboutAction | ReadsValue);
}

// The preview and the command line can use any turn system, so the other systems' options are hidden but still apply.
Type describe(const Rules*)
{
    return withNotes(
        recordTable<Rules>()
            .group("Turns")
            .field("turns", &Rules::turns, "Turn system", "Any troop runs under any of them.")
            .field("speed", &Rules::speed, "Speed",
                   "Orders rounds, and is what battlers bank in charge order. Such as a.agi.")
            .required()
            .scope(aboutUser)
            .field("order", &Rules::order, "Round order", "In rounds. By side, the player picks which hero goes next.")
            .field("commands", &Rules::commands, "Commands are chosen",
                   "In rounds. By side, and on a field, it is always at each place.")
            .field("fill", &Rules::fill, "Gauge fill", "Gained each frame in active time and conditional turns.")
            .required()
            .scope(aboutUser)
            .unit("a frame")
            .field("menu_time", &Rules::menuTime, "In menus, time",
                   "In active time: whether gauges go on filling while a menu is open.")
            .field("frames_per_turn", &Rules::framesPerTurn, "Length of a battle turn",
                   "On the clock, which has 60 frames a second.")
            .range(1, 36000)
            .unit("frames")
            .field("turn_order", &Rules::turnOrder, "Speed in a round",
                   "Rolled as each round is dealt. It may read the chosen skill's priority.")
            .blank("Speed + priority")
            .scope(aboutUser | ReadsHit)
            .rare()
            .field("full_gauge", &Rules::fullGauge, "Full gauge", "A battler acts on reaching it.")
            .range(1, schema::maxNumber)
            .rare()
            .field("gauge_start", &Rules::gaugeStart, "Gauges start at",
                   "How full each gauge is at first, unless one side is surprised.")
            .unit("%")
            .required()
            .scope(aboutUser)
            .rare()
            .field("battle_speed", &Rules::battleSpeed, "Battle speed", "Scales every fill.")
            .range(1, 10000)
            .unit("%")
            .rare()
            .field("counts_at_round_end", &Rules::countsAtRoundEnd, "Durations count by rounds",
                   "In rounds. Buffs, and states counted in own turns, count down as a round ends, and run out after "
                   "their holder's next place.")
            .rare()
            .field("own_turn_upkeep", &Rules::ownTurnUpkeep, "Upkeep on own turns",
                   "Outside rounds. A battler regenerates, and its states tick and count battle turns, as its own turn "
                   "starts.")
            .rare()
            .field("cast_time", &Rules::castTime, "Casting time",
                   "With gauges, the share of a gauge that passes between choosing and acting. How far the chosen "
                   "skills' priorities are below 0 is called value.")
            .unit("%")
            .blank("None")
            .scope(aboutUser | ReadsValue)
            .rare()
            .field("turn_follows_enemies", &Rules::turnFollowsEnemies, "Battle turns follow the enemies",
                   "With gauges, a battle turn ends whenever the quickest enemy begins a turn of its own.")
            .rare()
            .field("stun_stops_gauge", &Rules::stunStopsGauge, "Restrictions empty the gauge",
                   "With gauges. It stays empty while the battler cannot act, though its states still run out.")
            .rare()
            .field("events_after_commands", &Rules::eventsAfterCommands, "A turn's events follow its commands",
                   "In rounds, no event runs until everyone has chosen and the order is dealt.")
            .rare()
            .field("events_before_upkeep", &Rules::eventsBeforeUpkeep, "A turn's last events come before upkeep",
                   "Events for the end of a turn run before regeneration and ticks, and not after them.")
            .rare()
            .field("triggers_hold", &Rules::triggersHold, "Triggers hold",
                   "An event for a turn may run at any time in it, events take turns in the order of their list, and "
                   "one that runs every time repeats for as long as its trigger holds.")
            .rare()
            .field("forced_actions_are_turns", &Rules::forcedActionsAreTurns, "Forced actions are turns",
                   "One that takes a place also ends the turn in progress, and empties its user's gauge. Between "
                   "rounds, it is followed by the end of a round.")
            .rare()
            .field("forced_actions_pause_durations", &Rules::forcedActionsPauseDurations,
                   "Forced actions pause durations",
                   "Nothing counts down at the end of a battle turn in which a forced action took a place.")
            .rare()
            .group("Basics")
            .field("life", &Rules::life, "Life pool", "A battler falls when it is empty.")
            .required()
            .field("attack", &Rules::attack, "Plain attack", "For battlers that name none of their own.")
            .blank("None")
            .field("guard", &Rules::guard, "Guard", "The skill behind the Guard command.")
            .blank("None")
            .field("menu", &Rules::menu, "Root menu", "For heroes who have none of their own or their class's.")
            .blank("Attack, guard, escape")
            .field("traits", &Rules::traits, "Everyone's traits", "Every battler has these.")
            .each("trait")
            .field("target_weight", &Rules::targetWeight, "Target weight",
                   "How likely a is to be drawn as a random target.")
            .required()
            .scope(aboutUser)
            .rare()
            .field("priority_window", &Rules::priorityWindow, "AI priorities drawn from",
                   "Counted down from the highest usable rule's. With 3, the weights of the top three priorities count "
                   "3, 2 and 1 times.")
            .range(1, 999)
            .rare()
            .field("aims_late", &Rules::aimsLate, "Random aims are late",
                   "They are drawn as the action goes off. An action that finds no target is paid for and wasted.")
            .rare()
            .field("even_confusion", &Rules::evenConfusion, "Confusion is even",
                   "The confused pick a side at even odds, and may hit themselves. The charmed use only their plain "
                   "attack, and still cover their own side.")
            .rare()
            .field("confusion_hits_one", &Rules::confusionHitsOne, "The confused hit one target",
                   "Whatever its skill's targets are, a battler who takes no orders draws just one.")
            .rare()
            .field("line_size", &Rules::lineSize, "Heroes in the line",
                   "One who joins a full line waits in reserve, and steps in when another leaves. 0 is no limit.")
            .range(0, maxBattlers)
            .rare()
            .field(
                "finishes_actions", &Rules::finishesActions, "Actions always finish",
                "A skill that has gone off makes all of its strikes, even if a counter or a reaction fells its user.")
            .rare()
            .field(
                "keeps_plans", &Rules::keepsPlans, "Plans are kept",
                "What was chosen before the round goes off, even if its AI rule no longer holds or its hero no longer "
                "has it on a menu. Enemies may plan more than they can pay for.")
            .rare()
            .field("buff_percent", &Rules::buffPercent, "A buff stage is worth",
                   "The share of a stat that each stage adds or takes away.")
            .range(0, 1000)
            .unit("%")
            .rare()
            .field("buff_limit", &Rules::buffLimit, "Most buff stages",
                   "How far buffs can pile up on one stat, up or down.")
            .range(1, 99)
            .rare()
            .unit("stages")
            .field("move_range", &Rules::moveRange, "Move range", "How far a battler can walk in one turn on a field.")
            .unit("cells")
            .required()
            .scope(aboutUser)
            .rare()
            .group("Damage")
            .field("hit_chance", &Rules::hitChance, "Hit chance",
                   "How likely a skill is not to miss. The user is a, and the target b.")
            .unit("%")
            .required()
            .field("evade_chance", &Rules::evadeChance, "Evade chance",
                   "How likely the target, b, is to dodge a skill that did not miss.")
            .unit("%")
            .required()
            .field("misses_allies", &Rules::missesAllies, "Allies can be missed",
                   "The hit and evade chances also count for a skill on its user or an ally. Off, only the skill's own "
                   "accuracy does.")
            .rare()
            .field("intercepts_allies", &Rules::interceptsAllies, "Allies are countered and covered",
                   "Counters and covers also answer a skill from their own side, even one that heals.")
            .rare()
            .field("critical_chance", &Rules::criticalChance, "Critical chance", "For skills that can be critical.")
            .unit("%")
            .required()
            .field("stages", &Rules::stages, "Damage stages",
                   "Each hit passes through these in order, and is then rounded.")
            .each("stage")
            .field("timed_presses", &Rules::timedPresses, "Timed presses",
                   "Off, every Timed press step takes the fixed result, for players and bots alike.")
            .rare()
            .field("fixed_press", &Rules::fixedPress, "Fixed result",
                   "What a timed press counts as for a player who has turned them off.")
            .rare()
            .group("Ending")
            .field("escape_chance", &Rules::escapeChance, "Escape chance", "Each failed try adds one to escapeTries.")
            .unit("%")
            .required()
            .scope(aboutUser)
            .field("experience", &Rules::experience, "Experience",
                   "What the hero a gains. The fallen enemies' total is called value.")
            .required()
            .scope(aboutUser | ReadsValue)
            .field("reserve_gains_experience", &Rules::reserveGainsExperience, "The reserve gains experience",
                   "Heroes in reserve gain it too, unless they have fallen.")
            .rare()
            .field("events_before_ending", &Rules::eventsBeforeEnding, "Events before the ending",
                   "Events may answer a last blow before the ending is tested.")
            .field("both_fall", &Rules::bothFall, "If both sides fall",
                   "The result when the last hero and the last enemy fall together.")
            .field("max_turns", &Rules::maxTurns, "Stalemate after",
                   "A battle that lasts this long ends with no winner.")
            .range(1, 100000)
            .unit("turns"));
}

} // namespace bw::content
