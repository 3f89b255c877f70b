#include "engine/stage/widgets/hud.h"
#include "engine/wording/phrases.h"

#include <cmath>

namespace bw::stage {
namespace {

constexpr double panelGap = 3;
constexpr double roomyPitch = 42.4; // The smallest spacing at which a panel holds two lines.
constexpr double twoLineHeight = roomyPitch - panelGap;
constexpr Font panelNameFont{19, true};
constexpr Font panelDetailFont{17, false};
// As many places as fit above the party's window on the smallest canvas.
constexpr int shortBarPlaces = 9;

Rgba lightened(Rgba color)
{
    const auto lighter = [](std::uint8_t channel) {
        return static_cast<std::uint8_t>(std::ceil(between(channel, 255, 0.42)));
    };
    return {lighter(color.red), lighter(color.green), lighter(color.blue), color.alpha};
}

// A badge on the face, by its bottom right corner, so that it takes no room from the name.
void drawTurnsAway(Canvas& canvas, int turns, Point corner)
{
    const std::string count = wording::number(turns);
    const double width = std::max(19.0, canvas.width(count, smallBoldFont) + 6);
    const Rect badge{corner.x + 2 - width, corner.y - 19, width, 19};
    canvas.box(badge, canvas.palette().charge, canvas.rounded(6), canvas.palette().outline, 1);
    canvas.text(count, badge, smallBoldFont, canvas.palette().outline, Align::Centre);
}

void drawTurn(const Hud& hud, const battle::ForecastPlace& place, const Rect& rect, bool acting, bool hasName)
{
    const Frame& frame = hud.frame;
    Canvas& canvas = frame.canvas;
    const Palette& palette = canvas.palette();
    const ShownBattler& figure = frame.figure(place.battler);
    const bool pinned = place.charging != none;
    canvas.begin(Part::TurnBar, place.battler);
    canvas.hotspot(Hotspot::Kind::Battler, place.battler, rect);
    const double radius = canvas.rounded(6);
    canvas.box(rect, palette.window, radius);
    const Rgba side = figure.hero ? palette.border : palette.bad.faded(0.55);
    const Rgba edge = pinned ? palette.charge : side;
    const bool lit = acting || frame.scene.menu.target() == place.battler;
    canvas.box(rect, pinned ? palette.charge.faded(0.26) : Rgba{}, radius,
               lit ? (acting ? palette.accent : palette.text) : edge, lit ? 2 : 1.2);
    if (const Span& struck = frame.scene.motion.spriteMotion(place.battler).struck; struck.holds(frame.now))
        canvas.box(rect, palette.bad.faded(0.7 * (1 - struck.progress(frame.now))), radius);

    const double faceSide = hasName ? std::min(32.0, rect.height - 5) : std::min(rect.width - 4, rect.height - 8);
    const Rect face = Rect::around(hasName ? Point{rect.x + 19, rect.centre().y} : rect.centre() + Point{0, -2},
                                   {faceSide, faceSide});
    drawFace(canvas, figure.looksIn(frame.rules), face);
    if (pinned && place.turnsAway > 0)
        drawTurnsAway(canvas, place.turnsAway, {face.right(), rect.bottom() - 2});
    const Rect column{rect.x + (hasName ? 39 : 5), rect.y + 2, rect.width - (hasName ? 43 : 8), rect.height - 7};
    drawPoolBar(hud, place.battler, frame.rules.lifePool, {column.x, rect.bottom() - 5, column.width - 2, 3});
    if (!hasName)
        return;

    std::string detail = pinned ? frame.rules.actions[place.charging].record->title() : "";
    if (acting && !pinned)
        detail = frame.words.acting;
    const bool twoLines = rect.height >= twoLineHeight - 0.5 && !detail.empty();
    Rect line{column.x, column.y, column.width, twoLines ? column.height / 2 : column.height};
    if (pinned && !twoLines)
        canvas.text(detail, line, panelNameFont, palette.text);
    else
        frame.name(place.battler, line, panelNameFont, palette.text);
    line.y += line.height;
    if (twoLines)
        canvas.text(detail, line, panelDetailFont, pinned ? lightened(palette.charge) : palette.accent);
}

} // namespace

int turnPlacesOf(const battle::Ruleset& rules, const ShownBattle& picture)
{
    const auto battlers = std::count_if(picture.figures.begin(), picture.figures.end(), [](const ShownBattler& figure) {
        return figure.presence != battle::Presence::Reserve;
    });
    // One more, since a highlighted choice puts its hero before the order that it leads to.
    if (rules.turns == content::TurnSystem::Charge)
        return std::min(static_cast<int>(battlers) + 1, turnBarPlaces);
    // Rounds are forecast only to the end of the next round, which would leave a long bar partly empty.
    if (rules.turns == content::TurnSystem::Rounds && battlers < shortBarPlaces)
        return std::min(2 * static_cast<int>(battlers) + 1, shortBarPlaces);
    return turnBarPlaces;
}

Rect turnBarRect(const Frame& frame, const content::TurnBarWidget& bar, const Box& box)
{
    Rect rect = box.rect;
    const bool runsDown = bar.direction == content::Direction::Down;
    double& length = runsDown ? rect.height : rect.width;
    const Size screen = frame.canvas.look().hud.size;
    const double spare = runsDown ? screen.height - rect.bottom() : screen.width - rect.right();
    if (std::min(bar.most, turnPlacesOf(frame.rules, frame.scene.picture)) * roomyPitch > length)
        length += std::clamp(spare, 0.0, bar.growsBy * box.pixel);
    return rect;
}

void draw(const Hud& hud, const content::TurnBarWidget& bar, const Box& box, Taken&)
{
    const TurnOrder& order = hud.scene.order;
    const bool runsDown = bar.direction == content::Direction::Down;
    const double length = (runsDown ? box.rect.height : box.rect.width) + panelGap;
    const double tightest =
        std::max(std::min(28.0, bar.panelLength * box.pixel), hud.canvas.look().touchSide() + panelGap);
    // Panels are sized for the most places that there will be, so that they keep their size as the order grows and
    // shrinks.
    const int wanted =
        std::max(static_cast<int>(order.panels.size()), turnPlacesOf(hud.frame.rules, hud.scene.picture));
    const int places = std::max(1, std::min({wanted, bar.most, static_cast<int>(length / tightest)}));
    const double pitch = std::min(bar.panelLength * box.pixel, length / places);
    for (int index = std::min(places, static_cast<int>(order.panels.size())) - 1; index >= 0; --index) {
        const battle::ForecastPlace& place = order.panels[index].place;
        const double along = pitch * std::min<double>(places, order.position(index, hud.frame.now));
        const Rect rect = runsDown ? Rect{box.rect.x, box.rect.y + along, box.rect.width, pitch - panelGap}
                                   : Rect{box.rect.x + along, box.rect.y, pitch - panelGap, box.rect.height};
        constexpr double narrowestWithName = 80;
        if (place.battler < std::ssize(hud.scene.picture.figures))
            drawTurn(hud, place, rect, index == 0 && place.battler == hud.acting(),
                     bar.hasNames && rect.width >= narrowestWithName);
    }
}

} // namespace bw::stage
