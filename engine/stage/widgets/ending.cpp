// The screens that end a battle: the spoils, game over, and a title for the rest.

#include "engine/stage/scene/spoil_list.h"
#include "engine/stage/widgets/hud.h"
#include "engine/stage/widgets/list.h"
#include "engine/wording/phrases.h"

#include <cmath>
#include <limits>

namespace bw::stage {
namespace {

constexpr double spoilLineHeight = 28;
constexpr double spoilTitleHeight = 76;
constexpr double spoilTitleSize = 42;
constexpr int maxSpoilLines = 14;
constexpr double usualSpoilsWidth = 450;
constexpr double faceRoom = 60;

// The largest font in which the title fits, so that a project's own words are never cut short.
Font titleFontFor(const Canvas& canvas, const std::string& title, double size, double room)
{
    size = std::max(minFontSize, size * canvas.skin().titleSize * canvas.pixel() / spoilTitleSize);
    Font font{size, true, FontRole::Title};
    font.size = std::clamp(std::floor(size * room / std::max(1.0, canvas.width(title, font))) - 1, minFontSize, size);
    // A pixel font's width falls in steps.
    while (font.size > minFontSize && canvas.width(title, font) > room)
        --font.size;
    return font;
}

// Returns what is left of the row.
Rect drawSpoilFace(const Frame& frame, int battler, const Rect& row)
{
    const Rect face{row.x, row.centre().y - 24, 48, 48};
    frame.canvas.box(face, frame.canvas.palette().text.faded(0.1), frame.canvas.rounded(8));
    drawFace(frame.canvas, frame.looksOf(battler), face.inset(2, 2));
    return {row.x + faceRoom, row.y, row.width - faceRoom, row.height};
}

// The bar fills as the experience is counted, and starts again at each new level.
void drawExperience(const Frame& frame, const SpoilRow& gain, const Rect& row)
{
    Canvas& canvas = frame.canvas;
    const Palette& palette = canvas.palette();
    const std::vector<double>& needed = frame.rules.fighters[frame.figure(gain.battler).fighter].experienceForLevel;
    const double uncounted = 1 - easeOut(frame.scene.motion.tally.progress(frame.now) * 1.25 - 0.25);
    const double counted = gain.total - gain.gained * uncounted;
    int level = std::clamp(gain.level, 1, static_cast<int>(needed.size()));
    while (level > 1 && counted < needed[level - 1])
        --level;
    const bool atTheTop = level == std::ssize(needed) || needed[level] <= needed[level - 1];
    const bool levelled = !gain.text.empty() && level >= gain.level;

    // Where room is short, the amount goes beside the bar, and then the face goes.
    constexpr Font amountFont{18, false};
    const std::string amount = wording::fill(frame.words.experience, {{"amount", wording::number(gain.gained)}});
    const double amountWidth = canvas.width(amount, amountFont) + 8;
    const double wanted = canvas.width(gain.text.empty() ? frame.scene.name(gain.battler) : gain.text, boldFont);
    const Rect rest = wanted > row.width - faceRoom ? row : drawSpoilFace(frame, gain.battler, row);
    Rect line{rest.x, row.y + 3, rest.width, 26};
    Rect below{rest.x, line.bottom(), rest.width, 22};
    Rect& withAmount = wanted + amountWidth > line.width ? below : line;
    canvas.text(amount, withAmount, amountFont, palette.dim, Align::Right);
    withAmount.width -= amountWidth;
    canvas.text(levelled ? gain.text : frame.scene.name(gain.battler), line, boldFont,
                levelled ? palette.good : palette.text);

    const std::string label = wording::fill(frame.words.level, {{"value", wording::number(level)}});
    const double indent =
        8 + std::max(52.0, canvas.text(label, below, smallBoldFont, levelled ? palette.good : palette.dim).rect.width);
    canvas.gauge({below.x + indent, below.centre().y - 4, std::max(8.0, below.width - indent), 8},
                 atTheTop ? 1 : (counted - needed[level - 1]) / (needed[level] - needed[level - 1]), palette.accent);
}

void drawSpoil(const Frame& frame, const SpoilRow& spoil, const Rect& row, bool isNarrow)
{
    Canvas& canvas = frame.canvas;
    canvas.begin(Part::Ending, spoil.battler);
    if (spoil.kind == SpoilRow::Kind::Experience) {
        drawExperience(frame, spoil, row);
    } else if (spoil.kind == SpoilRow::Kind::Recruit) {
        canvas.text(spoil.text, drawSpoilFace(frame, spoil.battler, row), boldFont, canvas.palette().accent);
    } else {
        const bool isSkill = spoil.kind == SpoilRow::Kind::Skill;
        const Point bullet{row.x + (isNarrow ? 11 : (isSkill ? 66 : 24)), row.centre().y};
        if (spoil.icon.image) {
            canvas.icon(spoil.icon, Rect::around(bullet, {22, 22}));
        } else {
            Item& gem = canvas.box(Rect::around(bullet, {9, 9}),
                                   isSkill ? canvas.palette().charge : canvas.palette().accent, 1.5);
            gem.rotation = 45;
            gem.pivot = bullet;
        }
        const double indent = isNarrow ? 26 : (isSkill ? 80 : 60);
        canvas.text(spoil.text, {row.x + indent, row.y, row.width - indent, row.height}, {19, false},
                    isSkill ? canvas.palette().charge : canvas.palette().text);
    }
}

void drawSpoils(const Frame& frame, const Rect& box, const SpoilList& list, const std::string& title, double shown)
{
    Canvas& canvas = frame.canvas;
    const Palette& palette = canvas.palette();
    const Rect whole = canvas.bounds();
    int lines = 0;
    double widest = usualSpoilsWidth;
    for (const SpoilRow& row : list.rows) {
        lines += row.height();
        widest = std::max(widest, canvas.width(row.text, boldFont) + (row.gained > 0 ? 220 : 124));
    }
    const double fitting = (std::min(box.height, whole.height) - spoilTitleHeight - 44) / spoilLineHeight;
    const int maxLines = static_cast<int>(std::clamp<double>(fitting, 2, maxSpoilLines));
    canvas.setListShape({maxLines});
    // On a narrow screen the margins give up their room to the text.
    const bool isNarrow = whole.width < usualSpoilsWidth + 32;
    const Rect room = whole.inset(isNarrow ? 2 : 16, 0);
    const double side = isNarrow ? canvas.padding() + 4 : 22;
    const Size size{std::min(widest, room.width), spoilTitleHeight + std::min(lines, maxLines) * spoilLineHeight + 36};
    Rect window = Rect::around(box.centre(), size).keptIn(room);
    window.y += 16 * (1 - shown);
    // On a tall screen it lies over the field and its numbers.
    if (canvas.look().isTall)
        canvas.solidWindow(window);
    else
        canvas.window(window);
    canvas.text(title, {window.x + 16, window.y + 6, window.width - 32, spoilTitleHeight - 12},
                titleFontFor(canvas, title, spoilTitleSize, window.width - 32), palette.accent, Align::Centre);
    canvas.box({window.x + 22, window.y + spoilTitleHeight - 4, window.width - 44, 1}, palette.border, 0);

    const int top = std::clamp(frame.scene.spoils.top, 0, list.lastTop(maxLines));
    const int end = list.pageEnd(top, maxLines);
    Rect row{window.x + side, window.y + spoilTitleHeight + 6, window.width - 2 * side, 0};
    for (int index = top; index < end; ++index) {
        row = {row.x, row.bottom(), row.width, list.rows[index].height() * spoilLineHeight};
        drawSpoil(frame, list.rows[index], row, isNarrow);
    }
    canvas.begin(Part::Ending);
    drawScrollArrows(canvas, window, Hotspot::Kind::Scroll, top > 0, end < std::ssize(list.rows));
    canvas.arrow({window.right() - 24, window.bottom() - 16 + 2 * std::sin(frame.now / 8)}, false, palette.accent);
}

// A band as wide as its box.
void drawTitle(const Hud& hud, const std::string& title, double size, Rgba color, double shown)
{
    const Frame& frame = hud.frame;
    Canvas& canvas = frame.canvas;
    const Rect box = hud.needed<content::EndingWidget>({200, 40}).box.rect;
    const Font font = titleFontFor(canvas, title, size, box.width - 64);
    const double height = std::min(box.height, size * canvas.skin().titleSize * canvas.pixel() / spoilTitleSize + 56);
    const Point centre = box.centre();
    const Rect band = Rect::around(centre, {box.width, height});
    canvas.add(Shape::Box, band, canvas.palette().window);
    for (const double y : {band.y, band.bottom() - 2})
        canvas.add(Shape::Box, Rect::around({centre.x, y + 1}, {box.width * shown, 2}), color.faded(0.7));
    canvas.text(title, band.inset(24, 0), font, color, Align::Centre);
    if (!frame.scene.screenTransition.closing)
        canvas.arrow({band.right() - 22, band.bottom() - 16 + 2 * std::sin(frame.now / 8)}, false, color);
}

} // namespace

void drawEnding(const Hud& hud)
{
    const Frame& frame = hud.frame;
    const std::optional<battle::Event>& end = frame.scene.history.end;
    if (!end)
        return;
    Canvas& canvas = frame.canvas;
    const auto outcome = static_cast<battle::Outcome>(end->amount);
    const std::string& title = wording::endingTitle(frame.rules, *end);
    const double shown = easeOut(frame.scene.motion.ending.progress(frame.now));
    canvas.begin(Part::Ending);
    const std::size_t first = canvas.items().size();

    const SpoilList spoils(frame.rules, frame.scene);
    const auto list = hud.find<content::SpoilsWidget>();
    // With no list there are no pages to turn.
    canvas.setListShape({std::numeric_limits<int>::max()});
    if (list && !spoils.rows.empty() && !frame.scene.screenTransition.hasClosed(frame.now)) {
        canvas.setWidget(list->box.id);
        drawSpoils(frame, list->box.rect, spoils, title, shown);
    } else if (outcome == battle::Outcome::Victory) {
        drawTitle(hud, title, 48, canvas.palette().accent, shown);
    } else if (outcome == battle::Outcome::Defeat && !end->has(battle::Event::StoryLoss)) {
        canvas.add(Shape::Gradient, hud.whole, {8, 0, 4, 235}).edge = {58, 4, 14, 170};
        drawTitle(hud, title, 64, canvas.palette().bad, shown);
    } else {
        canvas.add(Shape::Box, hud.whole, Rgba{12, 16, 34, 255}.faded(outcome == battle::Outcome::Defeat ? 0.6 : 0.3));
        drawTitle(hud, title, 36, canvas.palette().text, shown);
    }
    for (Item& item : std::span(canvas.items()).subspan(first))
        item.opacity = shown;
}

} // namespace bw::stage
