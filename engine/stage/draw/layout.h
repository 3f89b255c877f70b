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
    static constexpr double barWidth = 148;

    explicit Layout(Size size)
        : whole{0, 0, size.width, size.height}
        , menu{margin, size.height - margin - panelHeight, menuWidth, panelHeight}
        , party{menu.right() + margin, menu.y, size.width - menu.right() - 2 * margin, panelHeight}
        , turnBar{size.width - margin - barWidth, margin, barWidth, menu.y - 2 * margin}
        , arena{0, 0, turnBar.x - margin, menu.y}
    {
    }

    Rect whole;
    Rect menu;
    Rect party;
    Rect turnBar;
    Rect arena; // What the displays leave free.
};

} // namespace bw::stage
