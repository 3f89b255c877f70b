// The numbers and words that rise from battlers.

#include "engine/stage/draw/frame.h"

#include <cmath>

namespace bw::stage {
namespace {

constexpr Font floaterNoteFont{18, true};
constexpr double floaterNoteHeight = 19;
// The banner's, which names the action that they come from.
constexpr double floaterCeiling = 54;

Rgba colorOf(const Floater& floater, const Palette& palette)
{
    switch (floater.tone) {
    case Tone::Good:
        return colors::good;
    case Tone::Bad:
        return colors::bad;
    case Tone::Notable:
        return palette.accent;
    case Tone::Own:
        return rgba(floater.color);
    case Tone::Plain:
        break;
    }
    return colors::white;
}

Font floaterFont(const Floater& floater)
{
    return {floater.isNumber ? 36.0 : 22.0, true};
}

// Its text with the note above it, where it would be if it were alone. It keeps clear of the displays.
Rect floaterRect(const Frame& frame, const Floater& floater, const Placed& placed)
{
    const Font font = floaterFont(floater);
    const Size size{std::max(frame.canvas.width(floater.text, font), frame.canvas.width(floater.note, floaterNoteFont))
                        + 6,
                    font.size + (floater.note.empty() ? 0 : floaterNoteHeight)};
    const double progress = floater.span.progress(frame.now);
    // A number leaps, and bounces once as it settles.
    const double bounce = floater.isNumber && progress < 0.4 ? std::abs(std::sin(progress * 2.5 * fullCircle)) : 0;
    const double rise = 30 * easeOut(progress * 2.5) + 50 * bounce * (0.4 - progress);
    const Rect& arena = frame.layout.arena;
    const double foot = placed.body.y + placed.body.height * 0.3 + font.size / 2;
    const double start = placed.portrait ? foot : std::min(foot, arena.bottom());
    const double right = placed.portrait ? frame.layout.party.right() : arena.right();
    return {std::max(2.0, std::min(placed.body.centre().x - size.width / 2, right - size.width)),
            std::max(floaterCeiling, start - rise - size.height), size.width, size.height};
}

// Moves it up, or down once there is no room above, until it is clear of them all.
Rect clearOfFloaters(Rect rect, const std::vector<Rect>& taken)
{
    const double start = rect.y;
    const auto inTheWay = [&] {
        return std::find_if(taken.begin(), taken.end(), [&rect](const Rect& other) {
            constexpr double hair = 0.01;
            return rect.x < other.right() && other.x < rect.right() && rect.y + hair < other.bottom()
                && other.y + hair < rect.bottom();
        });
    };
    for (auto other = inTheWay(); other != taken.end(); other = inTheWay())
        rect.y = other->y - rect.height;
    if (rect.y >= floaterCeiling)
        return rect;
    rect.y = start;
    for (auto other = inTheWay(); other != taken.end(); other = inTheWay())
        rect.y = other->bottom();
    return rect;
}

} // namespace

// The newest keeps its place and pushes the older ones on, so that none moves when another fades.
void drawFloaters(const Frame& frame)
{
    // More than this could not be read, and would not fit.
    constexpr std::size_t mostShown = 48;
    Canvas& canvas = frame.canvas;
    const std::vector<Floater>& floaters = frame.scene.motion.floaters;
    std::vector<Rect> taken;
    std::vector<const Floater*> shown;
    for (auto floater = floaters.rbegin(); floater != floaters.rend() && shown.size() < mostShown; ++floater) {
        const Placed* placed = frame.find(floater->battler);
        if (!placed)
            continue;
        const Rect rect = clearOfFloaters(floaterRect(frame, *floater, *placed), taken);
        if (placed->portrait || rect.bottom() <= frame.layout.arena.bottom()) {
            taken.push_back(rect);
            shown.push_back(&*floater);
        }
    }
    for (std::size_t index = shown.size(); index-- > 0;) {
        const Floater& floater = *shown[index];
        const Rect& rect = taken[index];
        const Font font = floaterFont(floater);
        const double opacity = std::min(1.0, (1 - floater.span.progress(frame.now)) * 5);
        canvas.begin(Part::Float, floater.battler);
        const Point centre{rect.centre().x, rect.bottom() - font.size / 2};
        canvas.label(floater.text, centre, font, colorOf(floater, canvas.palette())).opacity = opacity;
        if (!floater.note.empty()) {
            const Point above{centre.x, rect.y + floaterNoteHeight / 2};
            canvas.label(floater.note, above, floaterNoteFont, canvas.palette().accent).opacity = opacity;
        }
    }
}

} // namespace bw::stage
