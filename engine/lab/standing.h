#pragma once

// How a fight stands against one of its troop's targets.

#include "engine/lab/survey.h"

namespace bw::lab {

// The editor and `balance` judge a target on the same battles, so that they never disagree.
inline constexpr int targetRuns = 1000;
inline constexpr std::uint64_t targetSeed = 1;

enum class Measure { Wins, Turns, Life };
inline constexpr std::array measures{Measure::Wins, Measure::Turns, Measure::Life};

// One measure against its bounds. Rates are in percent.
struct Reading {
    Measure measure = Measure::Wins;
    std::optional<double> value; // Life has none without a victory.
    std::optional<double> least;
    std::optional<double> most;

    bool bounded() const { return least || most; }
    bool missed() const;
    // "58%", "14.2", or "–". A miss gets the digits that it takes to show it.
    std::string valueText() const;
    // "65–80%", "at most 6", or blank.
    std::string boundsText() const;
    // "Wins 58%; the target is 65–80%."
    std::string sentence() const;
};

Reading read(Measure measure, const Summary& summary, const content::BalanceTarget& target);

enum class Verdict { NoTarget, Met, Missed, Broken }; // The later is the worse.

struct Standing {
    content::BalanceTarget target; // For a troop with none, the defaults: its test party, and no bounds.
    int position = -1; // Among the troop's targets.
    std::string partyName;
    std::string botName;
    int partyLevel = 1;
    Summary summary;
    schema::Problems problems; // The errors that kept it from being played, or the faults that its battles had.

    Reading reading(Measure measure) const { return read(measure, summary, target); }
    Verdict verdict() const;
};

// One for each of the troop's targets, or one with no target. None has been played yet.
std::vector<Standing> standingsToPlay(const content::Content& content, const std::string& troop);
// Compiles the standing's fight, and fills in its names or its errors.
std::optional<Contest> prepare(const content::Content& content, const std::string& troop, Standing& standing);

// The first of those with the worst verdict.
const Standing& worstOf(const std::vector<Standing>& standings);

} // namespace bw::lab
