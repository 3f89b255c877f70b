#include "engine/stage/draw/frame.h"

#include <cmath>

namespace bw::stage {
namespace {

void drawTerrain(const Frame& frame, int cell)
{
    Canvas& canvas = frame.canvas;
    const Rect rect = frame.field.rectOf(cell).inset(1.5, 1.5);
    const int cost = frame.rules.field.costs[cell];
    canvas.box(rect, cost > 1 ? Rgba{96, 62, 30, 150} : Rgba{16, 26, 28, 96}, 4, colors::white.faded(0.24), 1);
    if (cost == grid::blocked) {
        const Rect rock = rect.inset(rect.width * 0.08, rect.height * 0.06);
        canvas.box(rock, {72, 74, 92, 255}, rock.height * 0.3, colors::ink, 2);
        canvas.box({rock.x + 3, rock.y + 3, rock.width - 6, rock.height * 0.5}, {116, 120, 142, 255},
                   rock.height * 0.22);
    } else if (cost > 1) {
        canvas.text(std::to_string(cost), rect.inset(6, 0), smallFont, colors::white.faded(0.75), Align::Right);
    }
    canvas.hotspot(Hotspot::Kind::Cell, cell, frame.field.rectOf(cell));
}

void tintCells(const Frame& frame, const std::vector<int>& cells, Rgba color, double strength)
{
    for (const int cell : cells) {
        if (frame.field.shows(cell))
            frame.canvas.box(frame.field.rectOf(cell).inset(1.5, 1.5), color.faded(strength), 4, color.faded(0.8), 1);
    }
}

// Arrows on the sides where a large field goes on.
void drawFieldEdges(const Frame& frame)
{
    const FieldView& view = frame.field;
    const grid::Grid& field = frame.rules.field;
    const Point middle = view.area.centre();
    const auto edge = [&](bool more, Point at, double rotation) {
        if (!more)
            return;
        frame.canvas.arrow(at, false, colors::white);
        frame.canvas.items().back().rotation = rotation;
    };
    edge(view.firstColumn > 0, {view.area.x - 7, middle.y}, 90);
    edge(view.firstColumn + mostColumnsShown < field.columns, {view.area.right() + 7, middle.y}, 270);
    edge(view.firstRow > 0, {middle.x, view.area.y - 6}, 180);
    edge(view.firstRow + mostRowsShown < field.rows, {middle.x, view.area.bottom() + 3}, 0);
}

} // namespace

void drawField(const Frame& frame)
{
    const grid::Grid& field = frame.rules.field;
    if (field.empty())
        return;
    Canvas& canvas = frame.canvas;
    const FieldView& view = frame.field;
    canvas.begin(Part::Field);
    for (int row = view.firstRow; row < std::min(field.rows, view.firstRow + mostRowsShown); ++row) {
        for (int column = view.firstColumn; column < std::min(field.columns, view.firstColumn + mostColumnsShown);
             ++column)
            drawTerrain(frame, field.cellAt(column, row));
    }
    drawFieldEdges(frame);

    const CommandMenu& menu = frame.scene.menu;
    if (!menu.line())
        return;
    const bool walks = menu.line()->choice.verb == battle::Verb::Move;
    const Rgba accent = canvas.palette().accent;
    tintCells(frame, menu.range(), walks ? colors::blue : colors::bad,
              menu.mode() == CommandMenu::Mode::Lines ? 0.3 : 0.45);
    tintCells(frame, frame.scene.footprint, accent, 0.6);
    if (view.shows(menu.cell()))
        canvas.box(view.rectOf(menu.cell()), {}, 5, colors::white.faded(0.85 + 0.15 * std::sin(frame.now / 6)), 3);
}

} // namespace bw::stage
