#include "engine/content/steps/battler_steps.h"

#include "engine/content/fields/tables.h"

namespace bw::content {
namespace {

template <class T>
Type turnsTable(std::string_view key, std::string_view label, std::string_view help, std::string_view sentence)
{
    return Table<T>(key, label, "Turns", help)
        .sentence(sentence)
        .field("who", &T::who, "Who", "The battlers whose coming turns change.")
        .field("turns", &T::turns, "Turns", "The number for each battler, up to 99.")
        .cap(maxTurnsAtOnce)
        .required()
        .unit("turns");
}

} // namespace

Type describe(const SummonStep*)
{
    return Table<SummonStep>("summon", "Summon", "Battlers", "Adds new enemies, while the battle has room.")
        .sentence("Summon {count} × {enemy}")
        .field("count", &SummonStep::count, "Count", "The number of copies that join the fight.")
        .cap(maxBattlers)
        .required()
        .field("enemy", &SummonStep::enemy, "Enemy", "The kind of enemy that appears.")
        .required();
}

Type describe(const RevealStep*)
{
    return Table<RevealStep>("reveal", "Reveal", "Battlers", "Brings hidden enemies into the fight.")
        .sentence("Reveal {who}")
        .field("who", &RevealStep::who, "Who", "Hidden enemies, or a named one.");
}

Type describe(const TransformStep*)
{
    return Table<TransformStep>("transform", "Transform", "Battlers",
                                "An enemy becomes another, keeping its pools and states. It chooses its action afresh.")
        .sentence("Transform {who} into {enemy}")
        .field("who", &TransformStep::who, "Who", "Heroes are left as they are.")
        .field("enemy", &TransformStep::enemy, "Enemy", "The record that gives its new stats, look and AI rules.")
        .required();
}

Type describe(const FleeStep*)
{
    return Table<FleeStep>("flee", "Flee", "Battlers", "Leaves the battle. An enemy that flees gives no spoils.")
        .sentence("Make {who} flee")
        .field("who", &FleeStep::who, "Who", "The battlers who run from this fight.");
}

Type describe(const ForceActionStep*)
{
    return Table<ForceActionStep>("force_action", "Force an action", "Battlers",
                                  "Uses a skill at once, without taking a turn.")
        .sentence("Force {who} to use {skill}")
        .field("who", &ForceActionStep::who, "Who", "Who acts. The fallen are skipped.")
        .field("skill", &ForceActionStep::skill, "Skill",
               "What the battler is made to use. Blank means its plain attack.")
        .blank("the plain attack")
        .field("target", &ForceActionStep::target, "Aim",
               "Whom a skill with one chosen target goes for. With nobody, it draws one.")
        .blank("whoever it draws")
        .field("pays", &ForceActionStep::pays, "Pays", "It must be usable, and its costs are paid.")
        .field("takes_place", &ForceActionStep::takesPlace, "Takes its place",
               "In rounds, one who has yet to act loses its place in this round.")
        .field("aims_as_last", &ForceActionStep::aimsAsLast, "Aims as it last did",
               "With nobody as its aim, it goes for the place in the line of its last target, or else the first.");
}

Type describe(const JoinStep*)
{
    return Table<JoinStep>("join", "Join the party", "Battlers", "A hero joins, for good.")
        .sentence("{hero} joins the party")
        .field("hero", &JoinStep::hero, "Hero", "The newcomer, who stays in the party after the battle.")
        .required()
        .field("reserve", &JoinStep::reserve, "In reserve", "Waits behind the line.");
}

Type describe(const LeaveStep*)
{
    return Table<LeaveStep>("leave", "Leave the party", "Battlers", "A hero leaves, for good.")
        .sentence("Take {who} out of the party")
        .field("who", &LeaveStep::who, "Who", "Enemies are left as they are.");
}

Type describe(const GrantTurnStep*)
{
    return turnsTable<GrantTurnStep>("grant_turn", "Grant turns", "Extra turns, taken before anyone else's.",
                                     "Grant {who} {turns} more turn(s)");
}

Type describe(const SpendTurnStep*)
{
    return turnsTable<SpendTurnStep>("spend_turn", "Spend turns", "The next turns are skipped.",
                                     "Spend {turns} turn(s) of {who}");
}

Type describe(const DelayTurnStep*)
{
    return turnsTable<DelayTurnStep>("delay_turn", "Delay a turn", "The next turn comes later; 0.5 is half a wait.",
                                     "Delay {who} by {turns} turn(s)");
}

Type describe(const HandOverStep*)
{
    return Table<HandOverStep>("hand_over", "Hand over to the reserve", "Turns",
                               "The user steps back, and a hero in reserve takes its place and a turn.")
        .sentence("Hand the turn to {who}")
        .field("who", &HandOverStep::who, "Who", "The hero in reserve who steps into the line.");
}

} // namespace bw::content
