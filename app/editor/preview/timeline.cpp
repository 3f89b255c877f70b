#include "app/editor/preview/timeline.h"

#include "app/editor/core/text.h"
#include "app/editor/preview/preview.h"
#include "engine/wording/reason.h"

#include <limits>

namespace bw::editor {
namespace {

std::optional<Timeline::Mark::Kind> markFor(const battle::Battle& battle, const battle::Event& event)
{
    using Kind = Timeline::Mark::Kind;
    if (event.isPush())
        return std::nullopt;
    switch (event.type) {
    case battle::EventType::Action:
    case battle::EventType::ActionFailed:
    case battle::EventType::Charge:
    case battle::EventType::Pass:
    case battle::EventType::Moved:
    case battle::EventType::EscapeFailed:
        return battle.battler(event.actor).hero ? Kind::Hero : Kind::Enemy;
    case battle::EventType::EventStarted:
    case battle::EventType::PhaseStarted:
        return Kind::Event;
    default:
        return std::nullopt;
    }
}

} // namespace

Timeline::Timeline(Preview& preview)
    : m_preview(preview)
{
    connect(&preview, &Preview::battleMoved, this, &Timeline::read);
}

void Timeline::read()
{
    m_marks.clear();
    m_position = 0;
    if (const stage::Stage* stage = m_preview.stage()) {
        const playthrough::Playthrough& whole = m_preview.shownFight().whole();
        const std::span<const battle::Event> events = whole.battle().events();
        const std::size_t told = stage->scene().history.told;
        std::size_t tweak = 0;
        for (std::size_t index = 1; index <= events.size(); ++index) {
            for (; tweak < whole.tweaks().size() && whole.tweaks()[tweak].event <= index; ++tweak) {
                m_marks.push_back({Mark::Kind::Tweak, index, events[index - 1].turn, tweak});
                m_position += index <= told && tweak < stage->playthrough().tweaks().size() ? 1 : 0;
            }
            if (const auto kind = index < events.size() ? markFor(whole.battle(), events[index]) : std::nullopt) {
                m_marks.push_back({*kind, index, events[index].turn});
                m_position += index < told ? 1 : 0;
            }
        }
    }
    emit changed();
}

bool Timeline::rewound() const
{
    return m_preview.shownFight().isRewound();
}

bool Timeline::replaying() const
{
    const playthrough::Playthrough* shown = m_preview.playthrough();
    return shown && !shown->refusedInput() && (shown->holdsBack() || !shown->waiting().empty() || shown->tweaksWait());
}

void Timeline::rewind(std::size_t event)
{
    if (!m_preview.paused())
        m_preview.setPaused(true);
    m_preview.alterFight([event](RewindableFight& fight) { fight.rewind(event); });
}

void Timeline::seek(int position)
{
    rewind(position < count() && count() > 0 ? m_marks[std::max(0, position)].event
                                             : std::numeric_limits<std::size_t>::max());
}

void Timeline::seekEvent(int event)
{
    rewind(std::max(0, event));
}

// A battle cannot stop between some marks, such as an action and its counter, so it goes on to one where it can.
void Timeline::seekBeyond(int position, int direction)
{
    const int from = m_position;
    for (int next = std::clamp(position, 0, count()); next >= 0 && next <= count(); next += direction) {
        seek(next);
        if ((m_position - from) * direction > 0)
            return;
    }
}

void Timeline::stepMarks(int direction)
{
    seekBeyond(m_position + direction, direction < 0 ? -1 : 1);
}

void Timeline::stepTurns(int direction)
{
    const int way = direction < 0 ? -1 : 1;
    int next = m_position + way;
    while (next > 0 && next < count() && m_marks[next].turn == m_marks[next - 1].turn)
        next += way;
    seekBeyond(next, way);
}

void Timeline::chooseAfresh()
{
    m_preview.alterFight(&RewindableFight::forgetWhatFollows);
    m_preview.setPaused(false);
}

QString Timeline::describe(int mark) const
{
    if (mark < 0 || mark >= count() || !m_preview.stage())
        return {};
    const Mark& marked = m_marks[mark];
    const playthrough::Playthrough& whole = m_preview.shownFight().whole();
    const battle::Battle& battle = whole.battle();
    wording::Narrator narrator(battle);
    // Replays only the earlier events that can change a battler's name.
    for (const battle::Event& earlier : battle.events().first(marked.event)) {
        if (earlier.type == battle::EventType::Appeared || earlier.type == battle::EventType::Transformed)
            narrator.tell(earlier);
    }
    const QString line = toQt(marked.kind == Mark::Kind::Tweak
                                  ? wording::tweakText(battle.rules(), narrator.names(), whole.tweaks()[marked.tweak])
                                  : narrator.tell(battle.events()[marked.event]));
    return tr("Turn %1 · %2").arg(QString::number(marked.turn), line.isEmpty() ? tr("An event runs") : line);
}

} // namespace bw::editor
