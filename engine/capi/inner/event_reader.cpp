#include "engine/capi/inner/event_reader.h"

#include "engine/schema/json.h"
#include "engine/wording/event_json.h"

#include <array>

namespace bw::capi {
namespace {

using battle::Event;

static_assert(BW_FLAG_CRITICAL == Event::Critical && BW_FLAG_WEAK == Event::Weak && BW_FLAG_RESISTED == Event::Resisted
              && BW_FLAG_EVADED == Event::Evaded && BW_FLAG_FORCED == Event::Forced && BW_FLAG_COUNTER == Event::Counter
              && BW_FLAG_QUIET == Event::Quiet && BW_FLAG_EXPIRED == Event::Expired
              && BW_FLAG_TO_RESERVE == Event::ToReserve && BW_FLAG_CONTINUES == Event::Continues
              && BW_FLAG_STORY_LOSS == Event::StoryLoss);

// The C interface numbers events as the engine does, except that it gives signals and messages types of their own.
std::int32_t hostEventType(const battle::Ruleset& rules, const Event& event)
{
    const content::AnyStep* cue =
        event.type == battle::EventType::Cue ? &rules.cues[event.subject].step->held() : nullptr;
    if (std::get_if<content::SignalStep>(cue))
        return BW_EVENT_SIGNAL;
    return std::get_if<content::MessageStep>(cue) ? BW_EVENT_MESSAGE : static_cast<std::int32_t>(event.type);
}

std::string eventKeyIn(const schema::Value& json, std::int32_t type)
{
    if (type == BW_EVENT_SIGNAL)
        return json["name"].text();
    for (const char* member : {"step", "skill", "pool", "state", "stat", "hero", "enemy", "variable", "equipment",
                               "hazard", "class", "troop", "name"}) {
        if (json[member].isText())
            return json[member].text();
    }
    return {};
}

} // namespace

bw_events EventBatch::moveInto(ResultArena& other)
{
    other.keep(std::exchange(arena, {}));
    return other.list<bw_events>(std::exchange(events, {}));
}

EventReader::EventReader(const battle::Battle& battle, std::size_t from)
    : m_battle(&battle)
    , m_narrator(battle, wording::Audience::Players)
{
    passOver(from);
}

void EventReader::passOver(std::size_t end)
{
    for (; m_told < end; ++m_told)
        m_narrator.tell(m_battle->events()[m_told]);
}

void EventReader::tell(std::size_t end, EventBatch& batch)
{
    ResultArena& arena = batch.arena;
    for (; m_told < end; ++m_told) {
        const Event& event = m_battle->events()[m_told];
        std::string line = m_narrator.tell(event);
        const schema::Value json = wording::eventJson(*m_battle, event, m_narrator);
        if (json.isNull())
            continue;
        const std::int32_t type = hostEventType(m_battle->rules(), event);
        std::string text = json["text"].text();
        if (type == BW_EVENT_FAULT)
            text = schema::toText(m_battle->faults()[event.subject]);
        batch.events.push_back({.frame = event.frame,
                                .amount = event.amount,
                                .value = type == BW_EVENT_SIGNAL ? json["value"].number() : event.value,
                                .type = type,
                                .turn = event.turn,
                                .actor = event.actor,
                                .target = event.target,
                                .flags = event.flags,
                                .headline = event.isHeadline(),
                                .key = arena.text(eventKeyIn(json, type)),
                                .text = arena.text(std::move(text)),
                                .line = arena.text(std::move(line)),
                                .json = arena.text(schema::toJson(json))});
    }
}

} // namespace bw::capi
