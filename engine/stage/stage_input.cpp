// What keys and the pointer do on the stage.

#include "engine/stage/event_animator.h"
#include "engine/stage/scene/animation.h"
#include "engine/stage/scene/inspection.h"
#include "engine/stage/scene/spoil_list.h"
#include "engine/stage/stage.h"
#include "engine/wording/refusals.h"

namespace bw::stage {
namespace {

void scrollList(Cursor& cursor, int lines, std::size_t count, int rows)
{
    cursor.top = std::clamp(cursor.top + lines, 0, std::max(0, static_cast<int>(count) - rows));
}

} // namespace

void Stage::sound(content::Link<content::Kind::Asset> content::Settings::*which)
{
    const content::Content& content = battle().rules().content;
    startSound(content, m_scene.motion, (content::settingsOf(content).*which).key);
}

void Stage::moveAudibly(const std::function<void()>& move,
                        content::Link<content::Kind::Asset> content::Settings::*which)
{
    const auto cursors = [&menu = m_scene.menu, &prompt = m_scene.prompt, &scene = m_scene] {
        return std::tuple(menu.mode(), menu.menu(), menu.cursor().at, menu.cell(), prompt.cursor().at, prompt.answer(),
                          scene.spoils.top, scene.inspected, scene.findingsTop);
    };
    const auto before = cursors();
    move();
    if (cursors() != before)
        sound(which);
}

DrawList Stage::layOut()
{
    DrawList list = draw();
    if (m_scene.inspected == none && !m_scene.history.end) {
        m_scene.menu.setShape(list.list);
        m_scene.prompt.setShape(list.list);
    }
    return list;
}

void Stage::inspect(int battler)
{
    m_scene.inspected = battler;
    m_scene.findingsTop = 0;
}

void Stage::pressWhileInspecting(Key key)
{
    const std::vector<int> battlers = inspectable(m_scene.picture);
    if (key == Key::Up || key == Key::Down) {
        moveAudibly([&] { scroll(key == Key::Down ? 1 : -1); });
    } else if ((key == Key::Left || key == Key::Right) && !battlers.empty()) {
        Cursor cursor{
            static_cast<int>(std::find(battlers.begin(), battlers.end(), m_scene.inspected) - battlers.begin())};
        cursor.step(key == Key::Right ? 1 : -1, static_cast<int>(battlers.size()), {});
        moveAudibly([&] { inspect(battlers[cursor.at]); });
    } else {
        moveAudibly([&] { inspect(none); }, &content::Settings::cancelSound);
    }
}

void Stage::clickWhileInspecting(const Hotspot& hotspot)
{
    if (hotspot.kind == Hotspot::Kind::NextBattler)
        pressWhileInspecting(hotspot.index < 0 ? Key::Left : Key::Right);
    else if (hotspot.kind == Hotspot::Kind::Scroll)
        moveAudibly([&] { scroll(hotspot.index * draw().list.rows); });
    else if (hotspot.kind == Hotspot::Kind::Battler && hotspot.index != m_scene.inspected)
        moveAudibly([&] { inspect(hotspot.index); });
    else
        pressWhileInspecting(Key::Back);
}

void Stage::press(Key key)
{
    CommandMenu& menu = m_scene.menu;
    const bool moves = key <= Key::Right;
    if (moves && (menu.isOpen() || m_scene.prompt.isOpen()))
        layOut();
    if (m_scene.inspected != none) {
        pressWhileInspecting(key);
    } else if (m_scene.motion.press) {
        if (key == Key::Confirm)
            judgePress();
    } else if (key == Key::Inspect) {
        // An enemy is the likelier to be wanted, since the heroes' panels are in view.
        const std::vector<int> enemies = m_scene.picture.enemies();
        const int other = enemies.empty() ? menu.hero() : enemies.front();
        if (!m_scene.history.end)
            moveAudibly([&] { inspect(menu.target() != none ? menu.target() : other); },
                        &content::Settings::confirmSound);
    } else if (key == Key::Confirm || (key == Key::Back && m_scene.reading)) {
        confirm();
    } else if (m_scene.history.end && (key == Key::Up || key == Key::Down)) {
        moveAudibly([&] { scroll(key == Key::Down ? 1 : -1); });
    } else if (m_scene.prompt.isOpen()) {
        if (moves)
            moveAudibly([&] { m_scene.prompt.move(key); });
    } else if (menu.isOpen() && !m_scene.reading && !m_chosen) {
        if (key == Key::Run) {
            choose({.verb = battle::Verb::Escape, .actor = menu.hero()});
            return;
        }
        if (moves)
            moveAudibly([&] { menu.move(battle(), key); });
        else
            moveAudibly([&] { menu.back(); }, &content::Settings::cancelSound);
        refreshControls();
    }
}

void Stage::confirm()
{
    CommandMenu& menu = m_scene.menu;
    if (m_scene.history.end && m_hold <= 0) {
        leaveEnding();
    } else if (m_scene.reading && m_scene.motion.writing.holds(m_scene.motion.now)) {
        m_scene.motion.writing = {};
    } else if (m_scene.reading || (!menu.isOpen() && !m_scene.prompt.isOpen())) {
        if (m_scene.reading)
            sound(&content::Settings::cursorSound);
        // Skipping only shortens the wait for the next event.
        pass(battle().rules().content, m_scene.motion, m_scene.reading ? 0 : m_hold);
        m_scene.reading = false;
        m_hold = 0;
    } else if (m_scene.prompt.isOpen()) {
        sound(&content::Settings::confirmSound);
        submit({.verb = battle::Verb::Answer, .answer = m_scene.prompt.answer()});
    } else if (!m_chosen) {
        const auto before = std::pair(menu.mode(), menu.menu());
        const std::optional<battle::Choice> choice = menu.confirm(asked());
        const bool wentOn = std::pair(menu.mode(), menu.menu()) != before;
        refreshControls();
        if (choice)
            choose(*choice);
        else
            sound(wentOn ? &content::Settings::confirmSound : &content::Settings::refuseSound);
    }
}

// A long list of spoils turns its pages before it closes, so that the player sees all of it.
void Stage::leaveEnding()
{
    if (m_scene.screenTransition.closing)
        return;
    sound(&content::Settings::confirmSound);
    m_scene.motion.tally = {};
    const SpoilList spoils(battle().rules(), m_scene);
    if (const int lines = draw().list.rows; m_scene.spoils.top < spoils.lastTop(lines)) {
        m_scene.spoils.top = std::min(spoils.pageEnd(m_scene.spoils.top, lines), spoils.lastTop(lines));
        return;
    }
    m_scene.screenTransition.closing = Span{m_scene.motion.now, transitionLength()};
    m_scene.motion.lasting(2 * transitionLength());
}

void Stage::choose(const battle::Choice& choice)
{
    const bool waits = m_awaiting != battle::Awaiting::Command || eventsWait();
    const battle::Refusal refusal = waits ? battle::Refusal() : battle().check(choice);
    sound(refusal ? &content::Settings::refuseSound : &content::Settings::confirmSound);
    if (waits) {
        m_chosen = choice;
    } else if (refusal) {
        m_scene.motion.showBanner(
            wording::refusalText(battle().rules(), m_scene.history.narrator.names(), refusal, choice.action), 90);
    } else {
        submit(choice);
    }
}

// Returns whether a click there would confirm.
bool Stage::pointAt(const Hotspot& hotspot)
{
    using Kind = Hotspot::Kind;
    CommandMenu& menu = m_scene.menu;
    if (m_scene.prompt.isOpen()) {
        if (hotspot.kind == Kind::Line || hotspot.kind == Kind::DigitUp || hotspot.kind == Kind::DigitDown)
            m_scene.prompt.pointAt(hotspot.index);
        return hotspot.kind == Kind::Line || hotspot.kind == Kind::Confirm;
    }
    if (!menu.isOpen() || m_scene.reading || m_chosen)
        return false;
    if (hotspot.kind == Kind::Line)
        menu.pointAtLine(hotspot.index);
    const bool aimed = hotspot.kind == Kind::Line
        || (hotspot.kind == Kind::Battler && menu.pointAtBattler(battle(), hotspot.index))
        || (hotspot.kind == Kind::Cell && menu.pointAtCell(battle(), hotspot.index));
    if (aimed)
        refreshControls();
    return aimed;
}

void Stage::hover(Point point)
{
    if ((!m_scene.menu.isOpen() && !m_scene.prompt.isOpen()) || m_scene.inspected != none)
        return;
    if (const std::optional<Hotspot> hotspot = layOut().hotspotAt(point))
        moveAudibly([&] { pointAt(*hotspot); });
}

bool Stage::isSecondTouch(const Hotspot& hotspot)
{
    const CommandMenu& menu = m_scene.menu;
    const MenuLine* line = menu.line();
    // Opening a submenu commits to nothing, and an answer has no description to read.
    if (m_scene.prompt.isOpen() || !line
        || (hotspot.kind == Hotspot::Kind::Line && line->choice.verb == battle::Verb::OpenMenu))
        return true;
    const std::pair touched(menu.highlighted().value_or(line->choice), menu.mode());
    return std::exchange(m_touched, touched) == touched;
}

void Stage::click(Point point)
{
    using Kind = Hotspot::Kind;
    if (m_scene.motion.press && m_scene.inspected == none)
        return judgePress();
    const DrawList list = layOut();
    const Hotspot hotspot = list.hotspotAt(point).value_or(Hotspot{Kind::Window});
    const bool chooses = !m_scene.reading && (m_scene.menu.isOpen() || m_scene.prompt.isOpen());
    if (m_scene.inspected != none) {
        clickWhileInspecting(hotspot);
    } else if (hotspot.kind == Kind::Scroll) {
        // A list's arrow turns a whole page, since a step of one line might only move the cursor.
        moveAudibly([&] { scroll(hotspot.index * (m_scene.history.end ? ListShape().rows : list.list.rows)); });
    } else if (hotspot.kind == Kind::PartyScroll) {
        scrollList(m_scene.party, hotspot.index, m_scene.picture.party().size(), partyRows());
    } else if (!chooses) {
        confirm();
    } else if (pointAt(hotspot)) {
        if (!m_viewport.byTouch || isSecondTouch(hotspot))
            confirm();
        else
            sound(&content::Settings::cursorSound);
    } else if (hotspot.kind == Kind::DigitUp || hotspot.kind == Kind::DigitDown) {
        moveAudibly([&] { m_scene.prompt.move(hotspot.kind == Kind::DigitUp ? Key::Up : Key::Down); });
    } else if (hotspot.kind == Kind::Battler && m_scene.menu.mode() == CommandMenu::Mode::Lines) {
        moveAudibly([&] { inspect(hotspot.index); }, &content::Settings::confirmSound);
    }
}

void Stage::wheel(Point point, int lines)
{
    const std::size_t heroes = m_scene.picture.party().size();
    const bool isOnParty = layOut().partyArea.contains(point) && m_scene.inspected == none;
    if (isOnParty && static_cast<int>(heroes) > partyRows())
        scrollList(m_scene.party, lines, heroes, partyRows());
    else
        moveAudibly([&] { scroll(lines); });
}

void Stage::scroll(int lines)
{
    CommandMenu& menu = m_scene.menu;
    const DrawList list = layOut();
    if (m_scene.inspected != none) {
        m_scene.findingsTop = std::clamp(m_scene.findingsTop + lines, 0, std::max(0, list.listLength - list.list.rows));
    } else if (m_scene.history.end) {
        m_scene.spoils.top =
            std::clamp(m_scene.spoils.top + lines, 0, SpoilList(battle().rules(), m_scene).lastTop(list.list.rows));
    } else if (m_scene.prompt.isOpen() && m_scene.prompt.asksNumber()) {
        m_scene.prompt.move(lines > 0 ? Key::Down : Key::Up);
    } else if (m_scene.prompt.isOpen()) {
        m_scene.prompt.pointAt(m_scene.prompt.cursor().at + lines);
    } else if (menu.isOpen() && menu.mode() != CommandMenu::Mode::Cell && !m_chosen) {
        menu.pointAtLine(menu.cursor().at + lines * list.list.columns);
        refreshControls();
    } else if (menu.isOpen() && !m_chosen) {
        press(lines > 0 ? Key::Down : Key::Up);
    }
}

} // namespace bw::stage
