#include "engine/content/records/language.h"

#include "engine/content/fields/tables.h"

namespace bw::content {

static Type describe(const AssetSwap*)
{
    return Table<AssetSwap>("Replacement")
        .sentence("Use {replacement} in place of {asset}")
        .field("asset", &AssetSwap::asset, "Asset", "An image, a sound or a font of the first language.")
        .required()
        .field("replacement", &AssetSwap::replacement, "Replacement", "What this language has in its place.")
        .required();
}

Type describe(const Language*)
{
    return withNotes(
        recordTable<Language>()
            .group("Texts")
            .field("translator", &Language::translator, "Translated by",
                   "A credit, which a game can read from its pack.")
            .rare()
            .group("Fonts and assets")
            .field("font", &Language::font, "Font",
                   "An installed font, in place of the game's own for text and titles.")
            .blank("The game's own")
            .field("font_file", &Language::fontFile, "Font file", "Used in its place, and exported with the game.")
            .only("media", "font")
            .blank("None")
            .field("assets", &Language::assets, "Other assets", "For a picture with words on it, or a spoken line.")
            .each("replacement"));
}

} // namespace bw::content
