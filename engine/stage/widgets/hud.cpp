#include "engine/stage/widgets/hud.h"

#include "engine/content/standard_look.h"

namespace bw::stage {

using content::Shows;
using content::Whose;

Hud::Hud(const Frame& drawn, ShownFormulas& shownFormulas)
    : frame(drawn)
    , canvas(drawn.canvas)
    , scene(drawn.scene)
    , palette(canvas.palette())
    , formulas(shownFormulas)
    , widgets(canvas.look().screen->widgets)
    , whole(canvas.bounds())
    , arena(canvas.look().onHud(drawn.arena))
{
    // Only the turn bar's size is known before anything is drawn.
    Taken turnBars;
    for (const content::Widget& widget : widgets) {
        const content::Placement& placement = content::placementOf(widget);
        Box& box =
            boxes.emplace_back(boxOf(placement, content::baseOf<content::AboutBattler>(widget),
                                     canvas.look().rectOf(placement), {static_cast<int>(boxes.size())}, acting()));
        canvas.noteBox({box.id, box.rect, whole, box.shows});
        box.rect = givenWay(placement, box, turnBars);
        if (const auto* bar = std::get_if<content::TurnBarWidget>(&widget); bar && box.shows)
            box.rect = turnBars.emplace_back(turnBarRect(frame, *bar, box));
    }
}

const content::Screen& Hud::standardScreen() const
{
    return canvas.look().isTall ? *content::standardTallScreen() : *content::standardScreen();
}

Box Hud::boxOf(const content::Placement& placement, const content::AboutBattler* about, Rect rect, WidgetId id,
               int own) const
{
    const int battler = about ? battlerFor(about->whose, own) : own;
    // A boss's name goes with the boss. What is about nobody in particular stays.
    const bool lacksBattler = about && about->whose != Whose::Own && battler == none;
    return {rect, canvas.look().screenPixel, id, battler, !lacksBattler && shows(placement, battler)};
}

int Hud::battlerFor(Whose whose, int own) const
{
    if (whose == Whose::Own || whose == Whose::Target)
        return whose == Whose::Own ? own : scene.menu.target();
    if (whose == Whose::Boss)
        return scene.picture.boss(frame.rules);
    const std::vector<int> party = scene.picture.party();
    return party.empty() ? none : party.front();
}

bool Hud::shows(const content::Placement& placement, int battler) const
{
    const ShownBattler* figure = battler == none ? nullptr : &frame.figure(battler);
    const auto isTheMoment = [&] {
        switch (placement.shows) {
        case Shows::Always:
            break;
        case Shows::Choosing:
            return showsMenu();
        case Shows::NotChoosing:
            return !showsMenu();
        case Shows::Aiming:
            return scene.menu.target() != none || scene.menu.cell() != none;
        case Shows::InSubmenu:
        case Shows::InRootMenu:
            return showsMenu() && scene.menu.mode() == CommandMenu::Mode::Lines
                && (scene.menu.menu() == none) == (placement.shows == Shows::InRootMenu);
        case Shows::Watching:
            return !showsMenu() && !scene.reading && !scene.prompt.isOpen();
        case Shows::Acting:
            return figure && acting() == battler;
        case Shows::Standing:
            return figure && !figure->fallen;
        case Shows::Fallen:
            return figure && figure->fallen;
        case Shows::LowLife:
            return figure && !figure->fallen && frame.isLow(battler);
        }
        return true;
    };
    return isTheMoment() && formulas.holds(placement.when, scopeOf(battler));
}

Rect givenWay(const content::Placement& placement, const Box& box, const Taken& taken, bool mayDrop)
{
    constexpr double gapBelow = 6;
    const double gap = placement.gap * box.pixel;
    Rect rect = box.rect;
    for (const Rect& other : taken) {
        if (!placement.givesWay || !rect.overlaps(other.inset(-gap, 0)))
            continue;
        if (mayDrop && other.x < rect.centre().x && rect.centre().x < other.right()) {
            rect.y = other.bottom() + gapBelow;
        } else if (other.centre().x > rect.centre().x || other.right() >= rect.right() - 0.5) {
            rect.width = std::max(0.0, other.x - gap - rect.x);
        } else {
            rect = {other.right() + gap, rect.y, std::max(0.0, rect.right() - other.right() - gap), rect.height};
        }
    }
    return rect;
}

void drawWidgets(const Hud& hud)
{
    Taken taken;
    for (std::size_t index = 0; index < hud.boxes.size(); ++index) {
        const Box& box = hud.boxes[index];
        if (!box.shows)
            continue;
        hud.canvas.setWidget(box.id);
        hud.canvas.begin(Part::Widget, box.battler);
        // The others are drawn later, over these, or are not drawn at all.
        const auto drawIfOwn = [&](const auto& widget) {
            if constexpr (requires { draw(hud, widget, box, taken); })
                draw(hud, widget, box, taken);
        };
        std::visit(drawIfOwn, hud.widgets[index]);
    }
    hud.canvas.setWidget({});
}

} // namespace bw::stage
