#pragma once

#include "engine/content/records/hero.h"

namespace bw::content {

enum class Aim { Random, First, Weakest, Best };

struct AiRule {
    Link<Kind::Skill> skill; // With no skill and no item, the plain attack.
    Link<Kind::Item> item;
    Aim aim = Aim::Random;
    Formula score;
    Formula filter;
    Condition condition;
    int priority = 0;
    Formula weight{"1"};
};

struct RotationEntry {
    Link<Kind::Skill> skill; // As in an AiRule.
    Link<Kind::Item> item;
    Aim aim = Aim::Random;
    Formula score;
    Formula filter;
    Condition condition;
};

struct Phase {
    std::string name = "Second phase";
    double threshold = 50;
    bool holdsOverkill = true;
    Steps steps;
    std::vector<AiRule> ai; // If empty, the enemy keeps the AI rules that it had.
    std::vector<RotationEntry> rotation; // Likewise.
    Traits traits;
    Link<Kind::Asset> sprite;
};

struct Drop {
    Link<Kind::Item> item;
    Link<Kind::Equipment> equipment;
    Formula chance{"100"};
};

struct Enemy : Fighter {
    static constexpr Kind kind = Kind::Enemy;

    std::vector<AiRule> ai;
    std::vector<RotationEntry> rotation;
    int keepsDistance = 0;
    std::vector<Phase> phases;
    int experience = 0;
    int money = 0;
    std::vector<Drop> drops;
    Link<Kind::Hero> recruit;
    Formula recruitChance{"100"};
};

// AI rules that play the heroes.
struct Bot : Record {
    static constexpr Kind kind = Kind::Bot;

    std::vector<AiRule> ai;
    double timing = 4.5;
};

schema::Type describe(const Enemy*);
schema::Type describe(const Bot*);

} // namespace bw::content
