#pragma once

#include "engine/content/fields/record.h"

namespace bw::content {

inline constexpr int longestRouteSide = 256;

// The letters of a route's rows.
enum class Tile : char { Floor = '.', Wall = '#', Start = 'S', Rest = 'R', Goal = 'G' };

// Cells are counted from 1.
struct Encounter {
    Link<Kind::Troop> troop;
    int column = 1;
    int row = 1;
};

struct ZoneTroop {
    Link<Kind::Troop> troop;
    int weight = 1;
};

// A rectangle in which each step may start a fight.
struct Zone {
    int column = 1;
    int row = 1;
    int width = 3;
    int height = 3;
    double chance = 10;
    std::vector<ZoneTroop> troops;
};

struct Route : Record {
    static constexpr Kind kind = Kind::Route;

    std::vector<std::string> tiles; // From the top, a letter a cell.
    std::vector<Encounter> encounters;
    std::vector<Zone> zones;
    Link<Kind::Party> party;
    int stepFrames = 12;
    bool hasPartyScreen = true;

    Color floorColor{"#6f9a5c"};
    Color wallColor{"#3a3550"};
    Link<Kind::Asset> floorImage;
    Link<Kind::Asset> wallImage;
    Link<Kind::Asset> startImage;
    Link<Kind::Asset> restImage;
    Link<Kind::Asset> goalImage;
    Link<Kind::Asset> music;
};

schema::Type describe(const Route*);

} // namespace bw::content
