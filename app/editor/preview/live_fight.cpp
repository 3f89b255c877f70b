#include "app/editor/preview/live_fight.h"

#include "engine/battle/compile.h"

namespace bw::editor {

LiveFight::LiveFight(stage::Host host)
    : m_host(std::move(host))
{
}

void LiveFight::update(const content::Content& content, const battle::Setup& setup, std::uint64_t seed)
{
    auto rules = battle::compile(content, setup);
    m_errors = rules ? schema::Problems() : rules.error();
    if (!rules)
        return;
    if (m_stage && setup == m_setup && seed == m_seed) {
        m_stage->replayOn(std::move(*rules));
        return;
    }
    m_setup = setup;
    m_seed = seed;
    start(std::move(*rules));
}

void LiveFight::rename(content::Kind kind, const std::string& from, const std::string& to)
{
    renameIn(m_setup, kind, from, to);
    if (m_stage)
        m_stage->rename(kind, from, to);
}

void LiveFight::restart()
{
    if (m_stage)
        start(m_stage->battle().sharedRules());
}

void LiveFight::clear()
{
    m_stage.reset();
    m_errors.clear();
}

bool LiveFight::reaches(const content::RecordId& record) const
{
    const auto isAtFault = [&record](const schema::Problem& error) { return content::recordOf(error.path) == record; };
    if (std::any_of(m_errors.begin(), m_errors.end(), isAtFault))
        return true;
    if (!m_stage)
        return false;
    const std::vector<battle::Reached>& reached = m_stage->battle().rules().reached;
    return std::any_of(reached.begin(), reached.end(), [&record](const battle::Reached& each) {
        return each.kind == record.kind && (each.record->key == record.key || each.record->base == record.key);
    });
}

void LiveFight::start(battle::RulesetPtr rules)
{
    m_stage = std::make_unique<stage::Stage>(playthrough::Playthrough(std::move(rules), m_seed), m_host);
}

void renameIn(battle::Setup& setup, content::Kind kind, const std::string& from, const std::string& to)
{
    if (kind == content::Kind::Troop && setup.troop == from)
        setup.troop = to;
    if (kind == content::Kind::Party && setup.party == from)
        setup.party = to;
    if (kind == content::Kind::Hero)
        std::replace(setup.heroes.begin(), setup.heroes.end(), from, to);
}

} // namespace bw::editor
