#include "engine/stage/draw/backdrop.h"

#include "engine/battle/event.h"
#include "engine/content/references.h"

#include <cmath>

namespace bw::stage {
namespace {

Item* addImageLayer(Canvas& canvas, const content::ImageLayer& layer, const Rect& band, double frames)
{
    const std::optional<Art> art = canvas.art(layer.image.key);
    if (!art)
        return nullptr;
    Rect tile = band;
    if (layer.fit == content::Fit::Cover) {
        const double scale = std::max(band.width / art->size.width, band.height / art->size.height);
        tile = Rect::around(band.centre(), art->size * scale);
    } else if (layer.fit == content::Fit::Tile) {
        tile = {band.x, band.y, art->size.width, art->size.height};
    }
    const double travel = frames / battle::framesPerSecond * canvas.pixel();
    tile.x += std::fmod(layer.scrollX * travel, tile.width);
    tile.y += std::fmod(layer.scrollY * travel, tile.height);

    Item& item = canvas.add(Shape::Tiles, band);
    item.image = art->image;
    item.tile = tile;
    return &item;
}

void addLayers(Canvas& canvas, const content::Background& background, bool inFront, double frames)
{
    const Rect whole = canvas.bounds();
    for (const content::Layer& layer : background.layers) {
        const auto& band = std::visit([](const content::Band& base) -> const content::Band& { return base; }, layer);
        if (band.inFront != inFront || band.bottom <= band.top)
            continue;
        const Rect rect{0, whole.height * band.top / 100, whole.width, whole.height * (band.bottom - band.top) / 100};
        Item* item = nullptr;
        if (const auto* plain = std::get_if<content::ColorLayer>(&layer)) {
            item = &canvas.add(Shape::Box, rect, rgba(plain->color));
        } else if (const auto* gradient = std::get_if<content::GradientLayer>(&layer)) {
            item = &canvas.add(Shape::Gradient, rect, rgba(gradient->from));
            item->edge = rgba(gradient->to);
        } else {
            item = addImageLayer(canvas, std::get<content::ImageLayer>(layer), rect, frames);
        }
        if (item)
            item->opacity = band.opacity / 100;
    }
}

std::shared_ptr<const content::Background> backgroundOf(const Canvas& canvas, const std::string& key)
{
    return std::static_pointer_cast<const content::Background>(
        content::resolved(canvas.content(), {content::Kind::Background, key}));
}

} // namespace

void drawBackground(Canvas& canvas, const std::string& backgroundKey, double frames)
{
    canvas.begin(Part::Background);
    const Rect whole = canvas.bounds();
    if (const auto background = backgroundOf(canvas, backgroundKey)) {
        canvas.add(Shape::Box, whole, colors::ink);
        addLayers(canvas, *background, false, frames);
        return;
    }
    const double horizon = whole.height * 0.45;
    canvas.add(Shape::Gradient, {0, 0, whole.width, horizon}, {32, 34, 62, 255}).edge = {86, 84, 122, 255};
    canvas.add(Shape::Gradient, {0, horizon, whole.width, whole.height - horizon}, {66, 72, 92, 255}).edge = {38, 42,
                                                                                                              56, 255};
}

void drawForeground(Canvas& canvas, const std::string& backgroundKey, double frames)
{
    canvas.begin(Part::Foreground);
    if (const auto background = backgroundOf(canvas, backgroundKey))
        addLayers(canvas, *background, true, frames);
}

} // namespace bw::stage
