#pragma once

#include "engine/content/content.h"
#include "engine/content/looks/screen.h"
#include "engine/content/looks/skin.h"
#include "engine/content/records/troop.h"
#include "engine/stage/scene/show.h"

namespace bw::stage {

// A system of coordinates, and where it lies in the draw list.
struct Space {
    Point origin;
    double scale = 1; // The draw list's units to one of its own.
    Size size;
    double pixel = 1; // One pixel of art, in its own units.
    bool keepsToPixels = false;
    double zoom = 1; // The part of `scale` that is the camera's.

    Rect bounds() const { return {0, 0, size.width, size.height}; }
    Point toList(Point point) const { return {origin.x + point.x * scale, origin.y + point.y * scale}; }
    Point fromList(Point point) const { return {(point.x - origin.x) / scale, (point.y - origin.y) / scale}; }
    Rect toList(const Rect& rect) const;
    Rect fromList(const Rect& rect) const;
};

// What an editor shows in place of the troop's own. Each may be null.
struct LookChoice {
    std::shared_ptr<const content::Skin> skin;
    std::shared_ptr<const content::Screen> screen;
};

// The skin and the screen that a frame is drawn with, fitted to the stage or to a tall window.
struct Look {
    std::shared_ptr<const content::Skin> skin;
    std::shared_ptr<const content::Screen> screen;
    Size size; // The draw list's.
    double wholePixel = 0; // See DrawList::pixel.
    bool isTall = false;
    bool byTouch = false;
    bool reducedMotion = false;

    // Battlers and effects. The stage is at least 960 by 540 of its units, and exactly that on one side,
    // unless a tall screen has made it narrower.
    Space stage;
    Rect arena; // The part of that which the windows leave free.
    Space backdrop; // Backgrounds: the stage's own shape, large enough to reach the top of a tall screen.
    // Widgets. The skin's text is 20 of its units high, so margins and arrows are in proportion to any text size.
    Space hud;
    double screenPixel = 1; // In the HUD's units. One pixel of the skin is `hud.pixel`.

    Rect onHud(const Rect& onStage) const { return hud.fromList(stage.toList(onStage)); }
    Rect onStage(const Rect& onHud) const { return stage.fromList(hud.toList(onHud)); }
    // Where a widget of the screen lies on the HUD.
    Rect rectOf(const content::Placement& widget) const;
    // The least that a finger can hit, in the HUD's units; 0 unless the screen is tall.
    double touchSide() const { return isTall ? 50 : 0; }
};

// `troop` may be null. A skin or a screen that is missing gives way to the standard one.
Look lookOf(const content::Content& content, const content::Troop* troop = nullptr, const Viewport& viewport = {},
            const LookChoice& choice = {});

// Where a box lies in `parent`, which was `designed` pixels large when the box was placed. A pixel is `pixel` units.
Rect anchored(const content::Placement& box, Size designed, const Rect& parent, double pixel);

// Whether it is for an upright window, and not for the stage's own shape.
bool isTallScreen(const content::Content& content, const content::Screen& screen);

} // namespace bw::stage
