#include "engine/content/steps/condition.h"

#include "engine/content/fields/tables.h"

namespace bw::content {

static Type describe(const Comparison*)
{
    return choiceOf({{"at_most", "at or below"},
                     {"below", "below"},
                     {"equal", "exactly"},
                     {"not_equal", "not"},
                     {"at_least", "at or above"},
                     {"above", "above"}});
}

static Type describe(const Measure*)
{
    return choiceOf({{"percent", "percent"}, {"points", "points"}});
}
static Type describe(const Holding*)
{
    return choiceOf({{"has", "has"}, {"lacks", "lacks"}});
}
static Type describe(const TurnClock*)
{
    return choiceOf(
        {{"battle", "battle turn"}, {"own", "own turn"}, {"own_with_gauges", "round, or with gauges own turn,"}});
}
static Type describe(const Match*)
{
    return choiceOf({{"all", "all of these"}, {"any", "any of these"}});
}
Type describe(const OnOff*)
{
    return choiceOf({{"on", "on"}, {"off", "off"}});
}

static Type describe(const PoolClause*)
{
    return Table<PoolClause>("pool", "Pool level", "",
                             "Holds if any one of a group has that much, or if every one has.")
        .sentence("{who} has {pool} {comparison} {amount} {measure}")
        .field("who", &PoolClause::who, "Who", "The battlers whose gauge is looked at.")
        .field("pool", &PoolClause::pool, "Pool", "The gauge to look at, such as HP or SP. Blank means life.")
        .blank("life")
        .field("comparison", &PoolClause::comparison, "Comparison",
               "Whether it must be under, over or equal to the amount.")
        .field("amount", &PoolClause::amount, "Amount", "What it is compared with.")
        .required()
        .field("measure", &PoolClause::measure, "Measure", "Percent of the maximum, or points.")
        .field("holds_for", &PoolClause::holdsFor, "Must hold for", quantifierHelp);
}

static Type describe(const StateClause*)
{
    return Table<StateClause>("state", "Has a state", "",
                              "Holds if any one of a group, or every one, has or lacks the state.")
        .sentence("{who} {holding} {state}")
        .field("who", &StateClause::who, "Who", "The battlers who are checked for the state.")
        .field("holding", &StateClause::holding, "Has or lacks", "Whether the state must be there.")
        .field("state", &StateClause::state, "State", "What to look for on them, such as Poison.")
        .required()
        .field("holds_for", &StateClause::holdsFor, "Must hold for", quantifierHelp);
}

static Type describe(const CountClause*)
{
    return Table<CountClause>("count", "Number of battlers", "", "Counts a group.")
        .sentence("the count of {who} is {comparison} {amount}")
        .field("who", &CountClause::who, "Who", "The group whose size is compared with the amount.")
        .field("comparison", &CountClause::comparison, "Comparison", "How the count must compare.")
        .field("amount", &CountClause::amount, "Amount", "What it is compared with.")
        .required();
}

static Type describe(const TurnClause*)
{
    return Table<TurnClause>("turn", "Turn number", "", "Holds on one turn, or on every so many from it.")
        .sentence("it is {clock} {first} [and every {every} turn(s) after]")
        .field("clock", &TurnClause::clock, "Clock", "The battle's turns, or the user's own.")
        .field("first", &TurnClause::first, "Turn", "The first turn on which it holds.")
        .range(0, 100000)
        .field("every", &TurnClause::every, "Every", "The turns between repeats; 0 for none.")
        .blank("only")
        .range(0, 100000)
        .unit("turns");
}

static Type describe(const VariableClause*)
{
    return Table<VariableClause>("variable", "Variable", "",
                                 "Compares a variable. If each battler has one, the user's.")
        .sentence("{variable} is {comparison} {amount}")
        .field("variable", &VariableClause::variable, "Variable",
               "The remembered number to test. A timer counts in seconds.")
        .required()
        .field("comparison", &VariableClause::comparison, "Comparison",
               "Whether it must be under, over or equal to the amount.")
        .field("amount", &VariableClause::amount, "Amount", "What it is compared with.")
        .required();
}

static Type describe(const SwitchClause*)
{
    return Table<SwitchClause>("switch", "Switch", "", "Tests a switch. If each battler has one, the user's.")
        .sentence("{variable} is {is}")
        .field("variable", &SwitchClause::variable, "Switch", "The on-or-off variable to test.")
        .only("holds", "switch")
        .required()
        .field("is", &SwitchClause::is, "Is", "Whether the switch has to be on or off.");
}

static Type describe(const ItemClause*)
{
    return Table<ItemClause>("item", "Party has an item", "", "Holds if the party carries at least that many.")
        .sentence("the party has at least {count} × {item}")
        .field("count", &ItemClause::count, "Count", "The fewest that will do.")
        .required()
        .field("item", &ItemClause::item, "Item", "What to look for in the party's inventory.")
        .required();
}

static Type describe(const ChanceClause*)
{
    return Table<ChanceClause>("chance", "Chance", "", "Rolled each time that it is tested.")
        .sentence("a {percent} percent chance comes up")
        .field("percent", &ChanceClause::percent, "Chance", "At 25, it is true about one time in four.")
        .unit("%")
        .required();
}

static Type describe(const FormulaClause*)
{
    return Table<FormulaClause>("formula", "Formula", "", "Holds unless the formula gives 0 or false.")
        .sentence("{formula}")
        .field("formula", &FormulaClause::formula, "Formula", "Such as a.hp < b.hp.")
        .required();
}

static Type describe(const Clause* clause)
{
    return unionOf<Clause>("Clause", clause);
}

Type describe(const Condition*)
{
    return Table<Condition>("Condition")
        .field("match", &Condition::match, "Match", "Whether every clause must hold, or just one.")
        .field("clauses", &Condition::clauses, "Clauses", "With none, the condition always holds.")
        .each("clause");
}

} // namespace bw::content
