#include "engine/content/steps/effect_steps.h"

#include "engine/content/fields/tables.h"

namespace bw::content {
namespace {

template <class T>
Table<T> effectTable(std::string_view key, std::string_view label, std::string_view help, std::string_view sentence)
{
    Table<T> table(key, label, "Effects", help);
    table.sentence(sentence);
    return table;
}

template <class T>
Table<T> hitTable(std::string_view key, std::string_view label, std::string_view help, std::string_view sentence)
{
    Table<T> table = effectTable<T>(key, label, help, sentence);
    table.field("amount", &HitStep::amount, "Amount", "Before the damage stages. The user is a, and the target b.")
        .required()
        .field("who", &HitStep::who, "Who", "The battlers whose pool changes.")
        .field("pool", &HitStep::pool, "Pool", "The gauge that goes up or down. Blank means life.")
        .blank("life")
        .field("element", &HitStep::element, "Element", "In place of the skill's element.")
        .blank("The skill's")
        .field("exact", &HitStep::exact, "Exact",
               "Skips the damage stages, criticals and reactions to hits, as poison does.")
        .field("spares", &HitStep::spares, "Leaves 1", "Never takes the last point.");
    return table;
}

} // namespace

Type describe(const GiveTake*)
{
    return choiceOf({{"give", "Give"}, {"take", "Take"}});
}

Type describe(const DamageStep*)
{
    return hitTable<DamageStep>("damage", "Damage", "Takes points from a pool.", "Damage {who} by {amount}");
}

Type describe(const HealStep*)
{
    return hitTable<HealStep>("heal", "Heal", "Gives points to a pool of the living.", "Heal {who} by {amount}")
        .field("revives", &HealStep::revives, "Revives", "The fallen are healed too, and get up if they gain life.");
}

Type describe(const DrainStep*)
{
    return hitTable<DrainStep>("drain", "Drain", "Damages, and gives the user what was taken.",
                               "Drain {amount} from {who}")
        .field("share", &DrainStep::share, "Share", "How much of it the user gains.")
        .unit("%")
        .required();
}

Type describe(const SetPoolStep*)
{
    return effectTable<SetPoolStep>("set_pool", "Set a pool", "Sets a pool outright. It is not a hit.",
                                    "Set {pool} of {who} to {amount}")
        .field("pool", &SetPoolStep::pool, "Pool", "The gauge to set, such as HP or SP. Blank means life.")
        .blank("life")
        .field("who", &SetPoolStep::who, "Who", "Each of these battlers gets the new amount.")
        .field("amount", &SetPoolStep::amount, "Amount", "Held between 0 and the maximum.")
        .required()
        .field("quiet", &SetPoolStep::quiet, "Quiet", "Only its gauge shows the change.");
}

Type describe(const AddStateStep*)
{
    return effectTable<AddStateStep>("add_state", "Add a state", "Puts a state on battlers.", "Add {state} to {who}")
        .field("state", &AddStateStep::state, "State", "What the battlers gain, such as Poison.")
        .required()
        .when("attack_states", {"false"})
        .field("who", &AddStateStep::who, "Who", "The battlers who may gain the state.")
        .field("chance", &AddStateStep::chance, "Chance", "Multiplied by the target's rate for the state.")
        .unit("%")
        .required()
        .field("stacks", &AddStateStep::stacks, "Stacks", "How many it adds, if the state stacks.")
        .cap(mostStacks)
        .required()
        .unit("stacks")
        .field("duration", &AddStateStep::duration, "Duration",
               "How long it lasts, in the turns or frames that the state is counted in.")
        .cap(longestDuration)
        .blank("The state's")
        .field("ignores_rate", &AddStateStep::ignoresRate, "Ignores rate", "Only immunity stops it.")
        .field("attack_states", &AddStateStep::attackStates, "The user's attack states",
               "Each such trait rolls, with the chance multiplied by the sum of the traits for its state.");
}

Type describe(const RemoveStateStep*)
{
    return effectTable<RemoveStateStep>("remove_state", "Remove a state", "Its expiry steps do not run.",
                                        "Remove {state} from {who}")
        .field("state", &RemoveStateStep::state, "State", "What the battlers lose. Those who lack it are unaffected.")
        .required()
        .when("every", {"false"})
        .field("who", &RemoveStateStep::who, "Who", "The battlers who may lose the state.")
        .field("chance", &RemoveStateStep::chance, "Chance", "Rolled for each battler. At 100 it always works.")
        .unit("%")
        .required()
        .field("stacks", &RemoveStateStep::stacks, "Stacks", "How many it takes away.")
        .blank("All")
        .unit("stacks")
        .field("every", &RemoveStateStep::every, "Every state",
               "Clears all of the battler's states at once, and leaves its buffs.");
}

Type describe(const BuffStep*)
{
    return effectTable<BuffStep>("buff", "Buff", "Raises or lowers a stat by stages, for a while.",
                                 "Buff {stat} of {who} by {stages} stage(s) for {turns} turn(s)")
        .field("stat", &BuffStep::stat, "Stat", "What rises or falls while the buff lasts.")
        .required()
        .field("who", &BuffStep::who, "Who", "The battlers who get the buff.")
        .field("stages", &BuffStep::stages, "Stages", "Negative lowers it. The rules say what a stage is worth.")
        .required()
        .unit("stages")
        .field("turns", &BuffStep::turns, "Turns", "Counted in the holder's own turns.")
        .cap(maxBuffTurns)
        .required()
        .unit("turns")
        .field("chance", &BuffStep::chance, "Chance", "Rolled for each battler. At 100 it always works.")
        .unit("%")
        .required();
}

Type describe(const ReviveStep*)
{
    return effectTable<ReviveStep>("revive", "Revive", "Raises the fallen, if they are revivable.",
                                   "Revive {who} with {amount} life")
        .field("who", &ReviveStep::who, "Who", "The fallen battlers to bring back. The living are unaffected.")
        .field("amount", &ReviveStep::amount, "Life", "The points of life that each gets up with; never less than 1.")
        .required();
}

Type describe(const PushGaugeStep*)
{
    return effectTable<PushGaugeStep>("push_gauge", "Push a gauge", "Brings a turn nearer, under any turn system.",
                                      "Push the gauge of {who} by {percent} percent")
        .field("who", &PushGaugeStep::who, "Who",
               "The battlers whose next turn moves. One who is charging is not moved.")
        .field("percent", &PushGaugeStep::percent, "Push", "100 is a whole wait. Negative pushes back.")
        .cap(100 * maxTurnsAtOnce)
        .unit("%")
        .required();
}

Type describe(const InterruptStep*)
{
    return effectTable<InterruptStep>("interrupt", "Interrupt a charge",
                                      "The charging skill is lost, and nothing is paid.", "Interrupt {who}")
        .field("who", &InterruptStep::who, "Who", "Those of these battlers who are charging lose that skill.");
}

Type describe(const GrowStep*)
{
    return effectTable<GrowStep>("grow", "Grow a stat", "Adds to a stat for good.", "Grow {stat} of {who} by {amount}")
        .field("stat", &GrowStep::stat, "Stat", "What changes for good, such as Attack.")
        .required()
        .field("who", &GrowStep::who, "Who", "The battlers who keep the change.")
        .field("amount", &GrowStep::amount, "Amount",
               "The points added to the stat. A negative number takes them away.")
        .required();
}

Type describe(const LearnStep*)
{
    return effectTable<LearnStep>("learn", "Learn a skill", "Skill lists that show learnt skills then list it.",
                                  "Teach {who} {skill}")
        .field("who", &LearnStep::who, "Who", "The battlers who know the skill from now on.")
        .field("skill", &LearnStep::skill, "Skill", "What they learn. A menu has to list it before a hero can use it.")
        .required();
}

Type describe(const ItemsStep*)
{
    return effectTable<ItemsStep>("items", "Give or take items", "Changes the party's inventory.",
                                  "{direction} {count} × {item}")
        .field("direction", &ItemsStep::direction, "Direction", "To the party, or from it.")
        .field("count", &ItemsStep::count, "Count", "The number added to the inventory, or taken from it.")
        .cap(maxStock)
        .required()
        .field("item", &ItemsStep::item, "Item", "What the party gains or loses.")
        .required();
}

Type describe(const MoneyStep*)
{
    return effectTable<MoneyStep>("money", "Give or take money", "Changes the party's money.",
                                  "{direction} {amount} money")
        .field("direction", &MoneyStep::direction, "Direction", "To the party, or from it.")
        .field("amount", &MoneyStep::amount, "Amount", "The sum that the party gains or loses.")
        .required();
}

Type describe(const ChangeHitStep*)
{
    return effectTable<ChangeHitStep>("change_hit", "Change the hit", "In a reaction before a hit: sets its damage.",
                                      "Change the hit to {amount}")
        .field("amount", &ChangeHitStep::amount, "Amount", "The hit so far is called damage.")
        .required();
}

Type describe(const CancelHitStep*)
{
    return effectTable<CancelHitStep>("cancel_hit", "Cancel the hit", "In a reaction before a hit: stops it.",
                                      "Cancel the hit");
}

} // namespace bw::content
