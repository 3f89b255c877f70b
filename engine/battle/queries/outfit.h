#pragma once

// A hero's class and equipment, as they are at this moment.

#include "engine/battle/model/engine.h"

namespace bw::battle {

// Null if it has none.
inline const content::Class* classOf(const Ruleset& rules, const Battler& battler)
{
    return battler.heroClass == none ? nullptr : rules.classes[battler.heroClass].record;
}

std::vector<std::string> equipmentOf(const View& view, int battler);
int sparesOf(const View& view, int equipment);

double changeableStat(const View& view, int battler, int stat);

// With its class, equipment and growth, but before traits and buffs.
inline double baseStat(const View& view, int battler, int stat)
{
    const double own =
        view.battler(battler).changeable ? changeableStat(view, battler, stat) : view.fighter(battler).stats[stat];
    return own + view.row(battler)[view.rules.row.growth + stat];
}

// The total that each level needs, from 1 to the last that the battler can reach. Empty without a class.
std::span<const double> experienceForLevels(const View& view, int battler);
// What its class teaches by level.
std::span<const LearningDef> classLearnings(const View& view, int battler);

} // namespace bw::battle
