#include "engine/content/fields/kind.h"

#include "engine/content/fields/tables.h"
#include "engine/content/looks/looks.h"
#include "engine/content/looks/screen.h"
#include "engine/content/looks/sequence.h"
#include "engine/content/looks/skin.h"
#include "engine/content/records/enemy.h"
#include "engine/content/records/hazard.h"
#include "engine/content/records/language.h"
#include "engine/content/records/menu.h"
#include "engine/content/records/numbers.h"
#include "engine/content/records/route.h"
#include "engine/content/records/rules.h"
#include "engine/content/records/settings.h"
#include "engine/content/records/state.h"
#include "engine/content/records/troop.h"

#include <array>

namespace bw::content {
namespace {

template <class T>
constexpr KindInfo kindOf(std::string_view key, std::string_view singular, std::string_view plural,
                          std::string_view section, std::string_view help)
{
    const auto encode = [](const Record& record) { return schema::encode(static_cast<const T&>(record)); };
    const auto decode = [](const schema::Value& value) -> RecordPtr {
        auto record = std::make_shared<T>();
        schema::decode(value, *record);
        return record;
    };
    return {T::kind, key, singular, plural, section, help, &schema::typeOf<T>, encode, decode};
}

constexpr std::array<KindInfo, kindCount> allKinds{
    kindOf<Hero>("heroes", "Hero", "Heroes", "Battlers", "Someone the player commands."),
    kindOf<Class>("classes", "Class", "Classes", "Battlers", "How heroes grow with their level."),
    kindOf<Party>("parties", "Party", "Parties", "Battlers", "The heroes and items that a battle is tested with."),
    kindOf<Enemy>("enemies", "Enemy", "Enemies", "Battlers", "A foe, with its stats, its habits and its spoils."),
    kindOf<Skill>("skills", "Skill", "Skills", "Actions", "Something a battler does with a turn."),
    kindOf<Menu>("menus", "Menu", "Menus", "Actions", "What a hero may choose from."),
    kindOf<Item>("items", "Item", "Items", "Actions", "Something the party carries and uses up."),
    kindOf<Equipment>("equipment", "Equipment", "Equipment", "Actions", "Something a hero wears or wields."),
    kindOf<State>("states", "State", "States", "Actions", "A passing condition, such as poison or haste."),
    kindOf<Hazard>("hazards", "Hazard", "Hazards", "Actions",
                   "Ground on a field that acts on whoever is there, such as fire or a healing spring."),
    kindOf<Troop>("troops", "Troop", "Troops", "Battles", "One encounter: its enemies, its place and its events."),
    kindOf<Route>("routes", "Route", "Routes", "Battles", "A small map, to try fights one after another."),
    kindOf<SharedEvent>("shared_events", "Shared event", "Shared events", "Battles",
                        "Steps that many troops or skills run."),
    kindOf<Bot>("bots", "Bot", "Bots", "Battles", "AI rules that play the heroes in simulations."),
    kindOf<Rules>("rules", "Rules", "Rules", "Battles", "The turn system and the arithmetic of a battle."),
    kindOf<Stat>("stats", "Stat", "Stats", "Numbers", "A number that every battler has, such as attack."),
    kindOf<Pool>("pools", "Pool", "Pools", "Numbers", "Something spent and refilled, such as HP."),
    kindOf<Element>("elements", "Element", "Elements", "Numbers", "A name to resist or be weak to."),
    kindOf<Variable>("variables", "Variable", "Variables", "Numbers",
                     "A number, switch, battler or timer to remember."),
    kindOf<Screen>("screens", "Screen", "Screens", "Look", "Which menus, panels and gauges a battle shows, and where."),
    kindOf<Skin>("skins", "Skin", "Skins", "Look", "How windows, text, gauges, cursors and floating numbers look."),
    kindOf<Background>("backgrounds", "Background", "Backgrounds", "Look",
                       "The layers behind and before the battlers."),
    kindOf<Sequence>("sequences", "Sequence", "Sequences", "Look",
                     "How a skill is acted out: moves, the camera, projectiles and the hit."),
    kindOf<Animation>("animations", "Animation", "Animations", "Look", "Timed effects that a step plays."),
    kindOf<Asset>("assets", "Asset", "Assets", "Look", "An image, a sound or a font."),
    kindOf<Language>("languages", "Language", "Languages", "Look", "A language that the game is translated into."),
    kindOf<Settings>("settings", "Settings", "Settings", "Look", "The project's title, stage, colours and words."),
};

} // namespace

Type describe(const Formula*)
{
    return schema::textOf(schema::Shape::Formula);
}
Type describe(const Template*)
{
    return schema::textOf(schema::Shape::Template);
}
Type describe(const Color*)
{
    return schema::textOf(schema::Shape::Color);
}

Type describe(const Translation*)
{
    return Table<Translation>("Translation")
        .field("language", &Translation::language, "Language", "Players who choose this one are shown the translation.")
        .required()
        .field("field", &Translation::field, "Field", "The key of the field beside it that it translates.")
        .field("text", &Translation::text, "Text", "What players of that language read.")
        .field("source", &Translation::source, "Source",
               "The text that was translated. While the field differs from it, the translation is outdated.");
}

std::span<const KindInfo> kinds()
{
    return allKinds;
}

const KindInfo& info(Kind kind)
{
    return allKinds[static_cast<std::size_t>(kind)];
}

std::optional<Kind> kindOfKey(std::string_view key)
{
    for (const KindInfo& kind : allKinds) {
        if (kind.key == key)
            return kind.kind;
    }
    return std::nullopt;
}

bool keyIsFormulaName(Kind kind)
{
    return kind == Kind::Stat || kind == Kind::Pool || kind == Kind::Variable;
}

} // namespace bw::content
