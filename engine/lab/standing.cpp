#include "engine/lab/standing.h"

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

bool Reading::missed() const
{
    // Life is kept in single precision, and a fight that always leaves 70% must meet a bound of 70.
    constexpr double slack = 1e-4;
    return value ? (least && *value < *least - slack) || (most && *value > *most + slack) : least.has_value();
}

std::string Reading::valueText() const
{
    if (!value)
        return "–";
    for (int decimals = measure == Measure::Turns ? 1 : 0;; ++decimals) {
        const double scale = std::pow(10, decimals);
        const Reading shown{measure, std::round(*value * scale) / scale, least, most};
        // One loss in a thousand is not "100%".
        const bool feignsCertainty =
            measure == Measure::Wins && *shown.value != *value && (*shown.value == 0 || *shown.value == 100);
        if ((shown.missed() == missed() && !feignsCertainty) || decimals == 4)
            return fmt::format("{:.{}f}{}", *shown.value, decimals, unitOf(measure));
    }
}

std::string Reading::boundsText() const
{
    if (least && most)
        return fmt::format("{}–{}{}", schema::numberText(*least), schema::numberText(*most), unitOf(measure));
    if (!bounded())
        return {};
    return fmt::format("at {} {}{}", least ? "least" : "most", schema::numberText(least ? *least : *most),
                       unitOf(measure));
}

std::string Reading::sentence() const
{
    const std::string measured = !value ? "No victory, so no life is left"
        : measure == Measure::Wins      ? "Wins " + valueText()
        : measure == Measure::Turns     ? "Takes " + valueText() + " turns"
                                        : "Leaves " + valueText() + " life";
    return bounded() ? fmt::format("{}; the target is {}.", measured, boundsText()) : measured + ".";
}

Reading read(Measure measure, const Summary& summary, const content::BalanceTarget& target)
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

Verdict Standing::verdict() const
{
    if (!problems.empty())
        return Verdict::Broken;
    if (position < 0)
        return Verdict::NoTarget;
    const auto misses = [this](Measure measure) { return reading(measure).missed(); };
    return std::any_of(measures.begin(), measures.end(), misses) ? Verdict::Missed : Verdict::Met;
}

std::vector<Standing> standingsToPlay(const content::Content& content, const std::string& troop)
{
    std::vector<Standing> standings;
    if (const content::RecordPtr record = content::resolved(content, {content::Kind::Troop, troop})) {
        for (const content::BalanceTarget& target : static_cast<const content::Troop&>(*record).targets)
            standings.push_back({target, static_cast<int>(standings.size())});
    }
    if (standings.empty())
        standings.emplace_back();
    return standings;
}

std::optional<Contest> prepare(const content::Content& content, const std::string& troop, Standing& standing)
{
    auto contest = prepare(content, setupFor(troop, standing.target), standing.target.bot);
    if (!contest) {
        standing.problems = std::move(contest.error());
        for (schema::Problem& problem : standing.problems) {
            if (problem.path.empty() && standing.position >= 0)
                problem.path = {"troops", troop, "targets", std::to_string(standing.position)};
        }
        return std::nullopt;
    }
    standing.partyName = contest->partyName();
    standing.botName = contest->botName();
    standing.partyLevel = contest->partyLevel();
    return std::move(*contest);
}

const Standing& worstOf(const std::vector<Standing>& standings)
{
    return *std::max_element(standings.begin(), standings.end(), [](const Standing& left, const Standing& right) {
        return left.verdict() < right.verdict();
    });
}

} // namespace bw::lab
