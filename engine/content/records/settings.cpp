#include "engine/content/records/settings.h"

#include "engine/content/fields/tables.h"

namespace bw::content {

static Type describe(const View*)
{
    return choiceOf({{"side", "Side"}, {"front", "Front"}});
}

static Type describe(const Transition*)
{
    return choiceOf({{"fade", "Fade"}, {"wipe", "Wipe"}, {"mosaic", "Mosaic"}, {"none", "None"}});
}

static Type describe(const HeroSpot*)
{
    return Table<HeroSpot>("Spot")
        .sentence("{x} across and {y} down")
        .field("x", &HeroSpot::x, "Across", "Where the hero's feet stand, from the left of the stage.")
        .range(0, 100)
        .unit("%")
        .field("y", &HeroSpot::y, "Down", "Where the hero's feet stand, from the top of the stage.")
        .range(0, 100)
        .unit("%");
}

Type describe(const Settings*)
{
    Table<Settings> table = recordTable<Settings>("Title");
    const auto sound = [&table](std::string_view key, Link<Kind::Asset> Settings::*member, std::string_view label,
                                std::string_view help) {
        table.field(key, member, label, help).only("media", "sound").blank("None").look();
    };

    table.group("Stage")
        .field("stage_width", &Settings::stageWidth, "Width", "The stage is scaled to fit its window.")
        .range(160, 7680)
        .unit("px")
        .look()
        .field("stage_height", &Settings::stageHeight, "Height", "The stage is scaled to fit its window.")
        .range(144, 4320)
        .unit("px")
        .look()
        .field("pixel_art", &Settings::pixelArt, "Pixel art",
               "The stage is scaled by whole numbers, and everything on it keeps to its pixels.")
        .look()
        .field("view", &Settings::view, "View", "From the side, or through the heroes' eyes.")
        .look()
        .field("hero_spots", &Settings::heroSpots, "Where heroes stand",
               "One for each place in the line. A longer line is arranged as usual.")
        .each("spot")
        .when("view", {"side"})
        .look()
        .rare()
        .field("shrinks_battlers", &Settings::shrinksBattlers, "Shrinks large battlers",
               "None is drawn taller than 60% of the stage, or wider than 80%.")
        .look()
        .rare()
        .field("screen", &Settings::screen, "Screen", "Which menus, panels and gauges a battle shows, and where.")
        .blank("The standard one")
        .look()
        .field("skin", &Settings::skin, "Skin", "How windows, text, gauges and cursors look.")
        .blank("The standard one")
        .look()
        .field("transition", &Settings::transition, "Transition", "How a battle opens and closes.")
        .look()
        .field("font", &Settings::font, "Font", "The name of an installed font.")
        .look()
        .field("font_file", &Settings::fontFile, "Font file", "Used in its place, and exported with the game.")
        .only("media", "font")
        .blank("None")
        .look()
        .field("window_color", &Settings::windowColor, "Windows", "The colour behind menus and messages.")
        .when("skin", {""})
        .look()
        .field("border_color", &Settings::borderColor, "Borders", "The colour of the line around menus and messages.")
        .when("skin", {""})
        .look()
        .field("text_color", &Settings::textColor, "Text", "The colour of the words in menus and messages.")
        .when("skin", {""})
        .look()
        .field("accent_color", &Settings::accentColor, "Accent", "The cursor, the pointer and whoever is acting.")
        .when("skin", {""})
        .look();
    table.group("Sound");
    sound("battle_music", &Settings::battleMusic, "Battle music", "For troops that have none of their own.");
    sound("victory_music", &Settings::victoryMusic, "Victory music", "Plays once over the spoils.");
    sound("defeat_music", &Settings::defeatMusic, "Defeat music", "Plays once when the party has lost.");
    sound("cursor_sound", &Settings::cursorSound, "Cursor", "When the cursor moves.");
    sound("confirm_sound", &Settings::confirmSound, "Confirm", "When a choice is made.");
    sound("cancel_sound", &Settings::cancelSound, "Cancel", "When the player goes back.");
    sound("refuse_sound", &Settings::refuseSound, "Refuse", "When a choice is not allowed.");
    sound("hit_sound", &Settings::hitSound, "Hit", "When a battler takes damage.");
    sound("miss_sound", &Settings::missSound, "Miss", "When a hit misses or is evaded.");
    sound("fall_sound", &Settings::fallSound, "Fall", "When a battler falls.");
    return withNotes(
        table.group("Words")
            .field("language", &Settings::language, "First language",
                   "The code of the language that the project is written in, such as en or pt-br. With ja or es, the "
                   "words that you leave alone are model-translated.")
            .required()
            .look()
            .field("language_name", &Settings::languageName, "Its name", "What players choose it by, among the others.")
            .look()
            .field("words", &Settings::words, "Words", "Everything that the stage says, to rename or translate.")
            .look());
}

} // namespace bw::content
