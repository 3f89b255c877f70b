#include "app/editor/records/first_record.h"

#include <QObject>

namespace bw::editor {
namespace {

QString firstRecordAdvice(content::Kind kind)
{
    using content::Kind;
    switch (kind) {
    case Kind::Hero:
        return QObject::tr(
            "Add the first person whom the player commands. Give them a name and stats, then put them in a party.");
    case Kind::Class:
        return QObject::tr("Add a class, such as Knight, when heroes should gain stats and skills with their level. "
                           "Then choose it on a hero's page.");
    case Kind::Party:
        return QObject::tr("Every battle needs a party to fight it. Add one: it starts with your first hero.");
    case Kind::Enemy:
        return QObject::tr(
            "Add something to fight, such as a slime. It can attack at once, so start with its name and stats.");
    case Kind::Skill:
        return QObject::tr(
            "Add a plain attack first, and choose it in the rules. A new skill already damages one foe.");
    case Kind::Menu:
        return QObject::tr("Heroes can attack, guard and escape without one. Add a menu to offer skills and items too, "
                           "and choose it in the rules.");
    case Kind::Item:
        return QObject::tr(
            "Add a potion first: a new item already heals one ally. Then put some in a party's inventory.");
    case Kind::Equipment:
        return QObject::tr("Add a weapon, such as a sword that raises a stat. Then give it to a hero.");
    case Kind::State:
        return QObject::tr(
            "Add a passing condition, such as Poison. Then give a skill the step “Add a state” to inflict it.");
    case Kind::Hazard:
        return QObject::tr("Add one, such as Fire, for fights on a field. It starts by hurting whoever enters; then "
                           "paint it on a troop's field.");
    case Kind::Troop:
        return QObject::tr(
            "A troop is one fight. Add one: it starts with your first enemy, and plays in the preview at once.");
    case Kind::Route:
        return QObject::tr("Add a small map, to see how the party lasts through several fights in a row. It starts "
                           "with your first two troops on it.");
    case Kind::Language:
        return QObject::tr("The game has one language. Add another and type its name, such as Polish, to translate "
                           "every text here or send them to a translator.");
    case Kind::SharedEvent:
        return QObject::tr(
            "Add one when several troops or skills need the same steps, such as a line that opens every boss fight.");
    case Kind::Bot:
        return QObject::tr(
            "Simulations already have stock bots. Add your own to test one way of playing, such as never healing.");
    case Kind::Rules:
        return QObject::tr(
            "Every battle needs rules. Add a set, then choose its turn system, its life pool and its plain attack.");
    case Kind::Stat:
        return QObject::tr("Add a number that every battler has, such as Attack. Formulas can then use it.");
    case Kind::Pool:
        return QObject::tr(
            "Add a pool for life first, such as HP, and choose it in the rules. Others can pay for skills.");
    case Kind::Element:
        return QObject::tr(
            "Add a kind of damage, such as Fire. Then give it to a skill, and make an enemy weak to it.");
    case Kind::Variable:
        return QObject::tr("Add one when a fight has to remember something, such as whether the boss has spoken. Steps "
                           "set it, and conditions test it.");
    case Kind::Screen:
        return QObject::tr(
            "Battles use the standard layout. Add a screen to move its menus and gauges: it starts as a copy of that.");
    case Kind::Skin:
        return QObject::tr(
            "Battles use the standard windows and text. Add a skin to change their look: it starts as a copy of that.");
    case Kind::Background:
        return QObject::tr("Add a place to fight in. It starts as a sky and ground; then choose it on a troop's page.");
    case Kind::Sequence:
        return QObject::tr(
            "Add one to act out a skill, such as running up and striking. Then choose it on the skill's page.");
    case Kind::Animation:
        return QObject::tr("Add an effect, such as sparks for a hit. It starts as a burst of particles, which a "
                           "skill's step can play.");
    case Kind::Asset:
        return QObject::tr("Import a picture of an enemy or a hero first. Sounds and fonts come in the same way, and "
                           "you can drop files on this window.");
    case Kind::Settings:
        return QObject::tr("Add the settings to give the game a title, and to change its stage and its words.");
    }
    return {};
}

} // namespace

FirstRecord firstRecordFor(const content::Content& content, content::Kind kind)
{
    using content::Kind;
    const auto lacks = [&content](Kind needed) { return content.records(needed).empty(); };
    if (kind == Kind::Party && lacks(Kind::Hero))
        return {Kind::Hero, QObject::tr("A party is made of heroes, and there are none yet. Add a hero first.")};
    if (kind == Kind::Troop && lacks(Kind::Enemy))
        return {Kind::Enemy, QObject::tr("A troop is made of enemies, and there are none yet. Add an enemy first.")};
    if (kind == Kind::Route && lacks(Kind::Troop))
        return lacks(Kind::Enemy)
            ? FirstRecord{Kind::Enemy, QObject::tr("A route leads past troops of enemies. Add an enemy first.")}
            : FirstRecord{Kind::Troop,
                          QObject::tr("A route leads past troops, and there are none yet. Add a troop first.")};
    return {kind, firstRecordAdvice(kind)};
}

} // namespace bw::editor
