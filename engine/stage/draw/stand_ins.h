#pragma once

#include "engine/stage/draw/canvas.h"
#include "engine/stage/motion.h"

namespace bw::stage {

// A crossed frame with the asset's name, where an image that cannot be had would be.
void drawMissingImage(Canvas& canvas, const std::string& assetKey, Point centre, double opacity = 1);

// Names what the canvas has lacked, and the recent sounds that could not be played, up from the room's bottom left.
void nameStandIns(Canvas& canvas, const Motion& motion, const Rect& room);

} // namespace bw::stage
