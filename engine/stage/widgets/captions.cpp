// The help line, the action's name, the battle log and the timers.

#include "engine/stage/widgets/hud.h"
#include "engine/wording/phrases.h"

#include <cmath>

namespace bw::stage {
namespace {

struct Paragraph {
    RichLines lines;
    Rgba color;
};

// "Slime B · Poison ×2 · Attack +1"
std::string conditionOf(const Frame& frame, int battler)
{
    std::string text = frame.scene.name(battler);
    for (const auto& [index, shown] : frame.figure(battler).states) {
        const content::State& state = *frame.rules.states[index].record;
        if (state.aura != content::Aura::None)
            text += " · " + state.title() + (shown.stacks > 1 ? " ×" + wording::number(shown.stacks) : "");
    }
    for (const auto& [stat, buff] : frame.figure(battler).buffs)
        text += " · " + frame.rules.stats[stat]->title() + " " + wording::signedNumber(buff.stage);
    return text;
}

class CaptionWindow {
public:
    CaptionWindow(const Hud& hud, const content::Caption& caption, const Box& box, const Taken& taken, Font font)
        : m_hud(hud)
        , m_caption(caption)
        , m_room(givenWay(caption, box, taken, true))
        , m_font(font)
        , m_margin(caption.hasWindow ? hud.canvas.padding() + 11 : 0)
        , m_pitch(font.size * 1.3)
    {
    }

    double textWidth() const { return std::max(m_font.size, m_room.width - 2 * m_margin); }
    const Font& font() const { return m_font; }
    // How many lines it holds, if its size is fixed.
    int mostLines() const { return std::max(1, static_cast<int>((m_room.height - m_margin / 2) / m_pitch + 0.1)); }

