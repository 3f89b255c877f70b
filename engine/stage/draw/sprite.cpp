#include "engine/stage/draw/sprite.h"

#include <array>
#include <numeric>

namespace bw::stage {
namespace {

constexpr Size standInSize{66, 92};
constexpr double tallestShare = 0.6;
constexpr double widestShare = 0.8;

void drawPlaceholderFigure(Canvas& canvas, const std::string& name, const Rect& rect, Rgba tint)
{
    constexpr std::array<Rgba, 6> hues{{{214, 110, 96, 255},
                                        {104, 150, 226, 255},
                                        {100, 184, 136, 255},
                                        {176, 132, 222, 255},
                                        {222, 168, 80, 255},
                                        {92, 184, 196, 255}}};
    const auto sum = std::accumulate(name.begin(), name.end(), std::size_t{0}, [](std::size_t total, char byte) {
        return total + static_cast<unsigned char>(byte);
    });
    const Rgba hue = hues[sum % hues.size()];
    const double line = std::min(2.6, rect.width / 16);
    const double head = rect.width * 0.72;
    const Rect trunk{rect.x, rect.y + head * 0.8, rect.width, rect.height - head * 0.8};
    const Rect face{rect.centre().x - head / 2, rect.y, head, head};
    for (const Rect& part : {trunk, face}) {
        canvas.box(part, hue, part == face ? head / 2 : rect.width * 0.3, colors::ink, line);
        if (tint.alpha > 0)
            canvas.box(part, tint, part == face ? head / 2 : rect.width * 0.3);
    }
    for (const double side : {-0.18, 0.18})
        canvas.add(Shape::Ellipse,
                   Rect::around({face.centre().x + side * head, face.centre().y}, {head * 0.13, head * 0.22}),
                   colors::ink);
}

} // namespace

Size drawnSize(std::optional<Size> art, double scale, Size stage, const content::Settings& settings)
{
    const Size size = art.value_or(standInSize) * (std::max(1.0, scale) / 100);
    if (!settings.shrinksBattlers)
        return size;
    return size * std::min({1.0, stage.height * tallestShare / size.height, stage.width * widestShare / size.width});
}

Sprite spriteOf(const Canvas& canvas, const content::Fighter& fighter, const std::string& assetKey)
{
    Sprite sprite{canvas.art(assetKey.empty() ? fighter.sprite.key : assetKey), {}, fighter.title()};
    const Rect whole = canvas.bounds();
    sprite.size = drawnSize(sprite.art ? std::optional(sprite.art->size) : std::nullopt, fighter.scale,
                            {whole.width, whole.height}, content::settingsOf(canvas.content()));
    return sprite;
}

void drawSprite(Canvas& canvas, const Sprite& sprite, const Rect& rect, bool flipped, Rgba tint)
{
    if (!sprite.art) {
        drawPlaceholderFigure(canvas, sprite.name, rect, tint);
        return;
    }
    Item& item = canvas.image(*sprite.art, rect);
    item.image.flipped = flipped;
    item.fill = tint;
}

void drawShadow(Canvas& canvas, Point feet, double width, double opacity)
{
    canvas.add(Shape::Ellipse, Rect::around({feet.x, feet.y - 3}, {width * 0.82, std::min(26.0, width * 0.2)}),
               Rgba{10, 8, 20, 90}.faded(opacity));
}

void drawFace(Canvas& canvas, const content::Fighter& fighter, const Rect& box, std::optional<int> cell)
{
    Sprite sprite = spriteOf(canvas, fighter, canvas.art(fighter.face.key) ? fighter.face.key : "");
    if (sprite.art && cell)
        sprite.art->showCell(*cell);
    const Size size = canvas.fittedSize(sprite.art ? sprite.art->size : sprite.size, {box.width, box.height});
    drawSprite(canvas, sprite, Rect::around(box.centre(), size), false);
}

} // namespace bw::stage
