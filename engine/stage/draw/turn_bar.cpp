#include "engine/stage/draw/frame.h"
#include "engine/wording/phrases.h"

namespace bw::stage {
namespace {

constexpr double tallestPanel = 52;
constexpr double panelGap = 3;
constexpr double twoLineHeight = 42;

// When the bar is crowded, pins keep the room for their skill's name and the other panels give way.
std::vector<double> panelPitches(const TurnOrder& order, double room)
{
    const auto isPin = [](const TurnOrder::Panel& panel) { return panel.place.charging != none; };
    const auto count = static_cast<double>(order.panels.size());
    const auto pins = static_cast<double>(std::count_if(order.panels.begin(), order.panels.end(), isPin));
    const double even = std::min(tallestPanel, room / count);
    const double pin = twoLineHeight + panelGap;
    const double rest = pins < count ? (room - pins * pin) / (count - pins) : 0;
    const bool favoursPins = even < pin && rest >= 26;
    std::vector<double> pitches;
    for (const TurnOrder::Panel& panel : order.panels)
        pitches.push_back(!favoursPins ? even : (isPin(panel) ? pin : rest));
    return pitches;
}

void drawPanel(const Frame& frame, const battle::ForecastPlace& place, const Rect& rect, bool acting)
{
    Canvas& canvas = frame.canvas;
    const Palette& palette = canvas.palette();
    const Figure& figure = frame.figure(place.battler);
    const bool pinned = place.charging != none;
    canvas.begin(Part::TurnBar, place.battler);
    canvas.hotspot(Hotspot::Kind::Battler, place.battler, rect);
    canvas.box(rect, palette.window, 6);
    const Rgba side = figure.hero ? palette.border : colors::bad.faded(0.55);
    const Rgba edge = pinned ? colors::blue : side;
    const bool lit = acting || frame.scene.menu.target() == place.battler;
    canvas.box(rect, pinned ? colors::blue.faded(0.26) : Rgba{}, 6,
               lit ? (acting ? palette.accent : palette.text) : edge, lit ? 2 : 1.2);
    if (const Span& struck = frame.scene.motion.gesture(place.battler).struck; struck.holds(frame.now))
        canvas.box(rect, colors::bad.faded(0.7 * (1 - struck.progress(frame.now))), 6);

    const double faceSide = std::min(32.0, rect.height - 5);
    drawFace(canvas, *frame.rules.fighters[figure.fighter].record,
             Rect::around({rect.x + 20, rect.centre().y}, {faceSide, faceSide}));
    const Rect column{rect.x + 40, rect.y + 2, rect.width - 47, rect.height - 9};
    frame.lifeGauge(place.battler, {column.x, rect.bottom() - 6.5, column.width, 3});

    const int action = pinned ? place.charging : figure.lastAction;
    std::string detail = action == none ? "" : frame.rules.actions[action].record->title();
    if (acting && !pinned)
        detail = frame.words.acting;
    const bool twoLines = rect.height >= twoLineHeight - 0.5 && !detail.empty();
    Rect line{column.x, column.y, column.width, twoLines ? column.height / 2 : column.height};
    Rect name = line;
    if (pinned && place.turnsAway > 0)
        name.width -= 4
            + canvas.text(wording::number(place.turnsAway), line, smallBoldFont, colors::blue, Align::Right).rect.width;
    canvas.text(pinned && !twoLines ? detail : frame.scene.name(place.battler), name, smallBoldFont, palette.text);
    line.y += line.height;
    if (twoLines)
        canvas.text(detail, line, smallFont,
                    pinned ? Rgba{170, 212, 255, 255} : (acting ? palette.accent : palette.dim));
}

} // namespace

void drawTurnBar(const Frame& frame)
{
    const TurnOrder& order = frame.scene.order;
    if (order.panels.empty() || frame.scene.story.end)
        return;
    const Rect& bar = frame.layout.turnBar;
    const std::vector<double> pitches = panelPitches(order, bar.height + panelGap);
    const auto topAt = [&](double position) {
        double top = bar.y;
        for (std::size_t above = 0; above + 1 < pitches.size(); ++above)
            top += pitches[above] * std::clamp(position - static_cast<double>(above), 0.0, 1.0);
        return top;
    };
    const CommandMenu& menu = frame.scene.menu;
    const int acting = menu.isOpen() ? menu.hero() : frame.scene.picture.acting;
    for (int index = static_cast<int>(pitches.size()) - 1; index >= 0; --index) {
        const battle::ForecastPlace& place = order.panels[index].place;
        if (place.battler < std::ssize(frame.scene.picture.figures))
            drawPanel(frame, place,
                      {bar.x, topAt(order.position(index, frame.now)), bar.width, pitches[index] - panelGap},
                      index == 0 && place.battler == acting);
    }
}

} // namespace bw::stage
