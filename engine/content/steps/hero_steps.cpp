#include "engine/content/steps/hero_steps.h"

#include "engine/content/fields/tables.h"

namespace bw::content {
namespace {

template <class T>
Table<T> heroTable(std::string_view key, std::string_view label, std::string_view help, std::string_view sentence)
{
    Table<T> table(key, label, "Heroes", help);
    table.sentence(sentence).field("who", &T::who, "Who", "Enemies are left as they are.");
    return table;
}

} // namespace

Type describe(const EquipStep*)
{
    return heroTable<EquipStep>("equip", "Equip", "What was in that slot goes to the party's spares.",
                                "Equip {who} with {equipment}")
        .field("equipment", &EquipStep::equipment, "Equipment",
               "A hero who may not wear it is left with an empty slot.")
        .required()
        .field("from_spares", &EquipStep::fromSpares, "From the spares",
               "It takes one of the party's, and does nothing if there is none.");
}

Type describe(const UnequipStep*)
{
    return heroTable<UnequipStep>("unequip", "Take off equipment", "It goes to the party's spares.",
                                  "Empty the {slot} slot of {who}")
        .field("slot", &UnequipStep::slot, "Slot", "As the equipment names it.")
        .required();
}

Type describe(const SparesStep*)
{
    return Table<SparesStep>("spares", "Give or take equipment", "Heroes", "Changes the party's spare equipment.")
        .sentence("{direction} {count} × {equipment}")
        .field("direction", &SparesStep::direction, "Direction", "To the party, or from it.")
        .field("count", &SparesStep::count, "Count", "The number added to the spares, or taken from them.")
        .cap(maxStock)
        .required()
        .field("equipment", &SparesStep::equipment, "Equipment", "What the party gains or loses.")
        .required()
        .field("takes_worn", &SparesStep::takesWorn, "Also from heroes", "If there are too few spares.")
        .when("direction", {"take"});
}

Type describe(const ChangeClassStep*)
{
    return heroTable<ChangeClassStep>("change_class", "Change class",
                                      "The hero keeps its skills and its menu, and takes off what it may not wear.",
                                      "Change the class of {who} to {class}")
        .field("class", &ChangeClassStep::heroClass, "Class", "Gives its stats, traits and skills from now on.")
        .required()
        .field("keeps_experience", &ChangeClassStep::keepsExperience, "Keeps its experience",
               "Off, it starts again from level 1.")
        .field("teaches_earlier", &ChangeClassStep::teachesEarlier, "Learns the earlier skills",
               "It learns all that the class teaches up to its level.");
}

Type describe(const ChangeLevelStep*)
{
    return heroTable<ChangeLevelStep>("change_level", "Change level",
                                      "The hero learns the skills of the levels that it gains, and forgets none.",
                                      "Set the level of {who} to {level}")
        .field("level", &ChangeLevelStep::level, "Level", "The hero is b. It goes no higher than its top level.")
        .required();
}

Type describe(const ExperienceStep*)
{
    return heroTable<ExperienceStep>("experience", "Give experience", "The hero's level follows at once.",
                                     "Give {who} {amount} experience")
        .field("amount", &ExperienceStep::amount, "Amount", "Below 0, it is taken away.")
        .required();
}

Type describe(const ForgetStep*)
{
    return heroTable<ForgetStep>("forget", "Forget a skill", "A skill that a trait grants stays known.",
                                 "Make {who} forget {skill}")
        .field("skill", &ForgetStep::skill, "Skill", "What is no longer learnt.")
        .required();
}

} // namespace bw::content
