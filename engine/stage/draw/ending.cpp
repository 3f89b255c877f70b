#include "engine/stage/draw/frame.h"
#include "engine/wording/phrases.h"

namespace bw::stage {

std::vector<SpoilLine> spoilLines(const battle::Ruleset& rules, const Scene& scene)
{
    std::vector<SpoilLine> lines;
    if (!scene.story.end || static_cast<battle::Outcome>(scene.story.end->amount) != battle::Outcome::Victory)
        return lines;
    const std::vector<Spoil>& spoils = scene.story.spoils;
    const auto isExperience = [](const Spoil& spoil) { return spoil.event.type == battle::EventType::Experience; };
    const auto first = std::find_if(spoils.begin(), spoils.end(), isExperience);
    const auto equalShares = std::count_if(spoils.begin(), spoils.end(), [&](const Spoil& spoil) {
        return isExperience(spoil) && spoil.event.amount == first->event.amount;
    });
    const bool shared = equalShares > 1 && equalShares == std::count_if(spoils.begin(), spoils.end(), isExperience);
    if (shared)
        lines.push_back({wording::fill(wording::wordsOf(rules).sharedExperience,
                                       {{"amount", wording::number(first->event.amount)}})});

    for (auto spoil = spoils.begin(); spoil != spoils.end(); ++spoil) {
        const battle::EventType type = spoil->event.type;
        const bool levelsUp = type == battle::EventType::LevelUp;
        const bool outgrown = levelsUp && std::any_of(spoil + 1, spoils.end(), [&](const Spoil& later) {
                                  return later.event.type == type && later.event.target == spoil->event.target;
                              });
        if (!outgrown && !(shared && isExperience(*spoil)))
            lines.push_back(
                {spoil->text, levelsUp || type == battle::EventType::Learnt || type == battle::EventType::Recruited});
    }
    return lines;
}

void drawEnding(const Frame& frame)
{
    const std::optional<battle::Event>& end = frame.scene.story.end;
    if (!end)
        return;
    Canvas& canvas = frame.canvas;
    const Palette& palette = canvas.palette();
    const auto outcome = static_cast<battle::Outcome>(end->amount);
    const bool won = outcome == battle::Outcome::Victory;
    const bool over = outcome == battle::Outcome::Defeat && !end->has(battle::Event::StoryLoss);
    const double shown = easeOut(frame.scene.motion.ending.progress(frame.now));
    canvas.begin(Part::Ending);
    const std::size_t first = canvas.items().size();
    canvas.add(Shape::Box, frame.layout.whole, over ? Rgba{24, 4, 10, 190} : Rgba{8, 8, 16, 70});

    const std::vector<SpoilLine> lines = spoilLines(frame.rules, frame.scene);
    const int count = static_cast<int>(lines.size());
    const int rows = std::min(count, spoilRows);
    const std::string& title = wording::endingTitle(frame.rules, *end);
    const Font titleFont{won || over ? 42.0 : 30.0, true};
    double widest = std::max(280.0, canvas.width(title, titleFont));
    for (const SpoilLine& line : lines)
        widest = std::max(widest, canvas.width(line.text, boldFont));
    const Size size{std::min(widest + 64, frame.layout.whole.width - 32),
                    84 + (rows > 0 ? rows * Layout::rowHeight + 18 : 0)};
    // After a win it stands where the enemies did, and leaves the heroes in view.
    const double middle =
        won ? std::max(size.width / 2 + 16, frame.layout.arena.width * 0.37) : frame.layout.whole.centre().x;
    const Rect window = Rect::around({middle, frame.layout.arena.centre().y + 16 * (1 - shown)}, size);
    canvas.window(window);
    canvas.text(title, {window.x + 16, window.y + 10, window.width - 32, 64}, titleFont,
                over ? colors::bad : (won ? palette.accent : palette.text), Align::Centre);

    Rect row{window.x + 24, window.y + 86, window.width - 48, Layout::rowHeight};
    if (rows > 0)
        canvas.box({row.x, row.y - 8, row.width, 1}, palette.border, 0);
    const int top = std::clamp(frame.scene.spoils.top, 0, count - rows);
    for (int index = top; index < top + rows; ++index, row.y += row.height)
        canvas.text(lines[index].text, row, lines[index].notable ? boldFont : bodyFont,
                    lines[index].notable ? colors::good : palette.text, Align::Centre);
    drawScrollArrows(canvas, window, Hotspot::Kind::Scroll, top > 0, top + rows < count);
    for (Item& item : std::span(canvas.items()).subspan(first))
        item.opacity = shown;
}

} // namespace bw::stage
