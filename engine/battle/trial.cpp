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
