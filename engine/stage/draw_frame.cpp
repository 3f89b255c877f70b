#include "engine/stage/draw_frame.h"

#include "engine/stage/draw/backdrop.h"
#include "engine/stage/draw/effects.h"
#include "engine/stage/draw/placeholders.h"
#include "engine/stage/scene/animation.h"
#include "engine/stage/scene/spoil_list.h"
#include "engine/stage/sequence/cast.h"
#include "engine/stage/widgets/hud.h"
#include "engine/wording/phrases.h"

namespace bw::stage {
namespace {

// Draws the animations on the stage, or with `onPortraits` those over the windows. Returns how far they shake the
// stage.
double drawAnimations(const Frame& frame, bool onPortraits)
{
    double offset = 0;
    for (const Playing& playing : frame.scene.motion.animations) {
        const auto animation = animationOf(frame.rules.content, playing.animation);
        if (!animation)
            continue;
        const Placed* placed = frame.find(playing.battler);
        const Rect body = placed ? placed->body : Rect::around(frame.arena.centre(), {200, 200});
        const double at = frame.now - playing.span.start;
        if ((placed && placed->portrait) == onPortraits)
            drawAnimation(frame.canvas, *animation, body, at, placed && frame.figure(playing.battler).hero);
        offset = shakeOf(*animation, at);
    }
    return offset;
}

void drawOverlays(const Frame& frame)
{
    frame.canvas.begin(Part::Picture);
    for (const auto& [slot, overlay] : frame.scene.history.overlays) {
        const Point centre{frame.whole.width * overlay.centre.x / 100, frame.whole.height * overlay.centre.y / 100};
        if (std::optional<Art> art = frame.canvas.art(overlay.image)) {
            art->startPose(content::Stance::Idle, frame.now);
            frame.canvas.image(*art, Rect::around(centre, art->size));
        } else if (!overlay.image.empty()) {
            drawMissingImage(frame.canvas, overlay.image, centre);
        }
    }
}

// Everything that lies under the widgets.
void drawBattlefield(const Frame& frame, const Cast* cast)
{
    Canvas& canvas = frame.canvas;
    const Look& look = canvas.look();
    const Motion& motion = frame.scene.motion;
    canvas.use(look.backdrop);
    canvas.begin(Part::Background);
    if (look.isTall)
        canvas.add(Shape::Box,
                   look.backdrop.fromList(Rect{0, 0, look.size.width, look.size.height}).inset(-frame.whole.width, 0),
                   canvas.palette().outline);
    drawBackground(canvas, frame.scene.history.background, frame.now);
    canvas.use(look.stage);
    if (cast)
        drawShades(frame, *cast);
    drawField(frame);
    drawBattlers(frame);
    double offset = drawAnimations(frame, false);
    if (cast) {
        drawEffects(frame, *cast, false);
        offset += shakeOf(frame, *cast);
    }
    canvas.use(look.backdrop);
    drawForeground(canvas, frame.scene.history.background, frame.now);
    canvas.use(look.stage);
    if (motion.shake.holds(frame.now))
        offset += shakeOffset(motion.shakeStrength, frame.now - motion.shake.start, motion.shake.progress(frame.now));
    shake(canvas, offset);
    drawOverlays(frame);
    if (motion.flash.holds(frame.now))
        drawFlash(canvas, rgba(motion.flashColor), motion.flash.progress(frame.now));
    if (cast)
        drawFlashes(frame, *cast);
}

void drawHitsOnPortraits(const Frame& frame, const Cast* cast)
{
    frame.canvas.use(frame.canvas.look().stage);
    drawAnimations(frame, true);
    if (cast)
        drawEffects(frame, *cast, true);
    for (const Placed& placed : frame.placed) {
        if (placed.portrait)
            drawSparks(frame, placed.battler, placed.body);
    }
    frame.canvas.use(frame.canvas.look().hud);
}

void actOut(Frame& frame, const Cast& cast, const std::map<int, Rect>& portraits)
{
    arrangeBattlers(frame, cast);
    aimCamera(frame, cast);
    for (Placed& placed : frame.placed) {
        if (placed.portrait)
            placed.body = frame.canvas.look().onStage(portraits.at(placed.battler));
    }
}

} // namespace

DrawList drawFrame(const battle::Battle& battle, const Scene& scene, const Host& host, const Look& look)
{
    const battle::Ruleset& rules = battle.rules();
    Canvas canvas(rules.content, host, look);
    Frame frame{rules,           scene,      wording::wordsOf(rules), canvas,
                canvas.bounds(), look.arena, scene.motion.now,        seenFromTheFront(rules)};
    frame.sway = groundSway(canvas, scene.history.background, frame.now);
    ShownFormulas formulas(battle, scene);
    canvas.use(look.hud);
    const Hud hud(frame, formulas);
    if (!look.isTall && hud.find<content::SpoilsWidget>() && !SpoilList(rules, scene).rows.empty())
        frame.gathered = easeOut(scene.motion.ending.progress(frame.now));
    const std::map<int, Rect> portraits = frame.frontView ? portraitsOf(hud) : std::map<int, Rect>();
    canvas.use(look.stage);
    frame.field = fieldView(frame);
    frame.placed = placeBattlers(frame, portraits);
    frame.arenaCentreInList = look.stage.toList(look.arena.centre());
    const bool acts = scene.motion.sequence && scene.motion.sequence->hasStarted();
    const std::unique_ptr<const Cast> cast = acts ? std::make_unique<Cast>(frame) : nullptr;
    if (cast)
        actOut(frame, *cast, portraits);
    drawBattlefield(frame, cast.get());

    canvas.use(look.hud);
    if (!scene.history.end) {
        drawWidgets(hud);
        drawMenu(hud);
        canvas.setWidget({});
        drawHitsOnPortraits(frame, cast.get());
        drawPointers(hud);
        drawTimedPress(hud);
    }
    drawFloatingTexts(hud);
    drawMessage(hud);
    drawInspector(hud);
    canvas.setWidget({});
    if (!scene.history.music.empty() && !canvas.canPlay(scene.history.music))
        canvas.noteMissing(scene.history.music, content::Media::Sound);
    drawMissingAssetTags(canvas, scene.motion, hud.arena);
    drawEnding(hud);
    const ClipGuide guide = cast ? guideOf(frame, *cast) : ClipGuide();
    DrawList list = canvas.finish();
    list.guide = guide;
    return list;
}

} // namespace bw::stage
