#pragma once

#include "engine/stage/draw/canvas.h"

namespace bw::stage {

// A background's layers behind the battlers, as they lie after this many frames. A missing one is a plain dusk.
void drawBackground(Canvas& canvas, const std::string& backgroundKey, double frames);
// Its layers in front of them.
void drawForeground(Canvas& canvas, const std::string& backgroundKey, double frames);
// How far the camera has moved the nearest layer that battlers stand on.
double groundSway(const Canvas& canvas, const std::string& backgroundKey, double frames);

} // namespace bw::stage
