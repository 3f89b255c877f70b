#include "engine/stage/draw/frame.h"
#include "engine/wording/phrases.h"

namespace bw::stage {
namespace {

constexpr double tallestPanel = 52;
constexpr double panelGap = 3;
constexpr double twoLineHeight = Layout::turnPitch - panelGap;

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

    const double faceSide = std::min(34.0, rect.height - 5);
    drawFace(canvas, *frame.rules.fighters[figure.fighter].record,
             Rect::around({rect.x + 20, rect.centre().y}, {faceSide, faceSide}));
    const Rect column{rect.x + 40, rect.y + 2, rect.width - 46, rect.height - 8};
    frame.lifeGauge(place.battler, {column.x, rect.bottom() - 5.5, column.width, 3});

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

int turnPlacesOf(const battle::Ruleset& rules, const Picture& picture)
{
    const auto battlers = std::count_if(picture.figures.begin(), picture.figures.end(), [](const Figure& figure) {
        return figure.presence != battle::Presence::Reserve;
    });
    // One more, since a highlighted choice puts its hero before the order that it leads to.
    if (rules.turns == content::TurnSystem::Charge)
        return std::min(static_cast<int>(battlers) + 1, turnBarPlaces);
    return rules.turns == content::TurnSystem::Rounds ? std::min(2 * static_cast<int>(battlers) + 1, turnBarPlaces)
                                                      : turnBarPlaces;
}

void drawTurnBar(const Frame& frame)
{
    const TurnOrder& order = frame.scene.order;
    const int count = static_cast<int>(order.panels.size());
    const Rect& bar = frame.layout.turnBar;
    // By the most that there will be, so that the panels keep their size as the order grows and shrinks.
    const int places = std::max({1, count, turnPlacesOf(frame.rules, frame.scene.picture)});
    const double pitch = std::min(tallestPanel, (bar.height + panelGap) / places);
    const CommandMenu& menu = frame.scene.menu;
    const int acting = menu.isOpen() ? menu.hero() : frame.scene.picture.acting;
    for (int index = count - 1; index >= 0; --index) {
        const battle::ForecastPlace& place = order.panels[index].place;
        if (place.battler < std::ssize(frame.scene.picture.figures))
            drawPanel(frame, place,
                      {bar.x, bar.y + pitch * order.position(index, frame.now), bar.width, pitch - panelGap},
                      index == 0 && place.battler == acting);
    }
}

} // namespace bw::stage
