#include "engine/lab/balance.h"

#include "engine/battle/engine.h"
#include "engine/lab/usage_ledger.h"

#include <cmath>

namespace bw::lab {
namespace {

constexpr int mostLevelColumns = 10;
// A cell of the heat map stops after its first battles if they all end the same way.
constexpr int firstCellRuns = 30;
constexpr int cellRuns = 120;
// What a walk counts for in the progress, until its battles are known.
constexpr int battlesPerWalk = 100;

int walksOf(const BalancePlan& plan)
{
    return plan.troops.empty() ? std::max(1, plan.runs / 20) : 0;
}

int topLevelOf(const content::Content& content)
{
    int top = 1;
    for (const content::RecordPtr& record : content.records(content::Kind::Class))
        top = std::max(top, static_cast<const content::Class&>(*record).maxLevel);
    return top;
}

// Around the levels that the troops are fought at; or up to the top, if a troop with no target is far beyond its party.
std::vector<int> levelColumns(const content::Content& content, const std::vector<TroopBalance>& troops)
{
    int low = content::highestLevel;
    int high = 1;
    for (const TroopBalance& troop : troops) {
        const Standing& standing = troop.standings.front();
        if (standing.summary.runs == 0)
            continue;
        const bool outOfItsDepth = standing.position < 0 && standing.summary.wins == 0;
        low = std::min(low, standing.partyLevel - 2);
        high = std::max({high, standing.partyLevel + 2, outOfItsDepth ? topLevelOf(content) : 1});
    }
    if (low > high)
        return {};
    const int spareColumns = std::max(0, mostLevelColumns - (high - low + 1));
    low = std::max(1, low - (spareColumns + 1) / 2);
    high = std::min(std::max(high, low + mostLevelColumns - 1), content::highestLevel);
    // A level matters less the higher it is, so the steps grow.
    std::vector<int> levels{low};
    while (levels.back() < high) {
        const double stepsLeft = mostLevelColumns - static_cast<double>(levels.size());
        const double next = levels.back() * std::pow(static_cast<double>(high) / levels.back(), 1 / stepsLeft);
        levels.push_back(std::max(levels.back() + 1, static_cast<int>(std::lround(next))));
    }
    return levels;
}

void playTargets(const content::Content& content, Balance& balance, Effort& effort)
{
    UsageLedger ledger;
    for (TroopBalance& troop : balance.troops) {
        for (Standing& standing : troop.standings) {
            std::optional<Contest> contest = prepare(content, troop.troop.path[1], standing);
            if (!contest) {
                effort.expected -= balance.plan.runs;
                continue;
            }
            Survey survey(std::move(*contest), balance.plan.seed, Survey::Keeps::Usage);
            if (!survey.extendTo(balance.plan.runs, effort))
                return;
            standing.summary = survey.summary();
            standing.problems = survey.faults();
            ledger.add(survey);
        }
    }
    const bool wholeProject = balance.plan.troops.empty();
    balance.actions = ledger.actions();
    balance.unusedActions = ledger.unusedActions(content, wholeProject);
    balance.unrunEvents = ledger.unrunEvents(content, wholeProject);
}

Summary playCell(const content::Content& content, const TroopBalance& troop, int level, const BalancePlan& plan,
                 Effort& effort)
{
    Standing standing{troop.standings.front().target};
    standing.target.level = level;
    std::optional<Contest> contest = prepare(content, troop.troop.path[1], standing);
    if (!contest)
        return {};
    Survey survey(std::move(*contest), plan.seed);
    survey.extendHereTo(std::min(plan.runs, firstCellRuns), effort);
    if (const Summary first = survey.summary(); first.wins > 0 && first.wins < first.runs)
        survey.extendHereTo(std::min(plan.runs, cellRuns), effort);
    return survey.summary();
}

void playLevels(const content::Content& content, Balance& balance, Effort& effort)
{
    const int columns = static_cast<int>(balance.levels.size());
    for (TroopBalance& troop : balance.troops)
        troop.byLevel.resize(columns);
    inParallel(columns * static_cast<int>(balance.troops.size()), effort, [&](int cell) {
        TroopBalance& troop = balance.troops[cell / columns];
        const Summary summary = playCell(content, troop, balance.levels[cell % columns], balance.plan, effort);
        troop.byLevel[cell % columns] = summary;
        effort.expected += summary.runs - firstCellRuns;
    });
}

RouteBalance walkRoute(const content::Content& content, const content::Record& record, const BalancePlan& plan,
                       Effort& effort)
{
    RouteBalance result{{content::RecordId{content::Kind::Route, record.key}.path(), record.title()}};
    const auto course = route::prepare(content, {.route = record.key});
    result.walks.faults = course ? route::troopErrors(**course) : course.error();
    if (!result.walks.faults.empty())
        return result;
    for (const battle::PoolDef& pool : (*course)->camp->pools) {
        if (pool.record->lasts)
            result.poolNames.push_back(pool.record->title());
    }
    RoutePlan walks{.seed = plan.seed, .runs = walksOf(plan), .threads = effort.threads};
    walks.progress = [&effort, start = effort.done.load()](std::int64_t begun) {
        effort.done = start + begun * battlesPerWalk;
        return !effort.cancelled;
    };
    result.walks = simulateRoute(*course, walks);
    return result;
}

} // namespace

int Balance::count(Verdict verdict) const
{
    int found = 0;
    for (const TroopBalance& troop : troops) {
        for (const Standing& standing : troop.standings)
            found += standing.verdict() == verdict ? 1 : 0;
    }
    return found;
}

schema::Problems Balance::problems() const
{
    schema::Problems all;
    const auto gather = [&all](const schema::Problems& some) {
        for (const schema::Problem& problem : some) {
            if (!battle::contains(all, problem))
                all.push_back(problem);
        }
    };
    for (const TroopBalance& troop : troops) {
        for (const Standing& standing : troop.standings)
            gather(standing.problems);
    }
    for (const RouteBalance& route : routes)
        gather(route.walks.faults);
    return all;
}

std::optional<Balance> weighProject(const content::Content& content, const BalancePlan& plan, Effort& effort)
{
    Balance balance{plan};
    for (const content::RecordPtr& troop : content.records(content::Kind::Troop)) {
        if (!plan.troops.empty() && !battle::contains(plan.troops, troop->key))
            continue;
        balance.troops.push_back({{content::RecordId{content::Kind::Troop, troop->key}.path(), troop->title()},
                                  standingsToPlay(content, troop->key)});
        effort.expected += std::ssize(balance.troops.back().standings) * plan.runs + mostLevelColumns * firstCellRuns;
    }
    const content::Records& routes = content.records(content::Kind::Route);
    effort.expected += std::ssize(routes) * walksOf(plan) * battlesPerWalk;
    playTargets(content, balance, effort);
    balance.levels = plan.levels.empty() ? levelColumns(content, balance.troops) : plan.levels;
    effort.expected += (std::ssize(balance.levels) - mostLevelColumns) * std::ssize(balance.troops) * firstCellRuns;
    playLevels(content, balance, effort);
    balance.battles = effort.done;
    for (std::size_t index = 0; index < routes.size() && walksOf(plan) > 0 && !effort.cancelled; ++index) {
        balance.routes.push_back(walkRoute(content, *routes[index], plan, effort));
        balance.battles += balance.routes.back().walks.battles;
    }
    return effort.cancelled ? std::nullopt : std::optional(std::move(balance));
}

} // namespace bw::lab
