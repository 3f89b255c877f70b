#include "engine/battle/engine.h"

namespace bw::battle {

void Engine::keep(Event event) const
{
    event.turn = state.turn;
    event.frame = state.frame;
    journal->events.push_back(event);
}

void Engine::recount(int index) const
{
    const Battler& counted = battler(index);
    Census& census = state.census;
    census.heroes.put(index, counted.hero);
    census.fighting.put(index, counted.fighting());
    census.fallen.put(index, counted.fallen);
    census.obstacles.put(index, counted.obstacle);
    census.takingTurns.put(index, counted.takesTurns());
    state.demandCheck();
}

} // namespace bw::battle
