#include "engine/stage/draw/effects.h"

#include "engine/stage/draw/placeholders.h"

#include <cmath>

namespace bw::stage {
namespace {

// A pseudo-random number from 0 to 1 that is the same every time. Effects never use the battle's generator.
double scatter(int particle, int trait)
{
    const double wave = std::sin(particle * 12.9898 + trait * 78.233 + 1) * 43758.5453;
    return wave - std::floor(wave);
}

struct Particle {
    Point at;
    double life = 0; // The particle's own progress. It is drawn only between 0 and 1.
};

Particle particleAt(const content::ParticlesEffect& effect, int index, const Rect& body, double progress)
{
    const Point centre = body.centre();
    const double reach = std::clamp(std::max(body.width, body.height) * 0.7, 60.0, 140.0);
    const double share = (index + 0.5) / effect.count;
    const double staggered = (progress - 0.4 * scatter(index, 0)) / 0.6;
    const double across = centre.x + (scatter(index, 1) - 0.5) * std::max(body.width, 60.0);
    switch (effect.motion) {
    case content::Motion::Rise:
        return {{across + 6 * std::sin(staggered * 7 + index),
                 body.bottom() - (body.height * 0.5 + reach) * staggered * (0.6 + 0.4 * scatter(index, 2))},
                staggered};
    case content::Motion::Fall:
        return {{across + 30 * (1 - staggered),
                 between(body.y - reach, body.bottom() - body.height * 0.4 * scatter(index, 2), staggered * staggered)},
                staggered};
    case content::Motion::Orbit: {
        const double angle = fullCircle * (share + progress * 1.5);
        return {{centre.x + std::cos(angle) * reach * 0.75,
                 between(body.bottom() - 10, body.y + 10, progress) + std::sin(angle) * reach * 0.25},
                progress};
    }
    case content::Motion::Slash: {
        const double along = share - 0.5;
        const double bow = (0.25 - along * along) * reach * 0.7;
        return {{centre.x - along * reach * 1.5 - bow, centre.y + along * reach * 1.5 - bow},
                (progress - 0.4 * share) / 0.6};
    }
    case content::Motion::Burst:
        break;
    }
    const double angle = fullCircle * (share + 0.1 * scatter(index, 1));
    const double distance = reach * easeOut(progress) * (0.4 + 0.6 * scatter(index, 2));
    return {{centre.x + std::cos(angle) * distance, centre.y + std::sin(angle) * distance + 18 * progress * progress},
            progress};
}

void drawSheet(Canvas& canvas, const content::ImageEffect& effect, const Rect& body, double progress)
{
    const std::optional<Art> art = canvas.art(effect.image.key);
    if (!art) {
        drawMissingImage(canvas, effect.image.key, body.centre(), std::min(1.0, (1 - progress) * 3));
        return;
    }
    // An effect with no columns or rows of its own uses the asset's.
    const bool slices = effect.columns > 1 || effect.rows > 1;
    const int columns = slices ? std::max(1, effect.columns) : art->image.columns;
    const int rows = slices ? std::max(1, effect.rows) : art->image.rows;
    const Size whole = art->wholeSize();
    Item& item = canvas.image(*art, Rect::around(body.centre(), {whole.width / columns, whole.height / rows}));
    item.image.columns = columns;
    item.image.rows = rows;
    item.image.cell = static_cast<int>(progress * columns * rows);
    if (columns * rows == 1)
        item.opacity = std::min({1.0, 0.2 + progress * 6, (1 - progress) * 3});
}

Point anchorOf(Canvas& canvas, content::Anchor anchor, const Rect& body)
{
    if (anchor == content::Anchor::Screen)
        return canvas.bounds().centre();
    if (anchor == content::Anchor::Middle)
        return body.centre();
    return {body.centre().x, anchor == content::Anchor::Head ? body.y : body.bottom()};
}

void drawCels(Canvas& canvas, const content::CelsEffect& effect, const Rect& body, double progress, bool onHero)
{
    const Point anchor = anchorOf(canvas, effect.anchor, body);
    const std::array sheets{canvas.art(effect.image.key), canvas.art(effect.secondImage.key)};
    if (!sheets[0]) {
        drawMissingImage(canvas, effect.image.key, anchor, std::min(1.0, (1 - progress) * 3));
        return;
    }
    // The small addition keeps a frame that begins just now from rounding down to the one before.
    const int frame = 1 + static_cast<int>(progress * effect.length + 1e-9);
    const double side = onHero && effect.mirroredOnHeroes ? -1 : 1;
    const auto earlier = static_cast<std::ptrdiff_t>(canvas.items().size());
    for (const content::Cel& cel : effect.cels) {
        std::optional<Art> art = cel.frame == frame ? sheets[cel.onSecondImage ? 1 : 0] : std::nullopt;
        if (!art || cel.cell > art->image.columns * art->image.rows)
            continue;
        art->showCell(cel.cell);
        const Point centre = anchor + Point{side * cel.x * canvas.pixel(), cel.y * canvas.pixel()};
        Item& item = canvas.image(*art, Rect::around(centre, art->size * (cel.scale / 100)));
        item.image.flipped = cel.mirrored != (side < 0);
        item.zoom = std::max(0.01, cel.scale / 100);
        item.rotation = side * cel.rotation;
        item.pivot = centre;
        item.opacity = cel.opacity / 100;
        item.additive = cel.additive;
        // On several targets, what is anchored to the screen shows only once.
        if (std::vector<Item>& items = canvas.items(); effect.anchor == content::Anchor::Screen
            && std::find(items.begin(), items.begin() + earlier, item) != items.begin() + earlier)
            items.pop_back();
    }
}

} // namespace

Rgba tintOf(const content::Animation& animation, double frame)
{
    Rgba tint;
    for (const content::Effect& effect : animation.effects) {
        const auto* own = std::get_if<content::TintEffect>(&effect);
        if (own && frame >= own->start && frame < own->start + own->frames)
            tint = rgba(own->color).faded(1 - (frame - own->start) / own->frames);
    }
    return tint;
}

void drawParticles(Canvas& canvas, const content::ParticlesEffect& effect, const Rect& body, double progress)
{
    const Rgba color = rgba(effect.color);
    for (int index = 0; index < effect.count; ++index) {
        const Particle particle = particleAt(effect, index, body, progress);
        if (particle.life < 0 || particle.life >= 1)
            continue;
        const double side = effect.size * canvas.pixel() * (1.7 - particle.life) * (0.8 + 0.4 * scatter(index, 3));
        const double strength = (1 - particle.life) * 3;
        canvas.add(Shape::Glow, Rect::around(particle.at, Size{side, side} * 3), color.faded(strength).faded(0.5));
        canvas.add(Shape::Ellipse, Rect::around(particle.at, {side, side}), color.faded(strength));
    }
}

void drawFlash(Canvas& canvas, Rgba color, double progress)
{
    canvas.begin(Part::Flash);
    canvas.add(Shape::Box, canvas.everything(),
               color.faded((canvas.look().reducedMotion ? 0.15 : 0.7) * (1 - progress)));
}

double shakeOffset(double strength, double frame, double progress)
{
    return strength * std::cos(frame * 1.1) * (1 - progress);
}

double shakeOf(const content::Animation& animation, double frame)
{
    double offset = 0;
    for (const content::Effect& effect : animation.effects) {
        const auto* tremor = std::get_if<content::ShakeEffect>(&effect);
        if (tremor && frame >= tremor->start && frame < tremor->start + tremor->frames)
            offset += shakeOffset(tremor->strength, frame, (frame - tremor->start) / tremor->frames);
    }
    return offset;
}

double drawAnimation(Canvas& canvas, const content::Animation& animation, const Rect& body, double frame, bool onHero)
{
    const content::Overloaded progressOf{
        [frame](const content::Timed& timed) { return (frame - timed.start) / std::max(1, timed.frames); },
        [](const content::SoundEffect&) { return 1.0; }};
    for (const content::Effect& effect : animation.effects) {
        const double progress = std::visit(progressOf, effect);
        if (progress < 0 || progress >= 1)
            continue;
        canvas.begin(Part::Animation);
        if (const auto* particles = std::get_if<content::ParticlesEffect>(&effect))
            drawParticles(canvas, *particles, body, progress);
        else if (const auto* sheet = std::get_if<content::ImageEffect>(&effect))
            drawSheet(canvas, *sheet, body, progress);
        else if (const auto* cels = std::get_if<content::CelsEffect>(&effect))
            drawCels(canvas, *cels, body, progress, onHero);
        else if (const auto* flash = std::get_if<content::FlashEffect>(&effect)) {
            // An animation on several targets flashes the screen only once.
            const auto& items = canvas.items();
            if (std::none_of(items.begin(), items.end(), [](const Item& item) { return item.part == Part::Flash; }))
                drawFlash(canvas, rgba(flash->color), progress);
        }
    }
    return shakeOf(animation, frame);
}

void shake(Canvas& canvas, double offset)
{
    if (canvas.look().reducedMotion)
        return;
    const double shift = offset * canvas.pixel();
    for (Item& item : canvas.items()) {
        if (item.shape == Shape::Tiles) {
            item.tile.x += shift;
        } else if (item.rect.width < canvas.everything().width || item.shape == Shape::Image) {
            item.rect.x += shift;
            item.pivot.x += shift;
        }
    }
}

} // namespace bw::stage
