// Draws the party screen: a list, the details of one hero beside or above it, and a line of help.

#include "engine/content/references.h"
#include "engine/stage/draw/rich_lines.h"
#include "engine/stage/draw/sprite.h"
#include "engine/stage/route/party_screen.h"
#include "engine/stage/widgets/list.h"
#include "engine/wording/display_formulas.h"
#include "engine/wording/phrases.h"

namespace bw::stage {
namespace {

constexpr double partyRowHeight = 30;
constexpr double figureRowHeight = 25;

// One of a hero's numbers, before and after the change under the cursor.
struct HeroFigure {
    std::string name;
    double now = 0;
    double then = 0;
    std::string suffix;
};

// Pools, and then stats. A stat that is 0, or is a pool's maximum, shows only while it would change. It then
// comes last, so that the others keep their places.
std::vector<HeroFigure> figuresOf(const battle::Battle& now, int hero, const battle::Battle& then, int heroThen)
{
    const battle::Ruleset& rules = now.rules();
    std::vector<HeroFigure> figures;
    for (int pool = 0; pool < std::ssize(rules.pools); ++pool) {
        const content::Pool& record = *rules.pools[pool].record;
        if (pool == rules.lifePool || (record.shown && record.lasts && now.poolMax(hero, pool) > 0)) {
            figures.push_back({record.title(), now.pool(hero, pool), then.pool(heroThen, pool),
                               "/" + wording::number(then.poolMax(heroThen, pool))});
        }
    }
    std::vector<HeroFigure> onlyWhileChanged;
    for (int stat = 0; stat < std::ssize(rules.stats); ++stat) {
        const HeroFigure figure{rules.stats[stat]->title(), now.stat(hero, stat), then.stat(heroThen, stat)};
        const auto isItsMaximum = [&](const battle::PoolDef& pool) {
            return pool.record->maximum.text == "a." + rules.stats[stat]->key;
        };
        if (figure.now != 0 && std::none_of(rules.pools.begin(), rules.pools.end(), isItsMaximum))
            figures.push_back(figure);
        else if (figure.now != figure.then)
            onlyWhileChanged.push_back(figure);
    }
    figures.insert(figures.end(), onlyWhileChanged.begin(), onlyWhileChanged.end());
    return figures;
}

void drawHeroFigure(Canvas& canvas, const HeroFigure& figure, const Rect& rect)
{
    const Palette& palette = canvas.palette();
    const bool changes = figure.now != figure.then;
    const std::string value = wording::number(figure.then) + figure.suffix
        + (changes ? " (" + wording::signedNumber(figure.then - figure.now) + ")" : "");
    const double width = std::min(canvas.width(value, smallBoldFont) + 2, rect.width * 0.7);
    canvas.text(figure.name, {rect.x, rect.y, rect.width - width - 6, rect.height}, smallFont, palette.dim);
    canvas.text(value, {rect.right() - width, rect.y, width, rect.height}, smallBoldFont,
                !changes                       ? palette.text
                    : figure.then > figure.now ? palette.good
                                               : palette.bad,
                Align::Right);
}

// What the hero wears, and its lasting states.
std::string wornAndSuffered(const route::Camp& camp, int hero)
{
    std::string text;
    const auto add = [&](content::Kind kind, const std::vector<std::string>& keys) {
        for (const std::string& key : keys) {
            if (const content::RecordPtr record = camp.battle().rules().content.find(kind, key))
                text += (text.empty() ? "" : " · ") + record->title();
        }
    };
    add(content::Kind::State, camp.party().heroes[hero].states);
    add(content::Kind::Equipment, camp.party().heroes[hero].equipment);
    return text;
}

void drawHeroDetails(Canvas& canvas, const PartyScreen& screen, const Rect& window)
{
    const Palette& palette = canvas.palette();
    const battle::Battle& now = screen.camp().battle();
    const int hero = screen.line().hero;
    const std::string& key = screen.camp().party().heroes[hero].key;
    const bool foresees = screen.outcome() && screen.outcome()->heroWithKey(key) != battle::none;
    const route::Camp& then = foresees ? *screen.outcome() : screen.camp();
    const int heroThen = then.heroWithKey(key);
    canvas.window(window);
    const Rect room = window.inset(canvas.padding() + 6, canvas.padding());

    const double side = room.height > 260 ? 64 : 0;
    if (side > 0)
        drawFace(canvas, *now.fighter(hero).record, {room.x, room.y, side, side});
    const Rect name{room.x + side + (side > 0 ? 10 : 0), room.y, room.width - side - (side > 0 ? 10 : 0), 30};
    const std::string level =
        wording::fill(wording::wordsOf(now.rules()).level, {{"value", wording::number(now.battler(hero).level)}});
    const double levelWidth = std::min(canvas.width(level, smallFont) + 2, name.width / 2);
    canvas.text(now.fighter(hero).record->title(), {name.x, name.y, name.width - levelWidth - 6, name.height}, boldFont,
                palette.accent);
    canvas.text(level, {name.right() - levelWidth, name.y, levelWidth, name.height}, smallFont, palette.dim,
                Align::Right);
    RichLines worn(canvas, {}, wornAndSuffered(then, heroThen), smallFont, name.width);
    worn.keep(side > 0 ? 2 : 1);
    for (int line = 0; line < worn.count(); ++line)
        worn.draw(line, {name.x, name.bottom() + line * 22, name.width, 22}, palette.text);
    const double top = room.y + (side > 0 ? 82 : 56);

    std::vector<HeroFigure> figures = figuresOf(now, hero, then.battle(), heroThen);
    const int columns = room.width >= 400 ? 2 : 1;
    const auto fitting =
        static_cast<std::size_t>(columns * std::max(1, static_cast<int>((room.bottom() - top) / figureRowHeight)));
    // If they do not all fit, those that change come first.
    if (figures.size() > fitting) {
        std::stable_partition(figures.begin(), figures.end(),
                              [](const HeroFigure& figure) { return figure.now != figure.then; });
        figures.resize(fitting);
    }
    const double width = (room.width + 24) / columns;
    for (int index = 0; index < std::ssize(figures); ++index) {
        const int row = index / columns;
        drawHeroFigure(canvas, figures[index],
                       {room.x + index % columns * width, top + row * figureRowHeight, width - 24, figureRowHeight});
    }
}

void drawPartyLine(Canvas& canvas, const PartyScreen::Line& line, const Rect& rect)
{
    const Palette& palette = canvas.palette();
    const double width = line.remark.empty() ? 0 : std::min(canvas.width(line.remark, smallFont) + 2, rect.width * 0.6);
    RichLines(canvas, line.icon, line.label, bodyFont)
        .draw(0, {rect.x, rect.y, rect.width - width - 6, rect.height},
              line.refusal.empty() ? palette.text : palette.dim);
    if (width > 0)
        canvas.text(line.remark, {rect.right() - width, rect.y, width, rect.height}, smallFont, palette.dim,
                    Align::Right);
}

// What using the line would take, as in "SP -4".
std::string costOfLine(const PartyScreen& screen)
{
    const std::optional<route::PartyChange>& change = screen.line().change;
    if (!change || change->kind != route::PartyChange::Kind::UseSkill || !screen.outcome())
        return {};
    const battle::Battle& now = screen.camp().battle();
    const int user = screen.camp().heroWithKey(change->hero);
    const int userThen = screen.outcome()->heroWithKey(change->hero);
    std::string text;
    for (int pool = 0; userThen != battle::none && pool < std::ssize(now.rules().pools); ++pool) {
        const content::Pool& record = *now.rules().pools[pool].record;
        const double left = screen.outcome()->battle().pool(userThen, pool);
        if (record.lasts && left < now.pool(user, pool))
            text += record.title() + " " + wording::number(left) + " ("
                + wording::signedNumber(left - now.pool(user, pool)) + ")  ";
    }
    return text;
}

void drawPartyHelp(Canvas& canvas, const PartyScreen& screen, const Rect& window)
{
    const PartyScreen::Line& line = screen.line();
    const battle::Battle& camp = screen.camp().battle();
    if (line.refusal.empty() && line.action == battle::none)
        return;
    canvas.window(window);
    const Rect room = window.inset(canvas.padding() + 6, 0);
    if (!line.refusal.empty()) {
        canvas.text(line.refusal, room, smallFont, canvas.palette().bad);
    } else if (line.action != battle::none) {
        const std::string cost = costOfLine(screen);
        const double width = cost.empty() ? 0 : std::min(canvas.width(cost, smallBoldFont) + 2, room.width / 2);
        if (width > 0)
            canvas.text(cost, {room.x, room.y, width, room.height}, smallBoldFont, canvas.palette().accent);
        const wording::Names names = wording::Names::now(camp);
        const int user = line.change ? screen.camp().heroWithKey(line.change->hero) : line.hero;
        RichLines(canvas,
                  wording::DisplayFormulas(camp, names).description(*camp.rules().actions[line.action].record, user),
                  smallFont)
            .draw(0, {room.x + width, room.y, room.width - width, room.height}, canvas.palette().text);
    }
}

} // namespace

void drawPartyScreen(Canvas& canvas, const PartyScreen& screen)
{
    constexpr double gap = 8;
    const Palette& palette = canvas.palette();
    const content::Words& words = wording::wordsOf(screen.camp().battle().rules());
    const Rect whole = canvas.bounds();
    const Rect room =
        Rect::around(whole.centre(), {std::min(whole.width - 2 * gap, 900.0), std::min(whole.height - 2 * gap, 900.0)});
    const double barHeight = std::max(24 + 2 * canvas.padding(), canvas.look().touchSide());
    canvas.begin(Part::Menu);
    canvas.box(whole, {8, 8, 16, 170}, 0);

    const double backWidth = std::min(canvas.width(words.close, bodyFont) + 2 * canvas.padding() + 24, room.width / 3);
    const Rect heading{room.x, room.y, room.width - backWidth - gap, barHeight};
    const Rect back{room.right() - backWidth, room.y, backWidth, barHeight};
    canvas.window(heading);
    canvas.text(screen.heading(), heading.inset(canvas.padding() + 6, 0), boldFont, palette.accent);
    canvas.window(back);
    canvas.text(words.close, back.inset(canvas.padding(), 0), bodyFont, palette.text, Align::Centre);
    canvas.hotspot(Hotspot::Kind::Back, 0, back);

    const Rect middle{room.x, heading.bottom() + gap, room.width, room.height - 2 * (barHeight + gap)};
    const bool stacks = middle.height > middle.width;
    const Rect list = stacks ? Rect{middle.x, middle.centre().y + gap, middle.width, middle.height / 2 - gap}
                             : Rect{middle.x, middle.y, middle.width * 0.44, middle.height};
    drawHeroDetails(canvas, screen,
                    stacks ? Rect{middle.x, middle.y, middle.width, middle.height / 2}
                           : Rect{list.right() + gap, middle.y, middle.width - list.width - gap, middle.height});
    drawPartyHelp(canvas, screen, {room.x, middle.bottom() + gap, room.width, barHeight});
    canvas.window(list);
    drawList(
        canvas, list, screen.cursor(), static_cast<int>(screen.lines().size()),
        [&](int index, const Rect& rect) { drawPartyLine(canvas, screen.lines()[index], rect); },
        std::max(partyRowHeight, canvas.look().touchSide()));
}

} // namespace bw::stage
