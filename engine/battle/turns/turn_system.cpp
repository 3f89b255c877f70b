#include "engine/battle/turns/turn_system.h"

#include "engine/battle/clock.h"

namespace bw::battle {

bool isSurprised(const View& view, const Battler& battler)
{
    return view.rules.troop->opening == (battler.hero ? content::Opening::Ambush : content::Opening::PreEmptive);
}

Beat startWholeTurn(Engine& engine)
{
    ++engine.state.turn;
    passTime(engine, engine.rules.options->framesPerTurn);
    return {Beat::Kind::TurnStart};
}

} // namespace bw::battle
