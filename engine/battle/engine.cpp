#include "engine/battle/engine.h"

#include "engine/formula/portable_math.h"

namespace bw::battle {

void Engine::keep(Event event) const
{
    event.turn = state.turn;
    event.frame = state.frame;
    journal->events.push_back(event);
}

int wholeBetween(double number, int least, int most)
{
    return static_cast<int>(std::clamp<double>(formula::roundHalfUp(number), least, most));
}

} // namespace bw::battle
