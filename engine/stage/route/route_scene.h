#pragma once

#include "engine/route/walk.h"
#include "engine/stage/draw/canvas.h"
#include "engine/stage/route/map_view.h"
#include "engine/stage/route/party_screen.h"
#include "engine/stage/scene/motion.h"

namespace bw::stage {

// Everything that a frame of the map is drawn from, apart from the walk itself.
struct RouteScene {
    struct Footprint {
        Point place;
        bool facesRight = true;
    };

    double now = 0;
    std::optional<battle::Battle> camp; // The party, for its pools and states.
    std::vector<Footprint> trail; // The party's cell first. Followers walk along the rest.
    Span stride; // The leader's step from the second footprint to the first.
    std::vector<int> path; // The cells still to be walked.
    std::vector<int> offered; // The way to the cell under the pointer.
    Span alarm; // The time between meeting a troop and the fight.
    Span opening; // The map comes back into view.
    Span resting;
    Span ending;
    Span notice;
    std::string noticeText;
    std::optional<PartyScreen> partyScreen; // Set while it is open.
    bool offersParty = false;
    bool bare = false; // Draws only the map, with no windows.

    // The position of the hero who is this many steps behind the leader.
    Footprint footprintAt(double behind) const;
};

// Where the windows lie over the map.
struct RouteLayout {
    explicit RouteLayout(const Rect& whole)
        : party{12, whole.height - 92, whole.width - 24, 82}
        , room{0, 40, whole.width, whole.height - 134}
    {
    }

    Rect party;
    Rect room; // The part of the map that they leave visible.
};

// A route has no battlefield, so all of it is drawn on the HUD.
Canvas routeCanvas(const content::Content& content, const Host& host, const Viewport& viewport);
MapView viewOf(const Canvas& canvas, const route::Walk& walk, const RouteScene& scene);
DrawList drawRoute(const route::Walk& walk, const RouteScene& scene, const Host& host, const Viewport& viewport);
void drawRouteDisplays(Canvas& canvas, const route::Walk& walk, const RouteScene& scene);

} // namespace bw::stage
