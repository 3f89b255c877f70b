// What keys and the pointer do on the stage.

#include "engine/stage/draw/frame.h"
#include "engine/stage/performer.h"
#include "engine/stage/stage.h"
#include "engine/wording/refusals.h"

namespace bw::stage {
namespace {

std::optional<Hotspot> hotspotAt(const DrawList& list, Point point)
{
    const auto found = std::find_if(list.hotspots.rbegin(), list.hotspots.rend(),
                                    [point](const Hotspot& hotspot) { return hotspot.rect.contains(point); });
    return found == list.hotspots.rend() ? std::nullopt : std::optional(*found);
}

void scrollList(Cursor& cursor, int lines, std::size_t count, int rows)
{
    cursor.top = std::clamp(cursor.top + lines, 0, std::max(0, static_cast<int>(count) - rows));
}

} // namespace

void Stage::press(Key key)
{
    CommandMenu& menu = m_scene.menu;
    const bool moves = key != Key::Confirm && key != Key::Back && key != Key::Run;
    if (key == Key::Confirm || (key == Key::Back && m_scene.reading)) {
        confirm();
    } else if (m_scene.story.end && (key == Key::Up || key == Key::Down)) {
        scroll(key == Key::Down ? 1 : -1);
    } else if (m_scene.prompt.isOpen()) {
        if (moves)
            m_scene.prompt.move(key);
    } else if (menu.isOpen() && !m_scene.reading && !m_chosen) {
        if (key == Key::Run) {
            choose({.verb = battle::Verb::Escape, .actor = menu.hero()});
            return;
        }
        if (moves)
            menu.move(battle(), key);
        else
            menu.back();
        refreshControls();
    }
}

void Stage::confirm()
{
    if (m_scene.reading || (!m_scene.menu.isOpen() && !m_scene.prompt.isOpen())) {
        m_dismissed = m_dismissed || (m_scene.story.end && m_hold <= 0);
        // Skipping only shortens the wait for the next event.
        pass(battle().rules().content, m_scene.motion, m_scene.reading ? 0 : m_hold);
        m_scene.reading = false;
        m_hold = 0;
    } else if (m_scene.prompt.isOpen()) {
        submit({.verb = battle::Verb::Answer, .answer = m_scene.prompt.answer()});
    } else if (!m_chosen) {
        const std::optional<battle::Choice> choice = m_scene.menu.confirm(asked());
        refreshControls();
        if (choice)
            choose(*choice);
    }
}

void Stage::choose(const battle::Choice& choice)
{
    if (m_awaiting != battle::Awaiting::Command || eventsWait()) {
        m_chosen = choice;
    } else if (const battle::Refusal refusal = battle().check(choice)) {
        m_scene.motion.bannerText =
            wording::refusalText(battle().rules(), m_scene.story.narrator.names(), refusal, choice.action);
        m_scene.motion.banner = m_scene.motion.lasting(90);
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
    if (!m_scene.menu.isOpen() && !m_scene.prompt.isOpen())
        return;
    if (const std::optional<Hotspot> hotspot = hotspotAt(draw(), point))
        pointAt(*hotspot);
}

void Stage::click(Point point)
{
    using Kind = Hotspot::Kind;
    const Hotspot hotspot = hotspotAt(draw(), point).value_or(Hotspot{Kind::Window});
    const bool chooses = !m_scene.reading && (m_scene.menu.isOpen() || m_scene.prompt.isOpen());
    if (hotspot.kind == Kind::Scroll)
        scroll(hotspot.index);
    else if (hotspot.kind == Kind::PartyScroll)
        scrollList(m_scene.party, hotspot.index, m_scene.picture.party().size(), panelRows);
    else if (!chooses || pointAt(hotspot))
        confirm();
    else if (hotspot.kind == Kind::DigitUp || hotspot.kind == Kind::DigitDown)
        m_scene.prompt.move(hotspot.kind == Kind::DigitUp ? Key::Up : Key::Down);
}

void Stage::wheel(Point point, int lines)
{
    const std::size_t heroes = m_scene.picture.party().size();
    if (heroes > panelRows && Layout(draw().size).party.contains(point))
        scrollList(m_scene.party, lines, heroes, panelRows);
    else
        scroll(lines);
}

void Stage::scroll(int lines)
{
    CommandMenu& menu = m_scene.menu;
    if (m_scene.story.end) {
        scrollList(m_scene.spoils, lines, spoilLines(battle().rules(), m_scene).size(), spoilRows);
    } else if (m_scene.prompt.isOpen() && m_scene.prompt.asksNumber()) {
        m_scene.prompt.move(lines > 0 ? Key::Down : Key::Up);
    } else if (m_scene.prompt.isOpen()) {
        m_scene.prompt.pointAt(m_scene.prompt.cursor().at + lines);
    } else if (menu.isOpen() && menu.mode() != CommandMenu::Mode::Cell && !m_chosen) {
        // A list that scrolls does so at once; in one that does not, the cursor moves.
        const bool aims = menu.mode() == CommandMenu::Mode::Target;
        const int rows = aims ? panelRows : menuRows;
        const int hidden = static_cast<int>(aims ? menu.targets().size() : menu.lines().size()) - rows;
        const Cursor cursor = menu.cursor();
        if (lines > 0 ? cursor.top < hidden : cursor.top > 0)
            menu.pointAtLine(cursor.top + lines + (lines > 0 ? rows - 1 : 0));
        menu.pointAtLine(cursor.at + lines);
        refreshControls();
    } else if (menu.isOpen() && !m_chosen) {
        press(lines > 0 ? Key::Down : Key::Up);
    }
}

} // namespace bw::stage
