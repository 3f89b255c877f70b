#pragma once

#include "engine/battle/engine.h"

namespace bw::battle {

// Settles the outcome. The battle closes once the running steps have finished.
void decide(Engine& engine, content::Result result);
// Decides, if an ending holds.
void testEndings(Engine& engine);

// Stops the turns, and with them the clock, and queues the events on the battle's end.
void beginClosing(Engine& engine);
// Gives the spoils and reports the end. What lasts beyond it is in carry.h.
void finishBattle(Engine& engine);

} // namespace bw::battle
