// What keys and the pointer do on a route.

#include "engine/content/records/settings.h"
#include "engine/stage/route/route_show.h"

#include <utility>

namespace bw::stage {

bool RouteShow::takesOrders() const
{
    return !m_autoPlayer && walk().status() == route::Status::Walking;
}

int RouteShow::cellUnder(Point point) const
{
    const Canvas canvas = routeCanvas(walk().preparedRoute().content, m_host, m_viewport);
    point = canvas.look().hud.fromList(point);
    if (point.y >= RouteLayout(canvas.bounds()).party.y)
        return -1;
    return viewOf(canvas, walk(), m_scene).cellUnder(walk().preparedRoute().map.grid, point);
}

void RouteShow::openPartyScreen(int hero)
{
    m_scene.partyScreen.reset();
    auto camp = walk().camp();
    if (!camp || !takesOrders() || !walk().mayChangeParty())
        return;
    m_scene.path.clear();
    m_scene.offered.clear();
    m_scene.partyScreen.emplace(walk().sharedRoute(), std::move(*camp), hero);
}

void RouteShow::pressOnPartyScreen(Key key)
{
    PartyScreen& screen = *m_scene.partyScreen;
    const content::Settings& settings = content::settingsOf(walk().preparedRoute().content);
    if (key == Key::Up || key == Key::Down) {
        screen.move(key == Key::Up ? -1 : 1, draw().list);
        play(settings.cursorSound);
    } else if (key == Key::Confirm) {
        play(screen.line().refusal.empty() ? settings.confirmSound : settings.refuseSound);
        const std::optional<route::PartyChange> change = screen.confirm();
        if (!change || !m_playthrough.changeParty(*change))
            return;
        m_followed.reset();
        refreshCamp();
        if (auto camp = walk().camp())
            screen.show(std::move(*camp));
        else
            m_scene.partyScreen.reset();
    } else if (key == Key::Inspect || key == Key::Back) {
        play(settings.cancelSound);
        if (key == Key::Inspect || !screen.back())
            m_scene.partyScreen.reset();
    }
}

void RouteShow::clickOnPartyScreen(Point point)
{
    PartyScreen& screen = *m_scene.partyScreen;
    const DrawList list = draw();
    const Hotspot hotspot = list.hotspotAt(point).value_or(Hotspot{Hotspot::Kind::Window});
    if (hotspot.kind == Hotspot::Kind::Back) {
        pressOnPartyScreen(Key::Back);
    } else if (hotspot.kind == Hotspot::Kind::Scroll) {
        screen.pointAt(screen.cursor().at + hotspot.index * list.list.rows, list.list);
    } else if (hotspot.kind == Hotspot::Kind::Line) {
        // A finger cannot hover, so its first tap shows what a change would do.
        const bool wasShown = hotspot.index == screen.cursor().at;
        screen.pointAt(hotspot.index, list.list);
        if (wasShown || !m_viewport.byTouch || screen.line().opens)
            pressOnPartyScreen(Key::Confirm);
    }
}

void RouteShow::setOptions(const PlayerOptions& options)
{
    m_options = options;
    if (m_fight)
        m_fight->setOptions(options);
}

void RouteShow::setViewport(const Viewport& viewport)
{
    m_viewport = viewport;
    if (m_fight)
        m_fight->setViewport(viewport);
}

void RouteShow::press(Key key)
{
    const int across = (key == Key::Right ? 1 : 0) - (key == Key::Left ? 1 : 0);
    const int down = (key == Key::Down ? 1 : 0) - (key == Key::Up ? 1 : 0);
    if (m_fight) {
        m_fight->press(key);
    } else if (m_scene.partyScreen) {
        pressOnPartyScreen(key);
    } else if (key == Key::Inspect) {
        openPartyScreen(0);
    } else if (m_phase == Phase::Ended) {
        m_dismissed = m_dismissed || (key == Key::Confirm && !m_scene.ending.holds(m_scene.now));
    } else if (takesOrders() && (across != 0 || down != 0)) {
        // During a step, this is the cell being entered, so that a held key walks on smoothly.
        const content::RouteMap& map = walk().preparedRoute().map;
        const int cell =
            map.cellAt(map.grid.columnOf(walk().cell()) + 1 + across, map.grid.rowOf(walk().cell()) + 1 + down);
        m_scene.path = {cell};
        if (m_phase == Phase::Standing)
            takeStep();
    } else if (takesOrders() && key == Key::Back) {
        m_scene.path.clear();
    }
    settle();
}

void RouteShow::hover(Point point)
{
    if (m_fight)
        return m_fight->hover(point);
    if (m_scene.partyScreen) {
        const DrawList list = draw();
        if (const auto hotspot = list.hotspotAt(point); hotspot && hotspot->kind == Hotspot::Kind::Line)
            m_scene.partyScreen->pointAt(hotspot->index, list.list);
        return;
    }
    const int cell = takesOrders() && m_scene.path.empty() ? cellUnder(point) : -1;
    if (std::exchange(m_hovered, cell) != cell)
        m_scene.offered = walk().pathTo(cell);
}

void RouteShow::click(Point point)
{
    if (m_fight) {
        m_fight->click(point);
    } else if (m_scene.partyScreen) {
        clickOnPartyScreen(point);
    } else if (m_phase == Phase::Ended) {
        press(Key::Confirm);
    } else if (const auto hotspot = draw().hotspotAt(point); hotspot && hotspot->kind == Hotspot::Kind::Party) {
        openPartyScreen(hotspot->index);
    } else if (const int cell = cellUnder(point); takesOrders() && cell != -1) {
        const content::Settings& settings = content::settingsOf(walk().preparedRoute().content);
        m_scene.path = walk().pathTo(cell);
        m_scene.offered.clear();
        if (m_scene.path.empty() && cell != walk().cell()) {
            tell(settings.words.noWay);
            play(settings.refuseSound);
        }
    }
    settle();
}

void RouteShow::wheel(Point point, int lines)
{
    if (m_fight)
        m_fight->wheel(point, lines);
    else if (m_scene.partyScreen)
        m_scene.partyScreen->pointAt(m_scene.partyScreen->cursor().at + lines, draw().list);
}

} // namespace bw::stage
