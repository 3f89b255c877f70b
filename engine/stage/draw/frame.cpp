#include "engine/stage/draw/frame.h"

namespace bw::stage {

const Placed* Frame::find(int battler) const
{
    const auto found =
        std::find_if(placed.begin(), placed.end(), [battler](const Placed& each) { return each.battler == battler; });
    return found == placed.end() ? nullptr : &*found;
}

std::string Frame::nameWithin(int battler, double width, const Font& font) const
{
    std::string text = scene.name(battler);
    const Font set = canvas.fitted(text, font, width);
    const std::string& title = scene.history.narrator.names().titleOf(battler);
    if (const std::size_t at = text.find(title); at != std::string::npos && text != title) {
        const double spare = width - canvas.width(text, set);
        text.replace(at, title.size(), canvas.shortened(title, set, canvas.width(title, set) + spare));
    }
    return text;
}

void Frame::name(int battler, const Rect& rect, const Font& font, Rgba color) const
{
    canvas.text(nameWithin(battler, rect.width, font), rect, font, color);
}

} // namespace bw::stage
