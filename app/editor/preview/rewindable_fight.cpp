#include "app/editor/preview/rewindable_fight.h"

#include <utility>

namespace bw::editor {

void RewindableFight::showRecorded(playthrough::Playthrough recorded)
{
    m_ahead = std::move(recorded);
    rewind(0);
    playOn();
}

void RewindableFight::rewind(std::size_t event)
{
    if (!m_ahead && stage())
        m_ahead = stage()->playthrough();
    if (!m_ahead)
        return;
    m_agreed = 0;
    if (event > m_ahead->battle().events().size()) {
        putOnStage(std::move(*m_ahead));
        return dropFuture();
    }
    putOnStage(m_ahead->rewound(event));
    m_rewoundAt = stage()->playthrough().position().inputs;
}

void RewindableFight::playOn()
{
    if (!std::exchange(m_rewoundAt, std::nullopt) || !stage()->playthrough().holdsBack())
        return;
    playthrough::Playthrough resumed = stage()->playthrough();
    resumed.playOn();
    putOnStage(std::move(resumed));
}

void RewindableFight::forgetWhatFollows()
{
    playthrough::Playthrough afresh = stage()->playthrough();
    afresh.forgetWhatFollows();
    dropFuture();
    putOnStage(std::move(afresh));
}

bool RewindableFight::keepUp()
{
    if (!m_ahead)
        return false;
    if (m_rewoundAt) {
        if (stage()->playthrough().position().inputs == m_rewoundAt)
            return false;
        dropFuture();
        return true;
    }
    const std::span<const battle::Event> shown = stage()->battle().events();
    const std::span<const battle::Event> known = m_ahead->battle().events();
    if (shown.size() >= known.size() || !std::equal(shown.begin() + m_agreed, shown.end(), known.begin() + m_agreed))
        dropFuture();
    else
        m_agreed = shown.size();
    return false;
}

void RewindableFight::dropFuture()
{
    m_ahead.reset();
    m_rewoundAt.reset();
    m_agreed = 0;
}

void RewindableFight::replayFuture()
{
    if (m_ahead)
        m_ahead->replayFrom(stage()->playthrough());
    if (m_rewoundAt)
        m_rewoundAt = stage()->playthrough().position().inputs;
    m_agreed = 0;
}

void RewindableFight::renameInFuture(content::Kind kind, const std::string& from, const std::string& to)
{
    if (m_ahead)
        m_ahead->rename(kind, from, to);
}

bool RewindableFight::include(const content::RecordId& record)
{
    const battle::Ruleset& rules = stage()->battle().rules();
    const auto isIt = [&record](const battle::Reached& each) {
        return each.kind == record.kind && each.record->key == record.key;
    };
    if (std::any_of(rules.reached.begin(), rules.reached.end(), isIt))
        return true;
    battle::Setup wider = rules.setup;
    (record.kind == content::Kind::State ? wider.states : wider.variables).push_back(record.key);
    return widen(wider);
}

bool RewindableFight::tweak(const playthrough::Tweak& tweak)
{
    playthrough::Playthrough tweaked = stage()->playthrough();
    if (!tweaked.tweak(tweak))
        return false;
    dropFuture();
    putOnStage(std::move(tweaked));
    return true;
}

bool RewindableFight::battleReaches(const content::RecordId& record) const
{
    if (!stage())
        return false;
    const std::vector<battle::Reached>& reached = stage()->battle().rules().reached;
    return std::any_of(reached.begin(), reached.end(), [&record](const battle::Reached& each) {
        return each.kind == record.kind && (each.record->key == record.key || each.record->base == record.key);
    });
}

void renameIn(battle::Setup& setup, content::Kind kind, const std::string& from, const std::string& to)
{
    if (kind == content::Kind::Troop && setup.troop == from)
        setup.troop = to;
    if (kind == content::Kind::Party && setup.party == from)
        setup.party = to;
    if (kind == content::Kind::Bot && setup.bot == from)
        setup.bot = to;
    for (const auto& [named, keys] :
         {std::pair(content::Kind::Hero, &setup.heroes), std::pair(content::Kind::State, &setup.states),
          std::pair(content::Kind::Variable, &setup.variables)}) {
        if (kind == named)
            std::replace(keys->begin(), keys->end(), from, to);
    }
}

} // namespace bw::editor
