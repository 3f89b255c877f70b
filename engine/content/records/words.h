#pragma once

#include "engine/content/fields/record.h"

namespace bw::content {

// The words that the stage and the log show, so that a project can change or translate them. A word in braces is a
// placeholder that the battle fills in.
struct Words {
    std::string move = "Move";
    std::string endTurn = "End turn";
    std::string escape = "Escape";
    std::string giveWay = "Let {target} act";
    std::string money = "Gold";

    std::string miss = "Miss";
    std::string evade = "Evaded";
    std::string critical = "Critical";
    std::string weak = "Weak";
    std::string resist = "Resisted";
    std::string block = "Blocked";
    std::string pressNow = "Press!";
    std::string pressMiss = "Mistimed";
    std::string pressGood = "Good";
    std::string pressPerfect = "Perfect";
    std::string reflect = "Reflect";
    std::string cover = "Cover";
    std::string counter = "Counter: {name}";
    std::string interrupt = "Interrupted";
    std::string extraTurn = "Extra turn";
    std::string lostTurn = "Turn lost";
    std::string hastened = "Hastened";
    std::string delayed = "Delayed";
    std::string acting = "acting";
    std::string reserve = "reserve";
    std::string fallen = "fallen";
    std::string namesake = "{name} {letter}";
    std::string pickCell = "Choose a cell";
    std::string confirm = "OK";
    std::string preEmptive = "Pre-emptive strike!";
    std::string ambush = "Ambush!";

    std::string turnsLeft = "Turns left: {amount}";
    std::string secondsLeft = "{amount} s left";
    std::string noStates = "No states";
    std::string weakTo = "Weak to {name}";
    std::string resistsElement = "Resists {name}";
    std::string neutralTo = "Not weak to {name}";
    std::string nothingKnown = "No weakness found yet";
    std::string statIsUp = "{name} is raised";
    std::string statIsDown = "{name} is lowered";
    std::string outOfControl = "Takes no orders";
    std::string hurtsEachTurn = "Hurts each turn";
    std::string healsEachTurn = "Heals each turn";
    std::string actsOnExpiry = "Takes effect when it runs out";
    std::string sealsSkills = "Some skills are sealed";
    std::string strikesBack = "Strikes back";
    std::string turnsBack = "Turns skills back";
    std::string coversAllies = "Covers allies";
    std::string mayActAgain = "May act again";
    std::string beyondAim = "Cannot be aimed at";
    std::string changesHits = "Changes the hits that it takes";

    std::string victory = "Victory";
    std::string gameOver = "Game over";
    std::string storyLoss = "Defeated, but the story goes on";
    std::string escaped = "The party got away";
    std::string aborted = "The battle is broken off";
    std::string stalemate = "Stalemate";
    std::string playAgain = "Play again";
    std::string otherBattle = "Choose another battle";
    std::string quit = "Quit";
    std::string gainsExperience = "{target} gains {amount} experience";
    std::string sharedExperience = "Each hero gains {amount} experience";
    std::string level = "Lv {value}";
    std::string experience = "+{amount} EXP";
    std::string levelsUp = "{target} reaches level {value}";
    std::string learns = "{target} learns {name}";
    std::string partyGains = "The party gains {amount} × {name}";
    std::string partyLoses = "The party gives up {amount} × {name}";
    std::string moneyGained = "The party gains {amount} {name}";
    std::string moneyLost = "The party gives up {amount} {name}";
    std::string recruited = "{name} joins the party";

    std::string howToWalk = "Walk with the arrow keys, or click where to go";
    std::string howToWalkByTouch = "Tap where to go";
    std::string rests = "The party rests, and is fresh again";
    std::string noWay = "There is no way there";
    std::string goalReached = "Journey's end";
    std::string walkTally = "Fights: {amount} · Steps: {value}";
    std::string tryAgain = "Try the fight again";
    std::string fromLastRest = "Go on from the last rest";
    std::string fromStart = "Go on from the start";
    std::string startOver = "Start over: {name}";

