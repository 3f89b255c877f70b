#include "engine/lab/balance/target_result.h"

#include "engine/content/references.h"
#include "engine/schema/json.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace bw::lab {
namespace {

std::optional<double> boundIf(bool binds, double bound)
{
    return binds ? std::optional(bound) : std::nullopt;
}

const char* unitOf(Measure measure)
{
    return measure == Measure::Turns ? "" : "%";
}

} // namespace

int playToJudge(BattleSeries& series, std::optional<int> runs, parallel::Progress& progress)
{
    const bool isExpert = series.simulationSetup().bot == bots::Bot::Expert;
    const int wanted = isExpert ? std::min(runs.value_or(expertRuns), expertRuns) : runs.value_or(targetRuns);
    series.extendTo(runs || isExpert ? wanted
                                     : series.affordableRuns(wanted, workForOneFight, progress.threads, progress),
                    progress);
    return wanted;
}

bool MeasureResult::missed() const
{
    // Life is kept in single precision, and a fight that always leaves 70% must meet a bound of 70.
    constexpr double slack = 1e-4;
    return value ? (least && *value < *least - slack) || (most && *value > *most + slack) : least.has_value();
}

std::string MeasureResult::valueText() const
{
    if (!value)
        return "–";
    for (int decimals = measure == Measure::Turns ? 1 : 0;; ++decimals) {
        const double scale = std::pow(10, decimals);
        const MeasureResult shown{measure, std::round(*value * scale) / scale, least, most};
        // One loss in a thousand is not "100%".
        const bool roundsToCertainty =
            measure == Measure::Wins && *shown.value != *value && (*shown.value == 0 || *shown.value == 100);
        if ((shown.missed() == missed() && !roundsToCertainty) || decimals == 4)
            return fmt::format("{:.{}f}{}", *shown.value, decimals, unitOf(measure));
    }
}

std::string MeasureResult::boundsText() const
{
    if (least && most)
        return fmt::format("{}–{}{}", schema::numberText(*least), schema::numberText(*most), unitOf(measure));
    if (!bounded())
        return {};
    return fmt::format("at {} {}{}", least ? "least" : "most", schema::numberText(least ? *least : *most),
                       unitOf(measure));
}

std::string MeasureResult::sentence() const
{
    const std::string measured = !value ? "No victory, so no life is left"
        : measure == Measure::Wins      ? "Wins " + valueText()
        : measure == Measure::Turns     ? "Takes " + valueText() + " turns"
                                        : "Leaves " + valueText() + " life";
    return bounded() ? fmt::format("{}; the goal is {}.", measured, boundsText()) : measured + ".";
}

MeasureResult read(Measure measure, const Summary& summary, const content::BalanceTarget& target)
{
    if (measure == Measure::Wins)
        return {measure, boundIf(summary.runs > 0, 100.0 * summary.wins / std::max(1, summary.runs)),
                boundIf(target.leastWins > 0, target.leastWins), boundIf(target.mostWins < 100, target.mostWins)};
    if (measure == Measure::Turns)
        return {measure, boundIf(summary.runs > 0, summary.turnsMean),
                boundIf(target.leastTurns > 0, target.leastTurns), boundIf(target.mostTurns > 0, target.mostTurns)};
    return {measure, boundIf(summary.wins > 0, 100 * summary.lifeLeft), boundIf(target.leastLife > 0, target.leastLife),
            boundIf(target.mostLife < 100, target.mostLife)};
}

TargetStatus TargetResult::verdict() const
{
    if (!problems.empty())
        return TargetStatus::Broken;
    if (position < 0)
        return TargetStatus::NoTarget;
    if (summary.runs == 0)
        return TargetStatus::NotJudged;
    const auto misses = [this](Measure measure) { return reading(measure).missed(); };
    return std::any_of(measures.begin(), measures.end(), misses) ? TargetStatus::Missed : TargetStatus::Met;
}

std::vector<TargetResult> unplayedTargets(const content::Content& content, const std::string& troop)
{
    std::vector<TargetResult> targetResults;
    if (const content::RecordPtr record = content::resolved(content, {content::Kind::Troop, troop})) {
        for (const content::BalanceTarget& target : static_cast<const content::Troop&>(*record).targets)
            targetResults.push_back({target, static_cast<int>(targetResults.size())});
    }
    if (targetResults.empty())
        targetResults.emplace_back();
    return targetResults;
}

std::optional<SimulationSetup> prepare(const content::Content& content, const std::string& troop, TargetResult& result)
{
    auto simulationSetup = prepare(content, setupFor(troop, result.target), result.target.bot);
    if (!simulationSetup) {
        result.problems = std::move(simulationSetup.error());
        for (schema::Problem& problem : result.problems) {
            if (problem.path.empty() && result.position >= 0)
                problem.path = {"troops", troop, "targets", std::to_string(result.position)};
        }
        return std::nullopt;
    }
    result.isForExpert = simulationSetup->bot == bots::Bot::Expert;
    result.partyName = simulationSetup->partyName();
    result.botName = simulationSetup->botName();
    result.partyLevel = simulationSetup->partyLevel();
    return std::move(*simulationSetup);
}

const TargetResult& worstOf(const std::vector<TargetResult>& targetResults)
{
    return *std::max_element(
        targetResults.begin(), targetResults.end(),
        [](const TargetResult& left, const TargetResult& right) { return left.verdict() < right.verdict(); });
}

} // namespace bw::lab
