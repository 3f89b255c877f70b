#include "app/cli/output/balance_json.h"

#include "app/cli/output/route_report.h"
#include "engine/lab/balance/balance_tables.h"

namespace bw::cli {
namespace {

using schema::Value;

template <class Items, class Describe>
Value jsonOfEach(const Items& items, Describe describe)
{
    Value::List list;
    list.reserve(items.size());
    for (const auto& item : items)
        list.emplace_back(describe(item));
    return list;
}

const char* verdictKey(lab::TargetStatus verdict)
{
    constexpr std::array keys{"no_target", "not_judged", "met", "missed", "error"};
    return keys[static_cast<std::size_t>(verdict)];
}

Value targetResultJson(const lab::TargetResult& targetResult)
{
    constexpr std::array keys{"win_rate", "turns_mean", "life_left"};
    const auto [low, high] = targetResult.summary.interval();
    Value json = Value::Object{{"verdict", verdictKey(targetResult.verdict())},
                               {"party", targetResult.partyName},
                               {"level", targetResult.partyLevel},
                               {"bot", targetResult.target.bot},
                               {"runs", targetResult.summary.runs}};
    Value bounds = Value::Object();
    Value::List missed;
    for (const lab::Measure measure : lab::measures) {
        const char* key = keys[static_cast<std::size_t>(measure)];
        const lab::MeasureResult reading = targetResult.reading(measure);
        // Rates go from 0 to 1 here, as in every command's JSON.
        const auto number = [measure](std::optional<double> value) {
            return value ? Value(*value / (measure == lab::Measure::Turns ? 1 : 100)) : Value();
        };
        json.set(key,
                 measure == lab::Measure::Wins && reading.value ? targetResult.summary.winRate()
                                                                : number(reading.value));
        if (reading.bounded())
            bounds.set(key, Value::Object{{"least", number(reading.least)}, {"most", number(reading.most)}});
        if (reading.missed() && targetResult.summary.runs > 0)
            missed.emplace_back(key);
    }
    json.set("win_rate_interval", Value::List{low, high});
    json.set("bounds", std::move(bounds));
    json.set("missed", std::move(missed));
    return json;
}

Value ladderJson(const lab::Ladder& ladder, Value (*rungJson)(const lab::Summary&))
{
    Value json;
    for (std::size_t rung = 0; rung < lab::ladderBots.size(); ++rung)
        json.set(bots::nameOf(lab::ladderBots[rung]), rungJson(ladder.rungs[rung]));
    const std::optional<lab::Difficulty> difficulty = ladder.difficulty();
    json.set("verdict", difficulty ? Value(wordsFor(*difficulty).key) : Value());
    return json;
}

Value exploitJson(const lab::Exploit& exploit)
{
    constexpr std::array kinds{"repeated_skill", "stun_lock", "endless_gain"};
    return Value::Object{{"kind", kinds[static_cast<std::size_t>(exploit.kind)]},
                         {"skill", exploit.skill},
                         {"win_rate", exploit.winRate},
                         {"message", exploit.finding}};
}

Value troopBalanceJson(const lab::TroopBalance& troop)
{
    const auto rate = [](const lab::Summary& cell) { return cell.runs == 0 ? Value() : Value(cell.winRate()); };
    Value json = Value::Object{{"key", troop.troop.path[1]},
                               {"name", troop.troop.name},
                               {"verdict", verdictKey(lab::worstOf(troop.targetResults).verdict())},
                               {"targets", jsonOfEach(troop.targetResults, targetResultJson)},
                               {"win_rate_by_level", jsonOfEach(troop.byLevel, rate)}};
    if (const std::string reason = lab::whyFewerBattles(troop); !reason.empty())
        json.set("fewer_battles", reason);
    if (troop.ladder) {
        json.set("ladder", ladderJson(*troop.ladder, summaryJson));
        json.set("exploits", jsonOfEach(troop.exploits, exploitJson));
    }
    return json;
}

Value actionBalanceJson(const lab::ActionBalance& action)
{
    return Value::Object{
        {"path", schema::dotted(action.action.path)},     {"name", action.action.name},
        {"side", action.byHeroes ? "heroes" : "enemies"}, {"uses", static_cast<double>(action.tally.uses)},
        {"uses_per_battle", action.usesPerBattle()},      {"damage_per_use", action.damagePerUse()},
        {"healing_per_use", action.healingPerUse()},      {"damage_share", action.damageShare}};
}

Value routeBalanceJson(const lab::RouteBalance& route)
{
    Value json = Value::Object{{"key", route.route.path[1]},
                               {"name", route.route.name},
                               {"runs", static_cast<double>(route.walks.runs)},
                               {"win_rate", route.walks.arrivalRate()},
                               {"fights", jsonOfEach(route.walks.fights, routeFightJson)}};
    if (route.ladder)
        json.set("ladder", ladderJson(*route.ladder, [](const lab::Summary& walks) -> Value {
                     return Value::Object{{"runs", walks.runs}, {"win_rate", walks.winRate()}};
                 }));
    return json;
}

Value idleJson(const lab::UnusedPart& idle)
{
    return Value::Object{{"path", schema::dotted(idle.what.path)}, {"name", idle.what.name}, {"remark", idle.remark}};
}

} // namespace

Value summaryJson(const lab::Summary& summary)
{
    return Value::Object{{"runs", summary.runs},
                         {"win_rate", summary.winRate()},
                         {"broken_off", summary.brokenOff},
                         {"turns_mean", summary.turnsMean},
                         {"life_left", summary.wins > 0 ? Value(summary.lifeLeft) : Value()}};
}

Value balanceJson(const lab::Balance& balance)
{
    const auto error = [](const schema::Problem& problem) {
        return Value::Object{{"path", schema::dotted(problem.path)}, {"message", problem.message}};
    };
    Value json = Value::Object{{"passed", balance.passes()},
                               {"met", balance.count(lab::TargetStatus::Met)},
                               {"missed", balance.count(lab::TargetStatus::Missed)},
                               {"not_judged", balance.count(lab::TargetStatus::NotJudged)},
                               {"cancelled", balance.cancelled},
                               {"battles", static_cast<double>(balance.battles)},
                               {"levels", jsonOfEach(balance.levels, [](int level) { return level; })},
                               {"troops", jsonOfEach(balance.troops, troopBalanceJson)},
                               {"routes", jsonOfEach(balance.routes, routeBalanceJson)},
                               {"skills", jsonOfEach(balance.actions, actionBalanceJson)},
                               {"unused_skills", jsonOfEach(balance.unusedActions, idleJson)},
                               {"unrun_events", jsonOfEach(balance.unrunEvents, idleJson)},
                               {"errors", jsonOfEach(balance.problems(), error)},
                               {"warnings", jsonOfEach(balance.warnings, error)}};
    if (balance.plan.deep)
        json.set("never_best", jsonOfEach(balance.neverBest, [](const lab::BestChoices::NeverBest& skill) {
                     return Value::Object{{"skill", skill.key}, {"name", skill.name}};
                 }));
    return json;
}

} // namespace bw::cli
