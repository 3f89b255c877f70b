#pragma once

#include "engine/battle/engine.h"

namespace bw::battle {

double runProgram(const View& view, int program, const Scope& scope, const Hit* hit);

// Always finite: a formula that gives anything else is reported once, and counts as 0.
// Without a `hit`, the formula reads the one that its scope names.
inline double evaluate(const View& view, const Expression& expression, const Scope& scope, const Hit* hit = nullptr)
{
    if (expression.program == none)
        return expression.constant;
    if (expression.userStat != none && scope.user != none)
        return view.row(scope.user)[expression.userStat];
    return runProgram(view, expression.program, scope, hit);
}

// The names that the formula reads, with their values.
std::vector<std::pair<std::string, double>> inputsOf(const View& view, int program, const Scope& scope, const Hit* hit);

void reportFault(const View& view, schema::Problem fault);

} // namespace bw::battle
