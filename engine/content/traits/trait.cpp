#include "engine/content/traits/trait.h"

#include "engine/content/fields/tables.h"

namespace bw::content {

static Type describe(const Against*)
{
    return choiceOf({{"physical", "physical"}, {"magical", "magical"}, {"both", "physical and magical"}});
}

static Type describe(const Moment*)
{
    return choiceOf({{"battle_start", "the battle starts"},
                     {"turn_start", "its turn starts"},
                     {"turn_end", "its turn ends"},
                     {"charge_start", "it starts charging"},
                     {"before_dealing", "about to deal a hit"},
                     {"after_dealing", "it has dealt a hit"},
                     {"before_taking", "about to take a hit"},
                     {"after_taking", "it has taken a hit"},
                     {"about_to_fall", "about to fall"},
                     {"fallen", "it has fallen"},
                     {"state_added", "it gains a state"},
                     {"state_removed", "it loses a state"}});
}

static Type describe(const StatAddTrait*)
{
    return Table<StatAddTrait>("stat_add", "Add to a stat", "Stats", "Added before rates and buffs.")
        .sentence("{stat} + {amount}")
        .field("stat", &StatAddTrait::stat, "Stat", "What the holder has more of, or less if the amount is negative.")
        .required()
        .field("amount", &StatAddTrait::amount, "Amount", "The holder is a. Its stats read as they are before traits.")
        .required();
}

static Type describe(const StatRateTrait*)
{
    return Table<StatRateTrait>("stat_rate", "Multiply a stat", "Stats", "Rates multiply each other.")
        .sentence("{stat} × {rate}")
        .field("stat", &StatRateTrait::stat, "Stat",
               "What is scaled: a rate of 1.5 gives the holder half as much again.")
        .required()
        .field("rate", &StatRateTrait::rate, "Rate", "The holder is a. Its stats read as they are before traits.")
        .required();
}

static Type describe(const ElementRateTrait*)
{
    return Table<ElementRateTrait>("element_rate", "Weakness or resistance", "Defence",
                                   "Above 1 is a weakness, 0 is immunity, and below 0 absorbs.")
        .sentence("Takes {element} damage × {rate}")
        .field("element", &ElementRateTrait::element, "Element",
               "The kind of damage that the holder takes more or less of.")
        .required()
        .field("rate", &ElementRateTrait::rate, "Rate", "The damage stages read it as elementRate.")
        .required();
}

static Type describe(const StateRateTrait*)
{
    return Table<StateRateTrait>("state_rate", "State rate", "Defence", "Multiplies the chance that a state lands.")
        .sentence("Chance of catching {state} × {rate}")
        .field("state", &StateRateTrait::state, "State", "What the holder catches more or less easily.")
        .required()
        .field("rate", &StateRateTrait::rate, "Rate", "0.5 halves the chance.")
        .required();
}

static Type describe(const ImmunityTrait*)
{
    return Table<ImmunityTrait>("immunity", "Immunity", "Defence", "The state cannot land, and ends if it is there.")
        .sentence("Immune to {state}")
        .field("state", &ImmunityTrait::state, "State", "What the holder can never have.")
        .required();
}

static Type describe(const AttackElementTrait*)
{
    return Table<AttackElementTrait>("attack_element", "Attack element", "Attack",
                                     "For skills that use attack traits. Of several, the most harmful counts.")
        .sentence("Attacks with {element}")
        .field("element", &AttackElementTrait::element, "Element", "The kind of damage that the holder's attacks deal.")
        .required()
        .field("when", &AttackElementTrait::when, "Only when", "The holder is a.")
        .blank("Always")
        .rare();
}

static Type describe(const AttackStateTrait*)
{
    return Table<AttackStateTrait>("attack_state", "Attack state", "Attack", "For skills that use attack traits.")
        .sentence("Attacks add {state} {chance} percent of the time")
        .field("state", &AttackStateTrait::state, "State", "What the holder's attacks may put on their target.")
        .required()
        .field("chance", &AttackStateTrait::chance, "Chance", "Multiplied by the target's rate for the state.")
        .required()
        .unit("%");
}

static Type describe(const GrantSkillTrait*)
{
    return Table<GrantSkillTrait>("grant_skill", "Grant a skill", "Skills", "It counts as learnt.")
        .sentence("Grants {skill}")
        .field("skill", &GrantSkillTrait::skill, "Skill", "What the holder knows for as long as it has this trait.")
        .required();
}

static Type describe(const SealSkillTrait*)
{
    return Table<SealSkillTrait>("seal_skill", "Seal a skill", "Skills", "It cannot be used.")
        .sentence("Seals {skill}")
        .field("skill", &SealSkillTrait::skill, "Skill",
               "What the holder may not use for as long as it has this trait.")
        .required();
}

static Type describe(const SealTagTrait*)
{
    return Table<SealTagTrait>("seal_tag", "Seal a tag", "Skills", "No skill or item with the tag can be used.")
        .sentence("Seals everything tagged {tag}")
        .field("tag", &SealTagTrait::tag, "Tag", "A word from the Tags of skills and items, such as magic.")
        .required();
}

static Type describe(const ExtraActionTrait*)
{
    return Table<ExtraActionTrait>("extra_action", "Extra action", "Attack",
                                   "One more action in a turn. Each such trait rolls alone.")
        .sentence("Acts once more {chance} percent of the time")
        .field("chance", &ExtraActionTrait::chance, "Chance", "How likely the extra action is, rolled each turn.")
        .required()
        .unit("%");
}

static Type describe(const CounterTrait*)
{
    return Table<CounterTrait>("counter", "Counter", "Defence",
                               "Strikes back at a foe for free. A counter is never countered or reflected.")
        .sentence("Counters {against} skills with {skill} {chance} percent of the time")
        .field("against", &CounterTrait::against, "Against", "The hit kinds that set it off.")
        .field("skill", &CounterTrait::skill, "Skill", "What it strikes back with.")
        .blank("the plain attack")
        .field("chance", &CounterTrait::chance, "Chance", "The holder is a, and the attacker b.")
        .required()
        .unit("%")
        .field("replaces_hit", &CounterTrait::replacesHit, "Replaces the hit", "Strikes at once, and is not hit.");
}

static Type describe(const ReflectTrait*)
{
    return Table<ReflectTrait>("reflect", "Reflect", "Defence", "Sends a skill back to its user. It bounces once.")
        .sentence("Reflects {against} skills {chance} percent of the time")
        .field("against", &ReflectTrait::against, "Against", "The hit kinds that bounce.")
        .field("chance", &ReflectTrait::chance, "Chance", "The holder is a, and the skill's user b.")
        .required()
        .unit("%");
}

static Type describe(const CoverTrait*)
{
    return Table<CoverTrait>("cover", "Cover", "Defence", "Takes a foe's hit in an ally's place.")
        .sentence("Covers an ally against {against} skills when {when}")
        .field("against", &CoverTrait::against, "Against", "The hit kinds that it steps in for.")
        .field("when", &CoverTrait::when, "When", "The holder is a, and the ally b.")
        .required();
}

static Type describe(const UntargetableTrait*)
{
    return Table<UntargetableTrait>("untargetable", "Untargetable", "Defence",
                                    "Nobody else's skill can have it as a target.")
        .sentence("Cannot be targeted");
}

static Type describe(const ReactionTrait*)
{
    return Table<ReactionTrait>("reaction", "Reaction", "Reactions",
                                "Runs steps, with the holder as the user and the other party as the target.")
        .sentence("When {moment} {state}")
        .field("moment", &ReactionTrait::moment, "When", "The moment at which the steps run.")
        .field("state", &ReactionTrait::state, "State", "React only to this one. Blank reacts to any state.")
        .blank("of any kind")
        .when("moment", {"state_added", "state_removed"})
        .field("condition", &ReactionTrait::condition, "Only if", "Tested just before the steps.")
        .field("steps", &ReactionTrait::steps, "Steps",
               "These run in order, from the top, each time that it is set off.")
        .each("step");
}

static Type describe(const UndyingTrait*)
{
    return Table<UndyingTrait>("undying", "Undying", "Defence",
                               "Fights on with no life left, and falls only if it has none when it loses this trait.")
        .sentence("Does not fall");
}

static Type describe(const AutoBattleTrait*)
{
    return Table<AutoBattleTrait>("auto_battle", "Auto battle", "Skills",
                                  "A hero takes no orders, and uses the skill that harms or heals most.")
        .sentence("Chooses for itself");
}

static Type describe(const PlainAttackTrait*)
{
    return Table<PlainAttackTrait>("plain_attack", "Plain attack", "Attack", "Takes the place of the holder's own.")
        .sentence("Its plain attack is {skill}")
        .field("skill", &PlainAttackTrait::skill, "Skill", "What the Attack command uses.")
        .required()
        .field("rank", &PlainAttackTrait::rank, "Rank", "Of several such traits, the highest counts.")
        .range(0, schema::maxNumber);
}

Type describe(const Trait* trait)
{
    return unionOf<Trait>("Trait", trait);
}

} // namespace bw::content
