// A sequence's animations, particles, images, flashes and shades.

#include "engine/stage/draw/effects.h"
#include "engine/stage/scene/animation.h"
#include "engine/stage/sequence/cast.h"

#include <cmath>

namespace bw::stage {
namespace {

using content::Anchor;

// A screen's worth of effects could not be told apart, and would be slow to draw.
constexpr std::size_t mostEffectItems = 6000;

void drawAnchored(const Frame& frame, const Cast& cast, const content::AnchoredClip& clip,
                  const content::Animation& animation, int battler)
{
    Canvas& canvas = frame.canvas;
    const double share = cast.progress(clip);
    const auto now = [&](double first, double last) { return clip.changes ? between(first, last, share) : first; };
    const Point centre = effectAt(frame, cast, clip, battler, share);
    const Rect body = clip.anchor == Anchor::Screen ? Rect{0, 0, 240, 240} : cast.bodyOf(battler);
    const std::size_t first = canvas.items().size();
    drawAnimation(canvas, animation, Rect::around(centre, {body.width, body.height}), share * framesOf(animation),
                  frame.figure(battler).hero);
    const double scale = now(clip.scale, clip.endScale) / 100;
    for (Item& item : std::span(canvas.items()).subspan(first)) {
        if (item.part == Part::Flash)
            continue;
        item.rect =
            Rect::around(between(centre, item.rect.centre(), scale), Size{item.rect.width, item.rect.height} * scale);
        item.zoom *= scale;
        // A cel that is turned already keeps turning about its own middle.
        item.pivot = item.rotation == 0 ? centre : item.rect.centre();
        item.rotation += now(clip.rotation, clip.endRotation) * cast.directionOf(battler);
        item.opacity *= now(clip.opacity, clip.endOpacity) / 100;
        item.additive = item.additive || clip.additive;
    }
}

// Null if the clip has nothing to show.
std::shared_ptr<const content::Animation> animationFor(const Frame& frame, const content::SequenceClip& clip)
{
    if (const auto* named = std::get_if<content::AnimationClip>(&clip))
        return animationOf(frame.rules.content, named->animation.key);
    auto made = std::make_shared<content::Animation>();
    if (const auto* sparks = std::get_if<content::ParticlesClip>(&clip))
        made->effects.emplace_back(content::ParticlesEffect{
            {}, sparks->motion, sparks->color, sparks->count, sparks->size / frame.canvas.look().stage.pixel});
    else
        made->effects.emplace_back(content::ImageEffect{{}, std::get<content::ImageClip>(clip).image});
    return made;
}

} // namespace

Point effectAt(const Frame& frame, const Cast& cast, const content::AnchoredClip& clip, int battler, double share)
{
    const Rect body = cast.bodyOf(battler);
    Point anchor = body.centre();
    if (clip.anchor == Anchor::Screen)
        anchor = frame.canvas.look().stage.fromList(frame.arenaCentreInList);
    else if (clip.anchor != Anchor::Middle)
        anchor.y = clip.anchor == Anchor::Head ? body.y : body.bottom();
    const Point moved = between({clip.x, clip.y}, {clip.endX, clip.endY}, clip.changes ? share : 0);
    return anchor + cast.offset(battler, moved.x, moved.y);
}

void drawEffects(const Frame& frame, const Cast& cast, bool onPortraits)
{
    const std::size_t limit = frame.canvas.items().size() + mostEffectItems;
    for (const auto& [index, clip] : clipsOf<content::AnchoredClip>(cast.sequence())) {
        const auto animation = cast.plays(*clip) ? animationFor(frame, cast.sequence().clips[index]) : nullptr;
        const bool isOnScreen = clip->anchor == Anchor::Screen;
        for (const int battler : cast.battlersIn(isOnScreen ? content::Role::User : clip->who)) {
            if (animation && (isOnScreen || cast.follows(battler, *clip)) && frame.canvas.items().size() < limit
                && onPortraits == (!isOnScreen && cast.home(battler).portrait))
                drawAnchored(frame, cast, *clip, *animation, battler);
        }
    }
    // In front view, a projectile starts or ends among the windows.
    for (const auto& [index, clip] : clipsOf<content::ProjectileClip>(cast.sequence())) {
        for (const int target : cast.running().targets) {
            if (cast.plays(*clip) && onPortraits == frame.frontView && frame.canvas.items().size() < limit)
                drawProjectile(frame, cast, *clip, target);
        }
    }
}

void drawShades(const Frame& frame, const Cast& cast)
{
    constexpr double fadeFrames = 10;
    for (const auto& [index, clip] : clipsOf<content::ShadeClip>(cast.sequence())) {
        const double elapsed = cast.running().frame - clip->start;
        if (cast.plays(*clip))
            frame.canvas.add(Shape::Box, frame.canvas.everything(),
                             rgba(clip->color).faded(std::min(elapsed, clip->frames - elapsed) / fadeFrames));
    }
}

void drawFlashes(const Frame& frame, const Cast& cast)
{
    for (const auto& [index, clip] : clipsOf<content::FlashClip>(cast.sequence())) {
        // A flash on the frame of a hit must not hang while the sequence waits there.
        if (const double elapsed = cast.running().frame - clip->start; cast.plays(*clip) && elapsed > 0)
            drawFlash(frame.canvas, rgba(clip->color), elapsed / clip->frames);
    }
}

} // namespace bw::stage
