#include "engine/battle/trial.h"

#include "engine/battle/actions.h"
#include "engine/battle/calls.h"
#include "engine/battle/loop.h"

namespace bw::battle {

void Trial::startFrom(const State& state)
{
    m_state = state;
    m_state.calm = true;
    m_state.news = 0;
    m_state.calls.clear();
    m_journal.clear();
}

void Trial::startAgain(const Ruleset& rules, const State& state)
{
    if (!rules.streamlined || !changedOnlyAmounts() || m_state.anyUnsteady || m_state.overworked)
        return startFrom(state);
    for (std::size_t row = rules.row.size; row < state.rows.size(); row += rules.row.size) {
        for (std::size_t pool = row + rules.row.pools; pool < row + rules.row.maxima; ++pool)
            m_state.rows[pool] = state.rows[pool];
    }
    m_state.battlers = state.battlers;
    m_state.cooldowns = state.cooldowns;
    if ((m_state.news & newsOf(EventType::ItemsChanged)) != 0)
        m_state.stock = state.stock;
    m_state.money = state.money;
    m_state.work = state.work;
    m_state.news = 0;
}

bool Trial::changedOnlyAmounts() const
{
    constexpr News ofAmounts =
        newsOf(EventType::Action, EventType::ActionDone, EventType::Paid, EventType::Damage, EventType::Heal,
               EventType::PoolChanged, EventType::ItemsChanged, EventType::MoneyChanged, EventType::Cue);
    return (m_state.news & ~ofAmounts) == 0;
}

void Trial::perform(const Ruleset& rules, const Choice& choice)
{
    Engine engine(rules, m_state, m_journal);
    pushAction(engine, choice, 0, true);
    runCalls(engine);
}

void Trial::strike(const Ruleset& rules, int user, int action, int target)
{
    Engine engine(rules, m_state, m_journal);
    Selection targets;
    targets.add(target);
    pushSkillSteps(engine, {user, target, action}, targets, 0);
    runCalls(engine);
    if (m_state.overworked)
        reportOverwork(engine);
}

} // namespace bw::battle
