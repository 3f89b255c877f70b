// Where the field and the battlers lie.

#include "engine/stage/draw/frame.h"

#include <cmath>

namespace bw::stage {
namespace {

// Slanting ranks, the first hero furthest back and nearest the enemies.
Point placeInLine(const Rect& arena, int place, int places)
{
    const int inRank = places <= 4 ? places : std::max(3, static_cast<int>(std::ceil(std::sqrt(places * 1.5))));
    const int ranks = (places + inRank - 1) / inRank;
    const int rank = place / inRank;
    const double slant = ranks == 1 ? std::min(84.0, 204.0 / std::max(1, inRank - 1)) : 64.0 / (inRank - 1);
    const double depth = std::min(arena.height * 0.1, arena.height * 0.27 / std::max(1, inRank - 1));
    const double rankGap = std::min(132.0, 210.0 / std::max(1, ranks - 1));
    const double fromEnd = inRank - 1 - place % inRank;
    const double spare = std::max(0, 3 - places);
    return {arena.right() - 56 - (fromEnd + spare / 2) * slant - (ranks - 1 - rank) * rankGap,
            arena.bottom() - 14 - (fromEnd + spare / 2) * depth};
}

Point feetIn(const FieldView& field, int cell)
{
    const Rect rect = field.rectOf(cell);
    return {rect.centre().x, rect.y + rect.height * 0.72};
}

Point groundOf(const Frame& frame, int battler)
{
    const Figure& figure = frame.figure(battler);
    const Gesture& gesture = frame.scene.motion.gesture(battler);
    if (gesture.walking.holds(frame.now)) {
        const double along = gesture.walking.progress(frame.now) * static_cast<double>(gesture.path.size() - 1);
        const auto leg = static_cast<std::size_t>(along);
        return between(feetIn(frame.field, gesture.path[leg]), feetIn(frame.field, gesture.path[leg + 1]),
                       along - std::floor(along));
    }
    if (figure.cell != none)
        return feetIn(frame.field, figure.cell);
    if (figure.hero)
        return placeInLine(frame.layout.arena, std::max(0, figure.place), std::max(1, frame.scene.picture.places));
    const content::TroopMember* member = figure.member == none ? nullptr : frame.rules.members[figure.member].record;
    const Point percent = member ? Point{member->x, member->y} : figure.spot;
    return {frame.layout.whole.width * percent.x / 100, frame.layout.whole.height * percent.y / 100};
}

bool isOnStage(const Frame& frame, int battler)
{
    const Figure& figure = frame.figure(battler);
    const Gesture& gesture = frame.scene.motion.gesture(battler);
    if (figure.cell != none && !frame.field.shows(figure.cell))
        return false;
    if (!figure.fighting())
        return gesture.leaving.holds(frame.now);
    const bool lingers = figure.hero || frame.scene.menu.target() == battler || gesture.toppling.holds(frame.now);
    return !figure.fallen || lingers;
}

Placed place(const Frame& frame, int battler)
{
    const Figure& figure = frame.figure(battler);
    const battle::FighterDef& fighter = frame.rules.fighters[figure.fighter];
    std::string phaseSprite;
    for (int phase = 0; phase <= figure.phase && phase < std::ssize(fighter.phases); ++phase) {
        if (const auto& sprite = fighter.phases[phase].record->sprite)
            phaseSprite = sprite.key;
    }
    Placed placed{battler, spriteOf(frame.canvas, *fighter.record, phaseSprite), groundOf(frame, battler)};
    if (figure.cell != none) {
        const Size& size = placed.sprite.size;
        const double cell = frame.field.cell.width;
        placed.sprite.size = size * std::min({1.0, cell / 112, cell * 1.25 / size.width, cell * 1.8 / size.height});
    }

    const bool turned = figure.member != none && frame.rules.members[figure.member].record->flipped;
    placed.flipped = turned != fighter.record->mirrored;
    placed.forwards = figure.hero != turned ? -1 : 1;
    const Gesture& gesture = frame.scene.motion.gesture(battler);
    const Point offset = between(gesture.glidesFrom, figure.offset, easeOut(gesture.gliding.progress(frame.now)));
    placed.ground.x += offset.x * placed.forwards * frame.canvas.pixel();
    placed.body = standingAt(placed.ground + Point{0, offset.y * frame.canvas.pixel()}, placed.sprite.size);
    return placed;
}

} // namespace

Rect FieldView::rectOf(int index) const
{
    const int column = index % fieldColumns - firstColumn;
    const int row = index / fieldColumns - firstRow;
    return {area.x + column * cell.width, area.y + row * cell.height, cell.width, cell.height};
}

FieldView fieldView(const Frame& frame)
{
    const grid::Grid& field = frame.rules.field;
    if (field.empty())
        return {};
    const int columns = std::min(field.columns, mostColumnsShown);
    const int rows = std::min(field.rows, mostRowsShown);
    const Rect& arena = frame.layout.arena;
    const double width = std::min(110.0, (arena.width - 24) / columns);
    const Size cell{width, std::min(width * 0.62, arena.height * (rows > 6 ? 0.66 : 0.43) / rows)};
    const Rect area{arena.centre().x + 4 - cell.width * columns / 2, arena.bottom() - 8 - cell.height * rows,
                    cell.width * columns, cell.height * rows};
    return {area, cell, frame.scene.fieldColumn.top, frame.scene.fieldRow.top, field.columns};
}

std::vector<Placed> placeBattlers(const Frame& frame)
{
    std::vector<Placed> placed;
    for (int battler = 0; battler < std::ssize(frame.scene.picture.figures); ++battler) {
        if (isOnStage(frame, battler))
            placed.push_back(place(frame, battler));
    }
    std::stable_sort(placed.begin(), placed.end(),
                     [](const Placed& a, const Placed& b) { return a.ground.y < b.ground.y; });
    return placed;
}

} // namespace bw::stage
