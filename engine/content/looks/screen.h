#pragma once

#include "engine/content/looks/widgets.h"

namespace bw::content {

// Which widgets the stage shows over a battle, where, and when.
struct Screen : Record {
    static constexpr Kind kind = Kind::Screen;

    std::vector<Widget> widgets; // From back to front.
    // The size that it was designed at. It is scaled to fit the stage, and anchors share out the room that is left.
    int width = 960;
    int height = 540;
    Link<Kind::Screen> tall;
};

schema::Type describe(const Screen*);

} // namespace bw::content
