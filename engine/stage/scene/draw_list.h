#pragma once

#include "engine/stage/scene/cursor.h"
#include "engine/stage/scene/geometry.h"

#include <optional>
#include <string>
#include <vector>

namespace bw::stage {

enum class Shape : std::uint8_t {
    Box,
    Gradient, // From `fill` at the top to `edge` at the bottom.
    Ellipse,
    Glow, // An ellipse that fades out from its centre.
    Triangle, // Pointing down, before its rotation.
    Text, // One line, stretched to the width of `rect` and centred in its height. `edge` outlines it.
    Image, // `fill` tints it, as strongly as its alpha.
    Tiles, // Fills `rect` with copies of the image, one of which lies at `tile`.
};

// What an item belongs to, from back to front.
enum class Part : std::uint8_t {
    Background,
    Field,
    Shadow,
    Battler,
    Aura,
    Animation,
    Foreground,
    Picture,
    Flash,
    Widget,
    Party,
    Enemies,
    TurnBar,
    Timer,
    Menu,
    Description,
    Banner,
    Pointer,
    Float,
    Message,
    Inspector,
    Ending,
    FallbackPlayer,
    Transition,
};

// Which of the skin's fonts.
enum class FontRole : std::uint8_t { Text, Title, Number };

struct Font {
    double size = 20;
    bool bold = false;
    FontRole role = FontRole::Text;

    bool operator==(const Font&) const = default;
};

struct ImageRef {
    std::string hash; // The content::Asset::hash of the image.
    bool pixelArt = false;
    bool flipped = false;
    int columns = 1; // For a sprite sheet, its grid.
    int rows = 1;
    int cell = 0; // The cell of the sheet to draw.

    bool operator==(const ImageRef&) const = default;
};

struct Item {
    Shape shape = Shape::Box;
    Part part = Part::Background;
    int battler = -1; // The battler that the item belongs to, or -1.
    Rect rect;
    Rgba fill;
    Rgba edge;
    double edgeWidth = 0;
    double radius = 0;
    double opacity = 1;
    double rotation = 0; // Degrees clockwise about `pivot`.
    Point pivot;
    std::string text;
    Font font;
    ImageRef image; // For text, only `pixelArt` counts: its letters are not smoothed.
    Rect tile;
    std::string fontFamily; // Blank for the draw list's.
    // It is this many times its usual size for a moment, so a host should scale a cached picture and make no new one.
    double zoom = 1;
    bool additive = false;

    bool operator==(const Item&) const = default;
};

// An area that responds to the pointer.
struct Hotspot {
    enum class Kind : std::uint8_t {
        Line,
        Battler,
        Cell,
        Scroll,
        PartyScroll,
        DigitUp,
        DigitDown,
        Confirm,
        Window,
        NextBattler,
        Back,
        Party // Opens the party screen, at the hero of its index.
    };

    Kind kind = Kind::Line;
    int index = 0; // The line, battler, cell or digit; for an arrow, its direction.
    Rect rect;
};

// One of the screen's widgets, or one part of a widget's panel.
struct WidgetId {
    int widget = -1;
    int part = -1;

    bool operator==(const WidgetId&) const = default;
};

// Where a widget or a part lies, for an editor.
struct WidgetBox {
    WidgetId id;
    Rect rect;
    Rect parent; // The screen, or the first of the panels.
    bool shows = true; // Its conditions hold.
    bool isDrawn = false; // For a widget: it has something on the screen in this frame.
};

// Text that did not fit, and was cut short.
struct CutText {
    WidgetId id;
    std::string text;
};

// For an editor: the path of one of a sequence's clips, and the points that may be dragged.
struct ClipGuide {
    struct Handle {
        Point at;
        std::string acrossField; // The clip's fields that it changes. Either may be blank.
        std::string downField;
        Point pixel; // How far it moves when each of those grows by 1.
    };

    std::vector<Point> path;
    std::vector<Handle> handles;
};

// One frame. Its units are the stage's pixels, scaled so that the stage is at least 960 by 540, and exactly that on one
// side.
struct DrawList {
    Size size;
    std::string fontFamily;
    std::vector<Item> items; // From back to front.
    std::vector<Hotspot> hotspots; // From back to front.
    double mosaic = 0; // Above 1, the finished frame is shown in square blocks of this side.
    double pixel = 0; // Above 0, it is pixel art: scale it so that this many units are a whole number of pixels.
    ListShape list; // Of whichever list the keys move through.
    int listLength = 0; // For a list with no cursor, all of its lines.
    Rect partyArea; // Where the wheel scrolls the party.
    std::vector<WidgetBox> boxes; // Every widget in order, and then the parts of the panels that show.
    std::vector<CutText> cuts;
    ClipGuide guide;

    // The topmost.
    std::optional<Hotspot> hotspotAt(Point point) const
    {
        const auto found = std::find_if(hotspots.rbegin(), hotspots.rend(),
                                        [point](const Hotspot& hotspot) { return hotspot.rect.contains(point); });
        return found == hotspots.rend() ? std::nullopt : std::optional(*found);
    }
};

} // namespace bw::stage
