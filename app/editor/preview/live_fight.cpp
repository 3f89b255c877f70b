#include "app/editor/preview/live_fight.h"

#include "engine/battle/compile.h"

#include <utility>

namespace bw::editor {

LiveFight::LiveFight(stage::Host host)
    : m_host(std::move(host))
{
}

void LiveFight::update(const content::Content& content, const battle::Setup& setup, std::uint64_t seed)
{
    battle::Setup wanted = setup;
    wanted.states = m_setup.states;
    wanted.variables = m_setup.variables;
    const bool goesOn = m_stage && wanted == m_setup && seed == m_seed;
    auto rules = battle::compile(content, goesOn ? wanted : setup);
    m_errors = rules ? schema::Problems() : rules.error();
    if (!rules)
        return;
    if (goesOn)
        return replayOn(*rules);
    m_setup = setup;
    m_seed = seed;
    start(std::move(*rules));
}

void LiveFight::replayOn(const battle::RulesetPtr& rules)
{
    m_stage->replayOn(rules);
    replayFuture();
}

void LiveFight::rename(content::Kind kind, const std::string& from, const std::string& to)
{
    renameIn(m_setup, kind, from, to);
    if (m_stage)
        m_stage->rename(kind, from, to);
    renameInFuture(kind, from, to);
}

void LiveFight::restart()
{
    if (m_stage)
        start(m_stage->battle().sharedRules());
}

void LiveFight::clear()
{
    m_stage.reset();
    dropFuture();
    m_errors.clear();
}

void LiveFight::load(playthrough::Playthrough recorded)
{
    clear();
    m_setup = recorded.battle().rules().setup;
    m_seed = recorded.battle().state().seed;
    showRecorded(std::move(recorded));
}

bool LiveFight::widen(const battle::Setup& included)
{
    battle::Setup wider = m_setup;
    wider.states = included.states;
    wider.variables = included.variables;
    const auto widened = battle::compile(m_stage->battle().rules().content, wider);
    if (!widened)
        return false;
    m_setup = std::move(wider);
    replayOn(*widened);
    return true;
}

bool LiveFight::reaches(const content::RecordId& record) const
{
    const auto isAtFault = [&record](const schema::Problem& error) { return content::recordOf(error.path) == record; };
    return std::any_of(m_errors.begin(), m_errors.end(), isAtFault) || battleReaches(record);
}

void LiveFight::start(battle::RulesetPtr rules)
{
    dropFuture();
    putOnStage(playthrough::Playthrough(std::move(rules), m_seed));
}

void LiveFight::putOnStage(playthrough::Playthrough playthrough)
{
    m_stage = std::make_unique<stage::Stage>(std::move(playthrough), m_host);
}

} // namespace bw::editor
