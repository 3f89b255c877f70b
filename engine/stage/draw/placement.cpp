// Where the field and the battlers lie.

#include "engine/content/records/settings.h"
#include "engine/stage/draw/frame.h"

#include <cmath>

namespace bw::stage {
namespace {

// Where the heroes stand, and how much they shrink so that none hides another.
struct HeroLine {
    int places = 1;
    int ranks = 1;
    double scale = 1;
    Size pitch; // The spacing between neighbours in a rank, and between ranks.
    double margin = 0; // The gap between the last hero of a file and the turn bar.
    std::span<const content::HeroSpot> spots; // The project's own, if it has enough of them.
};

constexpr int maxInOneRank = 4;
constexpr double fileWidth = 228;
constexpr double lineWidth = 310;

HeroLine lineOf(const Frame& frame)
{
    HeroLine line{std::max(1, frame.scene.picture.places)};
    if (const auto& spots = content::settingsOf(frame.rules.content).heroSpots; std::ssize(spots) >= line.places)
        line.spots = spots;
    Size largest{1, 1};
    for (const ShownBattler& figure : frame.scene.picture.figures) {
        if (figure.place == none)
            continue;
        const Size size = spriteOf(frame.canvas, figure.looksIn(frame.rules)).size;
        largest = {std::max(largest.width, size.width), std::max(largest.height, size.height)};
    }
    if (line.places <= maxInOneRank) {
        const double gaps = std::max(1, line.places - 1);
        // A tall screen's stage is narrower and deeper, so its file is steeper.
        const double steepness = std::pow(frame.whole.width / frame.canvas.look().backdrop.size.width, 2);
        line.pitch = {steepness * std::min(std::max(84.0, largest.width * 0.75), fileWidth / gaps),
                      frame.arena.height * std::min(0.1, 0.27 / gaps)};
        if (line.places == maxInOneRank && line.spots.empty())
            line.scale = std::clamp(line.pitch.width / (largest.width * 0.64), 0.75, 1.0);
        line.margin = std::clamp(largest.width * line.scale / 2 + 4, 56.0, 80.0);
        return line;
    }
    // A drawing's corners are empty, so neighbours may stand a little closer than their boxes.
    const Size body{largest.width * 0.92, largest.height * 0.86};
    const double depth = frame.arena.height * 0.28;
    line.scale = 0;
    for (int ranks = 2; ranks < line.places; ++ranks) {
        const double across = std::ceil(1.0 * line.places / ranks) + 0.4;
        const double scale = std::min({1.0, lineWidth / (across * body.width), depth / ((ranks - 1) * body.height)});
        if (scale > line.scale)
            line = {line.places, ranks, scale, {std::min(lineWidth / across, body.width * 1.2), body.height * scale}, 0,
                    line.spots};
    }
    line.scale = line.spots.empty() ? line.scale : 1;
    return line;
}

// The first hero is furthest back and nearest the enemies. A few stand in a slanting file, and more in staggered ranks.
Point placeInLine(const Rect& arena, const HeroLine& line, int place)
{
    if (line.ranks == 1) {
        const double fromEnd = line.places - 1 - place + std::max(0, 3 - line.places) / 2.0;
        return {arena.right() - line.margin - fromEnd * line.pitch.width,
                arena.bottom() - 14 - fromEnd * line.pitch.height};
    }
    const int inRank = (line.places + line.ranks - 1) / line.ranks;
    const int ranksAhead = line.ranks - 1 - place / inRank;
    const double fromEnd = inRank - 0.5 - place % inRank + 0.4 * (ranksAhead % 2);
    return {arena.right() - fromEnd * line.pitch.width, arena.bottom() - 10 - ranksAhead * line.pitch.height};
}

Point feetIn(const FieldView& field, int cell)
{
    const Rect rect = field.rectOf(cell);
    return {rect.centre().x, rect.y + rect.height * 0.72};
}

Point groundOf(const Frame& frame, const HeroLine& line, int battler, const ShownBattler& figure)
{
    const SpriteMotion& spriteMotion = frame.scene.motion.spriteMotion(battler);
    if (spriteMotion.walking.holds(frame.now)) {
        const double along =
            spriteMotion.walking.progress(frame.now) * static_cast<double>(spriteMotion.path.size() - 1);
        const auto leg = static_cast<std::size_t>(along);
        return between(feetIn(frame.field, spriteMotion.path[leg]), feetIn(frame.field, spriteMotion.path[leg + 1]),
                       along - std::floor(along));
    }
    if (figure.cell != none)
        return feetIn(frame.field, figure.cell);
    if (figure.hero && !line.spots.empty()) {
        const content::HeroSpot& spot = line.spots[std::max(0, figure.place)];
        return {frame.whole.width * spot.x / 100, frame.whole.height * spot.y / 100};
    }
    if (figure.hero)
        return placeInLine(frame.arena, line, std::max(0, figure.place));
    const content::TroopMember* member = figure.member == none ? nullptr : frame.rules.members[figure.member].record;
    const Point percent = member ? Point{member->x, member->y} : figure.spot;
    return {frame.whole.width * percent.x / 100, frame.whole.height * percent.y / 100};
}

bool isOnStage(const Frame& frame, int battler)
{
    const ShownBattler& figure = frame.figure(battler);
    const SpriteMotion& spriteMotion = frame.scene.motion.spriteMotion(battler);
    if (figure.cell != none && !frame.field.shows(figure.cell))
        return false;
    if (!figure.fighting())
        return spriteMotion.leaving.holds(frame.now);
    const bool lingers = figure.hero || frame.scene.menu.target() == battler || spriteMotion.toppling.holds(frame.now);
    return !figure.fallen || lingers;
}

Placed place(const Frame& frame, const HeroLine& line, int battler, const ShownBattler& figure)
{
    const battle::FighterDef& fighter = frame.rules.fighters[figure.fighter];
    std::string sprite;
    for (int phase = 0; phase <= figure.phase && phase < std::ssize(fighter.phases); ++phase) {
        if (const auto& own = fighter.phases[phase].record->sprite)
            sprite = own.key;
    }
    double stateScale = 1;
    for (const auto& [index, shown] : figure.states) {
        const content::State& state = *frame.rules.states[index].record;
        sprite = state.sprite ? state.sprite.key : sprite;
        stateScale = std::clamp(stateScale * state.scale / 100, 0.1, 4.0);
    }
    Placed placed{battler, spriteOf(frame.canvas, figure.looksIn(frame.rules), sprite),
                  groundOf(frame, line, battler, figure)};
    double scale = figure.hero ? line.scale : 1;
    if (figure.cell != none) {
        const Size& size = placed.sprite.size;
        const Size& cell = frame.field.cell;
        scale = std::min(
            {1.0, cell.width / 112, cell.height / 60, cell.width * 1.25 / size.width, cell.width * 1.8 / size.height});
    }
    // Pixel art is crowded a little rather than shrunk, and then loses every second or third pixel evenly.
    if (frame.canvas.look().stage.keepsToPixels)
        scale = 1 / std::max(1.0, std::round(1 / std::max(0.01, scale) - 0.2));
    placed.sprite.size = placed.sprite.size * (scale * stateScale);
    if (figure.hero && frame.gathered > 0) {
        const Rect withoutTurnBar{0, frame.arena.y, frame.whole.width - 40, frame.arena.height};
        placed.ground =
            between(placed.ground, placeInLine(withoutTurnBar, line, std::max(0, figure.place)), frame.gathered);
    }

    const bool turned = figure.member != none && frame.rules.members[figure.member].record->flipped;
    placed.flipped = turned != fighter.record->mirrored;
    placed.forwards = figure.hero != turned ? -1 : 1;
    const SpriteMotion& spriteMotion = frame.scene.motion.spriteMotion(battler);
    const Point offset =
        between(spriteMotion.glidesFrom, figure.offset, easeOut(spriteMotion.gliding.progress(frame.now)));
    placed.ground.x += offset.x * placed.forwards * frame.canvas.pixel() + (figure.cell == none ? frame.sway : 0);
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
    const int columns = std::min(field.columns, maxColumnsShown);
    const int rows = std::min(field.rows, maxRowsShown);
    const Rect& arena = frame.arena;
    const double width = std::min(110.0, (arena.width - 24) / columns);
    const Size cell{width, std::min(width * 0.62, arena.height * (rows > 6 ? 0.66 : 0.43) / rows)};
    const Rect area{arena.centre().x + frame.sway + 4 - cell.width * columns / 2,
                    arena.bottom() - 8 - cell.height * rows, cell.width * columns, cell.height * rows};
    return {area, cell, frame.scene.fieldColumn.top, frame.scene.fieldRow.top, field.columns};
}

Placed placeOffStage(const Frame& frame, int battler, const ShownBattler& figure)
{
    if (!frame.frontView || !figure.hero)
        return place(frame, lineOf(frame), battler, figure);
    const Rect face = Rect::around({frame.arena.centre().x, frame.arena.bottom()}, {64, 64});
    return {.battler = battler, .ground = face.centre(), .body = face, .portrait = true};
}

std::vector<Placed> placeBattlers(const Frame& frame, const std::map<int, Rect>& portraits)
{
    const HeroLine line = lineOf(frame);
    std::vector<Placed> placed;
    for (int battler = 0; battler < std::ssize(frame.scene.picture.figures); ++battler) {
        if (frame.frontView && frame.figure(battler).hero) {
            if (!portraits.contains(battler))
                continue;
            const Rect face = frame.canvas.look().onStage(portraits.at(battler));
            placed.push_back({.battler = battler, .ground = face.centre(), .body = face, .portrait = true});
        } else if (isOnStage(frame, battler)) {
            placed.push_back(place(frame, line, battler, frame.figure(battler)));
        }
    }
    std::stable_sort(placed.begin(), placed.end(),
                     [](const Placed& a, const Placed& b) { return a.ground.y < b.ground.y; });
    return placed;
}

} // namespace bw::stage
