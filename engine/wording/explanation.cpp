#include "engine/wording/explanation.h"

#include "engine/wording/calculation_reason.h"
#include "engine/wording/odds.h"
#include "engine/wording/phrases.h"

#include <fmt/format.h>

#include <cmath>
#include <functional>
#include <utility>

namespace bw::wording {
namespace {

using battle::Calculation;
using battle::Event;
using battle::EventType;
using battle::none;
using battle::Purpose;
using Tone = Reason::Tone;

// The calculations that may explain an event that is neither a hit nor a choice, in the order shown.
std::vector<Purpose> purposesBehind(const Event& event)
{
    switch (event.type) {
    case EventType::Missed:
        return {Purpose::Accuracy, Purpose::Evasion};
    case EventType::Reflected:
        return {Purpose::Reflection};
    case EventType::PoolChanged:
        return {Purpose::Amount, Purpose::Regeneration};
    case EventType::StateAdded:
    case EventType::StateResisted:
        return {Purpose::StateChance, Purpose::AttackState, Purpose::State, Purpose::Amount, Purpose::Duration};
    case EventType::StateRemoved:
        return event.has(Event::Expired) ? std::vector<Purpose>() : std::vector{Purpose::Chance, Purpose::EndOnDamage};
    case EventType::Buffed:
        return event.has(Event::Expired) ? std::vector<Purpose>()
                                         : std::vector{Purpose::Amount, Purpose::Duration, Purpose::Chance};
    case EventType::Grew:
    case EventType::Revived:
    case EventType::TurnsChanged:
    case EventType::GaugePushed:
    case EventType::TimerStarted:
    case EventType::MoneyChanged:
        return {Purpose::Amount};
    case EventType::ItemsChanged:
        return {Purpose::Amount, Purpose::Drop};
    case EventType::EquipmentWon:
        return {Purpose::Drop};
    case EventType::Recruited:
        return {Purpose::Recruit};
    case EventType::EscapeFailed:
        return {Purpose::Escape};
    case EventType::Experience:
        return {Purpose::Experience};
    default:
        return {};
    }
}

class Explainer {
public:
    Explainer(const playthrough::Playthrough& playthrough, std::size_t event)
        : m_battle(playthrough.battle())
        , m_rules(m_battle.rules())
        , m_index(event)
        , m_event(m_battle.events()[event])
        , m_names(m_battle)
        , m_trace{m_event.turn}
    {
        for (const Event& earlier : m_battle.events().first(event + 1))
            m_names.follow(earlier);
        playthrough.trace(m_trace, m_event.turn);
    }

    std::vector<Reason> reasons()
    {
        switch (m_event.type) {
        case EventType::Damage:
        case EventType::Heal:
        case EventType::HitCancelled:
            addHit();
            break;
        case EventType::Action:
            addChoice();
            addRollsOfAction();
            break;
        case EventType::Charge:
        case EventType::Pass:
        case EventType::Moved:
            if (!m_event.isPush())
                addChoice();
            break;
        case EventType::Paid:
            addCosts(m_event.subject);
            break;
        case EventType::Cue:
            addEmbedded();
            break;
        case EventType::LevelUp:
            addLevel();
            break;
        default:
            addLatest(purposesBehind(m_event));
        }
        if (m_reasons.empty() && m_event.type == EventType::MoneyChanged)
            m_event.amount > 0 ? addMoneyByEnemy() : addCosts(none);
        if (m_reasons.empty())
            m_reasons.push_back({.label = "Nothing was worked out or rolled here.", .tone = Tone::Faint});
        if (std::all_of(m_reasons.begin(), m_reasons.end(), [](const Reason& reason) { return reason.minor; })) {
            for (Reason& reason : m_reasons)
                reason.minor = false;
        }
        return std::move(m_reasons);
    }

private:
    Reason& add(const Calculation& working)
    {
        return m_reasons.emplace_back(calculationReason(m_rules, m_names, working, m_event.type));
    }

    // The index of the nearest matching event at or before the one being explained.
    std::optional<std::size_t> lastEvent(const std::function<bool(const Event&)>& matches) const
    {
        for (std::size_t index = m_index + 1; index-- > 0;) {
            if (matches(m_battle.events()[index]))
                return index;
        }
        return std::nullopt;
    }

    const Calculation* lastCalculation(const std::function<bool(const Calculation&)>& matches) const
    {
        const auto found = std::find_if(m_trace.calculations.rbegin(), m_trace.calculations.rend(), matches);
        return found == m_trace.calculations.rend() ? nullptr : &*found;
    }

    void addRoomLeft()
    {
        if (m_event.type == EventType::Heal && m_event.excess > 0)
            m_reasons.push_back({.label = "Up to its maximum", .result = number(m_event.amount)});
    }

