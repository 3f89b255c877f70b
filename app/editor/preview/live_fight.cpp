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
    if (m_ahead)
        m_ahead->replayOn(rules);
    if (m_rewoundAt)
        m_rewoundAt = m_stage->playthrough().position().inputs;
    m_agreed = 0;
}

void LiveFight::rename(content::Kind kind, const std::string& from, const std::string& to)
{
    renameIn(m_setup, kind, from, to);
    if (m_stage)
        m_stage->rename(kind, from, to);
    if (m_ahead)
        m_ahead->rename(kind, from, to);
}

void LiveFight::restart()
{
    if (m_stage)
        start(m_stage->battle().sharedRules());
}

void LiveFight::clear()
{
    m_stage.reset();
    m_ahead.reset();
    m_rewoundAt.reset();
    m_errors.clear();
}

void LiveFight::load(playthrough::Playthrough recorded)
{
    clear();
    m_setup = recorded.battle().rules().setup;
    m_seed = recorded.battle().state().seed;
    m_ahead = std::move(recorded);
    rewind(0);
    playOn();
}

void LiveFight::rewind(std::size_t event)
{
    if (!m_ahead && m_stage)
        m_ahead = m_stage->playthrough();
    if (!m_ahead)
        return;
    if (event > m_ahead->battle().events().size()) {
        show(*std::exchange(m_ahead, std::nullopt));
        m_rewoundAt.reset();
        return;
    }
    show(m_ahead->rewound(event));
    m_rewoundAt = m_stage->playthrough().position().inputs;
}

void LiveFight::playOn()
{
    if (!std::exchange(m_rewoundAt, std::nullopt) || !m_stage->playthrough().holdsBack())
        return;
    playthrough::Playthrough resumed = m_stage->playthrough();
    resumed.playOn();
    show(std::move(resumed));
}

void LiveFight::forgetWhatFollows()
{
    playthrough::Playthrough afresh = m_stage->playthrough();
    afresh.forgetWhatFollows();
    m_ahead.reset();
    m_rewoundAt.reset();
    show(std::move(afresh));
}

bool LiveFight::keepUp()
{
    if (!m_ahead)
        return false;
    if (m_rewoundAt) {
        if (m_stage->playthrough().position().inputs == m_rewoundAt)
            return false;
        m_ahead.reset();
        m_rewoundAt.reset();
        return true;
    }
    const std::span<const battle::Event> shown = m_stage->battle().events();
    const std::span<const battle::Event> known = m_ahead->battle().events();
    if (shown.size() >= known.size() || !std::equal(shown.begin() + m_agreed, shown.end(), known.begin() + m_agreed))
        m_ahead.reset();
    m_agreed = shown.size();
    return false;
}

bool LiveFight::include(const content::RecordId& record)
{
    const battle::Ruleset& rules = m_stage->battle().rules();
    const auto isIt = [&record](const battle::Reached& each) {
        return each.kind == record.kind && each.record->key == record.key;
    };
    if (std::any_of(rules.reached.begin(), rules.reached.end(), isIt))
        return true;
    battle::Setup wider = m_setup;
    (record.kind == content::Kind::State ? wider.states : wider.variables).push_back(record.key);
    const auto widened = battle::compile(rules.content, wider);
    if (!widened)
        return false;
    m_setup = std::move(wider);
    replayOn(*widened);
    return true;
}

bool LiveFight::tweak(const playthrough::Tweak& tweak)
{
    playthrough::Playthrough tweaked = m_stage->playthrough();
    if (!tweaked.tweak(tweak))
        return false;
    m_ahead.reset();
    m_rewoundAt.reset();
    show(std::move(tweaked));
    return true;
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
    m_ahead.reset();
    m_rewoundAt.reset();
    show(playthrough::Playthrough(std::move(rules), m_seed));
}

void LiveFight::show(playthrough::Playthrough playthrough)
{
    m_stage = std::make_unique<stage::Stage>(std::move(playthrough), m_host);
    m_agreed = 0;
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
