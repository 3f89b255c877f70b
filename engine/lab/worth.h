#pragma once

// How a battle stands for the heroes, judged without knowing what any record is for.

#include "engine/battle/engine.h"

namespace bw::lab {

// Healing matters below this share of life, and more the lower it is.
inline constexpr double comfortableLife = 0.55;

// Life and lives on both sides. Felling a lone, unhurt enemy is worth a little over 1, and winning far more.
double standing(const battle::View& view);

// States, buffs and extra turns, each worth about as many plain attacks as it should repay.
double edge(const battle::View& view);

// The part of `edge` that lay on enemies who have since fallen. It has done its work: if it counted as lost, a
// poisoned enemy would be spared.
double edgeOnTheFelled(const battle::View& before, const battle::View& after);

// The part of `edge` that comes of turns which are only handed on: to one called from the reserve, or by a hero whose
// own turn was itself a gift. If those counted, heroes would hand a turn round for ever.
double turnsHandedOn(const battle::View& before, const battle::View& after, int hero);

// The share of the hero's pools, and of the party's items and money, that has gone between two moments.
double spending(const battle::View& before, const battle::View& after, int hero);

} // namespace bw::lab
