#pragma once

#include "engine/battle/compile/compiler.h"

namespace bw::battle {

// The heroes' side as a setup has it.
struct Lineup {
    std::vector<bool> reserve; // For each of the party's heroes, who are the first of Compiler::heroes.
    std::vector<std::pair<int, int>> stock; // Items and their counts.
    double money = 0;
};

Lineup reachParty(Compiler& compiler);

// Fills in Ruleset::opening, once everything is compiled.
void buildOpening(Compiler& compiler, const Lineup& lineup);

} // namespace bw::battle
