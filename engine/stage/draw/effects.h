#pragma once

#include "engine/stage/draw/canvas.h"

namespace bw::stage {

// Draws one frame of an animation on a battler who fills `body`. Returns its `shakeOf`.
double drawAnimation(Canvas& canvas, const content::Animation& animation, const Rect& body, double frame,
                     bool onHero = false);
// What the animation tints its battler with.
Rgba tintOf(const content::Animation& animation, double frame);
// How far the animation shakes the stage sideways at that frame.
double shakeOf(const content::Animation& animation, double frame);

// `progress` runs from 0 to 1.
void drawParticles(Canvas& canvas, const content::ParticlesEffect& effect, const Rect& body, double progress);
void drawFlash(Canvas& canvas, Rgba color, double progress);
double shakeOffset(double strength, double frame, double progress);

// Moves everything drawn so far, but leaves no gap at the stage's edge.
void shake(Canvas& canvas, double offset);

} // namespace bw::stage
