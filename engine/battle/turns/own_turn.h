#pragma once

// One battler's turn: its start, its choices and its end.

#include "engine/battle/model/engine.h"

namespace bw::battle {

void beginPlanning(Engine& engine, int battler);
void beginOwnTurn(Engine& engine, int battler, bool bonus);
// Uses a charged skill. If `isOwnTurn` is false, that happens between the battler's turns.
void releaseCharge(Engine& engine, int battler, bool isOwnTurn);
void finishCast(Engine& engine, int battler);

// Each of these runs one Task::Kind.
void planTurn(Engine& engine, int battler);
void openOwnTurn(Engine& engine, int battler);
void decideTurn(Engine& engine, int battler);
void continueAfterAction(Engine& engine, int battler, int action);
void endOwnTurn(Engine& engine, int battler);
void closeOwnTurn(Engine& engine, int battler);

// Carries out, or plans, a choice that is known to be legal.
void takeChoice(Engine& engine, const Choice& choice);

} // namespace bw::battle
