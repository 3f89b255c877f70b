#pragma once

// Who is in the battle, and how battlers come and go.

#include "engine/battle/engine.h"

namespace bw::battle {

// A fresh battler with full pools, in no place yet.
int addBattler(Engine& engine, int fighter, Presence presence);
int battlerOf(const View& view, int fighter);
void addStartingStates(Engine& engine, int battler);
// Sets each pool to its start, once the starting states have had their say in its maximum.
void startPools(Engine& engine, int battler);

// On a field, stands the battler on this cell or the nearest free one; with none, on its own side. False if it is full.
bool placeOnField(Engine& engine, int battler, int cell);
// As that, and gives it a fresh place in the order.
bool takePlace(Engine& engine, int battler, int cell);

// Into the fight, from hiding or the reserve; perhaps in the place of a hero who has just left it.
bool bringIn(Engine& engine, int battler, int replaced = none);
void sendOut(Engine& engine, int battler, Presence to);
void summon(Engine& engine, int fighter, int summoner);
// Into the party's reserve.
void enlist(Engine& engine, int hero);

} // namespace bw::battle
