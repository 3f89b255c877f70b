#pragma once

#include "app/exchange/rpgmaker/game.h"

#include <set>

namespace bw::exchange::rpgmaker {

// What a game's battles use. Stats and traits that only some games need are made for those games alone.
struct Survey {
    explicit Survey(const Game& game);

    std::set<int> splitParams; // Read as paramBase or paramPlus.
    std::set<int> neededWeaponTypes;
    std::set<int> attackSkills{1};
    std::set<int> changingSkillTypes; // A hero may gain or lose these.
    std::set<int> lastActionData; // What events read of the last action, by its number in Control Variables.
    bool readsIds = false; // Whether a formula or an event reads an actor's or an enemy's id.
    bool ratesNoElement = false;
    bool changesClass = false;
    bool changesEquipment = false;
    bool weaponsComeAndGo = false; // A hero who has a weapon may fight without one, or the other way round.
};

} // namespace bw::exchange::rpgmaker
