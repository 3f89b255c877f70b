// Text, pictures, faces and plain windows, in a panel or free on the screen.

#include "engine/stage/widgets/hud.h"

#include <cmath>

namespace bw::stage {
namespace {

Rgba inkOf(const Hud& hud, const content::TextWidget& text, int battler)
{
    const Palette& palette = hud.palette;
    switch (text.ink) {
    case content::Ink::Text:
        break;
    case content::Ink::Dim:
        return palette.dim;
    case content::Ink::Accent:
        return palette.accent;
    case content::Ink::Good:
        return palette.good;
    case content::Ink::Bad:
        return palette.bad;
    case content::Ink::Name:
        if (battler != none && hud.frame.figure(battler).fallen)
            return palette.bad.faded(0.8);
        return battler != none && hud.acting() == battler ? palette.accent : palette.text;
    case content::Ink::Life:
        return battler != none && hud.frame.isLow(battler) ? palette.bad : palette.text;
    case content::Ink::Own:
        return rgba(text.color);
    }
    return palette.text;
}

// Nothing for a blank formula.
std::optional<int> cellOf(const Hud& hud, const content::Formula& cell, int battler)
{
    constexpr double lastCell = 1 << 20;
    if (!cell)
        return std::nullopt;
    return static_cast<int>(std::clamp(std::floor(hud.formulas.number(cell, hud.scopeOf(battler))), 1.0, lastCell));
}

} // namespace

void draw(const Hud& hud, const content::TextWidget& text, const Box& box, Taken& taken)
{
    const Rect rect = givenWay(text, box, taken);
    const Font font{box.fontSize(text.size), text.bold};
    const bool isName = text.text.text == "{a}" && box.battler != none && !text.wraps && !text.nextMove;
    content::RichText words = isName ? content::RichText{hud.frame.nameWithin(box.battler, rect.width, font)}
                                     : hud.formulas.text(text.text, hud.scopeOf(box.battler));
    if (text.nextMove) {
        const std::string move = hud.formulas.nextMove(box.battler);
        if (move.empty())
            return;
        words.text += (words.text.empty() || words.text.back() == ' ' ? "" : " ") + move;
    }
    RichLines lines(hud.canvas, words, font, text.wraps ? std::optional(rect.width) : std::nullopt);
    lines.setOutlined(text.outlined);
    Rect row{rect.x, rect.y, rect.width, text.wraps ? font.size * 1.3 : rect.height};
    lines.keep(std::max(1, static_cast<int>(rect.height / std::max(1.0, row.height) + 0.1)));
    for (int line = 0; line < lines.count(); ++line, row.y += row.height) {
        if (const Rect letters = lines.draw(line, row, inkOf(hud, text, box.battler), text.align); letters.width > 0)
            taken.push_back(letters);
    }
}

void draw(const Hud& hud, const content::FaceWidget& face, const Box& box, Taken& taken)
{
    if (box.battler == none)
        return;
    Canvas& canvas = hud.canvas;
    const Rect rect = givenWay(face, box, taken);
    const ShownBattler& figure = hud.frame.figure(box.battler);
    const Span& struck = hud.scene.motion.spriteMotion(box.battler).struck;
    const bool decides = hud.scene.menu.hero() == box.battler;
    const double radius = canvas.rounded(6);
    if (face.framed)
        canvas.box(rect, hud.palette.text.faded(0.1), radius, decides ? hud.palette.accent : hud.palette.border,
                   decides ? 2 : 1);
    drawFace(canvas, figure.looksIn(hud.frame.rules), face.framed ? rect.inset(2, 2) : rect,
             cellOf(hud, face.cell, box.battler));
    if (figure.fallen)
        canvas.box(rect, hud.palette.outline.faded(0.7), radius);
    if (struck.holds(hud.frame.now))
        canvas.box(rect, hud.palette.bad.faded(0.8 * (1 - struck.progress(hud.frame.now))), radius);
    // A hero who is not on the stage has nowhere else to show a countdown.
    if (!figure.fallen && figure.hero && hud.frame.frontView)
        drawCounts(hud.frame, box.battler, {rect.x + 4, rect.bottom() - 8}, {28, 0});
}

void draw(const Hud& hud, const content::PictureWidget& picture, const Box& box, Taken& taken)
{
    const Rect rect = givenWay(picture, box, taken);
    std::optional<Art> art = hud.canvas.skinArt(picture.image);
    if (!art) {
        hud.canvas.icon({}, rect);
        return;
    }
    if (const std::optional<int> cell = cellOf(hud, picture.cell, box.battler))
        art->showCell(*cell);
    else
        art->startPose(content::Stance::Idle, hud.frame.now);
    const Size size{rect.width, rect.height};
    hud.canvas
        .image(*art, Rect::around(rect.centre(), picture.stretches ? size : hud.canvas.fittedSize(art->size, size)))
        .opacity = picture.opacity / 100;
}

void draw(const Hud& hud, const content::WindowWidget& window, const Box& box, Taken& taken)
{
    hud.canvas.windowFrame(givenWay(window, box, taken));
}

} // namespace bw::stage
