#pragma once

#include "engine/content/records/hero.h"
#include "engine/content/records/settings.h"
#include "engine/stage/draw/canvas.h"

namespace bw::stage {

// A fighter's picture at the size that it is drawn.
struct Sprite {
    std::optional<Art> art; // If empty, a placeholder figure is drawn.
    Size size;
    std::string name;
};

// `art` is the image's own size in stage pixels, or nothing for a placeholder. `scale` is in percent.
Size drawnSize(std::optional<Size> art, double scale, Size stage, const content::Settings& settings);

// `assetKey`, if not blank, takes the place of the fighter's own sprite.
Sprite spriteOf(const Canvas& canvas, const content::Fighter& fighter, const std::string& assetKey = {});

void drawSprite(Canvas& canvas, const Sprite& sprite, const Rect& rect, bool flipped, Rgba tint = {});
void drawShadow(Canvas& canvas, Point feet, double width, double opacity = 1);
// The fighter's face, or else its sprite, fitted into the box. For a sheet, `cell` is counted from 1.
void drawFace(Canvas& canvas, const content::Fighter& fighter, const Rect& box, std::optional<int> cell = {});

inline Rect standingAt(Point feet, Size size)
{
    return {feet.x - size.width / 2, feet.y - size.height, size.width, size.height};
}

} // namespace bw::stage
