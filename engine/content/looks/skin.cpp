#include "engine/content/looks/skin.h"

#include "engine/content/fields/tables.h"

namespace bw::content {

static Type describe(const FloatMotion*)
{
    return choiceOf(
        {{"bounce", "bounces"}, {"rise", "rises"}, {"drop", "drops"}, {"pop", "pops up"}, {"still", "stays still"}});
}

static Type describe(const FloatStyle*)
{
    return Table<FloatStyle>("Floating text")
        .sentence("{color} at {size} px, and {motion}")
        .field("color", &FloatStyle::color, "Colour", "What its letters are filled with.")
        .field("size", &FloatStyle::size, "Size", "How high its letters are.")
        .range(4, 400)
        .unit("px")
        .field("motion", &FloatStyle::motion, "Motion", "How it moves until it fades.");
}

Type describe(const Skin*)
{
    Table<Skin> table = recordTable<Skin>();
    const auto image = [&table](std::string_view key, Link<Kind::Asset> Skin::*member, std::string_view label,
                                std::string_view help, std::string_view blank) {
        table.field(key, member, label, help).only("media", "image").blank(blank).look();
    };
    const auto slice = [&table](std::string_view key, int Skin::*member, std::string_view label) {
        table
            .field(key, member, label, "This much of that side of the window image keeps its size. The rest stretches.")
            .range(0, 2048)
            .unit("px")
            .rare()
            .look();
    };
    const auto color = [&table](std::string_view key, Color Skin::*member, std::string_view label,
                                std::string_view help) { table.field(key, member, label, help).look(); };
    const auto length = [&table](std::string_view key, double Skin::*member, std::string_view label,
                                 std::string_view help, double least) {
        table.field(key, member, label, help).range(least, 400).unit("px").look();
    };

    table.group("Windows");
    image("window_image", &Skin::windowImage, "Window image",
          "Cut into nine slices, so that its corners keep their shape at any size.", "Flat colour");
    slice("slice_left", &Skin::sliceLeft, "Left slice");
    slice("slice_top", &Skin::sliceTop, "Top slice");
    slice("slice_right", &Skin::sliceRight, "Right slice");
    slice("slice_bottom", &Skin::sliceBottom, "Bottom slice");
    color("window_color", &Skin::windowColor, "Window colour",
          "Behind the turn bar's panels, and behind every window if there is no image.");
    color("border_color", &Skin::borderColor, "Border colour", "The line around flat windows, and dividing lines.");
    length("border_width", &Skin::borderWidth, "Border width", "How thick the line around a flat window is.", 0);
    length("corner_radius", &Skin::cornerRadius, "Corner radius", "How round a flat window's corners are.", 0);
    length("padding", &Skin::padding, "Padding", "The space between a window's edge and a list in it.", 0);

    table.group("Text")
        .field("font", &Skin::font, "Font", "A font file, or an image that has been set up as a bitmap font.")
        .blank("As in the settings")
        .look();
    length("text_size", &Skin::textSize, "Text size",
           "For menus. Smaller labels, arrows and margins are in proportion to it.", 4);
    table.field("title_font", &Skin::titleFont, "Title font", "For an action's name, and titles such as “Victory”.")
        .blank("The same")
        .look();
    length("title_size", &Skin::titleSize, "Title size", "For the title over the spoils. Other endings follow it.", 4);
    table.field("number_font", &Skin::numberFont, "Number font", "For the numbers that float from a battler.")
        .blank("The same")
        .look();
    color("text_color", &Skin::textColor, "Text colour", "The words in menus and messages.");
    color("accent_color", &Skin::accentColor, "Accent", "The cursor, the pointer and whoever is acting.");
    color("good_color", &Skin::goodColor, "Good news", "Buffs, and a level gained.");
    color("bad_color", &Skin::badColor, "Bad news", "Low life, debuffs, and why a choice is refused.");
    color("charge_color", &Skin::chargeColor, "Charging", "A skill that is charging, and a skill just learnt.");
    color("outline_color", &Skin::outlineColor, "Outline", "Around floating text, and the shadow of other text.");
    table.field("text_shadow", &Skin::textShadow, "Text shadow", "Puts a shadow one pixel below and right of text.")
        .look()
        .field("letters_per_second", &Skin::lettersPerSecond, "Message speed",
               "How fast a message is written out. 0 shows it at once.")
        .range(0, 600)
        .unit("letters/s")
        .look();

    table.group("Gauges");
    color("track_color", &Skin::trackColor, "Empty part", "The filled part has its pool's own colour.");
    color("trail_color", &Skin::trailColor, "Trail", "The life that a hit has just taken, before it drains away.");
    table.field("round_gauges", &Skin::roundGauges, "Round ends", "Otherwise a gauge is a plain rectangle.").look();
    image("track_image", &Skin::trackImage, "Empty image", "Stretched behind every gauge.", "Flat colour");
    image("fill_image", &Skin::fillImage, "Filled image",
          "Laid over a gauge's colour as far as it is filled. Draw shine and shade on a clear ground.", "Flat colour");

    table.group("Cursors")
        .field("highlight", &Skin::highlight, "Highlight", "Draws a bar of the accent colour behind the chosen line.")
        .look();
    image("cursor_image", &Skin::cursorImage, "Cursor", "Stands to the left of the chosen line.", "None");
    image("pointer_image", &Skin::pointerImage, "Pointer", "Hangs over the battler who is aimed at.", "A triangle");

    return withNotes(
        table.group("Floating text")
            .field("damage", &Skin::damage, "Damage", "The number of an ordinary hit.")
            .look()
            .field("critical", &Skin::critical, "Critical", "A critical hit, or a hit on a weakness.")
            .look()
            .field("healing", &Skin::healing, "Healing", "Life that is regained.")
            .look()
            .field("remarks", &Skin::remarks, "Words", "Such as “Miss”. A state or a pool keeps its own colour.")
            .look());
}

} // namespace bw::content
