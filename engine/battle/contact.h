#pragma once

#include "engine/battle/engine.h"

namespace bw::battle {

// Whether someone might counter a skill aimed at this battler, reflect it or cover it.
inline bool mayBeAnswered(const View& view, int battler)
{
    constexpr std::uint32_t answers = bit(TraitDef::Kind::Counter) | bit(TraitDef::Kind::Reflect);
    return (view.battler(battler).traitKinds & answers) != 0 || !view.state.census.covering.empty();
}

// Settles whether the running skill lands on this one of State::targets, and on whom: a counter in its place, a
// reflection, a cover, a miss, an evasion. A counter may push a call.
void rollContact(Engine& engine, int target);

} // namespace bw::battle
