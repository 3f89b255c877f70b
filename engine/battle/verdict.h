#pragma once

// Conditions, with what each clause found.

#include "engine/battle/evaluate.h"

#include <optional>
#include <span>

namespace bw::battle {

struct Finding {
    bool holds = false;
    Worked amount; // What the clause compares with, or its whole formula.
    // A count, a turn, a variable, a stock or a roll; for a clause about a group, each member's pool or stacks.
    std::vector<std::pair<int, double>> found;
};

struct Verdict {
    bool holds = false;
    std::vector<Finding> clauses;
};

// It draws the luck that `holds` would, and no more.
Verdict judge(const View& view, const ConditionDef& condition, const Scope& scope);

} // namespace bw::battle
