#include "engine/content/records/troop.h"

#include "engine/content/fields/tables.h"

namespace bw::content {

static Type describe(const Opening*)
{
    return choiceOf({{"normal", "Normal"}, {"pre_emptive", "Pre-emptive"}, {"ambush", "Ambush"}});
}

static Type describe(const TroopMember*)
{
    return Table<TroopMember>("Member")
        .sentence("{enemy}")
        .field("enemy", &TroopMember::enemy, "Enemy", "Who stands in this place. A troop may hold several of one kind.")
        .required()
        .field("x", &TroopMember::x, "Across", "Where its feet stand, from the left of the stage.")
        .range(0, 100)
        .unit("%")
        .look()
        .field("y", &TroopMember::y, "Down", "Where its feet stand, from the top of the stage.")
        .range(0, 100)
        .unit("%")
        .look()
        .field("flipped", &TroopMember::flipped, "Flipped", "Faces the other way.")
        .look()
        .field("hidden", &TroopMember::hidden, "Hidden", "Out of the fight until a step reveals it.")
        .field("obstacle", &TroopMember::obstacle, "Obstacle", "Takes no turns, and need not fall for victory.")
        .field("shields", &TroopMember::shields, "Shields", "Heroes cannot target these enemies while it stands.")
        .each("enemy")
        .required()
        .when("obstacle", {"true"})
        .field("column", &TroopMember::column, "Column", "On a field, from 1 at the left; 0 takes a free cell.")
        .range(0, longestFieldSide)
        .rare()
        .field("row", &TroopMember::row, "Row", "On a field, from 1 at the top; 0 takes a free cell.")
        .range(0, longestFieldSide)
        .rare();
}

static Type describe(const TroopTimer*)
{
    return Table<TroopTimer>("Timer")
        .sentence("Start {timer} with {seconds} second(s)")
        .field("timer", &TroopTimer::timer, "Timer",
               "A variable that holds a timer. One that is running already goes on.")
        .only("holds", "timer")
        .required()
        .field("seconds", &TroopTimer::seconds, "Time", "What it counts down from.")
        .range(0.01, 1000000)
        .unit("seconds");
}

constexpr std::string_view resultHelp = "Only victory gives spoils.";

static Type describe(const TimerEnding*)
{
    return Table<TimerEnding>("timer", "A timer runs out", "", "When a running timer reaches 0.")
        .sentence("When {timer} runs out: {result}")
        .field("timer", &TimerEnding::timer, "Timer", "A variable that holds a timer.")
        .only("holds", "timer")
        .required()
        .field("result", &TimerEnding::result, "Result", resultHelp);
}

static Type describe(const TurnsEnding*)
{
    return Table<TurnsEnding>("turns", "Turns pass", "", "When that battle turn has ended.")
        .sentence("After {turns} turn(s): {result}")
        .field("turns", &TurnsEnding::turns, "Turns", "The battle ends when this many battle turns are over.")
        .range(1, 100000)
        .unit("turns")
        .field("result", &TurnsEnding::result, "Result", resultHelp);
}

static Type describe(const FallEnding*)
{
    return Table<FallEnding>("fall", "A battler falls", "", "When any one of a group has fallen, or every one.")
        .sentence("When {who} falls: {result}")
        .field("who", &FallEnding::who, "Who", "The battlers who are watched for running out of life.")
        .field("result", &FallEnding::result, "Result", resultHelp)
        .field("holds_for", &FallEnding::holdsFor, "Must hold for", quantifierHelp);
}

static Type describe(const FormulaEnding*)
{
    return Table<FormulaEnding>("formula", "A formula holds", "", "Tested after each action, event and turn.")
        .sentence("When {formula} holds: {result}")
        .field("formula", &FormulaEnding::formula, "Formula", "Such as v.seals >= 3.")
        .required()
        .scope(ReadsBattle)
        .field("result", &FormulaEnding::result, "Result", resultHelp);
}

static Type describe(const Ending* ending)
{
    return unionOf<Ending>("Ending", ending);
}

static Type describe(const Terrain*)
{
    return Table<Terrain>("Terrain")
        .sentence("{width} × {height} cells from column {column} and row {row}")
        .field("column", &Terrain::column, "Column", "Of its left edge, from 1.")
        .range(1, longestFieldSide)
        .field("row", &Terrain::row, "Row", "Of its top edge, from 1.")
        .range(1, longestFieldSide)
        .field("width", &Terrain::width, "Width", "How many cells it covers, towards the right.")
        .range(1, longestFieldSide)
        .unit("cells")
        .field("height", &Terrain::height, "Height", "How many cells it covers, downwards.")
        .range(1, longestFieldSide)
        .unit("cells")
        .field("blocked", &Terrain::blocked, "Blocked", "Nobody can enter it.")
        .field("cost", &Terrain::cost, "Cost", "Move range used up by entering a cell.")
        .range(1, 99)
        .when("blocked", {"false"})
        .field("hazard", &Terrain::hazard, "Hazard", "What it does to whoever enters it or ends a turn on it.")
        .blank("None")
        .when("blocked", {"false"});
}

static Type describe(const FieldCell*)
{
    return Table<FieldCell>("Cell")
        .sentence("Column {column} and row {row}")
        .field("column", &FieldCell::column, "Column", "From 1 at the left.")
        .range(1, longestFieldSide)
        .field("row", &FieldCell::row, "Row", "From 1 at the top.")
        .range(1, longestFieldSide);
}

Type describe(const Troop*)
{
    return withNotes(
        recordTable<Troop>()
            .group("Formation")
            .field("members", &Troop::members, "Enemies", "Who the party meets.")
            .each("enemy")
            .field("background", &Troop::background, "Background", "Where it is fought.")
            .blank("None")
            .look()
            .field("music", &Troop::music, "Music", "Plays from the start of the battle.")
            .only("media", "sound")
            .blank("As in the settings")
            .look()
            .field("screen", &Troop::screen, "Screen", "A layout for this fight alone, such as one with a boss's bar.")
            .blank("As in the settings")
            .look()
            .rare()
            .field("skin", &Troop::skin, "Skin", "Windows and text for this fight alone.")
            .blank("As in the settings")
            .look()
            .rare()
            .field("party", &Troop::party, "Test party", "Who fights it in the preview and in simulations.")
            .blank("The first party")
            .field("rules", &Troop::rules, "Rules", "For a fight with its own turn system or arithmetic.")
            .blank("The first rules")
            .field("opening", &Troop::opening, "Opening",
                   "The heroes get a head start when pre-emptive, and the enemies in an ambush.")
            .group("Events")
            .field("events", &Troop::events, "Events", "When several are due, they run from the top.")
            .each("event")
            .group("Ending")
            .field("can_escape", &Troop::canEscape, "Can escape", "The party may try to run.")
            .field("story_loss", &Troop::storyLoss, "Story loss", "Defeat is not game over: play goes on from it.")
            .field("timers", &Troop::timers, "Timers", "Started with the battle.")
            .each("timer")
            .field("endings", &Troop::endings, "Other endings", "Tested, from the top, before a side's fall.")
            .each("ending")
            .group("Field")
            .field("has_field", &Troop::hasField, "On a field",
                   "Battlers stand on a grid, move, and need to be in reach.")
            .field("columns", &Troop::columns, "Columns", "The field's width.")
            .range(1, longestFieldSide)
            .when("has_field", {"true"})
            .unit("cells")
            .field("rows", &Troop::rows, "Rows", "The field's depth.")
            .range(1, longestFieldSide)
            .when("has_field", {"true"})
            .unit("cells")
            .field("terrain", &Troop::terrain, "Terrain",
                   "Blocked, slow and hazardous cells. Later ones lie over earlier ones.")
            .each("terrain")
            .rare()
            .when("has_field", {"true"})
            .field("hero_cells", &Troop::heroCells, "Heroes' cells",
                   "In the order of the line. The rest take free cells at the right.")
            .each("cell")
            .rare()
            .when("has_field", {"true"})
            .group("Goals")
            .field("targets", &Troop::targets, "Goals", "How this fight should go. Simulations check it.")
            .each("goal")
            .look());
}

} // namespace bw::content
