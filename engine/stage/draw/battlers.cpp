// Battlers in their poses: a sheet's own cells where it has them, and otherwise transforms of one drawing.

#include "engine/stage/draw/effects.h"
#include "engine/stage/draw/frame.h"
#include "engine/stage/scene/animation.h"

#include <array>
#include <cmath>

namespace bw::stage {
namespace {

struct PoseTransform {
    Point shift; // Positive x is towards the other side.
    double lean = 0; // Degrees forwards, about the feet.
    double topple = 0; // From 0 to 1.
    double opacity = 1;
    Rgba tint;
};

// From 0 to 1 and back: out quickly, held, and then back.
double thereAndBack(double progress)
{
    return std::min(easeOut(progress / 0.3), easeOut((1 - progress) / 0.35));
}

// `stride` scales how far a lunge carries it.
void addPose(PoseTransform& bearing, content::Pose pose, double progress, Rgba accent, double stride = 1)
{
    const double reach = thereAndBack(progress);
    const double arc = std::sin(progress * fullCircle / 2);
    switch (pose) {
    case content::Pose::Lunge:
        bearing.shift.x += 56 * stride * reach;
        bearing.lean += 7 * reach;
        break;
    case content::Pose::Cast:
        bearing.shift = bearing.shift + Point{12 * reach, -10 * reach};
        bearing.tint = accent.faded(0.35 * reach);
        break;
    case content::Pose::Guard:
        bearing.shift.x -= 8 * reach;
        bearing.lean -= 6 * reach;
        bearing.tint = colors::blue.faded(0.35 * reach);
        break;
    case content::Pose::Recoil:
        bearing.shift.x -= 20 * reach;
        bearing.lean -= 10 * reach;
        break;
    case content::Pose::Jump:
        bearing.shift.y -= 70 * arc;
        break;
    case content::Pose::Cheer:
        bearing.shift.y -= 18 * std::abs(std::sin(progress * fullCircle));
        break;
    case content::Pose::Idle:
        break;
    }
}

bool heroesEndedIn(const Frame& frame, int battler, battle::Outcome outcome)
{
    const auto& end = frame.scene.history.end;
    return frame.figure(battler).hero && end && static_cast<battle::Outcome>(end->amount) == outcome;
}

// A charge shown for the deciding hero is only a preview of its choice.
bool isCharging(const Frame& frame, int battler)
{
    const std::vector<TurnOrder::Panel>& panels = frame.scene.order.panels;
    return !frame.scene.history.end && frame.scene.menu.hero() != battler
        && std::any_of(panels.begin(), panels.end(), [battler](const TurnOrder::Panel& panel) {
               return panel.place.battler == battler && panel.place.charging != none;
           });
}

// In the order of content::Pose.
constexpr std::array posedStances{content::Stance::Idle,  content::Stance::Lunge,  content::Stance::Cast,
                                  content::Stance::Guard, content::Stance::Recoil, content::Stance::Jump,
                                  content::Stance::Cheer};

content::Stance stanceFor(content::Pose pose)
{
    return posedStances[static_cast<std::size_t>(pose)];
}

// What one drawing does in place of a pose that its sheet lacks.
content::Pose poseFor(content::Stance stance)
{
    const auto* found = std::find(posedStances.begin(), posedStances.end(), stance);
    return found == posedStances.end() ? content::Pose::Idle : static_cast<content::Pose>(found - posedStances.begin());
}

// Picks the sprite sheet's cell for the highest-priority pose that applies. Returns that pose, or nothing if the sheet
// has none that applies.
std::optional<content::Stance> chooseCell(const Frame& frame, int battler, const Acting::Pose& acted, Art& art)
{
    using content::Stance;
    const ShownBattler& figure = frame.figure(battler);
    const SpriteMotion& spriteMotion = frame.scene.motion.spriteMotion(battler);
    const auto plays = [&](Stance stance, const Span& span) {
        return span.holds(frame.now) && art.startPose(stance, frame.now - span.start, false);
    };
    const double clock = frame.now + battler * 7;
    if (figure.fallen && art.startPose(Stance::Fallen, frame.now - spriteMotion.toppling.start, false))
        return Stance::Fallen;
    if (figure.fallen)
        return std::nullopt;
    if (plays(Stance::Recoil, spriteMotion.struck))
        return Stance::Recoil;
    if (spriteMotion.pose != content::Pose::Idle && plays(stanceFor(spriteMotion.pose), spriteMotion.posing))
        return stanceFor(spriteMotion.pose);
    // A pose of the designer's own, such as a run, is looped.
    if (acted.clip
        && art.startPose(acted.clip->pose, acted.frames, acted.clip->pose == Stance::Named, acted.clip->name))
        return acted.clip->pose;
    for (const auto& [index, shown] : figure.states) {
        const content::State& state = *frame.rules.states[index].record;
        if (state.pose != Stance::Idle && !frame.scene.history.end
            && art.startPose(state.pose, clock, true, state.poseName))
            return state.pose;
    }
    for (const auto& [suits, stance] :
         {std::pair(heroesEndedIn(frame, battler, battle::Outcome::Victory), Stance::Cheer),
          std::pair(isCharging(frame, battler), Stance::Cast),
          std::pair(frame.scene.menu.hero() == battler, Stance::Ready), std::pair(frame.isLow(battler), Stance::Weary),
          std::pair(true, Stance::Idle)}) {
        if (suits && art.startPose(stance, clock))
            return stance;
    }
    return std::nullopt;
}

// `drawn` is the pose that the sprite sheet already shows, which then needs no tilting or bobbing.
PoseTransform poseTransformOf(const Frame& frame, const Placed& placed, std::optional<content::Stance> drawn)
{
    const int battler = placed.battler;
    const ShownBattler& figure = frame.figure(battler);
    const SpriteMotion& spriteMotion = frame.scene.motion.spriteMotion(battler);
    const auto left = [&frame](const Span& span) { return 1 - span.progress(frame.now); };
    const bool obstacle = figure.member != none && frame.rules.members[figure.member].record->obstacle;
    const bool cheers = heroesEndedIn(frame, battler, battle::Outcome::Victory) && drawn != content::Stance::Cheer;

    PoseTransform bearing;
    if (!figure.fallen && !obstacle && (cheers || !drawn)) {
        const double wave = std::sin(frame.now / (cheers ? 8 : 22) + battler * 1.7);
        bearing.shift.y = cheers ? -12 * std::abs(wave) : -1.6 * (1 + wave);
    }
    for (const auto& [index, shown] : figure.states) {
        if (const Rgba tint = rgba(frame.rules.states[index].record->tint); tint.alpha > 0)
            bearing.tint = tint;
    }
    if (frame.scene.menu.target() == battler)
        bearing.tint = colors::white.faded(0.1 + 0.09 * std::sin(frame.now / 6));
    if (spriteMotion.posing.holds(frame.now))
        addPose(bearing, spriteMotion.pose, spriteMotion.posing.progress(frame.now), frame.canvas.palette().accent);
    if (drawn == stanceFor(spriteMotion.pose))
        bearing.lean = 0;
    if (const Acting::Pose& acted = placed.acting.pose; acted.clip && !figure.fallen) {
        // Its Move clips do the travelling and the jumping.
        if (acted.clip->pose != content::Stance::Jump)
            addPose(bearing, poseFor(acted.clip->pose), acted.progress, frame.canvas.palette().accent, 0.3);
        bearing.lean = drawn == acted.clip->pose ? 0 : bearing.lean;
    }
    for (const Playing& playing : frame.scene.motion.animations) {
        const auto animation =
            playing.battler == battler ? animationOf(frame.rules.content, playing.animation) : nullptr;
        if (const Rgba tint = animation ? tintOf(*animation, frame.now - playing.span.start) : Rgba(); tint.alpha > 0)
            bearing.tint = tint;
    }
    if (placed.acting.tint.alpha > 0)
        bearing.tint = placed.acting.tint;
    // In front view, forwards is down the stage.
    if (frame.frontView)
        bearing = {.shift = {0, bearing.shift.y + bearing.shift.x * 0.4}, .tint = bearing.tint};
    if (const double pain = left(spriteMotion.struck); pain > 0) {
        bearing.shift.x -= 16 * pain * pain + 4 * pain * std::sin(pain * 22);
        bearing.tint = colors::white.faded(pain * pain);
    }
    if (left(spriteMotion.healed) > 0)
        bearing.tint = colors::good.faded(0.6 * left(spriteMotion.healed));
    if (left(spriteMotion.morphing) > 0)
        bearing.tint = colors::white.faded(left(spriteMotion.morphing));

    double away = figure.fighting() ? 1 - easeOut(1 - left(spriteMotion.entering)) : 1 - left(spriteMotion.leaving);
    if (heroesEndedIn(frame, battler, battle::Outcome::Escape))
        away = frame.scene.motion.ending.progress(frame.now);
    bearing.shift.x -= 70 * away;
    bearing.opacity = (1 - away) * placed.acting.opacity;

    const double down =
        figure.fallen ? easeOut(1 - left(spriteMotion.toppling)) : 1 - easeOut(1 - left(spriteMotion.toppling));
    if (down > 0 && figure.hero) {
        bearing.topple = drawn && (drawn == content::Stance::Fallen || !figure.fallen) ? 0 : down;
        bearing.tint = colors::ink.faded(0.4 * down);
    } else if (down > 0 && spriteMotion.toppling.holds(frame.now)) {
        bearing.lean -= drawn || frame.frontView ? 0 : 24 * down;
        bearing.opacity *= figure.fallen ? left(spriteMotion.toppling) : 1 - down;
        bearing.tint = colors::bad.faded(0.7 * down);
    } else if (down > 0) {
        bearing.opacity = 0.45;
    }
    return bearing;
}

struct Posed {
    Placed placed;
    PoseTransform bearing;
};

void drawFooting(const Frame& frame, const Posed& posed)
{
    Canvas& canvas = frame.canvas;
    const Placed& placed = posed.placed;
    const Point feet = placed.ground + Point{posed.bearing.shift.x * placed.forwards, 0};
    canvas.begin(Part::Shadow, placed.battler);
    drawShadow(canvas, feet, placed.body.width, posed.bearing.opacity);
    const bool decides = frame.scene.menu.hero() == placed.battler;
    if (!decides && !isCharging(frame, placed.battler))
        return;
    const Rgba color = decides ? canvas.palette().accent : canvas.palette().charge;
    const double across = std::max(44.0, placed.body.width * 0.9);
    Item& ring = canvas.add(Shape::Ellipse, Rect::around({feet.x, feet.y - 3}, {across, std::min(40.0, across * 0.26)}),
                            color.faded(0.2));
    ring.edge = color;
    ring.edgeWidth = 2;
    ring.opacity = decides ? 1 : 0.7 + 0.3 * std::sin(frame.now / 8);
}

void drawBattler(const Frame& frame, const Posed& posed)
{
    Canvas& canvas = frame.canvas;
    const auto& [placed, bearing] = posed;
    Rect body = placed.body;
    body.x += bearing.shift.x * placed.forwards;
    body.y += bearing.shift.y + bearing.topple * (body.height / 2 - body.width * 0.34);

    canvas.begin(Part::Battler, placed.battler);
    const auto drawAt = [&, &placed = placed, &bearing = bearing](const Rect& rect, Rgba tint, double opacity) {
        const Acting& acting = placed.acting;
        const std::size_t first = canvas.items().size();
        drawSprite(canvas, placed.sprite, rect, placed.flipped, tint);
        for (Item& item : std::span(canvas.items()).subspan(first)) {
            item.opacity = bearing.opacity * opacity;
            item.rotation = (bearing.lean - 90 * bearing.topple + acting.rotation) * placed.forwards;
            item.pivot =
                bearing.topple > 0 || acting.rotation != 0 ? rect.centre() : Point{rect.centre().x, rect.bottom()};
            item.zoom = acting.zoom;
        }
    };
    for (std::size_t copy = placed.acting.afterImages.size(); copy-- > 0;) {
        const Point behind = placed.acting.afterImages[copy];
        drawAt({body.x + behind.x, body.y + behind.y, body.width, body.height}, {},
               0.4 / (1.0 + static_cast<double>(copy)));
    }
    drawAt(body, bearing.tint, 1);
    // While a cell is being chosen, a tall sprite must not hide the cells behind it from the pointer.
    if (frame.scene.menu.isOpen() && frame.scene.menu.mode() != CommandMenu::Mode::Cell) {
        const double least = canvas.look().touchSide() * canvas.look().hud.scale / canvas.look().stage.scale;
        canvas.hotspot(Hotspot::Kind::Battler, placed.battler,
                       Rect::around(body.centre(), {std::max(least, body.width * 0.8), std::max(least, body.height)}));
    }
    if (!frame.figure(placed.battler).fallen && !frame.scene.history.end)
        drawAuras(frame, placed, body);
    drawSparks(frame, placed.battler, body);
}

// The battler being aimed at, or under the cell cursor, or else the deciding hero.
const Placed* pointedAt(const Frame& frame)
{
    const CommandMenu& menu = frame.scene.menu;
    for (const Placed& placed : frame.placed) {
        if (menu.cell() != none && frame.figure(placed.battler).cell == menu.cell())
            return &placed;
    }
    return frame.find(menu.target() != none ? menu.target() : menu.hero());
}

bool standsInTheWay(const Placed& front, const Placed& back)
{
    constexpr double maxHidden = 0.35;
    const double across = std::min(front.body.right(), back.body.right()) - std::max(front.body.x, back.body.x);
    const double down = std::min(front.body.bottom(), back.body.bottom()) - std::max(front.body.y, back.body.y);
    return front.ground.y > back.ground.y && across > 0
        && across * down > maxHidden * back.body.width * back.body.height;
}

} // namespace

void drawBattlers(const Frame& frame)
{
    const Placed* watched = pointedAt(frame);
    std::vector<Posed> all;
    for (Placed placed : frame.placed) {
        if (placed.portrait)
            continue;
        std::optional<Art>& art = placed.sprite.art;
        PoseTransform bearing = poseTransformOf(
            frame, placed, art ? chooseCell(frame, placed.battler, placed.acting.pose, *art) : std::nullopt);
        if (watched && !watched->portrait && standsInTheWay(placed, *watched))
            bearing.opacity *= 0.5;
        all.push_back({std::move(placed), bearing});
    }
    for (const Posed& posed : all)
        drawFooting(frame, posed);
    for (const Posed& posed : all)
        drawBattler(frame, posed);
}

} // namespace bw::stage
