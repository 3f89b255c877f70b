#include "engine/stage/draw/frame.h"

#include "engine/stage/animation.h"
#include "engine/stage/draw/backdrop.h"
#include "engine/stage/draw/effects.h"
#include "engine/wording/phrases.h"

namespace bw::stage {
namespace {

// Returns how far they shake the stage.
double drawAnimations(const Frame& frame)
{
    double offset = 0;
    for (const Playing& playing : frame.scene.motion.animations) {
        const auto animation = animationOf(frame.rules.content, playing.animation);
        if (!animation)
            continue;
        const Placed* placed = frame.find(playing.battler);
        const Rect body = placed ? placed->body : Rect::around(frame.layout.arena.centre(), {200, 200});
        offset = drawAnimation(frame.canvas, *animation, body, frame.now - playing.span.start);
    }
    return offset;
}

void drawOverlays(const Frame& frame)
{
    frame.canvas.begin(Part::Picture);
    const Rect& whole = frame.layout.whole;
    for (const auto& [slot, overlay] : frame.scene.story.overlays) {
        const Point centre{whole.width * overlay.centre.x / 100, whole.height * overlay.centre.y / 100};
        if (const std::optional<Art> art = frame.canvas.art(overlay.image))
            frame.canvas.image(*art, Rect::around(centre, art->size));
    }
}

} // namespace

const Placed* Frame::find(int battler) const
{
    const auto found =
        std::find_if(placed.begin(), placed.end(), [battler](const Placed& each) { return each.battler == battler; });
    return found == placed.end() ? nullptr : &*found;
}

void Frame::lifeGauge(int battler, const Rect& rect) const
{
    const double share = figure(battler).pools[rules.lifePool].share();
    canvas.gauge(rect, share, share <= 0.25 ? colors::bad : rgba(rules.pools[rules.lifePool].record->color));
}

DrawList drawFrame(const battle::Ruleset& rules, const Scene& scene, const Host& host)
{
    Canvas canvas(rules.content, host);
    const Motion& motion = scene.motion;
    const Rect whole = canvas.bounds();
    Frame frame{rules, scene, wording::wordsOf(rules), canvas, Layout({whole.width, whole.height}), motion.now};
    frame.field = fieldView(frame);
    frame.placed = placeBattlers(frame);

    drawBackground(canvas, scene.story.background, frame.now);
    drawField(frame);

    drawBattlers(frame);
    double offset = drawAnimations(frame);
    drawForeground(canvas, scene.story.background, frame.now);
    if (motion.shake.holds(frame.now))
        offset += shakeOffset(motion.shakeStrength, frame.now - motion.shake.start, motion.shake.progress(frame.now));
    shake(canvas, offset);
    drawOverlays(frame);
    if (motion.flash.holds(frame.now))
        drawFlash(canvas, rgba(motion.flashColor), motion.flash.progress(frame.now));

    drawParty(frame);
    drawTurnBar(frame);
    if (scene.menu.isOpen())
        drawMenu(frame);
    else
        drawEnemyList(frame);
    drawNotices(frame);
    drawPointers(frame);
    drawFloaters(frame);
    drawSpeech(frame);
    drawEnding(frame);
    return canvas.finish();
}

} // namespace bw::stage
