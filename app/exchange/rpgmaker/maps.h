#pragma once

#include "app/exchange/rpgmaker/game.h"

#include <map>
#include <set>

namespace bw::exchange::rpgmaker {

// How the first map or event that starts a troop's fight sets it up.
struct Encounter {
    std::optional<std::pair<std::string, std::string>> background; // The floor and the walls.
    Value music;
    bool canEscape = true;
    bool canLose = false;
};

// What the maps and the common events say about battles.
struct Maps {
    std::map<int, Encounter> encounters; // By troop.
    std::set<int> setVariables; // Those that some event gives a value.
    bool areComplete = false; // There are maps, all were read, and no script or plugin may set a variable.
    std::vector<std::string> faults; // Of the files that could not be read.
};

Maps readMaps(const Game& game);

} // namespace bw::exchange::rpgmaker
