#pragma once

// How a battle stands for the heroes, judged without knowing what any record is for.

#include "engine/battle/engine.h"

namespace bw::lab {

// Life and lives on both sides. Felling a lone, unhurt enemy is worth a little over 1, and winning far more.
double standing(const battle::View& view);

// States, buffs and extra turns, each worth about as many plain attacks as it should repay.
double edge(const battle::View& view);

// The share of the hero's pools, and of the party's items and money, that has gone between two moments.
double spending(const battle::View& before, const battle::View& after, int hero);

} // namespace bw::lab
