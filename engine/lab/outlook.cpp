#include "engine/lab/outlook.h"

#include "engine/lab/standing.h"

#include <algorithm>

namespace bw::lab {
namespace {

// Enough to know the win rate within a point; or, of battles that hardly end, a few seconds' worth.
bool isEnough(const Summary& summary)
{
    return summary.runs >= 10000 || (summary.runs >= targetRuns && summary.margin() <= 0.01)
        || (summary.runs >= 100 && summary.actions >= 3000000);
}

// Each step is shown, and drawing takes a core from the battles, so short ones go to the thousand in one step.
int nextStep(const Sample& sample)
{
    constexpr int shortBattleActions = 100;
    const Summary summary = summarise(sample.runs);
    if (summary.runs < 250)
        return summary.runs == 0 ? 50 : 200;
    return summary.runs == 250 && summary.actions <= 250 * shortBattleActions ? targetRuns - 250 : 250;
}

bool extendSample(Sample& sample, int most, Effort& effort)
{
    const int had = static_cast<int>(sample.runs.size());
    Survey survey(sample.contest, targetSeed + had);
    if (!survey.extendTo(std::min(nextStep(sample), most - had), effort))
        return false;
    sample.runs.insert(sample.runs.end(), survey.runs().begin(), survey.runs().end());
    return true;
}

} // namespace

bool Outlook::turnTo(Contest contest, bool keepsBefore)
{
    Sample next{std::move(contest)};
    if (next.contest.playsAs(now.contest)) {
        now.contest = std::move(next.contest);
        return false;
    }
    if (next.contest.playsAs(before.contest))
        next.runs = before.runs;
    if (!keepsBefore)
        before = std::move(now);
    now = std::move(next);
    return true;
}

bool Outlook::refine(Effort& effort)
{
    const Summary summary = summarise(now.runs);
    const bool beforeLags = before.contest.rules && std::ssize(before.runs) < summary.runs;
    // The first thousand of the fight as it is now come before anything else.
    if (beforeLags && (summary.runs >= targetRuns || isEnough(summary)) && !isEnough(summarise(before.runs)))
        return extendSample(before, summary.runs, effort);
    return !isEnough(summary) && extendSample(now, std::numeric_limits<int>::max(), effort);
}

std::optional<Shift> Outlook::shift() const
{
    const std::size_t shared = std::min(now.runs.size(), before.runs.size());
    if (shared == 0)
        return std::nullopt;
    const Summary is = summarise(std::span(now.runs).first(shared));
    const Summary was = summarise(std::span(before.runs).first(shared));
    return Shift{is.runs, is.winRate() - was.winRate(), is.turnsMean - was.turnsMean};
}

std::vector<TurnBin> spreadOfTurns(std::span<const Run> runs, int mostBins)
{
    if (runs.empty())
        return {};
    std::vector<int> turns(runs.size());
    std::transform(runs.begin(), runs.end(), turns.begin(), [](const Run& run) { return run.turns; });
    std::sort(turns.begin(), turns.end());
    const std::size_t farOut = turns.size() / 500;
    const int low = turns[farOut];
    const int span = turns[turns.size() - 1 - farOut] - low + 1;
    const int width = (span + mostBins - 1) / mostBins;
    std::vector<TurnBin> bins;
    for (int first = low; first < low + span; first += width)
        bins.push_back({first, width});
    for (const Run& run : runs) {
        TurnBin& bin = bins[std::clamp(run.turns - low, 0, span - 1) / width];
        ++(run.won() ? bin.wins : bin.others);
    }
    return bins;
}

} // namespace bw::lab
