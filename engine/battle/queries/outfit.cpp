#include "engine/battle/queries/outfit.h"

namespace bw::battle {

std::vector<std::string> equipmentOf(const View& view, int battler)
{
    if (!view.battler(battler).changeable)
        return view.fighter(battler).equipment;
    std::vector<std::string> keys;
    for (const Worn& worn : view.state.worn) {
        if (worn.battler == battler)
            keys.push_back(view.rules.equipment[worn.equipment]->key);
    }
    return keys;
}

int sparesOf(const View& view, int equipment)
{
    if (!view.state.spares.empty())
        return view.state.spares[equipment];
    const std::optional<Carried>& party = view.rules.setup.carried;
    const std::string& key = view.rules.equipment[equipment]->key;
    return party && party->spareEquipment.contains(key) ? party->spareEquipment.at(key) : 0;
}

double changeableStat(const View& view, int battler, int stat)
{
    const Battler& hero = view.battler(battler);
    const FighterDef& fighter = view.fighter(battler);
    double value = fighter.ownStats[stat];
    if (hero.heroClass != none && !view.rules.classes[hero.heroClass].curves[stat].empty()) {
        // A curve takes the place of the stat's default.
        const bool isOwn = fighter.record->stats.contains(view.rules.stats[stat]->key);
        value = (isOwn ? value : 0) + view.rules.classes[hero.heroClass].curves[stat][hero.level - 1];
    }
    for (const Worn& worn : view.state.worn) {
        if (worn.battler != battler)
            continue;
        for (const auto& [raised, amount] : view.rules.equipmentDefs[worn.equipment].stats)
            value += raised == stat ? amount : 0;
    }
    return value;
}

std::span<const double> experienceForLevels(const View& view, int battler)
{
    const Battler& hero = view.battler(battler);
    const FighterDef& fighter = view.fighter(battler);
    if (!hero.changeable || hero.heroClass == fighter.heroClass)
        return fighter.experienceForLevel;
    const std::span<const double> needed = view.rules.classes[hero.heroClass].experienceForLevel;
    const int top = static_cast<const content::Hero*>(fighter.record)->maxLevel;
    return top > 0 && top < std::ssize(needed) ? needed.first(top) : needed;
}

std::span<const LearningDef> classLearnings(const View& view, int battler)
{
    const Battler& hero = view.battler(battler);
    if (hero.changeable && hero.heroClass != none)
        return view.rules.classes[hero.heroClass].learnings;
    return view.fighter(battler).learnings;
}

} // namespace bw::battle
