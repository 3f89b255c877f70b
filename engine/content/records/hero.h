#pragma once

#include "engine/content/traits/trait.h"

namespace bw::content {

inline constexpr int highestLevel = 999;

// From `first` at level 1 to `last` at the class's top level.
struct BentCurve {
    double first = 10;
    double last = 100;
    double bend = 0;
};

struct TableCurve {
    std::vector<double> values; // One for each level from 1. The last also applies to all higher levels.
};

struct FormulaCurve {
    Formula formula{"10 + level * 2"};
};

struct Curve : std::variant<BentCurve, TableCurve, FormulaCurve> {
    using variant::variant;
};

struct Learning {
    int level = 1;
    Link<Kind::Skill> skill;
};

struct Class : Record {
    static constexpr Kind kind = Kind::Class;

    int maxLevel = 99;
    LinkMap<Kind::Stat, Curve> curves;
    Curve experience{FormulaCurve{{"10 * (level - 1) * level"}}}; // The total needed to be at a level.
    std::vector<Learning> learnings;
    Link<Kind::Menu> menu;
    Traits traits;
};

// What heroes and enemies share.
struct Fighter : Record {
    Link<Kind::Asset> sprite;
    Link<Kind::Asset> face;
    double scale = 100;
    bool mirrored = false; // As drawn, heroes face left and enemies face right.
    int level = 1;
    LinkMap<Kind::Stat, double> stats;
    Link<Kind::Skill> attack;
    Link<Kind::Sequence> attackSequence;
    Traits traits;
    std::vector<Link<Kind::State>> states;
    bool revivable = true;
};

struct Hero : Fighter {
    static constexpr Kind kind = Kind::Hero;

    Link<Kind::Class> heroClass;
    Link<Kind::Menu> menu;
    std::vector<Link<Kind::Skill>> skills;
    std::vector<Link<Kind::Equipment>> equipment;
    int maxLevel = 0; // 0 is its class's.
};

struct PartyMember {
    Link<Kind::Hero> hero;
    int level = 0; // 0 is the hero's own.
    std::vector<Link<Kind::Equipment>> equipment; // Each replaces what the hero wears in its slot.
    bool reserve = false;
    bool onlyListed = false; // It wears none of its own equipment.
};

struct Stock {
    int count = 1;
    Link<Kind::Item> item;
};

struct Party : Record {
    static constexpr Kind kind = Kind::Party;

    std::vector<PartyMember> members;
    std::vector<Stock> inventory;
    int money = 0;
};

schema::Type describe(const Class*);
schema::Type describe(const Hero*);
schema::Type describe(const Party*);

} // namespace bw::content
