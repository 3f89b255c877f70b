#pragma once

// A forecast of one fight, beside the same fight as it was before an edit.

#include "engine/lab/survey.h"

namespace bw::lab {

// A contest, and its battles so far from `targetSeed`.
struct Sample {
    Contest contest; // It has no rules until something has compiled.
    std::vector<Run> runs;
};

// On the seeds that both have played, so that luck cancels out as far as it can.
struct Shift {
    int runs = 0;
    double winRate = 0;
    double turns = 0;
};

// Battles that ended in `turns` or in one of the next `width - 1` turns.
struct TurnBin {
    int turns = 0;
    int width = 1;
    int wins = 0;
    int others = 0;
};

struct Outlook {
    Sample now;
    Sample before;

    // Takes up the edited fight. False if it plays as the present one does, whose battles are then kept.
    // With `keepsBefore`, as in the middle of a drag, the comparison stays with the fight that it was with.
    bool turnTo(Contest contest, bool keepsBefore);
    // Plays a few more battles. False once there are enough, or if the effort is cancelled.
    bool refine(Effort& effort);
    std::optional<Shift> shift() const;
};

// Neighbouring bins of equal width. The first and the last also take the few battles that lie far out.
std::vector<TurnBin> spreadOfTurns(std::span<const Run> runs, int mostBins);

} // namespace bw::lab
