#pragma once

#include "engine/stage/geometry.h"

namespace bw::stage {

// Where the displays lie on a canvas.
struct Layout {
    static constexpr double margin = 8;
    static constexpr double padding = 7;
    static constexpr double rowHeight = 30;
    static constexpr double panelHeight = 4 * rowHeight + 2 * padding;
    static constexpr double menuWidth = 290;
    static constexpr double barWidth = 172;
    static constexpr double heroesWidth = 400; // Of their line with its margins, when they stand aside for the spoils.
    static constexpr double turnPitch = 42.4; // The least at which a panel of the turn bar holds two lines.

    // A turn bar of more places than fit above the party's window runs down beside it.
    explicit Layout(Size size, int turnPlaces = 0)
        : whole{0, 0, size.width, size.height}
        , menu{margin, size.height - margin - panelHeight, menuWidth, panelHeight}
        , party{menu.right() + margin, menu.y, size.width - menu.right() - 2 * margin, panelHeight}
        , turnBar{size.width - margin - barWidth, margin, barWidth, menu.y - 2 * margin}
        , arena{0, 0, turnBar.x - margin, menu.y}
    {
        if (turnPlaces * turnPitch > turnBar.height) {
            turnBar.height = size.height - 2 * margin;
            party.width = arena.right() - party.x;
        }
    }

    Rect whole;
    Rect menu;
    Rect party;
    Rect turnBar;
    Rect arena; // What the displays leave free.
};

} // namespace bw::stage
