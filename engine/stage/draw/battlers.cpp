// Battlers in their poses, which are all transforms of one drawing.

#include "engine/stage/draw/effects.h"
#include "engine/stage/draw/frame.h"

#include <cmath>

namespace bw::stage {
namespace {

struct Stance {
    Point shift; // Its x is forwards.
    double lean = 0; // Degrees forwards, about the feet.
    double topple = 0; // From 0 to 1.
    double opacity = 1;
    Rgba tint;
};

// Out quickly, held, and back.
double thereAndBack(double progress)
{
    return std::min(easeOut(progress / 0.3), easeOut((1 - progress) / 0.35));
}

void addPose(Stance& stance, content::Pose pose, double progress, Rgba accent)
{
    const double reach = thereAndBack(progress);
    const double arc = std::sin(progress * fullCircle / 2);
    switch (pose) {
    case content::Pose::Lunge:
        stance.shift.x += 56 * reach;
        stance.lean += 7 * reach;
        break;
    case content::Pose::Cast:
        stance.shift = stance.shift + Point{12 * reach, -10 * reach};
        stance.tint = accent.faded(0.35 * reach);
        break;
    case content::Pose::Guard:
        stance.shift.x -= 8 * reach;
        stance.lean -= 6 * reach;
        stance.tint = colors::blue.faded(0.35 * reach);
        break;
    case content::Pose::Recoil:
        stance.shift.x -= 20 * reach;
        stance.lean -= 10 * reach;
        break;
    case content::Pose::Jump:
        stance.shift.y -= 70 * arc;
        break;
    case content::Pose::Cheer:
        stance.shift.y -= 18 * std::abs(std::sin(progress * fullCircle));
        break;
    case content::Pose::Idle:
        break;
    }
}

Stance stanceOf(const Frame& frame, int battler)
{
    const Figure& figure = frame.figure(battler);
    const Gesture& gesture = frame.scene.motion.gesture(battler);
    const auto left = [&frame](const Span& span) { return 1 - span.progress(frame.now); };
    const bool obstacle = figure.member != none && frame.rules.members[figure.member].record->obstacle;
    const auto& end = frame.scene.story.end;
    const bool cheers = figure.hero && end && static_cast<battle::Outcome>(end->amount) == battle::Outcome::Victory;

    Stance stance;
    if (!figure.fallen && !obstacle) {
        const double wave = std::sin(frame.now / (cheers ? 8 : 22) + battler * 1.7);
        stance.shift.y = cheers ? -12 * std::abs(wave) : -1.6 * (1 + wave);
    }
    if (frame.scene.menu.target() == battler)
        stance.tint = colors::white.faded(0.1 + 0.09 * std::sin(frame.now / 6));
    if (gesture.posing.holds(frame.now))
        addPose(stance, gesture.pose, gesture.posing.progress(frame.now), frame.canvas.palette().accent);
    if (const double pain = left(gesture.struck); pain > 0) {
        stance.shift.x -= 16 * pain * pain + 4 * pain * std::sin(pain * 22);
        stance.tint = colors::white.faded(pain * pain);
    }
    if (left(gesture.healed) > 0)
        stance.tint = colors::good.faded(0.6 * left(gesture.healed));
    if (left(gesture.morphing) > 0)
        stance.tint = colors::white.faded(left(gesture.morphing));

    const double away = figure.fighting() ? 1 - easeOut(1 - left(gesture.entering)) : 1 - left(gesture.leaving);
    stance.shift.x -= 70 * away;
    stance.opacity = 1 - away;

    const double down = figure.fallen ? easeOut(1 - left(gesture.toppling)) : 1 - easeOut(1 - left(gesture.toppling));
    if (down > 0 && figure.hero) {
        stance.topple = down;
        stance.tint = colors::ink.faded(0.4 * down);
    } else if (down > 0 && gesture.toppling.holds(frame.now)) {
        stance.lean -= 24 * down;
        stance.opacity *= figure.fallen ? left(gesture.toppling) : 1 - down;
        stance.tint = colors::bad.faded(0.7 * down);
    } else if (down > 0) {
        stance.opacity = 0.45;
    }
    return stance;
}

void drawBattler(const Frame& frame, const Placed& placed)
{
    Canvas& canvas = frame.canvas;
    const Stance stance = stanceOf(frame, placed.battler);
    Rect body = placed.body;
    body.x += stance.shift.x * placed.forwards;
    body.y += stance.shift.y + stance.topple * (body.height / 2 - body.width * 0.34);

    canvas.begin(Part::Battler, placed.battler);
    const std::size_t first = canvas.items().size();
    drawSprite(canvas, placed.sprite, body, placed.flipped, stance.tint);
    for (Item& item : std::span(canvas.items()).subspan(first)) {
        item.opacity = stance.opacity;
        item.rotation = (stance.lean - 90 * stance.topple) * placed.forwards;
        item.pivot = stance.topple > 0 ? body.centre() : Point{body.centre().x, body.bottom()};
    }
    // While a cell is being chosen, a tall sprite must not hide the cells behind it from the pointer.
    if (frame.scene.menu.mode() == CommandMenu::Mode::Target)
        canvas.hotspot(Hotspot::Kind::Battler, placed.battler, body.inset(body.width * 0.1, 0));
    if (!frame.figure(placed.battler).fallen)
        drawAuras(frame, placed, body);

    const Gesture& gesture = frame.scene.motion.gesture(placed.battler);
    canvas.begin(Part::Animation, placed.battler);
    if (gesture.struck.holds(frame.now))
        drawParticles(canvas, {{}, content::Motion::Burst, {"#fff1c4"}, 8, 4 / canvas.pixel()}, body,
                      gesture.struck.progress(frame.now));
    if (gesture.healed.holds(frame.now))
        drawParticles(canvas, {{}, content::Motion::Rise, {"#9af0bd"}, 8, 4 / canvas.pixel()}, body,
                      gesture.healed.progress(frame.now));
}

} // namespace

void drawBattlers(const Frame& frame)
{
    Canvas& canvas = frame.canvas;
    for (const Placed& placed : frame.placed) {
        const Stance stance = stanceOf(frame, placed.battler);
        const Point feet = placed.ground + Point{stance.shift.x * placed.forwards, 0};
        canvas.begin(Part::Shadow, placed.battler);
        drawShadow(canvas, feet, placed.body.width, stance.opacity);
        if (frame.scene.menu.hero() == placed.battler) {
            const double across = std::max(44.0, placed.body.width * 0.9);
            Item& ring = canvas.add(Shape::Ellipse, Rect::around({feet.x, feet.y - 3}, {across, across * 0.26}),
                                    canvas.palette().accent.faded(0.2));
            ring.edge = canvas.palette().accent;
            ring.edgeWidth = 2;
        }
    }
    for (const Placed& placed : frame.placed)
        drawBattler(frame, placed);
}

} // namespace bw::stage
