#pragma once

// Pools, and the falls and revivals that follow from the life pool.

#include "engine/battle/engine.h"

namespace bw::battle {

// Whether effects can touch it: not fallen, and in the fight or its reserve.
inline bool isAffectable(const Battler& battler)
{
    return !battler.fallen && (battler.fighting() || battler.presence == Presence::Reserve);
}

// Rounds the value, holds it in range and above a phase's threshold, and stores it. Returns what was stored.
double storePool(Engine& engine, int battler, int pool, double value);

// Stores it, reports any change, and settles.
void changePool(Engine& engine, int battler, int pool, double value, std::uint16_t flags = 0);

// A battler with no life left falls, once its about-to-fall reactions have had their chance.
void settleLife(Engine& engine, int battler, int cause = none);
void applyFall(Engine& engine, const Instruction& instruction);

void revive(Engine& engine, int battler, double life);
void regenerate(Engine& engine, int battler);

// The life at or below which a phase starts.
double phaseLine(const View& view, int battler, const PhaseDef& phase);

} // namespace bw::battle
