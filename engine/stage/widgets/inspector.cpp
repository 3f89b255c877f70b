// The window in which the player looks a battler up.

#include "engine/stage/scene/inspection.h"
#include "engine/stage/widgets/hud.h"
#include "engine/stage/widgets/list.h"

namespace bw::stage {
namespace {

constexpr double inspectorHeading = 68;
constexpr double findingPitch = 26;

// The face, the name and the pools, between arrows that lead to the battlers before and after.
void drawInspected(const Hud& hud, int battler, const Rect& rect)
{
    Canvas& canvas = hud.canvas;
    const double arrowWidth = std::max(26.0, canvas.look().touchSide());
    for (const int direction : {-1, 1}) {
        const Rect button{direction < 0 ? rect.x : rect.right() - arrowWidth, rect.y, arrowWidth, rect.height};
        canvas.arrow(button.centre(), false, hud.palette.accent);
        canvas.items().back().rotation = direction < 0 ? 90 : 270;
        canvas.hotspot(Hotspot::Kind::NextBattler, direction, button);
    }
    const ShownBattler& figure = hud.frame.figure(battler);
    const Rect face{rect.x + arrowWidth, rect.centre().y - 30, 60, 60};
    drawFace(canvas, figure.looksIn(hud.frame.rules), face);
    const Rect name{face.right() + 10, rect.y + 3, rect.right() - arrowWidth - 4 - face.right() - 10, 28};
    hud.frame.name(battler, name, boldFont, figure.fallen ? hud.palette.bad : hud.palette.accent);
    // An enemy's numbers are never shown, only how full its life is.
    if (!figure.hero)
        return drawPoolBar(hud, battler, hud.frame.rules.lifePool, {name.x, name.bottom() + 12, name.width, 8});
    content::PoolsWidget pools;
    pools.narrowest = 96;
    pools.size = smallFont.size;
    Taken nothing;
    draw(hud, pools, {.rect = {name.x, name.bottom() + 2, name.width, 28}, .battler = battler}, nothing);
}

Rgba titleColorOf(const Hud& hud, const Finding& finding)
{
    // A state's own colour may be too dark to read, so it only marks the line.
    return finding.tone == Tone::Own ? hud.palette.text : hud.palette.of(finding.tone, hud.palette.text);
}

} // namespace

void drawInspector(const Hud& hud)
{
    const int battler = hud.scene.inspected;
    if (battler == none)
        return;
    Canvas& canvas = hud.canvas;
    const double padding = canvas.padding();
    Rect window =
        hud.needed<content::InspectorWidget>({340, inspectorHeading + 4 * findingPitch + 3 * padding}).box.rect;
    Rect row{window.x + padding + 9, window.y + inspectorHeading + 2 * padding,
             window.width - 2 * padding - 18 - scrollBarWidth(canvas), findingPitch};
    const int rows = std::max(1, static_cast<int>((window.bottom() - padding - row.y) / findingPitch));
    const double indent = bodyFont.size * Canvas::iconAdvance;

    // A line is a finding's title, or a line of its text.
    const std::vector<Finding> findings = findingsAbout(hud.frame.rules, hud.scene, hud.formulas, battler);
    std::vector<RichLines> texts;
    std::vector<std::pair<std::size_t, int>> lines;
    for (const Finding& finding : findings) {
        texts.emplace_back(canvas, finding.text, smallFont, row.width - indent);
        for (int line = finding.title.empty() ? 0 : -1; line < texts.back().count(); ++line)
            lines.emplace_back(texts.size() - 1, line);
    }
    const int count = static_cast<int>(lines.size());
    // On a wide screen it is no higher than it needs to be. On a tall one it stands in for the windows under it.
    if (!canvas.look().isTall)
        window.height = std::min(window.height, row.y - window.y + count * findingPitch + padding + 6);
    canvas.begin(Part::Inspector, battler);
    canvas.solidWindow(window);
    const Rect heading{window.x + padding, window.y + padding, window.width - 2 * padding, inspectorHeading};
    drawInspected(hud, battler, heading);
    canvas.box({heading.x + 9, heading.bottom(), heading.width - 18, 1}, hud.palette.border, 0);
    const Rect list{window.x, heading.bottom(), window.width, window.bottom() - heading.bottom()};

    const int top = std::clamp(hud.scene.findingsTop, 0, std::max(0, count - rows));
    canvas.setListShape({rows}, count);
    for (int at = top; at < std::min(count, top + rows); ++at, row.y += findingPitch) {
        const auto [index, line] = lines[at];
        const Finding& finding = findings[index];
        Rect text{row.x + indent, row.y, row.width - indent, row.height};
        if (line >= 0) {
            texts[index].draw(line, text, hud.palette.dim);
            continue;
        }
        const Rect mark = Rect::around({row.x + 10, row.centre().y}, Size{1, 1} * (bodyFont.size * Canvas::iconSide));
        if (finding.icon.image)
            canvas.icon(finding.icon, mark);
        else
            canvas.box(mark.inset(6, 6), finding.tone == Tone::Own ? rgba(finding.color) : titleColorOf(hud, finding),
                       canvas.rounded(5));
        if (!finding.aside.empty())
            text.width -= canvas.text(finding.aside, text, smallFont, hud.palette.dim, Align::Right).rect.width + 8;
        canvas.text(finding.title, text, bodyFont, titleColorOf(hud, finding));
    }
    drawScrollBar(canvas, list, top, rows, count);
}

} // namespace bw::stage