    std::string party = "Party";
    std::string partyKey = "Party (I)";
    std::string close = "Back";
    std::string equip = "Equip";
    std::string useSkill = "Use a skill";
    std::string useItem = "Use an item";
    std::string swapPlaces = "Swap places";
    std::string takeOff = "Take off {name}";
    std::string inReserve = "Reserve";
    std::string nothingToChoose = "There is nothing to choose";
    std::string cannotWear = "{actor} cannot use this";
    std::string notBetweenFights = "It can only be used in a fight";
    std::string noEffect = "It would have no effect";
    std::string nobodyStands = "Someone in the line must be able to fight";

    std::string cannotPay = "Costs {amount} {name}; {actor} has {value}";
    std::string partyCannotPay = "Costs {amount} {name}; the party has {value}";
    std::string costUnmet = "Its cost can no longer be paid";
    std::string coolingDown = "Turns until it is ready: {amount}";
    std::string sealed = "It is sealed";
    std::string conditionFails = "It cannot be used now";
    std::string noTarget = "There is no target for it";
    std::string outOfReach = "Out of reach";
    std::string outOfSight = "Out of sight";
    std::string noEscape = "There is no escape";
    std::string alreadyMoved = "Already moved this turn";
    std::string alreadyActed = "Already acted this turn";
    std::string emptyMenu = "There is nothing in it";
    std::string notOffered = "No menu offers it";
    std::string badTarget = "That target cannot be chosen";
    std::string badAnswer = "That is not one of the answers";
    std::string notAwaited = "It is not the moment to choose";
    std::string cannotAct = "Unable to act";

    std::string battleStarts = "The battle begins";
    std::string passes = "{actor} waits";
    std::string losesTurn = "{actor} cannot act";
    std::string charges = "{actor} starts charging {name}";
    std::string uses = "{actor} uses {name}";
    std::string counters = "{actor} counters with {name}";
    std::string fails = "{actor} cannot use {name}. {reason}";
    std::string isInterrupted = "{target} is interrupted and loses {name}";
    std::string pays = "{target} pays {amount} {name}";
    std::string misses = "{actor} misses {target}";
    std::string evades = "{target} evades";
    std::string reflects = "{actor} reflects it back at {target}";
    std::string covers = "{actor} covers {target}";
    std::string takesDamage = "{target} takes {amount} damage";
    std::string losesPool = "{target} loses {amount} {name}";
    std::string recovers = "{target} recovers {amount} {name}";
    std::string blocks = "The hit on {target} is blocked";
    std::string poolBecomes = "{target} now has {value} {name}";
    std::string gainsState = "{target} is under {name}";
    std::string stacksState = "{target} is under {name} ×{amount}";
    std::string losesState = "{target} is no longer under {name}";
    std::string stateActs = "{name} acts on {target}";
    std::string resistsState = "{target} resists {name}";
    std::string statRises = "{target}'s {name} rises";
    std::string statFalls = "{target}'s {name} falls";
    std::string statReturns = "{target}'s {name} is back to normal";
    std::string grows = "{target}'s {name} changes by {change} for good";
    std::string falls = "{target} falls";
    std::string revives = "{target} is back up";
    std::string appears = "{target} enters the battle";
    std::string noRoom = "There is no room for {name}";
    std::string battleIsFull = "There is no room for {name}: a battle holds {amount} at most";
    std::string replaces = "{target} steps in for {actor}";
    std::string leaves = "{target} leaves the battle";
    std::string stepsBack = "{target} steps back into reserve";
    std::string transforms = "{target} becomes {name}";
    std::string entersPhase = "{target} enters a new phase: {name}";
    std::string moves = "{actor} moves to column {column}, row {row}";
    std::string isPushed = "{actor} is pushed to column {column}, row {row}";
    std::string hazardLaid = "{name} covers the ground";
    std::string hazardEnds = "{name} is gone";
    std::string hazardActs = "{target} is in {name}";
    std::string equips = "{target} equips {name}";
    std::string unequips = "{target} takes off {name}";
    std::string changesClass = "{target} is now a {name}";
    std::string changesLevel = "{target} is now at level {value}";
    std::string forgets = "{target} forgets {name}";
    std::string gainsTurns = "{target} gains a turn";
    std::string spendsTurns = "{target} gives up a turn";
    std::string comesSooner = "{target}'s turn comes sooner";
    std::string comesLater = "{target}'s turn is delayed";
    std::string timerStarts = "{name} runs from {value}";
    std::string timerStops = "{name} stops at {value}";
    std::string eventRuns = "Event: {name}";
    std::string escapeFails = "{actor} could not get away";
    std::string says = "{target}: {text}";
    std::string answers = "Answer: {text}";
    std::string signalSent = "Signal: {name} {value}";
    std::string amountOf = "{amount} {name}";

