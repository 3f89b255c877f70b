// Measuring, fitting and wrapping text on a canvas.

#include "engine/schema/text.h"
#include "engine/stage/draw/canvas.h"
#include "engine/stage/draw/line_breaks.h"

#include <algorithm>
#include <cmath>

namespace bw::stage {
namespace {

constexpr std::string_view ellipsis = "…";
// Allows for rounding, so that a box made from a measurement holds the text that was measured.
constexpr double textSlack = 0.5;

bool continuesCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

} // namespace

Item& Canvas::text(std::string_view text, const Rect& rect, const Font& font, Rgba color, Align align)
{
    std::string shown(text);
    std::replace(shown.begin(), shown.end(), '\n', ' ');
    const Font set = fitted(shown, font, rect.width);
    shown = shortened(shown, set, rect.width);
    const double across = width(shown, set);
    const double indent = (rect.width - across) * static_cast<int>(align) / 2;
    Item& item = add(Shape::Text, {rect.x + indent, rect.y, across, rect.height}, color);
    item.text = std::move(shown);
    item.font = set;
    return item;
}

Item& Canvas::label(std::string_view text, Point centre, const Font& font, Rgba color)
{
    const Rect room = bounds().inset(4, 2);
    Rect rect = Rect::around(centre, {std::min(width(text, font), room.width), font.size * 1.2});
    rect.x = std::max(room.x, std::min(rect.x, room.right() - rect.width));
    rect.y = std::max(room.y, std::min(rect.y, room.bottom() - rect.height));
    Item& item = this->text(text, rect, font, color);
    outline(item);
    return item;
}

void Canvas::outline(Item& text) const
{
    text.edge = m_palette.outline;
    text.edgeWidth = text.font.size > bodyFont.size ? 3 : 2.2;
}

void Canvas::setText(std::vector<Item>& items, Item text, const Space& space) const
{
    const Typeface& typeface = m_typefaces[static_cast<std::size_t>(text.font.role)];
    const double dot = skinPixelIn(space);
    if (typeface.family() != m_list.fontFamily)
        text.fontFamily = typeface.family();
    if (skin().textShadow && text.edgeWidth == 0 && text.fill != m_palette.outline) {
        Item shadow = text;
        shadow.rect.x += dot;
        shadow.rect.y += dot;
        shadow.fill = m_palette.outline;
        typeface.set(items, std::move(shadow), dot, space.scale);
    }
    // A see-through tint would leave a bitmap font white, so dim text is mixed with the window's colour instead.
    if (typeface.isBitmap()) {
        const auto mixed = [share = text.fill.alpha / 255.0](std::uint8_t under, std::uint8_t over) {
            return static_cast<std::uint8_t>(std::lround(between(under, over, share)));
        };
        const Rgba& window = m_palette.window;
        text.fill = {mixed(window.red, text.fill.red), mixed(window.green, text.fill.green),
                     mixed(window.blue, text.fill.blue), 255};
    }
    typeface.set(items, std::move(text), dot, space.scale);
}

void Canvas::noteCut(std::string_view text)
{
    std::string plain(text);
    for (std::size_t at = plain.find(iconCharacter); at != std::string::npos; at = plain.find(iconCharacter, at))
        plain.erase(at, iconCharacter.size());
    if (m_widget.widget >= 0 && m_reportsCuts)
        m_list.cuts.push_back({m_widget, std::move(plain)});
}

double Canvas::width(std::string_view text, const Font& font) const
{
    const Typeface& typeface = m_typefaces[static_cast<std::size_t>(font.role)];
    double width = 0;
    for (std::size_t icon = text.find(iconCharacter); icon != std::string_view::npos; icon = text.find(iconCharacter)) {
        width +=
            typeface.width(text.substr(0, icon), font, skinPixelIn(m_space), m_space.scale) + font.size * iconAdvance;
        text.remove_prefix(icon + iconCharacter.size());
    }
    return width + typeface.width(text, font, skinPixelIn(m_space), m_space.scale);
}

Font Canvas::fitted(std::string_view text, Font font, double most) const
{
    const double least = std::max(minFontSize, std::floor(font.size * 0.8));
    while (font.size - 1 >= least && width(text, font) > most + textSlack)
        --font.size;
    return font;
}

std::string Canvas::shortened(std::string_view text, const Font& font, double most)
{
    if (width(text, font) <= most + textSlack)
        return std::string(text);
    noteCut(text);
    const double room = most - width(ellipsis, font);
    return room < 0 ? "" : std::string(text.substr(0, bytesThatFit(text, font, room))) + std::string(ellipsis);
}

std::size_t Canvas::bytesThatFit(std::string_view text, const Font& font, double most) const
{
    // No line can hold more bytes than this, so it limits the work on a very long text.
    constexpr std::size_t longestLine = 1024;
    std::vector<std::size_t> ends;
    for (std::size_t end = 1; end <= std::min(text.size(), longestLine); ++end) {
        if (end == text.size() || !continuesCharacter(text[end]))
            ends.push_back(end);
    }
    const auto tooWide = std::partition_point(
        ends.begin(), ends.end(), [&](std::size_t end) { return width(text.substr(0, end), font) <= most; });
    return tooWide == ends.begin() ? 0 : *(tooWide - 1);
}

std::vector<std::string_view> Canvas::wrap(std::string_view text, const Font& font, double most) const
{
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view paragraph = text.substr(0, text.find('\n'));
        std::size_t end = bytesThatFit(paragraph, font, most);
        if (end < paragraph.size()) {
            const std::size_t allowed = lastLineBreak(paragraph, end);
            end = allowed > 0 ? allowed : std::max(end, schema::firstCharacter(paragraph).size());
        }
        lines.emplace_back(text.substr(0, end));
        const bool atBreak = end < text.size() && (text[end] == ' ' || text[end] == '\n');
        text.remove_prefix(end + (atBreak ? 1 : 0));
    }
    return lines;
}

} // namespace bw::stage
