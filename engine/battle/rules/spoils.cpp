#include "engine/battle/rules/spoils.h"

#include "engine/battle/queries/menus.h"
#include "engine/battle/queries/outfit.h"
#include "engine/battle/queries/trace.h"
#include "engine/battle/rules/inventory.h"
#include "engine/battle/rules/roster.h"
#include "engine/formula/portable_math.h"

namespace bw::battle {
namespace {

bool givesSpoils(const Battler& battler)
{
    return !battler.hero && battler.fallen && battler.fighting();
}

void winEquipment(Engine& engine, int equipment)
{
    engine.state.equipmentWon.push_back(equipment);
    engine.report({EventType::EquipmentWon, none, none, equipment});
}

// Visits each drop that the enemy leaves.
template <class Visit>
void rollDrops(Engine& engine, int enemy, Visit visit)
{
    for (const DropDef& drop : engine.fighter(enemy).drops) {
        if (roll(engine, {Purpose::Drop}, drop.chance, {.user = enemy}))
            visit(drop);
    }
}

// The hero who joins the party for this enemy's fall, or none.
int rollRecruit(Engine& engine, int enemy)
{
    const FighterDef& fighter = engine.fighter(enemy);
    const int hero = fighter.recruit == none ? none : battlerOf(engine, fighter.recruit);
    const bool joins = hero != none && !engine.battler(hero).inParty
        && roll(engine, {Purpose::Recruit}, fighter.recruitChance, {.user = enemy});
    return joins ? hero : none;
}

void giveDropsSetAside(Engine& engine)
{
    const Replaced& replaced = engine.state.replaced;
    for (const int item : replaced.items)
        changeStock(engine, item, 1);
    for (const int equipment : replaced.equipment)
        winEquipment(engine, equipment);
    for (const int hero : replaced.recruits) {
        if (!engine.battler(hero).inParty)
            addToParty(engine, hero);
    }
}

void gainExperience(Engine& engine, int index, double total)
{
    Hit value;
    value.numbers[Hit::Amount] = total;
    const double gain = formula::roundHalfUp(
        evaluateTraced(engine, {Purpose::Experience}, engine.rules.experience, {.user = index}, &value));
    if (gain <= 0)
        return;
    Battler& hero = engine.battler(index);
    hero.experience += gain;
    engine.report({EventType::Experience, none, index, none, gain, hero.experience});

    const std::span<const double> needed = experienceForLevels(engine, index);
    while (hero.level < std::ssize(needed) && hero.experience >= needed[hero.level]) {
        engine.report({EventType::LevelUp, none, index, none, 0, hero.level + 1.0});
        for (const LearningDef& learning : classLearnings(engine, index)) {
            if (learning.level == hero.level + 1 && hero.changeable)
                teach(engine, index, learning.action);
            else if (learning.level == hero.level + 1 && !hasLearnt(engine, index, learning.action))
                engine.report({EventType::Learnt, none, index, learning.action});
        }
        ++hero.level;
    }
}

} // namespace

void teach(Engine& engine, int battler, int action, std::uint16_t flags)
{
    if (hasLearnt(engine, battler, action))
        return;
    std::erase_if(engine.state.forgotten,
                  [=](const Learnt& skill) { return skill.battler == battler && skill.action == action; });
    engine.state.learnt.push_back({battler, action});
    engine.report({EventType::Learnt, none, battler, action, 0, 0, flags});
}

void setSpoilsAside(Engine& engine, int enemy)
{
    if (!givesSpoils(engine.battler(enemy)))
        return;
    Replaced& replaced = engine.state.replaced;
    ++replaced.fallen;
    replaced.experience += engine.fighter(enemy).enemy->experience;
    replaced.money += engine.fighter(enemy).enemy->money;
    rollDrops(engine, enemy, [&replaced](const DropDef& drop) {
        if (drop.item != none)
            replaced.items.push_back(drop.item);
        if (drop.equipment != none)
            replaced.equipment.push_back(drop.equipment);
    });
    if (const int hero = rollRecruit(engine, enemy); hero != none && !contains(replaced.recruits, hero))
        replaced.recruits.push_back(hero);
}

void giveSpoils(Engine& engine)
{
    double experience = engine.state.replaced.experience;
    double money = engine.state.replaced.money;
    giveDropsSetAside(engine);
    for (int index = 0; index < engine.battlerCount(); ++index) {
        if (!givesSpoils(engine.battler(index)))
            continue;
        experience += engine.fighter(index).enemy->experience;
        money += engine.fighter(index).enemy->money;
        rollDrops(engine, index, [&engine](const DropDef& drop) {
            if (drop.item != none)
                changeStock(engine, drop.item, 1);
            if (drop.equipment != none)
                winEquipment(engine, drop.equipment);
        });
        if (const int hero = rollRecruit(engine, index); hero != none)
            addToParty(engine, hero);
    }
    changeMoney(engine, money);
    for (int index = 0; index < engine.battlerCount(); ++index) {
        const Battler& hero = engine.battler(index);
        const bool waits = hero.presence == Presence::Reserve && engine.rules.options->reserveGainsExperience;
        if (hero.hero && (hero.alive() || (waits && !hero.fallen)))
            gainExperience(engine, index, experience);
    }
}

} // namespace bw::battle