    void addHit()
    {
        const std::vector<const Calculation*> parts = m_trace.hitAt(m_index);
        if (parts.empty()) {
            addLatest({Purpose::Drain});
            return addRoomLeft();
        }
        double amount = 0;
        for (const Calculation* part : parts) {
            const Purpose purpose = part->about.purpose;
            if (purpose == Purpose::Critical || purpose == Purpose::Landing)
                continue;
            Reason& reason = add(*part);
            const double before = std::exchange(amount, part->result.value);
            if (purpose == Purpose::HitFormula && amount < 0) {
                reason.detail = "Below 0, so it counts as 0.";
                amount = 0;
            } else if (purpose != Purpose::HitFormula) {
                reason.minor = fineNumber(amount) == fineNumber(before) && purpose == Purpose::Stage;
                const bool rounds = amount == std::floor(amount) && std::abs(amount - before) < 1;
                if (!rounds && before != 0 && number(amount / before) != "1")
                    reason.label += " × " + number(amount / before);
            }
        }
        const double rounded = m_event.amount + (m_event.type == EventType::Heal ? m_event.excess : 0);
        if (m_event.type != EventType::HitCancelled && number(std::abs(amount)) != number(rounded))
            m_reasons.push_back({.label = "Rounded", .result = number(rounded)});
        addRoomLeft();
        if (const int element = parts.back()->about.subject; element != none) {
            const bool matters = m_event.has(Event::Weak) || m_event.has(Event::Resisted);
            const char* stance = m_event.has(Event::Weak) ? "is weak to" : matters ? "resists" : "is neutral to";
            m_reasons.push_back({.label = fmt::format("{} {} {}", m_names.of(m_event.target), stance,
                                                      m_rules.elements[element]->title()),
                                 .minor = !matters});
        }
        addContact(*parts.front());
        for (const Calculation* part : parts) {
            if (part->about.purpose == Purpose::Critical)
                add(*part);
        }
    }

    // An action rolls once for each target, however many times it strikes.
    void addContact(const Calculation& formula)
    {
        const auto begun = lastEvent([&](const Event& event) {
            return (event.type == EventType::Action || event.type == EventType::ActionDone)
                && event.actor == m_event.actor;
        });
        if (!begun || !formula.bySkill)
            return;
        for (const Purpose purpose : {Purpose::Accuracy, Purpose::Evasion}) {
            if (const Calculation* roll = lastCalculation([&](const Calculation& working) {
                    return working.about.purpose == purpose && &working < &formula && working.event > *begun
                        && working.user == m_event.actor && working.target == m_event.target;
                }))
                add(*roll);
        }
    }

    // A step that changes nothing reports no event, so only the last calculation of each purpose is sure to be this
    // event's.
    void addLatest(const std::vector<Purpose>& purposes)
    {
        std::size_t since = m_index;
        while (since > 0 && m_battle.events()[since - 1].type == EventType::Fault)
            --since;
        const auto belongsToEvent = [&](const Calculation& working) {
            const bool concerns = m_event.target == none || m_event.type == EventType::Recruited
                || working.target == m_event.target || working.user == m_event.target;
            return working.event >= since && working.event <= m_index && concerns;
        };
        const Calculation* last = lastCalculation([&](const Calculation& working) {
            return belongsToEvent(working) && battle::contains(purposes, working.about.purpose);
        });
        // For these events the purposes are alternative causes, so only one is shown.
        const bool oneCause = m_event.type == EventType::PoolChanged || m_event.type == EventType::ItemsChanged
            || m_event.type == EventType::StateRemoved;
        for (const Purpose purpose : purposes) {
            const Calculation* found = lastCalculation([&](const Calculation& working) {
                return belongsToEvent(working) && working.about.purpose == purpose;
            });
            if (!found || (oneCause && found != last))
                continue;
            Reason& reason = add(*found);
            const bool isUsual = !found->result.formula
                && found->result.value
                    == (purpose == Purpose::StateChance    ? 100
                            : purpose == Purpose::Duration ? 0
                                                           : 1);
            reason.minor = found->isRoll ? reason.minor : isUsual;
        }
        if (m_event.type == EventType::StateResisted
            && (!last || last->about.purpose != Purpose::State || last->succeeded()))
            m_reasons.push_back({.label = m_names.of(m_event.target) + " is immune", .tone = Tone::Bad});
    }

    // The AI calculates a cost when choosing and the action calculates it again, so each may be in the trace twice.
    void addCosts(int pool)
    {
        const auto action = lastEvent([](const Event& event) { return event.type == EventType::Action; });
        std::vector<const Calculation*> costs;
        for (const Calculation& working : m_trace.calculations) {
            if (working.about.purpose != Purpose::Cost || working.about.subject != pool || working.event != action
                || working.action != m_battle.events()[*action].subject
                || (pool != none && working.target != m_event.target))
                continue;
            std::erase_if(costs, [&working](const Calculation* earlier) {
                return earlier->result.formula == working.result.formula
                    && (working.result.formula || earlier->result.value == working.result.value);
            });
            costs.push_back(&working);
        }
        for (const Calculation* cost : costs)
            add(*cost);
        if (costs.empty() && pool != none)
            m_reasons.push_back({.label = "The whole pool", .result = number(m_event.amount)});
        m_reasons.push_back({.label = "Left", .result = number(m_event.value)});
    }

