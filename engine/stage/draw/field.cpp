#include "engine/stage/draw/frame.h"

#include <cmath>

namespace bw::stage {
namespace {

// Drawn in the battlers' style: a dark outline, a flat fill, a shadow tone and a highlight.
void drawStone(Canvas& canvas, const Rect& rect)
{
    const double line = std::min(2.0, rect.height / 7);
    canvas.box(rect, {84, 82, 104, 255}, rect.height * 0.42, colors::ink, line);
    canvas.box({rect.x + line, rect.y + line, rect.width * 0.8 - line, rect.height * 0.66}, {128, 128, 150, 255},
               rect.height * 0.33);
    canvas.add(Shape::Ellipse,
               {rect.x + rect.width * 0.18, rect.y + rect.height * 0.16, rect.width * 0.3, rect.height * 0.16},
               {180, 182, 200, 255});
}

void drawHazard(const Frame& frame, const content::Hazard& hazard, const Rect& rect, int cell)
{
    Canvas& canvas = frame.canvas;
    const Rgba color = rgba(hazard.color);
    canvas.box(rect, color.faded(0.4), 4, color, 1.5);
    if (const std::optional<Art> art = canvas.skinArt(hazard.image)) {
        canvas.image(*art, rect);
        return;
    }
    for (const Point at : {Point{0.24, 0.62}, {0.5, 0.34}, {0.76, 0.66}}) {
        const double side = rect.height * 0.3;
        const double bob = 0.04 * std::sin(frame.now / 14 + cell + 9 * at.x);
        const Point centre{rect.x + rect.width * at.x, rect.y + rect.height * (at.y + bob)};
        Item& mark = canvas.box(Rect::around(centre, {side, side}), color, side / 6, colors::ink, 1.5);
        mark.rotation = 45;
        mark.pivot = centre;
    }
}

void drawTerrain(const Frame& frame, int cell)
{
    Canvas& canvas = frame.canvas;
    const Rect rect = frame.field.rectOf(cell).inset(1.5, 1.5);
    const int cost = frame.rules.field.costs[cell];
    canvas.box(rect, cost > 1 ? Rgba{96, 62, 30, 150} : Rgba{16, 26, 28, 96}, 4, colors::white.faded(0.24), 1);
    if (const int hazard = frame.scene.picture.hazardAt(frame.rules, cell); hazard != none)
        drawHazard(frame, *frame.rules.hazards[hazard].record, rect, cell);
    const auto within = [&rect](const Rect& share) {
        return Rect{rect.x + rect.width * share.x, rect.y + rect.height * share.y, rect.width * share.width,
                    rect.height * share.height};
    };
    if (cost == grid::blocked) {
        canvas.add(Shape::Ellipse, within({0.03, 0.6, 0.94, 0.38}), colors::ink.faded(0.4));
        for (const Rect& stone : {Rect{0.24, -0.12, 0.52, 0.96}, {0.07, 0.36, 0.33, 0.54}, {0.64, 0.46, 0.28, 0.46}})
            drawStone(canvas, within(stone));
    } else if (cost > 1) {
        for (const Rect& pebble : {Rect{0.1, 0.18, 0.16, 0.24}, {0.3, 0.56, 0.2, 0.28}, {0.46, 0.16, 0.12, 0.2}})
            drawStone(canvas, within(pebble));
        canvas.use(canvas.look().hud);
        // The camera may have left the cell behind.
        if (const Rect label = canvas.look().onHud(rect.inset(5, 0)); label.keptIn(canvas.bounds()) == label)
            canvas.text(std::to_string(cost), label, smallFont, colors::white.faded(0.85), Align::Right);
        canvas.use(canvas.look().stage);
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
    edge(view.firstColumn + maxColumnsShown < field.columns, {view.area.right() + 7, middle.y}, 270);
    edge(view.firstRow > 0, {middle.x, view.area.y - 6}, 180);
    edge(view.firstRow + maxRowsShown < field.rows, {middle.x, view.area.bottom() + 3}, 0);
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
    const std::size_t first = canvas.items().size();
    for (int row = view.firstRow; row < std::min(field.rows, view.firstRow + maxRowsShown); ++row) {
        for (int column = view.firstColumn; column < std::min(field.columns, view.firstColumn + maxColumnsShown);
             ++column)
            drawTerrain(frame, field.cellAt(column, row));
    }
    drawFieldEdges(frame);
    for (Item& item : std::span(canvas.items()).subspan(first))
        item.opacity = 1 - frame.gathered;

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
