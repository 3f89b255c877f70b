#include "engine/stage/route/route_scene.h"

#include "engine/stage/draw/sprite.h"
#include "engine/stage/route/map_art.h"
#include "engine/stage/scene/screen_transition.h"

#include <cmath>
#include <functional>

namespace bw::stage {
namespace {

constexpr std::size_t maxWalkersShown = 4;

// Those lower on the map are drawn over those above them.
struct MapFigure {
    double depth = 0;
    std::function<void()> draw;
};

void drawWay(Canvas& canvas, const grid::Grid& grid, const MapView& view, const std::vector<int>& way, Rgba color)
{
    for (const int cell : way) {
        const Rect rect = view.rectAt(placeOf(grid, cell));
        if (cell == way.back())
            canvas.box(rect.inset(3, 3), color.faded(0.2), view.tile / 6, color, 2.5);
        else if (view.window.contains(rect.centre()))
            canvas.add(Shape::Ellipse, Rect::around(rect.centre(), Size{1, 1} * (view.tile * 0.16)), color);
    }
}

void drawWalker(Canvas& canvas, const RouteScene& scene, const MapView& view, int hero, double behind)
{
    const RouteScene::Footprint at = scene.footprintAt(behind);
    const content::Fighter& fighter = *scene.camp->fighter(hero).record;
    const Sprite sprite = spriteOf(canvas, fighter);
    const Size size = sprite.size * (view.tile * 1.05 / std::max(sprite.size.width, sprite.size.height));
    const double hop = scene.stride.holds(scene.now)
        ? std::abs(std::sin((scene.stride.progress(scene.now) + behind) * fullCircle / 2)) * 0.09
        : (1 + std::sin(scene.now / 18 + hero)) * 0.012;
    const Point feet = view.feetAt(at.place);
    canvas.begin(Part::Shadow, hero);
    drawShadow(canvas, feet + Point{0, 2}, view.tile * 0.7);
    canvas.begin(Part::Battler, hero);
    drawSprite(canvas, sprite, standingAt(feet + Point{0, -hop * view.tile}, size), at.facesRight != fighter.mirrored,
               colors::good.faded(scene.resting.holds(scene.now) ? 0.7 * (1 - scene.resting.progress(scene.now)) : 0));
}

void drawMapFigures(Canvas& canvas, const route::Walk& walk, const RouteScene& scene, const MapView& view)
{
    const content::RouteMap& map = walk.preparedRoute().map;
    std::vector<MapFigure> figures;
    for (const int cell : view.visibleCells(map.grid)) {
        const Point place = placeOf(map.grid, cell);
        canvas.begin(Part::Field);
        drawLandmark(canvas, *walk.preparedRoute().record, map.tiles[cell], view.rectAt(place), scene.now);
        if (map.tiles[cell] != content::Tile::Wall)
            canvas.hotspot(Hotspot::Kind::Cell, cell, view.rectAt(place));
        if (!walk.troopWaitsAt(cell))
            continue;
        figures.push_back({place.y, [&, cell, place] {
                               canvas.begin(Part::Enemies);
                               drawWaitingTroop(canvas,
                                                walk.preparedRoute().record->encounters[map.encounters[cell]].troop.key,
                                                view.rectAt(place), scene.now);
                           }});
    }
    std::size_t rank = 0;
    for (int hero = 0; scene.camp && hero < scene.camp->battlerCount() && rank < maxWalkersShown; ++hero) {
        if (!scene.camp->battler(hero).inParty || !scene.camp->battler(hero).alive())
            continue;
        const double behind = 0.9 * static_cast<double>(rank++);
        figures.push_back({scene.footprintAt(behind).place.y - behind / 100,
                           [&, hero, behind] { drawWalker(canvas, scene, view, hero, behind); }});
    }
    std::stable_sort(figures.begin(), figures.end(),
                     [](const MapFigure& one, const MapFigure& other) { return one.depth < other.depth; });
    for (const MapFigure& figure : figures)
        figure.draw();
}

void drawMapLabels(Canvas& canvas, const route::Walk& walk, const RouteScene& scene, const MapView& view)
{
    const route::PreparedRoute& preparedRoute = walk.preparedRoute();
    canvas.begin(Part::Float);
    if (scene.alarm.holds(scene.now)) {
        const double rise = 0.9 + 0.45 * easeOut(scene.alarm.progress(scene.now) * 4);
        canvas.label("!", view.feetAt(scene.footprintAt(0).place) + Point{0, -view.tile * rise}, {44, true},
                     colors::bad);
    } else if (!scene.offered.empty() && walk.troopWaitsAt(scene.offered.back())) {
        const int cell = scene.offered.back();
        const std::string& troop = preparedRoute.record->encounters[preparedRoute.map.encounters[cell]].troop.key;
        canvas.label(preparedRoute.content.find(content::Kind::Troop, troop)->title(),
                     view.feetAt(placeOf(preparedRoute.map.grid, cell)) + Point{0, view.tile * 0.45}, boldFont,
                     colors::white);
    }
}

} // namespace

RouteScene::Footprint RouteScene::footprintAt(double behind) const
{
    const double along = std::min(behind + 1 - stride.progress(now), static_cast<double>(trail.size() - 1));
    const auto ahead = static_cast<std::size_t>(along);
    const Footprint& last = trail[std::min(ahead + 1, trail.size() - 1)];
    return {between(trail[ahead].place, last.place, along - std::floor(along)), trail[ahead].facesRight};
}

Canvas routeCanvas(const content::Content& content, const Host& host, const Viewport& viewport)
{
    Canvas canvas(content, host, lookOf(content, nullptr, viewport));
    canvas.use(canvas.look().hud);
    return canvas;
}

MapView viewOf(const Canvas& canvas, const route::Walk& walk, const RouteScene& scene)
{
    return MapView::following(walk.preparedRoute().map.grid, canvas.bounds(), RouteLayout(canvas.bounds()).room,
                              scene.footprintAt(0).place);
}

DrawList drawRoute(const route::Walk& walk, const RouteScene& scene, const Host& host, const Viewport& viewport)
{
    const route::PreparedRoute& preparedRoute = walk.preparedRoute();
    Canvas canvas = routeCanvas(preparedRoute.content, host, viewport);
    const MapView view = viewOf(canvas, walk, scene);
    drawGround(canvas, *preparedRoute.record, preparedRoute.map, view);
    canvas.begin(Part::Pointer);
    drawWay(canvas, preparedRoute.map.grid, view, scene.offered, colors::white.faded(0.7));
    // A path of one cell is just the next step of a held key, and is not drawn.
    if (scene.path.size() > 1)
        drawWay(canvas, preparedRoute.map.grid, view, scene.path, canvas.palette().accent);
    drawMapFigures(canvas, walk, scene, view);
    drawMapLabels(canvas, walk, scene, view);
    if (scene.partyScreen)
        drawPartyScreen(canvas, *scene.partyScreen);
    else if (!scene.bare)
        drawRouteDisplays(canvas, walk, scene);

    // The transition finishes a little early, since the map's last frame stays on screen while a host loads the fight's
    // art.
    const double closing = scene.alarm.holds(scene.now) ? scene.alarm.progress(scene.now) * 2.2 - 0.9 : 0;
    const double opening = 1 - scene.opening.progress(scene.now);
    DrawList list = canvas.finish();
    cover(list, content::settingsOf(preparedRoute.content).transition, std::max(closing, opening), opening > closing);
    return list;
}

} // namespace bw::stage
