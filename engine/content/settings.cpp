#include "engine/content/settings.h"

#include "engine/content/tables.h"

namespace bw::content {

Type describe(const Settings*)
{
    return withNotes(
        recordTable<Settings>("Title")
            .group("Stage")
            .field("stage_width", &Settings::stageWidth, "Width", "The stage is scaled to fit its window.")
            .range(480, 7680)
            .unit("px")
            .look()
            .field("stage_height", &Settings::stageHeight, "Height", "The stage is scaled to fit its window.")
            .range(270, 4320)
            .unit("px")
            .look()
            .field("font", &Settings::font, "Font", "The name of an installed font.")
            .look()
            .field("window_color", &Settings::windowColor, "Windows", "Behind menus and messages.")
            .look()
            .field("border_color", &Settings::borderColor, "Borders", "Around them.")
            .look()
            .field("text_color", &Settings::textColor, "Text", "In them.")
            .look()
            .field("accent_color", &Settings::accentColor, "Accent", "The cursor, the pointer and whoever is acting.")
            .look()
            .group("Words")
            .field("words", &Settings::words, "Words", "Everything that the stage says, to rename or translate.")
            .look());
}

} // namespace bw::content