    std::string options = "Options";
    std::string optionsHint = "Options: O, or Start";
    std::string soundOn = "Sound: on";
    std::string soundOff = "Sound: off";
    std::string sequencesNormal = "Sequences: normal";
    std::string sequencesFast = "Sequences: fast";
    std::string sequencesOff = "Sequences: off";
    std::string pressesOn = "Timed presses: on";
    std::string pressesOff = "Timed presses: off";
    std::string reducedMotionOn = "Reduced motion: on";
    std::string reducedMotionOff = "Reduced motion: off";
    std::string languageOption = "Language: {name}";
    std::string saveReplay = "Save a replay";
    std::string saveReplayButton = "Save replay";
    std::string runButton = "Run";
    std::string inspectButton = "Inspect";
    std::string battlesButton = "Battles";
    std::string logButton = "Log";
    std::string fullScreenButton = "Full screen";
    std::string stageLabel = "The battle";
    std::string keysHint = "Arrows choose · Enter confirms · Esc goes back · I inspects · R runs away";
    std::string touchHint = "Tap to look, and again to choose · Tap a battler to inspect";
    std::string padHint = "A confirms · B goes back · Y inspects · LB runs away";
    std::string gameChanged = "The game has changed since you left it, so it cannot carry on from there.";

    Translations translations;
};

schema::Type describe(const Words*);

// Calls `group(title)` for each section of the form, and `word` or `rare` with (key, member, label, help) for each
// word. A rare word is folded away until asked for. The list is here so that a new word changes only this file.
template <class Group, class Word, class Rare>
void listWords(Group group, Word word, Rare rare)
{
    group("Commands");
    word("move", &Words::move, "Move", "The command that walks on a field.");
    word("end_turn", &Words::endTurn, "End turn", "The command that passes.");
    word("escape", &Words::escape, "Escape", "The command that runs away.");
    word("give_way", &Words::giveWay, "Give way", "The command that lets another hero go first. Fills in {target}.");
    word("money", &Words::money, "Money", "The name of the party's money.");

    group("On the stage");
    word("miss", &Words::miss, "Miss", "Floats over a target that was missed.");
    word("evade", &Words::evade, "Evaded", "Floats over a target that dodged.");
    word("critical", &Words::critical, "Critical", "Floats over a critical hit.");
    word("weak", &Words::weak, "Weak", "Floats over a hit on a weakness.");
    word("resist", &Words::resist, "Resisted", "Floats over a resisted hit or state.");
    word("block", &Words::block, "Blocked", "Floats over a hit that was cancelled.");
    word("press_now", &Words::pressNow, "Timed press", "Stands by the ring that closes before a timed press.");
    word("press_miss", &Words::pressMiss, "Mistimed press", "Floats after a timed press that was early or late.");
    word("press_good", &Words::pressGood, "Good press", "Floats after a timed press that was near the moment.");
    word("press_perfect", &Words::pressPerfect, "Perfect press", "Floats after a timed press that was right on it.");
    word("reflect", &Words::reflect, "Reflect", "Floats over a battler who returns a skill.");
    word("cover", &Words::cover, "Cover", "Floats over a battler who takes another's hit.");
    word("counter", &Words::counter, "Counter", "The banner of a counterattack. Fills in {name}.");
    word("interrupt", &Words::interrupt, "Interrupted", "Floats over a battler whose charge is broken.");
    word("extra_turn", &Words::extraTurn, "Extra turn", "Floats over a battler who gains a turn.");
    word("lost_turn", &Words::lostTurn, "Turn lost", "Floats over a battler who loses a turn.");
    word("hastened", &Words::hastened, "Hastened", "Floats over a battler whose turn comes sooner.");
    word("delayed", &Words::delayed, "Delayed", "Floats over a battler whose turn comes later.");
    word("acting", &Words::acting, "Acting", "In the turn bar, under whoever is acting.");
    word("reserve", &Words::reserve, "Reserve", "Marks a target who waits in reserve.");
    word("fallen", &Words::fallen, "Fallen", "Marks a target who has fallen.");
    word("namesake", &Words::namesake, "Namesake", "Tells two of one name apart. Fills in {name} and {letter}.");
    word("pick_cell", &Words::pickCell, "Choose a cell", "Asks where to move or aim on a field.");
    word("confirm", &Words::confirm, "Confirm", "The button under a number that is asked for.");
    word("pre_emptive", &Words::preEmptive, "Pre-emptive strike", "Opens a battle in which the heroes go first.");
    word("ambush", &Words::ambush, "Ambush", "Opens a battle in which the enemies go first.");

    group("Inspecting a battler");
    word("turns_left", &Words::turnsLeft, "Turns left", "Beside a state or a buff. Fills in {amount}.");
    word("seconds_left", &Words::secondsLeft, "Seconds left",
         "Beside a state that is counted in frames. Fills in {amount}.");
    word("no_states", &Words::noStates, "No states", "For a battler that is under none.");
    word("weak_to", &Words::weakTo, "Weak to", "An element that was found to hurt more. Fills in {name}.");
    word("resists_element", &Words::resistsElement, "Resists",
         "An element that was found to hurt less. Fills in {name}.");
    word("neutral_to", &Words::neutralTo, "Not weak to",
         "An element that was tried, and made no difference. Fills in {name}.");
    word("nothing_known", &Words::nothingKnown, "Nothing known", "For an enemy that no element has hit.");
    rare("stat_is_up", &Words::statIsUp, "Stat raised", "For a state with no description. Fills in {name}.");
    rare("stat_is_down", &Words::statIsDown, "Stat lowered", "For a state with no description. Fills in {name}.");
    rare("out_of_control", &Words::outOfControl, "Out of control",
         "For a state with no description, which chooses its holder's actions.");
    rare("hurts_each_turn", &Words::hurtsEachTurn, "Hurts",
         "For a state with no description, which deals damage as it ticks.");
    rare("heals_each_turn", &Words::healsEachTurn, "Heals",
         "For a state with no description, which heals as it ticks.");
    rare("acts_on_expiry", &Words::actsOnExpiry, "Acts on expiry",
         "For a state with no description, which has steps on expiry.");
    rare("seals_skills", &Words::sealsSkills, "Seals", "For a state with no description, which seals skills.");
    rare("strikes_back", &Words::strikesBack, "Counters", "For a state with no description, which counters.");
    rare("turns_back", &Words::turnsBack, "Reflects", "For a state with no description, which reflects.");
    rare("covers_allies", &Words::coversAllies, "Covers", "For a state with no description, which covers.");
    rare("may_act_again", &Words::mayActAgain, "Extra action",
         "For a state with no description, which gives more actions.");
    rare("beyond_aim", &Words::beyondAim, "Untargetable", "For a state with no description, which hides its holder.");
    rare("changes_hits", &Words::changesHits, "Changes hits taken",
         "For a state with no description, which reacts before a hit.");

    group("Endings");
    word("victory", &Words::victory, "Victory", "The title of a won battle.");
    word("game_over", &Words::gameOver, "Game over", "The title of a lost battle.");
    word("story_loss", &Words::storyLoss, "Story loss", "The title of a loss that play continues from.");
    word("escaped", &Words::escaped, "Escaped", "The title of a battle that the party ran from.");
    word("aborted", &Words::aborted, "Aborted", "The title of a battle that was stopped.");
    word("stalemate", &Words::stalemate, "Stalemate", "The title of a battle that nobody could win.");
    word("play_again", &Words::playAgain, "Play again", "In the player, after a battle.");
    word("other_battle", &Words::otherBattle, "Another battle", "In the player, after a battle.");
    word("quit", &Words::quit, "Quit", "In the player, after a battle.");
    word("gains_experience", &Words::gainsExperience, "Experience",
         "Shown when a hero gains experience. Fills in {target} and {amount}.");
    word("shared_experience", &Words::sharedExperience, "Equal experience",
         "Shown when all heroes gain the same experience. Fills in {amount}.");
    word("level", &Words::level, "Level", "Beside a hero's experience bar. Fills in {value}.");
    word("experience", &Words::experience, "Experience won", "Beside a hero's experience bar. Fills in {amount}.");
    word("levels_up", &Words::levelsUp, "Level up", "Shown when a hero gains a level. Fills in {target} and {value}.");
    word("learns", &Words::learns, "Skill learnt", "Shown when a hero learns a skill. Fills in {target} and {name}.");
    word("party_gains", &Words::partyGains, "Items gained",
         "Shown when the party gets items. Fills in {amount} and {name}.");
    word("party_loses", &Words::partyLoses, "Items lost",
         "Shown when the party loses items. Fills in {amount} and {name}.");
    word("money_gained", &Words::moneyGained, "Money gained",
         "Shown when the party gets money. Fills in {amount} and {name}.");
    word("money_lost", &Words::moneyLost, "Money lost",
         "Shown when the party loses money. Fills in {amount} and {name}.");
    word("recruited", &Words::recruited, "Recruit", "Shown when a hero joins the party. Fills in {name}.");

    group("On a route");
    word("how_to_walk", &Words::howToWalk, "How to walk", "Shown until the first step.");
    word("how_to_walk_by_touch", &Words::howToWalkByTouch, "How to walk by touch",
         "Takes its place on a touch screen.");
    word("rests", &Words::rests, "Rest", "Shown when the party steps on a rest.");
    word("no_way", &Words::noWay, "No way", "Shown after a click on a cell that cannot be reached.");
    word("goal_reached", &Words::goalReached, "Goal", "The title of a finished route.");
    word("walk_tally", &Words::walkTally, "Tally", "Under that title. Fills in {amount} fights and {value} steps.");
    word("try_again", &Words::tryAgain, "Retry", "Offered after a defeat.");
    word("from_last_rest", &Words::fromLastRest, "From the last rest", "Offered after a defeat.");
    word("from_start", &Words::fromStart, "From the start", "Takes its place if the party has not rested yet.");
    word("start_over", &Words::startOver, "Start over",
         "In the player, for a route that was left part way. Fills in {name}.");

    group("The party screen");
    word("party", &Words::party, "Party", "The screen's title, and the button that opens it.");
    word("party_key", &Words::partyKey, "Party, with its key", "The button, where there is a keyboard.");
    word("close", &Words::close, "Back", "The button that goes back.");
    word("equip", &Words::equip, "Equip", "A hero's command.");
    word("use_skill", &Words::useSkill, "Use a skill", "A hero's command.");
    word("use_item", &Words::useItem, "Use an item", "A hero's command.");
    word("swap_places", &Words::swapPlaces, "Swap places", "A hero's command, for the order and the reserve.");
    word("take_off", &Words::takeOff, "Take off", "A line among the equipment. Fills in {name}.");
    word("in_reserve", &Words::inReserve, "In reserve", "Beside a hero who waits behind the line.");
    word("nothing_to_choose", &Words::nothingToChoose, "Empty list", "For a command whose list is empty.");
    word("cannot_wear", &Words::cannotWear, "Cannot equip",
         "For equipment that is meant for others. Fills in {actor}.");
    word("not_between_fights", &Words::notBetweenFights, "Only in a fight",
         "For a skill or an item that the party screen refuses.");
    word("no_effect", &Words::noEffect, "No effect", "For a skill or an item that would change nothing.");
    word("nobody_stands", &Words::nobodyStands, "Nobody left",
         "For a swap that would leave only the fallen in the line.");

    group("Why a choice is refused");
    rare("cannot_pay", &Words::cannotPay, "Too little in a pool",
         "Shown when a battler cannot pay a cost. Fills in {amount}, {name}, {actor} and {value}.");
    rare("party_cannot_pay", &Words::partyCannotPay, "Too few items or too little money",
         "Shown when the party cannot pay a cost. Fills in {amount}, {name} and {value}.");
    rare("cost_unmet", &Words::costUnmet, "Cost unmet", "For an action that was chosen while it could be paid for.");
    rare("cooling_down", &Words::coolingDown, "Cooling down",
         "Shown when a skill is not ready yet. Fills in {amount}.");
    rare("sealed", &Words::sealed, "Sealed", "The skill is sealed by a trait.");
    rare("condition_fails", &Words::conditionFails, "Condition fails", "For a skill that gives no reason of its own.");
    rare("no_target", &Words::noTarget, "No target", "Nobody can be aimed at.");
    rare("out_of_reach", &Words::outOfReach, "Out of reach", "The target or the cell is too far away.");
    rare("out_of_sight", &Words::outOfSight, "Out of sight", "Blocked terrain hides the target or the cell.");
    rare("no_escape", &Words::noEscape, "No escape", "The troop cannot be run from.");
    rare("already_moved", &Words::alreadyMoved, "Already moved", "A turn holds one move.");
    rare("already_acted", &Words::alreadyActed, "Already acted", "A turn holds one action.");
    rare("empty_menu", &Words::emptyMenu, "Empty menu", "The menu has no lines.");
    rare("not_offered", &Words::notOffered, "Not offered", "None of the hero's menus holds the skill or item.");
    rare("bad_target", &Words::badTarget, "Wrong target", "The target is not one that the skill allows.");
    rare("bad_answer", &Words::badAnswer, "Wrong answer", "The answer is out of range.");
    rare("not_awaited", &Words::notAwaited, "Wrong moment", "It is someone else's turn.");
    rare("cannot_act", &Words::cannotAct, "Cannot act", "A state has taken the turn.");

    group("The log");
    rare("battle_starts", &Words::battleStarts, "Battle starts", "The first line of the log.");
    rare("passes", &Words::passes, "Pass", "Shown when a battler does nothing. Fills in {actor}.");
    rare("loses_turn", &Words::losesTurn, "Turn taken by a state",
         "Shown when a state costs a battler its turn. Fills in {actor}.");
    rare("charges", &Words::charges, "Charge", "Shown when a battler starts charging. Fills in {actor} and {name}.");
    rare("uses", &Words::uses, "Action", "Shown when a skill or an item is used. Fills in {actor} and {name}.");
    rare("counters", &Words::counters, "Counterattack",
         "Shown when a battler strikes back. Fills in {actor} and {name}.");
    rare("fails", &Words::fails, "Action fails",
         "Shown when an action cannot go off. Fills in {actor}, {name} and {reason}.");
    rare("is_interrupted", &Words::isInterrupted, "Charge broken",
         "Shown when a charging skill is lost. Fills in {target} and {name}.");
    rare("pays", &Words::pays, "Cost paid",
         "Shown when a battler pays from a pool. Fills in {target}, {amount} and {name}.");
    rare("misses", &Words::misses, "Target missed", "Shown when a skill misses. Fills in {actor} and {target}.");
    rare("evades", &Words::evades, "Target dodges", "Shown when a skill is evaded. Fills in {target}.");
    rare("reflects", &Words::reflects, "Skill returned",
         "Shown when a skill is reflected. Fills in {actor} and {target}.");
    rare("covers", &Words::covers, "Hit taken for another",
         "Shown when a battler covers an ally. Fills in {actor} and {target}.");
    rare("takes_damage", &Words::takesDamage, "Damage",
         "Shown when a battler loses life. Fills in {target} and {amount}.");
    rare("loses_pool", &Words::losesPool, "Damage to another pool",
         "Shown when a hit takes from a pool that is not life. Fills in {target}, {amount} and {name}.");
    rare("recovers", &Words::recovers, "Healing",
         "Shown when a pool is healed. Fills in {target}, {amount} and {name}.");
    rare("blocks", &Words::blocks, "Hit cancelled", "Shown when a reaction stops a hit. Fills in {target}.");
    rare("pool_becomes", &Words::poolBecomes, "Pool set",
         "Shown when a step sets a pool outright. Fills in {target}, {value} and {name}.");
    rare("gains_state", &Words::gainsState, "State added",
         "Shown when a battler gains a state. Fills in {target} and {name}.");
    rare("stacks_state", &Words::stacksState, "State stacked",
         "Shown when a state's stacks change. Fills in {target}, {name} and {amount}.");
    rare("loses_state", &Words::losesState, "State removed", "Shown when a state ends. Fills in {target} and {name}.");
    rare("state_acts", &Words::stateActs, "State ticks or expires",
         "Shown when a state runs its steps. Fills in {target} and {name}.");
    rare("resists_state", &Words::resistsState, "State resisted",
         "Shown when a state fails to land. Fills in {target} and {name}.");
    rare("stat_rises", &Words::statRises, "Buff", "Shown when a buff raises a stat. Fills in {target} and {name}.");
    rare("stat_falls", &Words::statFalls, "Debuff", "Shown when a buff lowers a stat. Fills in {target} and {name}.");
    rare("stat_returns", &Words::statReturns, "Buff ends",
         "Shown when a stat goes back to normal. Fills in {target} and {name}.");
    rare("grows", &Words::grows, "Stat grows",
         "Shown when a stat changes for good. Fills in {target}, {name} and {change}.");
    rare("falls", &Words::falls, "Fall", "Shown when a battler runs out of life. Fills in {target}.");
    rare("revives", &Words::revives, "Revival", "Shown when a fallen battler gets up. Fills in {target}.");
    rare("appears", &Words::appears, "Entrance", "Shown when a battler enters the fight. Fills in {target}.");
    rare("no_room", &Words::noRoom, "Summon on a full field",
         "Shown when a summon finds no free cell. Fills in {actor} and {name}.");
    rare("battle_is_full", &Words::battleIsFull, "Summon into a full battle",
         "Shown when a summon would make too many battlers. Fills in {actor}, {name} and {amount}.");
    rare("replaces", &Words::replaces, "Swap",
         "Shown when a hero takes another's place. Fills in {target} and {actor}.");
    rare("leaves", &Words::leaves, "Exit", "Shown when a battler leaves the fight. Fills in {target}.");
    rare("steps_back", &Words::stepsBack, "To the reserve",
         "Shown when a hero steps out of the line. Fills in {target}.");
    rare("transforms", &Words::transforms, "Transformation",
         "Shown when an enemy becomes another. Fills in {target} and {name}.");
    rare("enters_phase", &Words::entersPhase, "Phase",
         "Shown when an enemy starts a phase. Fills in {target} and {name}.");
    rare("moves", &Words::moves, "Move on a field",
         "Shown when a battler walks to a cell. Fills in {actor}, {column} and {row}.");
    rare("is_pushed", &Words::isPushed, "Pushed on a field",
         "Shown when a battler is pushed or pulled. Fills in {actor}, {column} and {row}.");
    rare("hazard_laid", &Words::hazardLaid, "Hazard laid", "Shown when a step lays a hazard. Fills in {name}.");
    rare("hazard_ends", &Words::hazardEnds, "Hazard ends", "Shown when a hazard's time runs out. Fills in {name}.");
    rare("hazard_acts", &Words::hazardActs, "Hazard acts",
         "Shown before a hazard's steps run. Fills in {target} and {name}.");
    rare("equips", &Words::equips, "Equipment put on",
         "Shown when a step equips a hero. Fills in {target} and {name}.");
    rare("unequips", &Words::unequips, "Equipment taken off",
         "Shown when a step takes equipment off a hero. Fills in {target} and {name}.");
    rare("changes_class", &Words::changesClass, "Class changes",
         "Shown when a step changes a hero's class. Fills in {target} and {name}.");
    rare("changes_level", &Words::changesLevel, "Level changes",
         "Shown when a step changes a hero's level. Fills in {target} and {value}.");
    rare("forgets", &Words::forgets, "Skill forgotten",
         "Shown when a hero loses a skill. Fills in {target} and {name}.");
    rare("gains_turns", &Words::gainsTurns, "Turn granted", "Shown when a battler gains turns. Fills in {target}.");
    rare("spends_turns", &Words::spendsTurns, "Turn spent", "Shown when a battler loses turns. Fills in {target}.");
    rare("comes_sooner", &Words::comesSooner, "Gauge pushed",
         "Shown when a battler's turn comes sooner. Fills in {target}.");
    rare("comes_later", &Words::comesLater, "Gauge set back",
         "Shown when a battler's turn comes later. Fills in {target}.");
    rare("timer_starts", &Words::timerStarts, "Timer starts",
         "Shown when a countdown begins. Fills in {name} and {value}.");
    rare("timer_stops", &Words::timerStops, "Timer stops",
         "Shown when a countdown is halted. Fills in {name} and {value}.");
    rare("event_runs", &Words::eventRuns, "Troop event", "Shown when an event runs. Fills in {name}.");
    rare("escape_fails", &Words::escapeFails, "Escape fails",
         "Shown when the party cannot get away. Fills in {actor}.");
    rare("says", &Words::says, "Message with a speaker", "Shown when a battler speaks. Fills in {target} and {text}.");
    rare("answers", &Words::answers, "Answer", "Shown when the player answers a question. Fills in {text}.");
    rare("signal_sent", &Words::signalSent, "Signal",
         "Shown when a step signals the game. Fills in {name} and {value}.");
    rare("amount_of", &Words::amountOf, "An amount", "A price, or the party's money. Fills in {amount} and {name}.");

    group("The player and the web page");
    rare("options", &Words::options, "Options", "The title of the players' options, and the page's button for them.");
    rare("options_hint", &Words::optionsHint, "How to open the options", "Under the player's menus.");
    rare("sound_on", &Words::soundOn, "Sound on", "An option on a page.");
    rare("sound_off", &Words::soundOff, "Sound off", "An option on a page.");
    rare("sequences_normal", &Words::sequencesNormal, "Normal sequences", "A player's option.");
    rare("sequences_fast", &Words::sequencesFast, "Fast sequences", "A player's option.");
    rare("sequences_off", &Words::sequencesOff, "No sequences", "A player's option.");
    rare("presses_on", &Words::pressesOn, "Timed presses on", "A player's option.");
    rare("presses_off", &Words::pressesOff, "Timed presses off", "A player's option.");
    rare("reduced_motion_on", &Words::reducedMotionOn, "Reduced motion on", "A player's option.");
    rare("reduced_motion_off", &Words::reducedMotionOff, "Reduced motion off", "A player's option.");
    rare("language_option", &Words::languageOption, "Language", "A player's option. Fills in {name}.");
    rare("save_replay", &Words::saveReplay, "Save a replay", "In the menu after a battle.");
    rare("save_replay_button", &Words::saveReplayButton, "Save replay button", "Under a page's stage.");
    rare("run_button", &Words::runButton, "Run button", "Under a page's stage.");
    rare("inspect_button", &Words::inspectButton, "Inspect button", "Under a page's stage.");
    rare("battles_button", &Words::battlesButton, "Battles button", "Under a page's stage.");
    rare("log_button", &Words::logButton, "Log button", "Under a page's stage.");
    rare("full_screen_button", &Words::fullScreenButton, "Full screen button", "Under a page's stage.");
    rare("stage_label", &Words::stageLabel, "The stage", "What a screen reader calls a page's stage.");
    rare("keys_hint", &Words::keysHint, "Keys", "Under a page's stage.");
    rare("touch_hint", &Words::touchHint, "Touch", "Takes its place on a touch screen.");
    rare("pad_hint", &Words::padHint, "Gamepad", "Takes its place with a gamepad.");
    rare("game_changed", &Words::gameChanged, "Save does not fit", "Shown when a saved game no longer plays the same.");
}

} // namespace bw::content