    void addMoneyByEnemy()
    {
        for (int index = 0; index < m_battle.battlerCount(); ++index) {
            const battle::Battler& battler = m_battle.battler(index);
            if (!battler.hero && battler.fallen && battler.fighting())
                m_reasons.push_back({.label = m_names.of(index),
                                     .result = number(m_battle.fighter(index).enemy->money),
                                     .path = pathOfEnemy(index) / "money"});
        }
    }

    void addLevel()
    {
        const auto level = static_cast<std::size_t>(m_event.value);
        m_reasons.push_back({.label = "Experience", .result = number(m_battle.battler(m_event.target).experience)});
        m_reasons.push_back({.label = fmt::format("Needed for level {}", level),
                             .result = number(m_battle.fighter(m_event.target).experienceForLevel[level - 1])});
    }

    void addEmbedded()
    {
        const battle::CueDef& cue = m_rules.cues[m_event.subject];
        std::vector<const Calculation*> values;
        for (const Calculation& working : m_trace.calculations) {
            if (working.about.purpose == Purpose::Embedded && working.event < m_index)
                values.push_back(&working);
        }
        for (std::size_t index = 0; index < cue.values.size() && values.size() >= cue.values.size(); ++index) {
            if (!cue.isBattler[index])
                add(*values[values.size() - cue.values.size() + index]);
        }
    }

    void addRollsOfAction()
    {
        const std::span<const Event> events = m_battle.events();
        std::size_t end = m_index + 1;
        while (end < events.size() && (events[end].type != EventType::ActionDone || events[end].actor != m_event.actor))
            ++end;
        for (const Calculation& working : m_trace.calculations) {
            if (!working.rolled || working.event <= m_index || working.event > end)
                continue;
            const Purpose purpose = working.about.purpose;
            const bool aboutUser =
                purpose == Purpose::Counter || purpose == Purpose::Reflection || purpose == Purpose::EndOnDamage;
            Reason& reason = add(working);
            reason.working.clear();
            if (const std::string name = m_names.of(aboutUser ? working.user : working.target); !name.empty())
                reason.label = name + " · " + reason.label;
        }
    }

    schema::Path pathOfEnemy(int battler) const
    {
        return content::RecordId{content::Kind::Enemy, m_rules.fighters[m_names.fighter(battler)].record->key}.path();
    }

    const battle::AiDecision* decision() const
    {
        if (m_event.has(Event::Forced) || m_event.has(Event::Counter))
            return nullptr;
        const std::size_t since =
            m_rules.plansRounds ? 0 : lastEvent([this](const Event& event) {
                                          return event.type == EventType::OwnTurn && event.actor == m_event.actor;
                                      }).value_or(0);
        const auto fits = [&](const battle::AiDecision& each) {
            const auto drawn = std::find_if(each.rules.begin(), each.rules.end(),
                                            [](const battle::AiRuleTrace& rule) { return rule.drawn; });
            return each.battler == m_event.actor && each.event >= since && each.event <= m_index
                && (m_event.subject == none || (drawn != each.rules.end() && drawn->action == m_event.subject));
        };
        const auto found = std::find_if(m_trace.decisions.rbegin(), m_trace.decisions.rend(), fits);
        return found == m_trace.decisions.rend() ? nullptr : &*found;
    }

    void addChoice()
    {
        if (m_event.has(Event::Forced))
            m_reasons.push_back({.label = "Forced by a step"});
        if (const battle::AiDecision* chosen = decision())
            m_reasons = oddsReasons(m_rules, m_names, *chosen);
    }

    const battle::Battle& m_battle;
    const battle::Ruleset& m_rules;
    std::size_t m_index;
    const Event& m_event;
    Names m_names;
    battle::Trace m_trace;
    std::vector<Reason> m_reasons;
};

} // namespace

bool isExplained(const battle::Battle& battle, std::size_t index)
{
    const Event& event = battle.events()[index];
    switch (event.type) {
    case EventType::Damage:
    case EventType::Heal:
    case EventType::HitCancelled:
    case EventType::Action:
    case EventType::Paid:
    case EventType::LevelUp:
        return true;
    case EventType::Charge:
    case EventType::Moved:
    case EventType::Pass:
        return !battle.battler(event.actor).hero && event.reason == battle::Blocked::No && !event.isPush();
    case EventType::Cue:
        return battle::contains(battle.rules().cues[event.subject].isBattler, false);
    default:
        return !purposesBehind(event).empty();
    }
}

std::vector<Reason> explain(const playthrough::Playthrough& playthrough, std::size_t event)
{
    return Explainer(playthrough, event).reasons();
}

} // namespace bw::wording
