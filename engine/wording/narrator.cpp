#include "engine/wording/narrator.h"

#include "engine/content/formulas.h"
#include "engine/content/records/settings.h"
#include "engine/wording/phrases.h"
#include "engine/wording/refusals.h"

#include <cmath>

namespace bw::wording {

using battle::Event;
using battle::EventType;

// What {name} stands for in the event's line.
static std::string subjectName(const battle::Ruleset& rules, const Event& event)
{
    using enum battle::EventSubject;
    switch (battle::info(event.type).subject) {
    case Action:
        return rules.actions[event.subject].record->title();
    case Pool:
        return rules.pools[event.subject].record->title();
    case State:
        return rules.states[event.subject].record->title();
    case Stat:
        return rules.stats[event.subject]->title();
    case Fighter:
        return rules.fighters[event.subject].record->title();
    case Variable:
        return rules.variables[event.subject].record->title();
    case Equipment:
        return rules.equipment[event.subject]->title();
    case Hazard:
        return rules.hazards[event.subject].record->title();
    case Class:
        return rules.classes[event.subject].record->title();
    case TroopEvent:
        return std::string(rules.events[event.subject].name);
    case None:
    case Cue:
    case Fault:
        break;
    }
    return {};
}

bool isBehindTheScenes(const battle::Ruleset& rules, const Event& event)
{
    if (event.type == EventType::EventStarted || event.type == EventType::PhaseStarted
        || event.type == EventType::Fault)
        return true;
    if (event.type == EventType::Cue)
        return std::holds_alternative<content::SignalStep>(rules.cues[event.subject].step->held());
    const battle::EventSubject subject =
        event.subject == battle::none ? battle::EventSubject::None : battle::info(event.type).subject;
    if (subject == battle::EventSubject::State)
        return rules.states[event.subject].record->aura == content::Aura::None;
    return subject == battle::EventSubject::Variable && !rules.variables[event.subject].record->shown;
}

Narrator::Narrator(const battle::Battle& battle, Audience audience)
    : m_battle(&battle)
    , m_audience(audience)
    , m_names(battle)
{
}

std::string Narrator::tell(const Event& event)
{
    if (event.type == EventType::CueNumber || event.type == EventType::CueBattler)
        m_values.push_back(event);
    if (event.type == EventType::Cue || event.type == EventType::Question)
        readCue(m_battle->rules().cues[event.subject]);
    if (event.type == EventType::Question)
        m_question = event.subject;

    // A transformation's line uses the old name, and an entrance's line the new one.
    if (event.type == EventType::Appeared)
        m_names.follow(event);
    if (event.type == EventType::StateAdded && !m_battle->rules().states[event.subject].record->turnMessage.empty())
        m_speakingStates.emplace(event.target, event.subject);
    if (event.type == EventType::StateRemoved && event.amount == 0)
        m_speakingStates.erase({event.target, event.subject});
    std::string line = ownMessage(event);
    if (line.empty() && (m_audience == Audience::Designer || !isBehindTheScenes(m_battle->rules(), event)))
        line = sentence(event);
    m_names.follow(event);
    return line;
}

std::string Narrator::ownMessage(const Event& event) const
{
    const battle::Ruleset& rules = m_battle->rules();
    if (event.type == EventType::Action && !event.has(Event::Counter))
        return say(rules.actions[event.subject].record->message, event, subjectName(rules, event));
    if (event.type == EventType::OwnTurn) {
        const auto held = m_speakingStates.lower_bound({event.actor, 0});
        if (held == m_speakingStates.end() || held->first != event.actor)
            return {};
        const content::State& state = *rules.states[held->second].record;
        return say(state.turnMessage, {.target = event.actor}, state.title());
    }
    if ((event.type != EventType::StateAdded && event.type != EventType::StateRemoved) || event.has(Event::Quiet))
        return {};
    const content::State& state = *rules.states[event.subject].record;
    if (event.type == EventType::StateRemoved)
        return event.amount > 0 ? std::string() : say(state.endMessage, event, state.title());
    return say(m_battle->battler(event.target).hero ? state.heroMessage : state.enemyMessage, event, state.title());
}

// `values` starts with one event for each of the cue's sources.
static content::RichText rewordedCue(const battle::Ruleset& rules, const battle::CueDef& cue,
                                     std::span<const Event> values, const Names& names)
{
    // A formula that stands twice may be random, so its values are taken in turn.
    std::map<std::string_view, std::vector<const Event*>> bySource;
    for (std::size_t index = 0; index < std::min(cue.sources.size(), values.size()); ++index)
        bySource[schema::trimmed(cue.sources[index])].push_back(&values[index]);
    const std::string chosen = content::withPluralsChosen(
        cue.wording, content::settingsOf(rules.content).language, [&bySource](std::string_view source) {
            const auto found = bySource.find(source);
            return found == bySource.end() ? 0 : found->second.front()->value;
        });
    constexpr unsigned everyScope = ~0U;
    const content::ReadTemplate read = content::readTemplate(rules.content, chosen, everyScope);
    content::RichText whole = read.text.front();
    for (std::size_t index = 0; index < read.sources.size(); ++index) {
        if (const auto found = bySource.find(schema::trimmed(read.sources[index])); found != bySource.end()) {
            const Event& value = *found->second.front();
            whole.text += value.type == EventType::CueBattler ? names.of(value.target) : number(value.value);
            std::rotate(found->second.begin(), found->second.begin() + 1, found->second.end());
        }
        whole.append(read.text[index + 1]);
    }
    return whole;
}

void Narrator::readCue(const battle::CueDef& cue)
{
    content::RichText whole = cue.text.empty() ? content::RichText() : cue.text.front();
    m_cue.numbers.clear();
    for (std::size_t index = 0; index < m_values.size(); ++index) {
        const Event& value = m_values[index];
        if (index + 1 < cue.text.size()) {
            whole.text += value.type == EventType::CueBattler ? m_names.of(value.target) : number(value.value);
            whole.append(cue.text[index + 1]);
        } else {
            m_cue.numbers.push_back(value.value);
        }
    }
    if (!cue.wording.empty())
        whole = rewordedCue(m_battle->rules(), cue, m_values, m_names);
    m_cue.text = std::move(whole.text);
    m_cue.marks = std::move(whole.marks);
    m_values.clear();
}

std::string Narrator::say(const std::string& pattern, const Event& event, const std::string& name) const
{
    return fillBy(pattern, [&](std::string_view blank, std::string& text) {
        if (blank == "actor" || blank == "target")
            text += m_names.of(blank == "actor" ? event.actor : event.target);
        else if (blank == "name")
            text += name;
        else if (blank == "amount" || blank == "value")
            text += number(blank == "amount" ? std::abs(event.amount) : event.value);
        else if (blank == "change")
            text += signedNumber(event.amount);
        else
            return false;
        return true;
    });
}

std::string Narrator::hitSentence(const Event& event) const
{
    const battle::Ruleset& rules = m_battle->rules();
    const content::Words& words = wordsOf(rules);
    const std::string& harm = event.subject == rules.lifePool ? words.takesDamage : words.losesPool;
    std::string line =
        say(event.type == EventType::Heal ? words.recovers : harm, event, rules.pools[event.subject].record->title());
    for (const auto& [flag, word] : {std::pair{Event::Critical, &words.critical}, std::pair{Event::Weak, &words.weak},
                                     std::pair{Event::Resisted, &words.resist}}) {
        if (event.has(flag))
            line += " (" + *word + ")";
    }
    return line;
}

std::string Narrator::cueSentence(const Event& event) const
{
    const content::Words& words = wordsOf(m_battle->rules());
    const content::AnyStep& step = m_battle->rules().cues[event.subject].step->held();
    if (const auto* signal = std::get_if<content::SignalStep>(&step))
        return fill(words.signalSent, {{"name", signal->name}, {"value", number(m_cue.number(0))}});
    if (const auto* message = std::get_if<content::MessageStep>(&step)) {
        if (const std::string name = message->name.empty() ? m_names.of(event.target) : message->name; !name.empty())
            return fill(words.says, {{"target", name}, {"text", m_cue.text}});
    }
    return m_cue.text;
}

std::string Narrator::sentence(const Event& event) const
{
    const battle::Ruleset& rules = m_battle->rules();
    const content::Words& words = wordsOf(rules);
    const auto about = [&](const std::string& pattern) { return say(pattern, event, subjectName(rules, event)); };

    switch (event.type) {
    case EventType::BattleStart: {
        const auto opening = static_cast<content::Opening>(event.amount);
        if (opening == content::Opening::Normal)
            return words.battleStarts;
        return opening == content::Opening::Ambush ? words.ambush : words.preEmptive;
    }
    case EventType::Pass:
        return say(event.reason == battle::Blocked::CannotAct ? words.losesTurn : words.passes, event);
    case EventType::Action:
        return about(event.has(Event::Counter) ? words.counters : words.uses);
    case EventType::ActionFailed: {
        // With no field, OutOfReach means that a shield or the like keeps a counter from its target.
        const bool barred = event.reason == battle::Blocked::OutOfReach && rules.field.empty();
        const battle::Blocked reason = barred ? battle::Blocked::BadTarget : event.reason;
        return fill(words.fails,
                    {{"actor", m_names.of(event.actor)},
                     {"name", event.subject == battle::none ? "" : rules.actions[event.subject].record->title()},
                     {"reason", refusalText(rules, m_names, {reason}, event.subject)}});
    }
    case EventType::Paid:
        return event.amount == 0 ? "" : about(words.pays);
    case EventType::Missed:
        return say(event.has(Event::Evaded) ? words.evades : words.misses, event);
    case EventType::Damage:
    case EventType::Heal:
        return hitSentence(event);
    case EventType::PoolChanged:
        return event.has(Event::Quiet) ? "" : about(words.poolBecomes);
    case EventType::StateAdded:
        return about(event.amount > 1 ? words.stacksState : words.gainsState);
    case EventType::StateRemoved:
        return event.has(Event::Quiet) ? "" : about(event.amount > 0 ? words.stacksState : words.losesState);
    case EventType::Buffed: {
        // A buff at its limit is only renewed, so the stat neither rises nor falls.
        if (event.amount == 0)
            return {};
        const std::string& changed = event.amount > 0 ? words.statRises : words.statFalls;
        return say(event.has(Event::Expired) ? words.statReturns : changed, event, rules.stats[event.subject]->title());
    }
    case EventType::Appeared:
        return say(event.actor == battle::none ? words.appears : words.replaces, event);
    case EventType::NoRoom:
        return about(event.amount > 0 ? words.battleIsFull : words.noRoom);
    case EventType::Left:
        return say(event.has(Event::ToReserve) ? words.stepsBack : words.leaves, event);
    case EventType::PhaseStarted: {
        const auto& phases = rules.fighters[m_names.fighter(event.target)].phases;
        const auto phase = static_cast<std::size_t>(event.amount);
        return say(words.entersPhase, event, phase < phases.size() ? phases[phase].record->name : "");
    }
    case EventType::Moved: {
        const int cell = static_cast<int>(event.value);
        return fill(event.isPush() ? words.isPushed : words.moves,
                    {{"actor", m_names.of(event.actor)},
                     {"column", number(rules.field.columnOf(cell) + 1)},
                     {"row", number(rules.field.rowOf(cell) + 1)}});
    }
    case EventType::HazardLaid:
    case EventType::HazardEnded:
        return event.has(Event::Continues) ? "" : about(words.*battle::info(event.type).line.word);
    case EventType::TurnsChanged:
        return say(event.amount > 0 ? words.gainsTurns : words.spendsTurns, event);
    case EventType::GaugePushed:
        return say(event.amount > 0 ? words.comesSooner : words.comesLater, event);
    case EventType::Equipped:
        return about(event.amount > 0 ? words.equips : words.unequips);
    case EventType::ItemsChanged:
    case EventType::SparesChanged:
        return event.amount == 0 || event.has(Event::Quiet)
            ? ""
            : about(event.amount > 0 ? words.partyGains : words.partyLoses);
    case EventType::MoneyChanged:
        return event.amount == 0 ? "" : say(event.amount > 0 ? words.moneyGained : words.moneyLost, event, words.money);
    case EventType::TimerStarted:
    case EventType::TimerStopped:
        return fill(event.type == EventType::TimerStarted ? words.timerStarts : words.timerStops,
                    {{"name", rules.variables[event.subject].record->title()},
                     {"value", clockTime(static_cast<std::int64_t>(event.value))}});
    case EventType::EventStarted: {
        const std::string name(rules.events[event.subject].name);
        return name.empty() ? "" : say(words.eventRuns, event, name);
    }
    case EventType::Cue:
    case EventType::Question:
        return cueSentence(event);
    case EventType::Answered: {
        if (std::holds_alternative<content::TimedPressStep>(rules.cues[m_question].step->held()))
            return pressWord(words, static_cast<int>(event.value));
        const auto* choice = std::get_if<content::ChoiceStep>(&rules.cues[m_question].step->held());
        return fill(
            words.answers,
            {{"text", choice ? choice->answers[static_cast<std::size_t>(event.value)].label : number(event.value)}});
    }
    case EventType::Experience:
        return event.amount == 0 ? "" : say(words.gainsExperience, event);
    case EventType::EquipmentWon:
        return fill(words.partyGains, {{"amount", "1"}, {"name", rules.equipment[event.subject]->title()}});
    case EventType::Fault:
        return event.subject >= 0 && event.subject < std::ssize(m_battle->faults())
            ? schema::toText(m_battle->faults()[event.subject])
            : "";
    case EventType::End:
        return endingTitle(rules, event);
    default:
        const auto word = battle::info(event.type).line.word;
        return word ? say(words.*word, event, subjectName(rules, event)) : std::string();
    }
}

} // namespace bw::wording
