#include "engine/lab/usage_ledger.h"

#include "engine/schema/walk.h"

#include <fmt/format.h>

#include <algorithm>

namespace bw::lab {
namespace {

void addCallsIn(const battle::Reached& holder, std::vector<std::pair<schema::Path, content::RecordId>>& calls)
{
    const content::KindInfo& kind = content::info(holder.kind);
    const schema::Path record = content::RecordId{holder.kind, holder.record->key}.path();
    schema::walk(kind.type(), kind.encode(*holder.record), [&](const schema::Path& path, const schema::Site& site) {
        if (!site.type->nests || !site.applies)
            return;
        const schema::Value& step = *site.value;
        if (step[schema::tagKey].text() == "link_event")
            calls.push_back({schema::joined(record, path), {content::Kind::SharedEvent, step["event"].text()}});
        else if (step[schema::tagKey].text() == "link")
            calls.push_back({schema::joined(record, path), {content::Kind::Skill, step["skill"].text()}});
    });
}

} // namespace

void UsageLedger::add(const Survey& survey)
{
    const battle::Ruleset& rules = *survey.contest().rules;
    const Usage& usage = survey.usage();
    for (std::size_t action = 0; action < rules.actions.size(); ++action) {
        const battle::ActionDef& def = rules.actions[action];
        const content::RecordId id{def.isItem ? content::Kind::Item : content::Kind::Skill, def.record->key};
        for (const bool heroes : {true, false}) {
            const ActionTally& tally = (heroes ? usage.byHeroes : usage.byEnemies)[action];
            ActionBalance& entry = m_actions[id][heroes ? 0 : 1];
            entry.action = {id.path(), def.record->title()};
            entry.byHeroes = heroes;
            entry.tally += tally;
            entry.battles += tally.uses > 0 ? static_cast<std::int64_t>(survey.runs().size()) : 0;
        }
    }
    for (std::size_t event = 0; event < rules.events.size(); ++event) {
        const battle::EventDef& def = rules.events[event];
        const auto [place, isNew] = m_eventPlaces.emplace(def.path, m_events.size());
        if (isNew) {
            const bool shared = def.path.front() != content::info(content::Kind::Troop).key;
            const std::string unnamed = shared ? def.path[1] : fmt::format("Event {}", event + 1);
            m_events.push_back({{{def.path, def.name.empty() ? unnamed : std::string(def.name)},
                                 shared ? "Shared event" : rules.troop->title()}});
        }
        m_events[place->second].runs += usage.eventRuns[event];
    }
    for (const battle::Reached& each : rules.reached) {
        if (m_reached.insert({each.kind, each.record->key}).second)
            addCallsIn(each, m_calls);
    }
}

bool UsageLedger::mayHaveRun(const schema::Path& step, const std::set<content::RecordId>& performed) const
{
    const content::RecordId holder = content::recordOf(step).value();
    const auto ran = [this](const schema::Path& event) {
        const auto place = m_eventPlaces.find(event);
        return place != m_eventPlaces.end() && m_events[place->second].runs > 0;
    };
    if (holder.kind == content::Kind::SharedEvent)
        return performed.contains(holder) || ran(holder.path());
    if (holder.kind == content::Kind::Troop && step[2] == "events")
        return ran({step.begin(), step.begin() + 4});
    const auto action = m_actions.find(holder);
    return action == m_actions.end() || performed.contains(holder)
        || action->second[0].tally.uses + action->second[1].tally.uses > 0;
}

std::set<content::RecordId> UsageLedger::performedByOthers() const
{
    std::set<content::RecordId> performed;
    for (bool grows = true; grows;) {
        grows = false;
        for (const auto& [step, callee] : m_calls)
            grows = (mayHaveRun(step, performed) && performed.insert(callee).second) || grows;
    }
    return performed;
}

std::vector<ActionBalance> UsageLedger::actions() const
{
    std::vector<ActionBalance> used;
    std::array<double, 2> damage{};
    for (const auto& [id, sides] : m_actions) {
        for (std::size_t side = 0; side < sides.size(); ++side) {
            damage[side] += sides[side].tally.damage;
            if (sides[side].tally.uses > 0)
                used.push_back(sides[side]);
        }
    }
    for (ActionBalance& action : used)
        action.damageShare = action.tally.damage / std::max(1.0, damage[action.byHeroes ? 0 : 1]);
    std::stable_sort(used.begin(), used.end(), [](const ActionBalance& left, const ActionBalance& right) {
        return std::tie(left.byHeroes, left.tally.damage, left.tally.uses)
            > std::tie(right.byHeroes, right.tally.damage, right.tally.uses);
    });
    return used;
}

std::vector<Idle> UsageLedger::unusedActions(const content::Content& content, bool wholeProject) const
{
    std::vector<Idle> neverChosen;
    std::vector<Idle> outOfReach;
    for (const content::Kind kind : {content::Kind::Skill, content::Kind::Item}) {
        for (const content::RecordPtr& record : content.records(kind)) {
            const content::RecordId id{kind, record->key};
            const auto entry = m_actions.find(id);
            if (entry == m_actions.end() && wholeProject)
                outOfReach.push_back({{id.path(), record->title()}, "In no fight"});
            else if (entry != m_actions.end() && entry->second[0].tally.uses + entry->second[1].tally.uses == 0)
                neverChosen.push_back({{id.path(), record->title()}, "Never chosen"});
        }
    }
    neverChosen.insert(neverChosen.end(), outOfReach.begin(), outOfReach.end());
    return neverChosen;
}

std::vector<Idle> UsageLedger::unrunEvents(const content::Content& content, bool wholeProject) const
{
    const std::set<content::RecordId> performed = performedByOthers();
    std::vector<Idle> unrun;
    for (const auto& [event, runs] : m_events) {
        if (runs == 0 && !performed.contains(content::recordOf(event.what.path).value()))
            unrun.push_back(event);
    }
    for (const content::RecordPtr& record : content.records(content::Kind::SharedEvent)) {
        const content::RecordId id{content::Kind::SharedEvent, record->key};
        if (m_eventPlaces.contains(id.path()) || performed.contains(id))
            continue;
        if (m_reached.contains(id))
            unrun.push_back({{id.path(), record->title()}, "Shared event, never called"});
        else if (wholeProject)
            unrun.push_back({{id.path(), record->title()}, "Shared event, in no fight"});
    }
    return unrun;
}

} // namespace bw::lab
