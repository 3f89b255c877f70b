// The two windows that list who is fighting.

#include "engine/stage/draw/frame.h"
#include "engine/wording/phrases.h"

#include <cmath>

namespace bw::stage {
namespace {

constexpr double nameWidth = 150;
constexpr double readyWidth = 58;
constexpr double columnGap = 16;
constexpr double narrowestColumn = 92;

// A dot for each state and an arrow for each buff, from the right. Returns the width that they take.
double drawConditions(const Frame& frame, const Figure& figure, const Rect& rect)
{
    constexpr double pitch = 14;
    constexpr double most = 4 * pitch;
    double used = 0;
    const auto next = [&] {
        used += pitch;
        return Point{rect.right() - used + pitch / 2, rect.centre().y};
    };
    for (const auto& [index, shown] : figure.states) {
        const content::State& state = *frame.rules.states[index].record;
        if (state.aura != content::Aura::None && used < most)
            frame.canvas.add(Shape::Ellipse, Rect::around(next(), {10, 10}), rgba(state.color));
    }
    for (const auto& [stat, stage] : figure.buffs) {
        if (stage != 0 && used < most)
            frame.canvas.arrow(next(), stage > 0, stage > 0 ? colors::good : colors::bad);
    }
    return used;
}

std::vector<int> poolsShown(const Frame& frame, const std::vector<int>& party, double room)
{
    std::vector<int> pools{frame.rules.lifePool};
    for (int pool = 0; pool < std::ssize(frame.rules.pools); ++pool) {
        const bool anyoneHas =
            std::any_of(party.begin(), party.end(), [&](int hero) { return frame.figure(hero).pools[pool].most > 0; });
        const bool fits = room / static_cast<double>(pools.size() + 1) >= narrowestColumn;
        if (pool != frame.rules.lifePool && frame.rules.pools[pool].record->shown && anyoneHas && fits)
            pools.push_back(pool);
    }
    return pools;
}

void drawPool(const Frame& frame, int hero, int pool, const Rect& rect)
{
    Canvas& canvas = frame.canvas;
    const PoolLevel& level = frame.figure(hero).pools[pool];
    const content::Pool& record = *frame.rules.pools[pool].record;
    const bool isLife = pool == frame.rules.lifePool;
    const Rect line{rect.x, rect.centre().y - 15, rect.width, 22};
    const Rect bar{rect.x, line.bottom(), rect.width, 5};
    // Rounded so that a hero who lives never shows 0, and a cost that shows as affordable is.
    const std::string value = wording::number(isLife ? std::ceil(level.value) : std::floor(level.value));
    const Rgba color = isLife && level.share() <= 0.25 ? colors::bad : canvas.palette().text;
    const double taken = canvas.text(value, line, bodyFont, color, Align::Right).rect.width;
    canvas.text(record.title(), {line.x, line.y + 1, line.width - taken - 5, line.height}, smallFont,
                canvas.palette().dim);
    if (isLife)
        frame.lifeGauge(hero, bar);
    else
        canvas.gauge(bar, level.share(), rgba(record.color));
}

void drawHeroRow(const Frame& frame, int hero, const Rect& row, const std::vector<int>& pools, bool hasGauges)
{
    Canvas& canvas = frame.canvas;
    const Palette& palette = canvas.palette();
    const Figure& figure = frame.figure(hero);
    const CommandMenu& menu = frame.scene.menu;
    canvas.begin(Part::Party, hero);
    canvas.hotspot(Hotspot::Kind::Battler, hero, row);
    if (menu.target() == hero)
        canvas.box(row.inset(-8, 0), palette.accent.faded(0.2), 5);

    Rect name{row.x, row.y, nameWidth - columnGap + 6, row.height};
    name.width -= drawConditions(frame, figure, name);
    const Rgba living =
        (menu.isOpen() ? menu.hero() : frame.scene.picture.acting) == hero ? palette.accent : palette.text;
    canvas.text(frame.scene.name(hero), name, boldFont, figure.fallen ? colors::bad.faded(0.8) : living);

    const double room = row.width - nameWidth + columnGap - (hasGauges ? readyWidth + columnGap : 0);
    const double pitch = std::min(240.0, room / static_cast<double>(pools.size()));
    double x = row.x + nameWidth;
    for (const int pool : pools) {
        if (figure.pools[pool].most > 0)
            drawPool(frame, hero, pool, {x, row.y, pitch - columnGap, row.height});
        x += pitch;
    }
    if (hasGauges)
        canvas.gauge({row.right() - readyWidth, row.centre().y - 5, readyWidth, 10}, figure.gauge,
                     figure.gauge >= 1 ? palette.accent : palette.dim);
}

} // namespace

void drawParty(const Frame& frame)
{
    const Rect& window = frame.layout.party;
    frame.canvas.begin(Part::Party);
    frame.canvas.window(window);
    const std::vector<int> party = frame.scene.picture.party();
    const int count = static_cast<int>(party.size());
    const bool hasGauges =
        frame.rules.turns == content::TurnSystem::Atb || frame.rules.turns == content::TurnSystem::Ctb;
    const Rect inner = window.inset(16, Layout::padding);
    const std::vector<int> pools =
        poolsShown(frame, party, inner.width - nameWidth + columnGap - (hasGauges ? readyWidth + columnGap : 0));

    const int top = std::clamp(frame.scene.party.top, 0, std::max(0, count - panelRows));
    const double height = inner.height / std::clamp(count, 3, panelRows);
    for (int row = 0; row < std::min(count, panelRows); ++row)
        drawHeroRow(frame, party[top + row], {inner.x, inner.y + row * height, inner.width, height}, pools, hasGauges);
    frame.canvas.begin(Part::Party);
    if (!frame.scene.reading && !frame.scene.prompt.isOpen())
        drawScrollArrows(frame.canvas, window, Hotspot::Kind::PartyScroll, top > 0, top + panelRows < count);
}

void drawEnemyList(const Frame& frame)
{
    Canvas& canvas = frame.canvas;
    std::vector<int> enemies;
    for (int battler = 0; battler < std::ssize(frame.scene.picture.figures); ++battler) {
        const Figure& figure = frame.figure(battler);
        if (!figure.hero && figure.fighting() && !figure.fallen)
            enemies.push_back(battler);
    }
    if (enemies.empty())
        return;
    canvas.begin(Part::Enemies);
    canvas.window(frame.layout.menu);
    const int count = static_cast<int>(enemies.size());
    const int listed = count > panelRows ? panelRows - 1 : count;
    Rect row = frame.layout.menu.inset(16, Layout::padding);
    row.height = Layout::rowHeight;
    for (int index = 0; index < listed; ++index, row.y += row.height) {
        canvas.begin(Part::Enemies, enemies[index]);
        Rect name{row.x, row.y, row.width - 68, row.height};
        name.width -= drawConditions(frame, frame.figure(enemies[index]), name);
        canvas.text(frame.scene.name(enemies[index]), name, bodyFont, canvas.palette().text);
        frame.lifeGauge(enemies[index], {row.right() - 62, row.centre().y - 3, 62, 6});
    }
    canvas.begin(Part::Enemies);
    if (listed < count)
        canvas.text(wording::signedNumber(count - listed), row, bodyFont, canvas.palette().dim);
}

} // namespace bw::stage
