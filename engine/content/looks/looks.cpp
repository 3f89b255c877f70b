#include "engine/content/looks/looks.h"

#include "engine/content/fields/tables.h"

namespace bw::content {
namespace {

template <class T>
Type withBand(Table<T>& table)
{
    return table.field("top", &Band::top, "Top", "Where it starts, from the top of the stage.")
        .range(-100, 200)
        .unit("%")
        .field("bottom", &Band::bottom, "Bottom", "Where it ends, from the top of the stage.")
        .range(-100, 200)
        .unit("%")
        .field("opacity", &Band::opacity, "Opacity", "Lower lets the layers behind show through.")
        .range(0, 100)
        .unit("%")
        .field("in_front", &Band::inFront, "In front", "Drawn over the battlers.");
}

template <class T>
Type withTiming(Table<T>& table)
{
    return table.field("start", &Timed::start, "Start", "How long after the animation begins this effect does.")
        .range(0, 3600)
        .unit("frames")
        .field("frames", &Timed::frames, "Time", "How long it lasts.")
        .range(1, 3600)
        .unit("frames");
}

} // namespace

static Type describe(const Media*)
{
    return choiceOf({{"image", "Image"}, {"sound", "Sound"}, {"font", "Font"}});
}
static Type describe(const Fit*)
{
    return choiceOf({{"cover", "Cover"}, {"stretch", "Stretch"}, {"tile", "Tile"}});
}

Type describe(const Anchor*)
{
    return choiceOf({{"middle", "Its middle"}, {"head", "Its head"}, {"feet", "Its feet"}, {"screen", "The screen"}});
}

Type describe(const Motion*)
{
    return choiceOf({{"burst", "burst"}, {"rise", "rise"}, {"fall", "fall"}, {"orbit", "orbit"}, {"slash", "slash"}});
}

Type describe(const Stance*)
{
    return choiceOf({{"idle", "Idle"},
                     {"ready", "Ready"},
                     {"lunge", "Lunge"},
                     {"cast", "Cast"},
                     {"guard", "Guard"},
                     {"recoil", "Recoil"},
                     {"jump", "Jump"},
                     {"cheer", "Cheer"},
                     {"weary", "Weary"},
                     {"fallen", "Fallen"},
                     {"named", "One of your own"}});
}

static Type describe(const Clip*)
{
    return Table<Clip>("Pose")
        .sentence("{stance} is {count} cell(s) from cell {first}")
        .field("stance", &Clip::stance, "Pose", "What the battler is doing.")
        .field("first", &Clip::first, "First cell", "From 1, left to right and then down.")
        .range(1, 4096)
        .field("count", &Clip::count, "Cells", "How many play in turn.")
        .range(1, 4096)
        .field("frames_each", &Clip::framesEach, "Each shows for", "How long a cell is shown.")
        .range(1, 600)
        .unit("frames")
        .field("name", &Clip::name, "Name", "Sequences and states ask for it by this.")
        .when("stance", {"named"});
}

static Type describe(const GlyphWidth*)
{
    return Table<GlyphWidth>("Width")
        .sentence("Each of {characters} takes {width} px")
        .field("characters", &GlyphWidth::characters, "Characters",
               "Those that have this width, with nothing between them.")
        .field("width", &GlyphWidth::width, "Width", "From the left of its cell to where the next character starts.")
        .range(1, 512)
        .unit("px");
}

Type describe(const Asset*)
{
    return withNotes(
        recordTable<Asset>()
            .group("Asset")
            .field("media", &Asset::media, "Media", "An image, a sound or a font.")
            .hidden()
            .field("file", &Asset::file, "File",
                   "The name of the file that it came from. An export keeps just its ending.")
            .keepPrivate()
            .hidden()
            .field("hash", &Asset::hash, "Hash", "The SHA-256 of its bytes.")
            .hidden()
            .field("pixel_art", &Asset::pixelArt, "Pixel art", "Scaled without blur.")
            .when("media", {"image"})
            .field("density", &Asset::density, "Density", "Pixels of the file to one pixel of the stage.")
            .range(1, 16)
            .when("media", {"image"})
            .field("columns", &Asset::columns, "Columns", "Slices it into a sheet of cells.")
            .range(1, 64)
            .when("media", {"image"})
            .field("rows", &Asset::rows, "Rows", "Slices it into a sheet of cells.")
            .range(1, 64)
            .when("media", {"image"})
            .field("poses", &Asset::clips, "Poses", "The cells that a battler shows for each pose.")
            .each("pose")
            .when("media", {"image"})
            .field("characters", &Asset::characters, "Font characters",
                   "Makes a sheet a bitmap font: the character in each cell, in order. Draw them in white.")
            .blank("Not a font")
            .when("media", {"image"})
            .rare()
            .field("glyph_widths", &Asset::glyphWidths, "Character widths",
                   "For a bitmap font. Any other character is as wide as its cell.")
            .each("width")
            .when("media", {"image"})
            .rare()
            .field("pixel_size", &Asset::pixelSize, "Pixel font's size",
                   "The size that a pixel font was drawn at. It is shown at whole multiples of that, "
                   "without blur. 0 for any other font.")
            .range(0, 128)
            .unit("px")
            .when("media", {"font"})
            .field("volume", &Asset::volume, "Volume",
                   "Where Settings, a troop or a route plays it. 0 is the usual: 80% for music, and 100% for the rest.")
            .range(0, 100)
            .unit("%")
            .when("media", {"sound"})
            .field("pitch", &Asset::pitch, "Pitch", "Wherever it is played. Higher is also faster.")
            .range(25, 400)
            .unit("%")
            .when("media", {"sound"})
            .field("loop_start", &Asset::loopStart, "Loops back to",
                   "As music, it plays from its beginning once, and then repeats from here.")
            .range(0, 86400)
            .unit("s")
            .when("media", {"sound"})
            .field("loop_end", &Asset::loopEnd, "Loops at", "Where it goes back. 0 is the end of the file.")
            .range(0, 86400)
            .unit("s")
            .when("media", {"sound"}));
}

static Type describe(const ColorLayer*)
{
    return withBand(Table<ColorLayer>("color", "Colour", "", "A flat colour.")
                        .sentence("Colour {color}")
                        .field("color", &ColorLayer::color, "Colour", "What it is filled with."));
}

static Type describe(const GradientLayer*)
{
    return withBand(Table<GradientLayer>("gradient", "Gradient", "", "Fades from one colour down to another.")
                        .sentence("Gradient from {from} to {to}")
                        .field("from", &GradientLayer::from, "From", "The colour at the top edge of the layer.")
                        .field("to", &GradientLayer::to, "To", "The colour at the bottom edge of the layer."));
}

static Type describe(const ImageLayer*)
{
    return withBand(
        Table<ImageLayer>("image", "Image", "", "An image, which may scroll.")
            .sentence("Image {image} scrolling at {scroll_x} px a second")
            .field("image", &ImageLayer::image, "Image", "A picture from the project's assets, which fills this layer.")
            .only("media", "image")
            .required()
            .field("scroll_x", &ImageLayer::scrollX, "Scroll across", "It wraps around. Negative goes left.")
            .range(-10000, 10000)
            .unit("px/s")
            .field("scroll_y", &ImageLayer::scrollY, "Scroll down", "It wraps around. Negative goes up.")
            .range(-10000, 10000)
            .unit("px/s")
            .field("parallax", &ImageLayer::parallax, "Parallax",
                   "How far it follows the camera's sway. Near layers follow most.")
            .range(0, 100)
            .unit("%")
            .field("fit", &ImageLayer::fit, "Fit",
                   "Cover keeps its shape and crops it; tile repeats it at its own size."));
}

static Type describe(const Layer* layer)
{
    return unionOf<Layer>("Layer", layer);
}

Type describe(const Background*)
{
    return withNotes(recordTable<Background>()
                         .group("Layers")
                         .field("layers", &Background::layers, "Layers", "From back to front.")
                         .each("layer")
                         .look());
}

static Type describe(const ParticlesEffect*)
{
    return withTiming(
        Table<ParticlesEffect>("particles", "Particles", "", "Sparks around the battler.")
            .sentence("{count} {color} particles {motion}")
            .field("count", &ParticlesEffect::count, "Count", "The number of sparks that are drawn.")
            .range(1, 200)
            .field("color", &ParticlesEffect::color, "Colour", "What each spark is tinted with.")
            .field("motion", &ParticlesEffect::motion, "Motion", "The path that the sparks take around the battler.")
            .field("size", &ParticlesEffect::size, "Size", "How large each spark is, in pixels.")
            .range(1, 100)
            .unit("px"));
}

static Type describe(const ImageEffect*)
{
    return withTiming(
        Table<ImageEffect>("image", "Image", "", "An image, or a sheet whose cells play in turn.")
            .sentence("Show {image}")
            .field("image", &ImageEffect::image, "Image", "A picture or a sheet from the project's assets.")
            .only("media", "image")
            .required()
            .field("columns", &ImageEffect::columns, "Columns",
                   "How many cells the sheet has across; 1 for a single picture.")
            .range(1, 64)
            .field("rows", &ImageEffect::rows, "Rows", "How many cells the sheet has down; 1 for a single picture.")
            .range(1, 64));
}

static Type describe(const FlashEffect*)
{
    return withTiming(Table<FlashEffect>("flash", "Flash", "", "Flashes the stage.")
                          .sentence("Flash {color}")
                          .field("color", &FlashEffect::color, "Colour",
                                 "What the whole stage is tinted with. A see-through colour is gentler."));
}

static Type describe(const ShakeEffect*)
{
    return withTiming(Table<ShakeEffect>("shake", "Shake", "", "Shakes the stage.")
                          .sentence("Shake by {strength} px")
                          .field("strength", &ShakeEffect::strength, "Strength", "How far the stage jolts, in pixels.")
                          .range(0, 100)
                          .unit("px"));
}

static Type describe(const SoundEffect*)
{
    return Table<SoundEffect>("sound", "Sound", "", "Plays a sound.")
        .sentence("Play {sound}")
        .field("sound", &SoundEffect::sound, "Sound", "A WAV or Ogg file from the project's assets.")
        .only("media", "sound")
        .required()
        .field("volume", &SoundEffect::volume, "Volume", "100 is as loud as the file itself, and 0 is silent.")
        .range(0, 100)
        .unit("%")
        .field("start", &SoundEffect::start, "Start", "How long after the animation begins this effect does.")
        .range(0, 3600)
        .unit("frames")
        .field("pitch", &SoundEffect::pitch, "Pitch", "Higher is also faster.")
        .range(25, 400)
        .unit("%");
}

static Type describe(const Cel*)
{
    return Table<Cel>("Cel")
        .sentence("Frame {frame} shows cell {cell}")
        .field("frame", &Cel::frame, "Frame", "The one frame that it is shown in, from 1.")
        .range(1, 3600)
        .field("cell", &Cel::cell, "Cell", "In a sheet: from 1, left to right and then down.")
        .range(1, maxSheetCells)
        .field("x", &Cel::x, "Across", "From the anchor to the middle of the cell.")
        .range(-10000, 10000)
        .unit("px")
        .field("y", &Cel::y, "Down", "From the anchor to the middle of the cell.")
        .range(-10000, 10000)
        .unit("px")
        .field("scale", &Cel::scale, "Size", "100 is the size of the cell itself.")
        .range(0, 1000)
        .unit("%")
        .field("rotation", &Cel::rotation, "Rotation", "Clockwise, about its middle.")
        .range(-360, 360)
        .unit("°")
        .field("opacity", &Cel::opacity, "Opacity", "Lower lets what is behind show through.")
        .range(0, 100)
        .unit("%")
        .field("mirrored", &Cel::mirrored, "Mirrored", "Left and right change places.")
        .field("additive", &Cel::additive, "Glows", "Its light is added to what is behind it.")
        .field("on_second_image", &Cel::onSecondImage, "From the second sheet", "Off, it is cut from the first.");
}

static Type describe(const CelsEffect*)
{
    return withTiming(
        Table<CelsEffect>("cels", "Cels", "", "Cells of a sheet, each placed in one frame.")
            .sentence("Show cels of {image}")
            .field("image", &CelsEffect::image, "Sheet", "An image that has columns and rows.")
            .only("media", "image")
            .required()
            .field("second_image", &CelsEffect::secondImage, "Second sheet", "For cels that ask for it.")
            .only("media", "image")
            .blank("None")
            .field("anchor", &CelsEffect::anchor, "Anchor", "The point that the cels are placed from.")
            .field("length", &CelsEffect::length, "Frames of cels", "They share the effect's time equally.")
            .range(1, 3600)
            .field("mirrored_on_heroes", &CelsEffect::mirroredOnHeroes, "Mirrored on heroes",
                   "So that a blow comes from the other side.")
            .field("cels", &CelsEffect::cels, "Cels", "From back to front.")
            .each("cel")
            .rare());
}

static Type describe(const TintEffect*)
{
    return withTiming(Table<TintEffect>("tint", "Tint", "", "Tints the battler, and fades.")
                          .sentence("Tint {color}")
                          .field("color", &TintEffect::color, "Colour", "A see-through colour is gentler."));
}

static Type describe(const Effect* effect)
{
    return unionOf<Effect>("Effect", effect);
}

Type describe(const Animation*)
{
    return withNotes(recordTable<Animation>()
                         .group("Effects")
                         .field("effects", &Animation::effects, "Effects", "They may overlap in time.")
                         .each("effect")
                         .look());
}

} // namespace bw::content
