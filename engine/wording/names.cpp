#include "engine/wording/names.h"

#include "engine/wording/phrases.h"

#include <algorithm>

namespace bw::wording {
namespace {

// A to Z, then AA.
std::string letters(std::ptrdiff_t position)
{
    constexpr int alphabet = 26;
    std::string text;
    for (; position >= 0; position = position / alphabet - 1)
        text.insert(text.begin(), static_cast<char>('A' + position % alphabet));
    return text;
}

} // namespace

Names::Names(const battle::Battle& battle)
    : m_battle(&battle)
{
    for (const battle::Battler& battler : battle.rules().opening.battlers) {
        m_fighters.push_back(battler.fighter);
        if (battler.fighting() || battler.inParty)
            become(static_cast<int>(m_fighters.size()) - 1, battler.fighter);
    }
}

Names Names::now(const battle::Battle& battle)
{
    Names names(battle);
    for (const battle::Event& event : battle.events())
        names.follow(event);
    return names;
}

void Names::follow(const battle::Event& event)
{
    if (event.type == battle::EventType::Cue && event.target != battle::none) {
        const auto* look = std::get_if<content::ChangeLookStep>(&m_battle->rules().cues[event.subject].step->held());
        if (look && !look->name.empty()) {
            m_renamed[event.target] = look->name;
            addBearer(event.target);
        }
    }
    if (event.type != battle::EventType::Transformed && event.type != battle::EventType::Appeared)
        return;
    if (event.subject != battle::none)
        m_renamed.erase(event.target);
    become(event.target, event.subject != battle::none ? event.subject : fighter(event.target));
    if (event.type == battle::EventType::Appeared && event.subject != battle::none)
        m_summoned[event.target] = battle::handleOf(m_battle->rules(), event.subject, static_cast<int>(event.value));
}

std::string Names::handle(int battler) const
{
    const auto summoned = m_summoned.find(battler);
    return summoned == m_summoned.end() ? m_battle->handle(battler) : summoned->second;
}

int Names::fighter(int battler) const
{
    const bool met = battler < std::ssize(m_fighters) && m_fighters[battler] != battle::none;
    return met ? m_fighters[battler] : m_battle->battler(battler).origin;
}

std::string Names::of(int battler) const
{
    if (battler < 0 || battler >= m_battle->battlerCount())
        return {};
    const std::string& title = titleOf(battler);
    const auto bearers = m_bearers.find(title);
    std::vector<int> all = bearers == m_bearers.end() ? std::vector<int>() : bearers->second;
    // Only a tester can ask about a battler who has not appeared. It gets a letter that tells it from the others still
    // to come.
    if (std::find(all.begin(), all.end(), battler) == all.end()) {
        for (int other = 0; other < m_battle->battlerCount(); ++other) {
            if (titleOf(other) == title && std::find(all.begin(), all.end(), other) == all.end())
                all.push_back(other);
        }
    }
    if (all.size() == 1)
        return title;
    return fill(wordsOf(m_battle->rules()).namesake,
                {{"name", title}, {"letter", letters(std::find(all.begin(), all.end(), battler) - all.begin())}});
}

const std::string& Names::titleOf(int battler) const
{
    const auto renamed = m_renamed.find(battler);
    return renamed == m_renamed.end() ? m_battle->rules().fighters[fighter(battler)].record->title() : renamed->second;
}

void Names::become(int battler, int fighter)
{
    if (battler >= std::ssize(m_fighters))
        m_fighters.resize(battler + 1, battle::none);
    m_fighters[battler] = fighter;
    addBearer(battler);
}

void Names::addBearer(int battler)
{
    std::vector<int>& bearers = m_bearers[titleOf(battler)];
    if (std::find(bearers.begin(), bearers.end(), battler) == bearers.end())
        bearers.push_back(battler);
}

} // namespace bw::wording
