// Draws what lies over a route's map: the party, its money and items, timers, notices and the ending.

#include "engine/content/records/settings.h"
#include "engine/stage/draw/sprite.h"
#include "engine/stage/route/route_scene.h"
#include "engine/wording/phrases.h"

#include <span>

namespace bw::stage {
namespace {

void drawCampPools(Canvas& canvas, const battle::Battle& camp, int hero, const Rect& room)
{
    constexpr std::size_t maxOtherPools = 2;
    const battle::Ruleset& rules = camp.rules();
    const auto share = [&](int pool) {
        return camp.poolMax(hero, pool) > 0 ? camp.pool(hero, pool) / camp.poolMax(hero, pool) : 0;
    };
    const double life = share(rules.lifePool);
    const std::string amount = wording::number(camp.life(hero));
    const double numberWidth =
        std::min(canvas.width(wording::number(camp.poolMax(hero, rules.lifePool)), smallBoldFont) + 8, room.width / 2);
    canvas.gauge({room.x, room.y + 6, room.width - numberWidth, 9}, life,
                 life < 0.25 ? canvas.palette().bad : rgba(rules.pools[rules.lifePool].record->color));
    canvas.text(amount, {room.right() - numberWidth, room.y, numberWidth, 20}, smallBoldFont,
                life < 0.25 ? canvas.palette().bad : canvas.palette().text, Align::Right);

    std::vector<int> others;
    for (int pool = 0; pool < static_cast<int>(rules.pools.size()) && others.size() < maxOtherPools; ++pool) {
        const content::Pool& record = *rules.pools[pool].record;
        if (pool != rules.lifePool && record.shown && record.lasts && camp.poolMax(hero, pool) > 0)
            others.push_back(pool);
    }
    double x = room.x;
    for (const int pool : others) {
        const double width = (room.width + 6) / static_cast<double>(others.size());
        canvas.gauge({x, room.y + 26, width - 6, 6}, share(pool), rgba(rules.pools[pool].record->color));
        x += width;
    }
}

std::string campRemark(const battle::Battle& camp, int hero, const content::Words& words)
{
    if (camp.battler(hero).fallen)
        return words.fallen;
    return wording::fill(words.level, {{"value", wording::number(camp.battler(hero).level)}});
}

void drawCampHero(Canvas& canvas, const battle::Battle& camp, int hero, const Rect& card)
{
    constexpr double narrowestWithFace = 180;
    const Palette& palette = canvas.palette();
    const content::Fighter& fighter = *camp.fighter(hero).record;
    const bool fallen = camp.battler(hero).fallen;
    canvas.begin(Part::Party, hero);
    Rect room = card;
    if (card.width >= narrowestWithFace) {
        const Rect face{card.x, card.y + 3, 56, 56};
        canvas.box(face, palette.text.faded(0.08), canvas.rounded(8));
        drawFace(canvas, fighter, face.inset(2, 2));
        if (fallen)
            canvas.box(face, palette.window.faded(0.7), canvas.rounded(8));
        room = {card.x + 64, card.y, card.width - 64, card.height};
    }
    const std::string remark = campRemark(camp, hero, wording::wordsOf(camp.rules()));
    const Font remarkFont = canvas.fitted(remark, smallFont, room.width * 0.4);
    const double remarkWidth = std::min(canvas.width(remark, remarkFont), room.width / 2);
    canvas.text(fighter.title(), {room.x, room.y, room.width - remarkWidth - 4, 24}, {18, true},
                camp.battler(hero).alive() ? palette.text : palette.dim);
    canvas.text(remark, {room.right() - remarkWidth, room.y, remarkWidth, 24}, remarkFont,
                fallen ? canvas.palette().bad : palette.dim);
    drawCampPools(canvas, camp, hero, {room.x, room.y + 25, room.width, room.height - 25});

    std::string states;
    for (const battle::ActiveState& active : camp.activeStates()) {
        const content::State& state = *camp.rules().states[active.state].record;
        if (active.battler == hero && state.lasts)
            states += (states.empty() ? "" : ", ") + state.title();
    }
    if (!states.empty()) {
        Item& item = canvas.text(states, {card.x, card.y - 33, card.width, 20}, smallBoldFont, palette.accent);
        item.edge = palette.outline;
        item.edgeWidth = 1.8;
    }
}

void drawCampParty(Canvas& canvas, const battle::Battle& camp, const Rect& panel)
{
    constexpr double narrowestCard = 116;
    constexpr double widestCard = 300;
    std::vector<int> heroes;
    for (int battler = 0; battler < camp.battlerCount(); ++battler) {
        if (camp.battler(battler).inParty)
            heroes.push_back(battler);
    }
    // If there are too many heroes, those in reserve lose their cards first.
    std::stable_partition(heroes.begin(), heroes.end(), [&camp](int hero) { return camp.battler(hero).fighting(); });
    heroes.resize(std::min(heroes.size(), static_cast<std::size_t>(panel.width / narrowestCard)));
    if (heroes.empty())
        return;
    const auto count = static_cast<double>(heroes.size());
    const double each = std::min(widestCard, (panel.width - 8) / count);
    const Rect window = Rect::around(panel.centre(), {each * count + 8, panel.height});
    canvas.begin(Part::Party);
    canvas.window(window);
    Rect card{window.x + 13, window.y + 10, each - 18, window.height - 20};
    for (const int hero : heroes) {
        drawCampHero(canvas, camp, hero, card);
        canvas.hotspot(Hotspot::Kind::Party, hero, card);
        card.x += each;
    }
}

// Returns its width.
double drawChip(Canvas& canvas, const std::string& text, Point at, double most, Align align, const Font& font,
                Rgba color)
{
    if (text.empty())
        return 0;
    const double width = std::min(canvas.width(text, font) + 24, most);
    const Rect chip{at.x - width * static_cast<int>(align) / 2, at.y, width, font.size + 14};
    canvas.window(chip);
    canvas.text(text, chip.inset(12, 0), font, color);
    return width;
}

// Money, items and spare equipment, in at most two lines no wider than `most`. What does not fit is given as a count at
// the end.
std::vector<std::string> moneyAndItemLines(const Canvas& canvas, const route::Walk& walk, double most)
{
    constexpr std::size_t maxLines = 2;
    const content::Content& content = walk.preparedRoute().content;
    const content::Words& words = content::settingsOf(content).words;
    std::vector<std::string> pieces;
    if (walk.party().money > 0)
        pieces.push_back(
            wording::fill(words.amountOf, {{"amount", wording::number(walk.party().money)}, {"name", words.money}}));
    const auto add = [&](content::Kind kind, const std::map<std::string, int>& held) {
        for (const auto& [key, count] : held) {
            if (const content::RecordPtr record = content.find(kind, key))
                pieces.push_back(record->title() + " ×" + std::to_string(count));
        }
    };
    add(content::Kind::Item, walk.party().items);
    add(content::Kind::Equipment, walk.party().spareEquipment);

    const std::string dot = " · ";
    std::vector<std::string> lines;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const std::string rest = dot + wording::signedNumber(static_cast<double>(pieces.size() - index));
        const bool lastLine = lines.size() == maxLines;
        const double kept = lastLine && index + 1 < pieces.size() ? canvas.width(rest, smallFont) : 0;
        if (!lines.empty() && canvas.width(lines.back() + dot + pieces[index], smallFont) + kept <= most) {
            lines.back() += dot + pieces[index];
        } else if (!lastLine) {
            lines.push_back(pieces[index]);
        } else {
            lines.back() += rest;
            break;
        }
    }
    return lines;
}

void drawRouteHeader(Canvas& canvas, const route::Walk& walk)
{
    const Palette& palette = canvas.palette();
    const Rect whole = canvas.bounds();
    canvas.begin(Part::Description);
    const double title = drawChip(canvas, walk.preparedRoute().record->title(), {12, 8}, whole.width / 3, Align::Left,
                                  smallBoldFont, palette.accent);
    // Its second line is level with the first timer.
    const double room = whole.width - std::max(title, walk.party().runningTimers.empty() ? 0 : whole.width / 4) - 36;
    Point corner{whole.width - 12, 8};
    for (const std::string& line : moneyAndItemLines(canvas, walk, room - 24)) {
        drawChip(canvas, line, corner, room, Align::Right, smallFont, palette.text);
        corner.y += 36;
    }

    canvas.begin(Part::Timer);
    double y = 44;
    for (const std::string& key : walk.party().runningTimers) {
        const auto* timer = walk.preparedRoute().content.find<content::Variable>(key);
        const auto left = walk.party().variables.find(key);
        if (!timer || !timer->shown || left == walk.party().variables.end())
            continue;
        const auto frames = static_cast<std::int64_t>(left->second) + battle::framesPerSecond - 1;
        drawChip(canvas, timer->title() + "  " + wording::clockTime(frames), {12, y}, whole.width / 4, Align::Left,
                 boldFont, palette.text);
        y += 40;
    }
}

void drawRouteEnd(Canvas& canvas, const route::Walk& walk, const RouteScene& scene, const content::Words& words)
{
    const bool arrived = walk.status() == route::Status::Arrived;
    const double shown = easeOut(scene.ending.progress(scene.now));
    const std::string& title = arrived ? words.goalReached : words.gameOver;
    const std::string tally = wording::fill(
        words.walkTally, {{"amount", wording::number(walk.fights())}, {"value", wording::number(walk.steps())}});
    const Font titleFont{42, true};
    const double widest = std::max({280.0, canvas.width(title, titleFont), canvas.width(tally, bodyFont)});
    const Rect window = Rect::around(RouteLayout(canvas.bounds()).room.centre() + Point{0, 16 * (1 - shown)},
                                     {std::min(widest + 64, canvas.bounds().width - 32), 136});
    canvas.begin(Part::Ending);
    const std::size_t first = canvas.items().size();
    canvas.box(canvas.bounds(), arrived ? Rgba{8, 8, 16, 90} : Rgba{24, 4, 10, 190}, 0);
    canvas.window(window);
    canvas.text(title, {window.x + 16, window.y + 10, window.width - 32, 64}, titleFont,
                arrived ? canvas.palette().accent : canvas.palette().bad, Align::Centre);
    canvas.box({window.x + 24, window.y + 78, window.width - 48, 1}, canvas.palette().border, 0);
    canvas.text(tally, {window.x + 16, window.y + 88, window.width - 32, 36}, bodyFont, canvas.palette().text,
                Align::Centre);
    canvas.arrow({window.right() - 20, window.bottom() - 16}, false, canvas.palette().accent);
    for (Item& item : std::span(canvas.items()).subspan(first))
        item.opacity = shown;
}

} // namespace

