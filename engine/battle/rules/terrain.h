#pragma once

// Walking over a field, and its hazards.

#include "engine/battle/model/engine.h"

namespace bw::battle {

// Walks to the cell. It stops at each hazard on the way, and goes on after that hazard's steps if it still can.
void beginWalk(Engine& engine, int battler, int goal);
void continueWalk(Engine& engine, int battler);

// Pushes the steps of the cell's hazard, if it has any of that kind.
void setOffHazard(Engine& engine, int battler, int cell, int HazardDef::*steps);
// The first instruction of a hazard's steps. It returns at once unless the hazard affects the battler.
void applyEnterHazard(Engine& engine, const Instruction& instruction);

// The cells must be in order. Blocked ones are left out.
void layHazard(Engine& engine, std::vector<int> cells, LaidHazard laid);
void endHazardsOfTurn(Engine& engine);

} // namespace bw::battle
