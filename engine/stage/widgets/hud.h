#pragma once

// What the functions that draw a screen's widgets share. They all work in the HUD's units.

#include "engine/stage/draw/frame.h"
#include "engine/stage/draw/rich_lines.h"
#include "engine/stage/scene/shown_formulas.h"

namespace bw::stage {

// A widget, or a part of a panel, as it lies in this frame.
struct Box {
    Rect rect;
    double pixel = 1; // One pixel of its own sizes.
    WidgetId id;
    int battler = none; // Whom it is about.
    bool shows = true;

    // A size of 0 is the skin's.
    double fontSize(double size) const { return size > 0 ? size * pixel : bodyFont.size; }
};

template <class Widget>
struct Laid {
    const Widget& widget;
    Box box;
};

// Rectangles that later widgets, or later parts of a panel, may give way to.
using Taken = std::vector<Rect>;

struct Hud {
    // The margin that windows keep from the edge of the screen.
    static constexpr double margin = 8;
    static constexpr double rowHeight = 30;

    // Lays out the screen's widgets. The canvas must be using the HUD's space.
    Hud(const Frame& drawn, ShownFormulas& shownFormulas);

    const Frame& frame;
    Canvas& canvas;
    const Scene& scene;
    const Palette& palette;
    ShownFormulas& formulas;
    const std::vector<content::Widget>& widgets;
    Rect whole;
    Rect arena;
    std::vector<Box> boxes; // One for each widget.

    bool showsMenu() const { return scene.menu.isOpen() && scene.inspected == none; }
    // The deciding hero, or else whoever is acting.
    int acting() const { return scene.menu.isOpen() ? scene.menu.hero() : scene.picture.acting; }
    battle::Scope scopeOf(int battler) const { return {battler, scene.menu.target()}; }
    // `own` is the battler of the panel that it is part of, or whoever acts.
    Box boxOf(const content::Placement& placement, const content::AboutBattler* about, Rect rect, WidgetId id,
              int own) const;

    // The first widget of this type that shows.
    template <class Widget>
    std::optional<Laid<Widget>> find() const
    {
        for (std::size_t index = 0; index < boxes.size(); ++index) {
            if (const auto* widget = std::get_if<Widget>(&widgets[index]); widget && boxes[index].shows)
                return Laid<Widget>{*widget, boxes[index]};
        }
        return std::nullopt;
    }

    // The same, for a widget that play cannot go on without. If the screen shows none, the standard one stands in.
    // It is at least this large, and wholly on the screen.
    template <class Widget>
    Laid<Widget> needed(Size least) const
    {
        const std::optional<Laid<Widget>> own = find<Widget>();
        const content::Screen& standard = standardScreen();
        const auto isIt = [](const content::Widget& widget) { return std::holds_alternative<Widget>(widget); };
        const Widget& widget =
            own ? own->widget : std::get<Widget>(*std::find_if(standard.widgets.begin(), standard.widgets.end(), isIt));
        Box box = own ? own->box : Box{anchored(widget, {1.0 * standard.width, 1.0 * standard.height}, whole, 1)};
        box.rect =
            Rect{box.rect.x, box.rect.y, std::max(box.rect.width, least.width), std::max(box.rect.height, least.height)}
                .keptIn(whole);
        canvas.setWidget(box.id);
        return {widget, box};
    }

private:
    const content::Screen& standardScreen() const;
    bool shows(const content::Placement& placement, int battler) const;
    int battlerFor(content::Whose whose, int own) const;
};

// The box, made narrower where it would touch what is taken. With `mayDrop`, it goes below what lies across its middle.
Rect givenWay(const content::Placement& placement, const Box& box, const Taken& taken, bool mayDrop = false);

// Where each hero is hit in a battle that is seen from the front: its face in the party's panels.
std::map<int, Rect> portraitsOf(const Hud& hud);
// The turn bar's box, grown if it needs to be.
Rect turnBarRect(const Frame& frame, const content::TurnBarWidget& bar, const Box& box);
// The most places that the turn bar will show, as long as nobody joins.
int turnPlacesOf(const battle::Ruleset& rules, const ShownBattle& picture);

// Each widget and part. They add to `taken` what others may give way to.
void draw(const Hud& hud, const content::PartyWidget& party, const Box& box, Taken& taken);
void draw(const Hud& hud, const content::EnemiesWidget& enemies, const Box& box, Taken& taken);
void draw(const Hud& hud, const content::TurnBarWidget& bar, const Box& box, Taken& taken);
void draw(const Hud& hud, const content::HelpWidget& help, const Box& box, Taken& taken);
void draw(const Hud& hud, const content::ActionNameWidget& name, const Box& box, Taken& taken);
void draw(const Hud& hud, const content::LogWidget& log, const Box& box, Taken& taken);
void draw(const Hud& hud, const content::TimersWidget& timers, const Box& box, Taken& taken);
void draw(const Hud& hud, const content::TextWidget& text, const Box& box, Taken& taken);
void draw(const Hud& hud, const content::GaugeWidget& gauge, const Box& box, Taken& taken);
void draw(const Hud& hud, const content::PoolsWidget& pools, const Box& box, Taken& taken);
void draw(const Hud& hud, const content::StatesWidget& states, const Box& box, Taken& taken);
void draw(const Hud& hud, const content::FaceWidget& face, const Box& box, Taken& taken);
void draw(const Hud& hud, const content::PictureWidget& picture, const Box& box, Taken& taken);
void draw(const Hud& hud, const content::WindowWidget& window, const Box& box, Taken& taken);

// Those widgets, from back to front.
void drawWidgets(const Hud& hud);
// These lie over them.
void drawMenu(const Hud& hud);
void drawPointers(const Hud& hud);
void drawTimedPress(const Hud& hud);
void drawFloatingTexts(const Hud& hud);
void drawMessage(const Hud& hud);
void drawInspector(const Hud& hud);
void drawEnding(const Hud& hud);

void drawPoolBar(const Hud& hud, int battler, int pool, const Rect& rect);
void drawTurnGauge(const Hud& hud, int battler, const Rect& rect);

} // namespace bw::stage