    // Text that is aligned left fills the width of its box.
    void draw(std::vector<Paragraph> paragraphs, Taken& taken, Align align = Align::Centre) const
    {
        constexpr int maxLinesEach = 3;
        int count = 0;
        double widest = 0;
        for (Paragraph& paragraph : paragraphs) {
            paragraph.lines.keep(m_caption.fitsText ? maxLinesEach : mostLines() - count);
            paragraph.lines.setOutlined(!m_caption.hasWindow);
            count += paragraph.lines.count();
            widest = std::max(widest, paragraph.lines.widest());
        }
        if (count == 0)
            return;
        Rect window = m_room;
        if (m_caption.fitsText) {
            const Size size{align == Align::Left ? m_room.width
                                                 : std::min(m_room.width, std::max(140.0, widest + 2 * m_margin)),
                            m_pitch * count + std::max(12.0, 2 * m_hud.canvas.padding() - 2)};
            // It grows towards the middle of the screen.
            const bool isLow = m_room.centre().y > m_hud.whole.centre().y;
            window = {m_room.centre().x - size.width / 2, isLow ? m_room.bottom() - size.height : m_room.y, size.width,
                      size.height};
        }
        if (m_caption.hasWindow)
            m_hud.canvas.windowFrame(window);
        const double side = align == Align::Left ? m_margin : std::min(8.0, m_margin);
        Rect row{window.x + side, window.centre().y - m_pitch * count / 2, window.width - 2 * side, m_pitch};
        for (const Paragraph& paragraph : paragraphs) {
            for (int line = 0; line < paragraph.lines.count(); ++line, row.y += m_pitch)
                paragraph.lines.draw(line, row, paragraph.color, align);
        }
        taken.push_back(window);
    }

private:
    const Hud& m_hud;
    const content::Caption& m_caption;
    Rect m_room;
    Font m_font;
    double m_margin;
    double m_pitch;
};

} // namespace

void draw(const Hud& hud, const content::HelpWidget& help, const Box& box, Taken& taken)
{
    const CommandMenu& menu = hud.scene.menu;
    if (!menu.line() || hud.scene.inspected != none)
        return;
    const CaptionWindow window(hud, help, box, taken, {box.fontSize(help.size)});
    std::vector<Paragraph> paragraphs;
    const auto add = [&](const content::RichText& text, Rgba color) {
        paragraphs.push_back({RichLines(hud.canvas, text, window.font(), window.textWidth()), color});
    };
    const MenuLine& line = *menu.line();
    if (menu.target() != none) {
        add({line.label + " → " + conditionOf(hud.frame, menu.target())}, hud.palette.text);
        // Its states are all in the inspector, so this is not reported as text that does not fit.
        hud.canvas.setWidget(box.id, false);
    } else {
        // In a window of fixed size, why a line is refused matters more than what it does.
        if (help.fitsText || line.reason.empty())
            add(line.description, hud.palette.text);
        // A cost in several pools is shown in full here, since its menu line may have room only for the amounts.
        if (!line.briefCost.empty() && (help.fitsText || line.reason.empty()))
            add({line.cost}, hud.palette.dim);
        add({line.reason}, hud.palette.bad);
    }
    hud.canvas.begin(Part::Description);
    window.draw(std::move(paragraphs), taken);
}

void draw(const Hud& hud, const content::ActionNameWidget& name, const Box& box, Taken& taken)
{
    const Motion& motion = hud.scene.motion;
    if (!motion.banner.holds(motion.now))
        return;
    const CaptionWindow window(hud, name, box, taken, {box.fontSize(name.size), true, FontRole::Title});
    hud.canvas.begin(Part::Banner);
    window.draw({{RichLines(hud.canvas, motion.bannerIcon, motion.bannerText, window.font(), window.textWidth()),
                  hud.palette.text}},
                taken);
}

void draw(const Hud& hud, const content::LogWidget& log, const Box& box, Taken& taken)
{
    const Motion& motion = hud.scene.motion;
    const std::vector<LogLine>& all = hud.scene.history.log;
    if (!motion.logging.holds(motion.now) || hud.scene.menu.isOpen() || hud.scene.reading)
        return;
    const CaptionWindow window(hud, log, box, taken, {box.fontSize(log.size)});
    std::vector<Paragraph> paragraphs;
    int count = 0;
    for (std::size_t line = all.size(); line-- > motion.firstLogLine;) {
        if (!all[line].isOnStage)
            continue;
        RichLines lines(hud.canvas, content::RichText{all[line].text}, window.font(), window.textWidth());
        count += lines.count();
        if (count > window.mostLines() && !paragraphs.empty())
            break;
        paragraphs.push_back({std::move(lines), hud.palette.text});
    }
    hud.canvas.begin(Part::Banner);
    window.draw({paragraphs.rbegin(), paragraphs.rend()}, taken, Align::Left);
}

void draw(const Hud& hud, const content::TimersWidget& timers, const Box& box, Taken& taken)
{
    constexpr double hurry = 10.0 * battle::framesPerSecond;
    constexpr double twoLines = 54;
    Canvas& canvas = hud.canvas;
    canvas.begin(Part::Timer);
    Rect rect = givenWay(timers, box, taken, true);
    const double step = (rect.height + 4) * (rect.centre().y > hud.whole.centre().y ? -1 : 1);
    for (const auto& [variable, frames] : hud.scene.picture.timers) {
        const content::Variable& record = *hud.frame.rules.variables[variable].record;
        if (!record.shown)
            continue;
        canvas.window(rect);
        // A low box has room only for the time.
        const bool isTitled = rect.height >= twoLines - 2;
        const double top = rect.centre().y - twoLines / 2;
        if (isTitled)
            canvas.text(record.title(), {rect.x + 8, top + 4, rect.width - 16, 19}, smallFont, hud.palette.dim,
                        Align::Centre);
        // Rounded up, so that it reads 0:00 only once it has run out.
        canvas.text(wording::clockTime(std::llround(frames) + battle::framesPerSecond - 1),
                    isTitled ? Rect{rect.x, top + 22, rect.width, 28} : rect, {24, true},
                    frames <= hurry ? hud.palette.bad : hud.palette.text, Align::Centre);
        taken.push_back(rect);
        rect.y += step;
    }
}

} // namespace bw::stage
