#include "engine/content/records/hero.h"

#include "engine/content/records/fighter_table.h"

namespace bw::content {

static Type describe(const BentCurve*)
{
    return Table<BentCurve>("curve", "Curve", "", "Runs from one value at level 1 to another at the top level.")
        .sentence("From {first} to {last} with a bend of {bend}")
        .field("first", &BentCurve::first, "First", "The value that a hero has at level 1.")
        .field("last", &BentCurve::last, "Last", "The value that a hero has at the class's top level.")
        .field("bend", &BentCurve::bend, "Bend", "0 is a straight line; 1 grows late, and −1 early.")
        .range(-1, 1);
}

static Type describe(const TableCurve*)
{
    return Table<TableCurve>("table", "Table", "", "A value for each level.")
        .sentence("By level")
        .field("values", &TableCurve::values, "Values", "From level 1. The last holds from there on.")
        .each("level");
}

static Type describe(const FormulaCurve*)
{
    return Table<FormulaCurve>("formula", "Formula", "", "A formula of the level.")
        .sentence("{formula}")
        .field("formula", &FormulaCurve::formula, "Formula", "Such as 10 + level * 2.")
        .required()
        .scope(ReadsLevel);
}

static Type describe(const Curve* curve)
{
    return unionOf<Curve>("Curve", curve);
}

static Type describe(const Learning*)
{
    return Table<Learning>("Learning")
        .sentence("At level {level} learns {skill}")
        .field("level", &Learning::level, "Level", "The level that teaches it.")
        .range(1, highestLevel)
        .field("skill", &Learning::skill, "Skill", "What heroes of this class know from that level on.")
        .required();
}

Type describe(const Class*)
{
    return withNotes(
        recordTable<Class>()
            .group("Growth")
            .field("max_level", &Class::maxLevel, "Top level", "Heroes grow no further.")
            .range(1, highestLevel)
            .field("curves", &Class::curves, "Stats by level", "Added to the hero's own stats.")
            .field("experience", &Class::experience, "Experience",
                   "The total needed to be at each level. Heroes grow no further once it stops rising.")
            .group("Skills")
            .field("learnings", &Class::learnings, "Skills by level", "Skill lists that show learnt skills list these.")
            .each("skill")
            .field("menu", &Class::menu, "Root menu", "For heroes who name none.")
            .blank("As in the rules")
            .field("traits", &Class::traits, "Traits", "Every hero of the class has these.")
            .each("trait"));
}

Type describe(const Hero*)
{
    return withNotes(
        fighterTable<Hero>("Its own share. A class curve and equipment add to it.")
            .group("Commands")
            .field("menu", &Hero::menu, "Root menu", "What opens on its turn.")
            .blank("As in its class or the rules")
            .group("Stats")
            .field("class", &Hero::heroClass, "Class", "Gives it stats and skills by level.")
            .blank("None")
            .field("max_level", &Hero::maxLevel, "Top level", "It grows no further. 0 leaves that to its class.")
            .range(0, highestLevel)
            .rare()
            .group("Commands")
            .field("skills", &Hero::skills, "Learnt skills", "Beside those that its class teaches.")
            .each("skill")
            .required()
            .group("Equipment")
            .field("equipment", &Hero::equipment, "Equipment", "What it wears, unless a party says otherwise.")
            .each("equipment")
            .required());
}

static Type describe(const PartyMember*)
{
    return Table<PartyMember>("Member")
        .sentence("{hero}")
        .field("hero", &PartyMember::hero, "Hero", "Who fills this place in the party.")
        .required()
        .field("level", &PartyMember::level, "Level", "0 keeps the hero's own.")
        .range(0, highestLevel)
        .field("reserve", &PartyMember::reserve, "In reserve", "Waits behind the line until it is handed a turn.")
        .field("equipment", &PartyMember::equipment, "Equipment", "Each replaces what the hero wears in that slot.")
        .each("equipment")
        .required()
        .field("only_listed", &PartyMember::onlyListed, "Wears only these", "Its own equipment is left off.");
}

static Type describe(const Stock*)
{
    return Table<Stock>("Stock")
        .sentence("{count} × {item}")
        .field("count", &Stock::count, "Count", "The number that the party sets out with.")
        .range(0, maxStock)
        .field("item", &Stock::item, "Item", "Something that the party carries into battle.")
        .required();
}

Type describe(const Party*)
{
    return withNotes(recordTable<Party>()
                         .group("Party")
                         .field("members", &Party::members, "Heroes", "In the order of the line.")
                         .each("hero")
                         .field("inventory", &Party::inventory, "Inventory", "What it carries.")
                         .each("item")
                         .field("money", &Party::money, "Money", "What it has to spend.")
                         .range(0, schema::maxNumber));
}

} // namespace bw::content