void drawRouteDisplays(Canvas& canvas, const route::Walk& walk, const RouteScene& scene)
{
    const content::Words& words = content::settingsOf(canvas.content()).words;
    const RouteLayout layout(canvas.bounds());
    if (scene.camp)
        drawCampParty(canvas, *scene.camp, layout.party);
    drawRouteHeader(canvas, walk);

    if (scene.offersParty && walk.mayChangeParty()) {
        const std::string& label = canvas.look().byTouch ? words.party : words.partyKey;
        const double height = std::max(34.0, canvas.look().touchSide());
        const double width = std::min(canvas.width(label, smallBoldFont) + 28, layout.party.width / 3);
        const Rect button{layout.party.right() - width, layout.party.y - 30 - height, width, height};
        canvas.begin(Part::Menu);
        canvas.window(button);
        canvas.text(label, button.inset(12, 0), smallBoldFont, canvas.palette().accent, Align::Centre);
        canvas.hotspot(Hotspot::Kind::Party, 0, button);
    }

    canvas.begin(Part::Banner);
    const std::string& howToWalk = canvas.look().byTouch ? words.howToWalkByTouch : words.howToWalk;
    if (scene.notice.holds(scene.now) || walk.steps() == 0)
        drawChip(canvas, scene.notice.holds(scene.now) ? scene.noticeText : howToWalk,
                 {layout.room.centre().x, layout.party.y - 74 - std::max(34.0, canvas.look().touchSide())},
                 layout.party.width, Align::Centre, {18, false}, canvas.palette().text);
    if (scene.ending.frames > 0)
        drawRouteEnd(canvas, walk, scene, words);
}

} // namespace bw::stage
