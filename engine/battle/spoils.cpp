#include "engine/battle/spoils.h"

#include "engine/battle/offers.h"
#include "engine/battle/purse.h"
#include "engine/battle/roster.h"
#include "engine/battle/trace.h"
#include "engine/formula/portable_math.h"

namespace bw::battle {
namespace {

void rollDrops(Engine& engine, int enemy)
{
    const FighterDef& fighter = engine.fighter(enemy);
    for (const DropDef& drop : fighter.drops) {
        if (!roll(engine, {Purpose::Drop}, drop.chance, {.user = enemy}))
            continue;
        if (drop.item != none)
            changeStock(engine, drop.item, 1);
        if (drop.equipment != none) {
            engine.state.equipmentWon.push_back(drop.equipment);
            engine.report({EventType::EquipmentWon, none, none, drop.equipment});
        }
    }
    if (fighter.recruit == none)
        return;
    const int hero = battlerOf(engine, fighter.recruit);
    if (!engine.battler(hero).inParty && roll(engine, {Purpose::Recruit}, fighter.recruitChance, {.user = enemy}))
        enlist(engine, hero);
}

void gainExperience(Engine& engine, int index, double total)
{
    Hit value;
    value.numbers[Hit::Amount] = total;
    const double gain =
        formula::roundHalfUp(workOut(engine, {Purpose::Experience}, engine.rules.experience, {.user = index}, &value));
    if (gain <= 0)
        return;
    Battler& hero = engine.battler(index);
    hero.experience += gain;
    engine.report({EventType::Experience, none, index, none, gain, hero.experience});

    const FighterDef& fighter = engine.fighter(index);
    while (hero.level < static_cast<int>(fighter.experienceForLevel.size())
           && hero.experience >= fighter.experienceForLevel[hero.level]) {
        engine.report({EventType::LevelUp, none, index, none, 0, hero.level + 1.0});
        for (const LearningDef& learning : fighter.learnings) {
            if (learning.level == hero.level + 1 && !hasLearnt(engine, index, learning.action))
                engine.report({EventType::Learnt, none, index, learning.action});
        }
        ++hero.level;
    }
}

} // namespace

void giveSpoils(Engine& engine)
{
    double experience = 0;
    double money = 0;
    for (int index = 0; index < engine.battlerCount(); ++index) {
        const Battler& battler = engine.battler(index);
        if (battler.hero || !battler.fallen || !battler.fighting())
            continue;
        experience += engine.fighter(index).enemy->experience;
        money += engine.fighter(index).enemy->money;
        rollDrops(engine, index);
    }
    changeMoney(engine, money);
    for (int index = 0; index < engine.battlerCount(); ++index) {
        if (engine.battler(index).hero && engine.battler(index).alive())
            gainExperience(engine, index, experience);
    }
}

} // namespace bw::battle
