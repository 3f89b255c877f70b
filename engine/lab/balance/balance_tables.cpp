#include "engine/lab/balance/balance_tables.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace bw::lab {
namespace {

using Tone = ReportCell::Tone;

std::string percentText(double share)
{
    return fmt::format("{:.0f}%", 100 * share);
}

ReportCell verdictCell(TargetStatus verdict)
{
    switch (verdict) {
    case TargetStatus::Met:
        return {"Met", {}, Tone::Good};
    case TargetStatus::Missed:
        return {"Missed", {}, Tone::Bad};
    case TargetStatus::Broken:
        return {"Has errors", {}, Tone::Bad};
    case TargetStatus::NotJudged:
        return {"Not judged", {}, Tone::Dim};
    default:
        return {"No goal", {}, Tone::Dim};
    }
}

ReportTable targetTable(const Balance& balance)
{
    ReportTable table{"targets",
                      "Troops against their goals",
                      balance.troops.empty() ? "The project has no troops. Add one, and it is played here."
                                             : "Turns are the average. Life is what the party has left, on average, "
                                               "after a victory. Each goal follows its figure.",
                      {"Troop", "Verdict", "Party", "Wins", "Turns", "Life left"},
                      3};
    for (const TroopBalance& troop : balance.troops) {
        for (const TargetResult& result : troop.targetResults) {
            ReportRow row{troop.troop.path / "targets",
                          {{troop.troop.name, result.summary.brokenOff > 0 ? "Its script may break it off" : ""},
                           verdictCell(result.verdict()),
                           {result.partyName, result.botName}}};
            for (const Measure measure : measures) {
                const MeasureResult reading = result.reading(measure);
                row.cells.push_back({reading.valueText(), reading.boundsText(),
                                     reading.missed() && result.summary.runs > 0 ? Tone::Bad : Tone::Plain});
            }
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

ReportTable levelTable(const Balance& balance)
{
    ReportTable table{"levels",
                      "Win rate by party level",
                      "With the party and bot of each troop's first goal, but sensible in place of the expert. The "
                      "party's own level is marked.",
                      {"Troop"}};
    for (const int level : balance.levels)
        table.headings.push_back(std::to_string(level));
    for (const TroopBalance& troop : balance.troops) {
        ReportRow row{troop.troop.path, {{troop.troop.name}}};
        const auto nearest = std::min_element(balance.levels.begin(), balance.levels.end(), [&](int left, int right) {
            const int own = troop.targetResults.front().partyLevel;
            return std::abs(left - own) < std::abs(right - own);
        });
        for (const Summary& cell : troop.byLevel) {
            const bool own = &cell - troop.byLevel.data() == nearest - balance.levels.begin();
            row.cells.push_back(
                cell.runs == 0
                    ? ReportCell{"–", {}, Tone::Dim}
                    : ReportCell{.text = percentText(cell.winRate()), .heat = cell.winRate(), .marked = own});
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

ReportTable ladderTable(const Balance& balance)
{
    ReportTable table{"ladder",
                      "The ladder",
                      "Wins for a first attempt, for careful play, and for someone who has learnt the fight.",
                      {"Troop", "Verdict", "Novice", "Sensible", "Expert"},
                      2};
    const auto addRow = [&table](const Named& what, const char* remark, const std::optional<Ladder>& ladder) {
        if (!ladder)
            return;
        const std::optional<Difficulty> difficulty = ladder->difficulty();
        ReportRow row{what.path, {{what.name, remark}, {difficulty ? wordsFor(*difficulty).name : "–"}}};
        for (const Summary& rung : ladder->rungs)
            row.cells.push_back({.text = read(Measure::Wins, rung, {}).valueText(), .heat = rung.winRate()});
        table.rows.push_back(std::move(row));
    };
    for (const TroopBalance& troop : balance.troops)
        addRow(troop.troop, "", troop.ladder);
    for (const RouteBalance& route : balance.routes)
        addRow(route.route, "the whole route", route.ladder);
    return table;
}

ReportTable exploitTable(const Balance& balance)
{
    constexpr std::array kinds{"Repeated skill", "Stun lock", "Endless gain"};
    ReportTable table{
        "exploits", "Exploits", "Ways in which one skill breaks a fight.", {"Troop", "Skill", "Exploit"}, 3};
    for (const TroopBalance& troop : balance.troops) {
        for (const Exploit& exploit : troop.exploits)
            table.rows.push_back({content::RecordId{content::Kind::Skill, exploit.skill}.path(),
                                  {{troop.troop.name},
                                   {exploit.skillName},
                                   {kinds[static_cast<std::size_t>(exploit.kind)], exploit.finding, Tone::Bad}},
                                  &exploit.example});
    }
    if (table.rows.empty())
        table.note = "None was found.";
    return table;
}

ReportTable neverBestTable(const Balance& balance)
{
    ReportTable table{"never-best",
                      "Skills that are never the best choice",
                      balance.neverBest.empty() ? "Every skill on offer was the best choice at some moment."
                                                : "The expert could have used these, and found something better.",
                      {"Skill", "First on offer against"},
                      2};
    for (const BestChoices::NeverBest& skill : balance.neverBest) {
        const auto troop = std::ranges::find(balance.troops, skill.example.setup.troop,
                                             [](const TroopBalance& each) { return each.troop.path[1]; });
        table.rows.push_back({content::RecordId{content::Kind::Skill, skill.key}.path(),
                              {{skill.name}, {troop->troop.name, {}, Tone::Dim}},
                              &skill.example});
    }
    return table;
}

ReportTable noteTable(const Balance& balance)
{
    ReportTable table{"notes", "Fights that need a closer look", "", {"Troop", "Why"}, 2};
    for (const TroopBalance& troop : balance.troops) {
        if (const std::string reason = whyFewerBattles(troop); !reason.empty())
            table.rows.push_back({troop.troop.path, {{troop.troop.name}, {"Fewer battles", reason}}});
        for (const schema::Problem& warning : balance.warnings) {
            if (schema::startsWith(warning.path, troop.troop.path))
                table.rows.push_back({warning.path, {{troop.troop.name}, {"Warning", warning.message, Tone::Bad}}});
        }
    }
    return table;
}

ReportTable actionTable(const Balance& balance, bool byHeroes)
{
    ReportTable table{byHeroes ? "hero-skills" : "enemy-skills",
                      byHeroes ? "The heroes' skills and items" : "The enemies' skills",
                      "Uses count over the fights in which it was ever used. Damage and healing are of life, over "
                      "all its targets.",
                      {"Skill", "Uses a battle", "Damage a use", "Healing a use", "Damage share"}};
    const auto amount = [](double each) {
        return each > 0 ? ReportCell{fmt::format("{:.{}f}", each, each < 10 ? 1 : 0)} : ReportCell{"–", {}, Tone::Dim};
    };
    for (const ActionBalance& action : balance.actions) {
        if (action.byHeroes != byHeroes)
            continue;
        const double uses = action.usesPerBattle();
        table.rows.push_back({action.action.path,
                              {{action.action.name},
                               {uses < 0.005 ? "<0.01" : fmt::format("{:.2f}", uses)},
                               amount(action.damagePerUse()),
                               amount(action.healingPerUse()),
                               {.text = percentText(action.damageShare), .bar = action.damageShare}}});
    }
    if (table.rows.empty())
        table.note = "None was used.";
    return table;
}

ReportRow routeRow(const RouteBalance& route, const RouteFight& fight)
{
    ReportRow row{content::RecordId{content::Kind::Troop, fight.troop}.path(),
                  {{fight.name, fight.zone == battle::none ? "" : "by chance"},
                   {percentText(route.walks.perRun(fight.reached))}}};
    if (fight.fought > 0)
        row.cells.push_back({percentText(fight.winRate())});
    if (fight.fought > fight.ended) {
        for (const auto& [pool, share] : fight.after.pools)
            row.cells.push_back({.text = percentText(share), .heat = share});
        double items = 0;
        for (const auto& [item, count] : fight.after.items)
            items += count;
        row.cells.push_back({fmt::format("{:.1f}", items)});
        row.cells.push_back({fmt::format("{:.1f}", fight.after.level)});
    }
    return row;
}

ReportTable routeTable(const RouteBalance& route)
{
    const RouteSimulation& walks = route.walks;
    ReportTable table{"route-" + route.route.path[1],
                      fmt::format("What “{}” leaves the party with", route.route.name),
                      walks.runs == 0
                          ? "It cannot be walked: " + walks.faults.front().message
                          : fmt::format("{} of {} walks by the sensible bot reach the goal tile. Pools, items and "
                                        "levels are what the party walks on with, on average.",
                                        walks.arrived, walks.runs),
                      {"Fight", "Reached", "Wins"}};
    table.headings.insert(table.headings.end(), route.poolNames.begin(), route.poolNames.end());
    table.headings.insert(table.headings.end(), {"Items", "Level"});
    for (const RouteFight& fight : walks.fights)
        table.rows.emplace_back(routeRow(route, fight)).cells.resize(table.headings.size(), {"–", {}, Tone::Dim});
    return table;
}

ReportTable idleTable(ReportTable table, const std::vector<UnusedPart>& idle)
{
    table.wordColumns = 2;
    for (const UnusedPart& each : idle)
        table.rows.push_back({each.what.path, {{each.what.name}, {each.remark, {}, Tone::Dim}}});
    return table;
}

} // namespace

std::string groupedNumber(std::int64_t number)
{
    return fmt::format("{}", fmt::group_digits(number));
}

std::string whyFewerBattles(const TroopBalance& troop)
{
    for (const TargetResult& result : troop.targetResults) {
        if (const Summary& summary = result.summary; summary.runs > 0 && summary.runs < result.runsWanted)
            return fmt::format("It got {} of {}, because one takes long to play: {} actions in {:.0f} turns.",
                               summary.runs, groupedNumber(result.runsWanted),
                               groupedNumber(summary.actions / summary.runs), summary.turnsMean);
    }
    return troop.hasThinLevels ? "Some party levels got fewer, because a battle at them takes long to play." : "";
}

std::string headlineOf(const Balance& balance)
{
    const int met = balance.count(TargetStatus::Met);
    const int judged = met + balance.count(TargetStatus::Missed);
    const int broken = balance.count(TargetStatus::Broken);
    std::string headline = fmt::format("{} of {} goals {} met.", met, judged, met == 1 ? "is" : "are");
    const int unjudged = balance.count(TargetStatus::NotJudged);
    if (judged == 0 && unjudged > 0)
        headline = "No goal is judged.";
    else if (judged == 0)
        headline = broken == 0 ? "No troop has a goal yet." : "No goal could be judged.";
    else if (judged == 1)
        headline = met == 1 ? "The one goal is met." : "The one goal is missed.";
    else if (met == judged)
        headline = fmt::format("All {} goals are met.", met);
    if (balance.cancelled)
        headline = "Cancelled before the end. " + headline;
    else if (unjudged > 0)
        headline += fmt::format(" The expert's {} not judged without a deep run.",
                                unjudged == 1 ? "one is" : fmt::format("{} are", unjudged));
    if (broken > 0)
        headline += fmt::format(" {} {} errors.", broken, broken == 1 ? "fight has" : "fights have");
    for (const RouteBalance& route : balance.routes) {
        if (!route.walks.faults.empty())
            return headline + " A route has errors.";
    }
    return headline;
}

std::string methodOf(const Balance& balance)
{
    const int runs = balance.plan.runs.value_or(targetRuns);
    return fmt::format(
        "{} battles in all: {} for each goal{}, from seed {}.", groupedNumber(balance.battles), groupedNumber(runs),
        balance.plan.deep ? fmt::format(" and {} for the expert", std::min(runs, expertRuns)) : "", balance.plan.seed);
}

std::vector<ReportTable> tablesOf(const Balance& balance)
{
    std::vector<ReportTable> tables{targetTable(balance)};
    if (balance.battles == 0)
        return tables;
    if (ReportTable notes = noteTable(balance); !notes.rows.empty())
        tables.push_back(std::move(notes));
    // What a deep run adds comes first, since that is what it was made for.
    if (balance.plan.deep && !balance.cancelled)
        tables.insert(tables.begin(), neverBestTable(balance));
    if (ReportTable ladder = ladderTable(balance); !ladder.rows.empty())
        tables.insert(tables.begin(), {std::move(ladder), exploitTable(balance)});
    if (!balance.levels.empty())
        tables.push_back(levelTable(balance));
    for (const RouteBalance& route : balance.routes)
        tables.push_back(routeTable(route));
    tables.push_back(actionTable(balance, true));
    tables.push_back(actionTable(balance, false));
    if (balance.cancelled)
        return tables;
    tables.push_back(idleTable({"unused",
                                "Skills and items never used",
                                balance.unusedActions.empty()
                                    ? "Every one was used."
                                    : "One that is never chosen may be too weak, too dear, or not yet learnt.",
                                {"Skill", "Why"}},
                               balance.unusedActions));
    tables.push_back(idleTable({"unrun",
                                "Events never run",
                                balance.unrunEvents.empty() ? "None: every event ran in some battle."
                                                            : "Their trigger and condition held in no battle.",
                                {"Event", "Of"}},
                               balance.unrunEvents));
    return tables;
}

} // namespace bw::lab
