#include "engine/content/records/menu.h"

#include "engine/content/fields/tables.h"

namespace bw::content {
namespace {

template <class T>
Type commandTable(std::string_view key, std::string_view label, std::string_view help)
{
    return Table<T>(key, label, "", help).sentence(label);
}

} // namespace

static Type describe(const MenuKind*)
{
    return choiceOf({{"list", "List"},
                     {"hero_list", "Hero list"},
                     {"skill_list", "Skill list"},
                     {"inventory", "Inventory"},
                     {"limit", "Limit"}});
}

static Type describe(const SkillEntry*)
{
    return Table<SkillEntry>("skill", "Skill", "", "A skill, at its own cost.")
        .sentence("Skill {skill}")
        .field("skill", &SkillEntry::skill, "Skill", "What the hero uses on choosing this line.")
        .required();
}

static Type describe(const SubmenuEntry*)
{
    return Table<SubmenuEntry>("menu", "Menu", "", "Opens another menu.")
        .sentence("Menu {menu}")
        .field("menu", &SubmenuEntry::menu, "Menu", "What opens when the player chooses this line.")
        .required();
}

static Type describe(const AttackEntry*)
{
    return commandTable<AttackEntry>("attack", "Attack", "The hero's plain attack.");
}
static Type describe(const GuardEntry*)
{
    return commandTable<GuardEntry>("guard", "Guard", "The rules' guard skill.");
}
static Type describe(const MoveEntry*)
{
    return commandTable<MoveEntry>("move", "Move", "Listed only on a field.");
}
static Type describe(const EndTurnEntry*)
{
    return commandTable<EndTurnEntry>("end_turn", "End turn", "The hero does nothing more this turn.");
}
static Type describe(const EscapeEntry*)
{
    return commandTable<EscapeEntry>("escape", "Escape", "The party tries to run.");
}
static Type describe(const NoEntry*)
{
    return commandTable<NoEntry>("nothing", "Nothing", "The line is left out.");
}
static Type describe(const Entry* entry)
{
    return unionOf<Entry>("Entry", entry);
}

static Type describe(const HeroEntry*)
{
    return Table<HeroEntry>("Hero's entry")
        .sentence("For {hero} it is {entry}")
        .field("hero", &HeroEntry::hero, "Hero", "The one who gets this entry in place of the usual one.")
        .required()
        .field("entry", &HeroEntry::entry, "Entry", "What the line is for that hero.");
}

static Type describe(const MenuSlot*)
{
    return withTranslations(
        Table<MenuSlot>("Line")
            .sentence("The line labelled {label} is {others}")
            .field("label", &MenuSlot::label, "Label", "What the line says.")
            .translated()
            .blank("automatically")
            .look()
            .field("others", &MenuSlot::others, "Entry", "For heroes who have no entry of their own.")
            .field("heroes", &MenuSlot::heroes, "For each hero", "Heroes for whom the line is something else.")
            .each("hero"),
        &MenuSlot::translations);
}

static Type describe(const ListedSkill*)
{
    return Table<ListedSkill>("Listed skill")
        .sentence("{skill} costs {cost}")
        .field("skill", &ListedSkill::skill, "Skill", "What the hero uses on choosing this line.")
        .required()
        .field("cost", &ListedSkill::cost, "Cost",
               "From the menu's pool, in place of the skill's costs. Blank in a limit menu takes the whole pool.")
        .blank("as usual")
        .field("other_costs", &ListedSkill::otherCosts, "Other costs", "These too replace the skill's own.")
        .each("cost")
        .field("only_if_learnt", &ListedSkill::onlyIfLearnt, "Only if learnt",
               "Left out for heroes who have not learnt it.");
}

Type describe(const Menu*)
{
    return withNotes(
        withIcon(recordTable<Menu>()
                     .group("Menu")
                     .field("kind", &Menu::shows, "Kind",
                            "A hero list differs by hero. A limit menu appears when its pool is full.")
                     .field("entries", &Menu::entries, "Entries", "Skills, other menus and commands.")
                     .each("entry")
                     .when("kind", {"list"})
                     .field("lines", &Menu::lines, "Lines", "Each hero may fill a line in differently.")
                     .each("line")
                     .when("kind", {"hero_list"})
                     .field("pool", &Menu::pool, "Pool", "The gauge that this menu's costs are taken from, such as SP.")
                     .blank("None")
                     .when("kind", {"skill_list", "limit"})
                     .field("skills", &Menu::skills, "Skills", "Each with its cost.")
                     .each("skill")
                     .when("kind", {"skill_list", "limit"})
                     .field("lists_learnt", &Menu::listsLearnt, "Lists learnt skills",
                            "Also lists what the hero has learnt with the tag below.")
                     .when("kind", {"skill_list", "limit"})
                     .field("tag", &Menu::tag, "Tag", "Only learnt skills or items with this tag are listed.")
                     .blank("Any")
                     .when("kind", {"skill_list", "limit", "inventory"})
                     .field("offered_when", &Menu::offeredWhen, "Offered when",
                            "Other menus list it only while this holds for the hero, a.")
                     .blank("Always")
                     .scope(aboutUser)
                     .rare()));
}

} // namespace bw::content
