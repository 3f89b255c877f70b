// Messages and questions.

#include "engine/stage/scene/message_pace.h"
#include "engine/stage/widgets/hud.h"
#include "engine/stage/widgets/list.h"

#include <cmath>

namespace bw::stage {
namespace {

// It grows towards the middle of the screen for a long text. The text leaves a width of `kept` free on the right.
Rect drawMessageWindow(const Hud& hud, const Laid<content::MessageWidget>& laid, double kept)
{
    Canvas& canvas = hud.canvas;
    const Speech& speech = hud.scene.history.speech;
    const std::string name = speech.name.empty() ? hud.scene.name(speech.speaker) : speech.name;
    const bool named = !name.empty();
    const bool hasOwnFace = canvas.skinArt({speech.face}).has_value();
    Rect window = laid.box.rect;
    const double faceSide =
        hasOwnFace || speech.speaker != none ? std::min(laid.widget.faceSize * laid.box.pixel, window.width / 3) : 0;
    const double faceMargin =
        std::clamp((window.height - faceSide) / 2, canvas.padding(), std::max(19.0, canvas.padding()));
    const double indent = faceSide > 0 ? faceSide + 2 * faceMargin : canvas.padding() + 15;
    const double across = std::max(bodyFont.size, window.width - indent - std::min(40.0, window.width / 16) - kept);
    const double topMargin = canvas.padding() + 4;

    const double size = laid.box.fontSize(laid.widget.size);
    const double namePitch = size + 6;
    double pitch = namePitch;
    auto lines = std::make_optional<RichLines>(canvas, speech.words, Font{size}, across);
    const auto needed = [&] { return pitch * lines->count() + (named ? namePitch : 0) + 2 * topMargin; };
    const bool isLow = window.centre().y > hud.whole.centre().y;
    const double tallest =
        std::max(window.height, (isLow ? window.bottom() : hud.whole.height - window.y) - Hud::margin);
    if (needed() > tallest) {
        pitch = 19;
        lines.emplace(canvas, speech.words, Font{minFontSize}, across);
    }
    window.height = std::clamp(needed(), window.height, tallest);
    window.y = isLow ? laid.box.rect.bottom() - window.height : window.y;
    canvas.solidWindow(window);

    Rect row{window.x + indent, window.y + topMargin, across, namePitch};
    const Rect face{window.x + faceMargin, window.y + faceMargin, faceSide,
                    std::min(faceSide, window.height - 2 * faceMargin)};
    if (faceSide > 0 && hasOwnFace)
        canvas.icon({{speech.face}}, face);
    else if (faceSide > 0)
        drawFace(canvas, hud.frame.looksOf(speech.speaker), face);
    if (named) {
        canvas.text(name, row, {std::min(size, boldFont.size), true}, hud.palette.accent);
        row.y += namePitch;
    }
    if (const Span& writing = hud.scene.motion.writing; writing.holds(hud.frame.now))
        lines->showOnly(bytesWritten(speech.words, canvas.skin().lettersPerSecond, hud.frame.now - writing.start));
    row.height = pitch;
    lines->keep(static_cast<int>((window.bottom() - row.y) / pitch));
    for (int line = 0; line < lines->count(); ++line, row.y += pitch)
        lines->draw(line, row, hud.palette.text);
    return window;
}

// Above the message, or below one that lies at the top.
Rect promptWindow(const Hud& hud, const Rect& message, Size size)
{
    const double above = message.y - size.height - Hud::margin;
    const double below = message.bottom() + Hud::margin;
    const bool goesBelow = above < Hud::margin && below + size.height <= hud.whole.height;
    const Rect window = Rect{hud.arena.centre().x - size.width / 2, goesBelow ? below : std::max(Hud::margin, above),
                             size.width, size.height}
                            .keptIn(hud.whole);
    if (hud.canvas.look().isTall)
        hud.canvas.solidWindow(window);
    else
        hud.canvas.window(window);
    return window;
}

double answerHeight(const Hud& hud)
{
    return std::max(Hud::rowHeight, hud.canvas.look().touchSide());
}

Size answersSize(const Hud& hud)
{
    Canvas& canvas = hud.canvas;
    const std::vector<std::string>& answers = hud.scene.prompt.answers();
    double widest = 160;
    for (const std::string& answer : answers)
        widest = std::max(widest, canvas.width(answer, bodyFont));
    const std::optional<Art> cursor = canvas.skinArt(canvas.skin().cursorImage);
    const double beside = 2 * canvas.padding() + 26 + (cursor ? cursor->size.width : 0)
        + (answers.size() > maxAnswerRows ? scrollBarWidth(canvas) : 0);
    return {std::min(widest + beside, std::max(hud.arena.width, hud.whole.width / 2) - 2 * Hud::margin),
            std::min(static_cast<int>(answers.size()), maxAnswerRows) * answerHeight(hud) + 2 * canvas.padding()};
}

// A few short answers stand beside their question, where they hide no battler.
bool answersFitBeside(const Hud& hud, const Rect& message)
{
    if (hud.scene.reading || hud.scene.prompt.asksNumber() || hud.scene.history.speech.words.text.empty())
        return false;
    const Size size = answersSize(hud);
    return size.height <= message.height + 0.01 && size.width <= message.right() / 2
        && size.width <= message.width * 0.55;
}

void drawAnswers(const Hud& hud, const Rect& message, bool beside)
{
    Canvas& canvas = hud.canvas;
    const Prompt& prompt = hud.scene.prompt;
    const Size size = answersSize(hud);
    const Rect window = beside ? Rect{message.right() - size.width, message.y, size.width, size.height}
                               : promptWindow(hud, message, size);
    if (beside)
        canvas.box({window.x, message.y + canvas.padding(), 1, message.height - 2 * canvas.padding()},
                   hud.palette.border, 0);
    drawList(
        canvas, window, prompt.cursor(), static_cast<int>(prompt.answers().size()),
        [&](int index, const Rect& rect) { canvas.text(prompt.answers()[index], rect, bodyFont, hud.palette.text); },
        answerHeight(hud));
}

void drawNumber(const Hud& hud, const Rect& message)
{
    Canvas& canvas = hud.canvas;
    const Palette& palette = hud.palette;
    const Prompt& prompt = hud.scene.prompt;
    const std::string& confirm = hud.frame.words.confirm;
    const double touch = canvas.look().touchSide();
    const Size buttonSize{std::max(64.0, canvas.width(confirm, boldFont) + 24), std::max(38.0, touch)};
    const double digitWidth =
        std::min(std::max(34.0, touch), (hud.whole.width - buttonSize.width - 58) / prompt.digits());
    const Rect window = promptWindow(hud, message, {prompt.digits() * digitWidth + buttonSize.width + 58, 100});
    const Rect button = Rect::around({window.right() - 14 - buttonSize.width / 2, window.centre().y}, buttonSize);
    canvas.box(button, palette.accent, canvas.rounded(6));
    canvas.text(confirm, button, boldFont, palette.outline, Align::Centre);
    canvas.hotspot(Hotspot::Kind::Confirm, 0, button);

    Rect rect{button.x - 14 - digitWidth, window.centre().y - 20, digitWidth, 40};
    long long rest = std::llabs(prompt.answer());
    for (int digit = 0; digit < prompt.digits(); ++digit, rest /= 10, rect.x -= digitWidth) {
        const bool current = digit == prompt.cursor().at;
        if (current)
            canvas.box(rect, palette.accent.faded(0.22), canvas.rounded(5));
        canvas.text(std::to_string(rest % 10), rect, {28, true}, palette.text, Align::Centre);
        canvas.arrow({rect.centre().x, rect.y - 12}, true, current ? palette.accent : palette.dim);
        canvas.arrow({rect.centre().x, rect.bottom() + 12}, false, current ? palette.accent : palette.dim);
        canvas.hotspot(Hotspot::Kind::DigitUp, digit, {rect.x, window.y, digitWidth, window.height / 2});
        canvas.hotspot(Hotspot::Kind::DigitDown, digit, {rect.x, window.centre().y, digitWidth, window.height / 2});
    }
    if (prompt.answer() < 0)
        canvas.text("−", rect, {28, true}, palette.text, Align::Right);
}

} // namespace

void drawMessage(const Hud& hud)
{
    const Scene& scene = hud.scene;
    if (!scene.reading && !scene.prompt.isOpen())
        return;
    const Laid<content::MessageWidget> laid = hud.needed<content::MessageWidget>({280, 48});
    hud.canvas.begin(Part::Message, scene.history.speech.speaker);
    const bool beside = answersFitBeside(hud, laid.box.rect);
    const Rect window = scene.history.speech.words.text.empty() && !scene.reading
        ? laid.box.rect
        : drawMessageWindow(hud, laid, beside ? answersSize(hud).width : 0);
    if (!scene.reading && scene.prompt.asksNumber())
        drawNumber(hud, window);
    else if (!scene.reading)
        drawAnswers(hud, window, beside);
    else if (!scene.motion.writing.holds(hud.frame.now))
        hud.canvas.arrow({window.right() - 22, window.bottom() - 18 + 2 * std::sin(hud.frame.now / 8)}, false,
                         hud.palette.accent);
}

} // namespace bw::stage
