#pragma once

#include "engine/content/records/rules.h"

#include <optional>

namespace bw::battle {

// What a party takes from one battle to the next. Everything is named by key, since each battle has its own indexes.
struct Carried {
    struct Hero {
        std::string key;
        int level = 1;
        double experience = 0;
        bool reserve = false;
        std::vector<std::string> equipment;
        std::vector<std::string> learnt;
        std::vector<std::string> states;
        std::map<std::string, double> pools;
        std::map<std::string, double> growth;
        // By state key. A state that is left out has one stack, its whole duration, and its holder as its source.
        std::map<std::string, int> stacks;
        std::map<std::string, int> durations;
        std::map<std::string, std::string> sources;
        std::string heroClass; // Blank is its own.
        std::vector<std::string> forgotten;

        bool operator==(const Hero&) const = default;
    };

    std::vector<Hero> heroes;
    std::map<std::string, int> items;
    std::map<std::string, int> spareEquipment;
    double money = 0;
    std::map<std::string, double>
        variables; // A timer holds its frames left, and a battler variable its hero's position in `heroes`, from 1.
    std::vector<std::string> runningTimers;

    bool operator==(const Carried&) const = default;
};

// Which battle to fight. A key may also be a record's imported number, as in "#4".
struct Setup {
    std::string troop; // Blank is the project's first.
    std::string party; // Blank is the troop's test party, else the project's first.
    std::vector<std::string> heroes; // In place of the party's members.
    int level = 0; // For every hero; 0 keeps their own.
    std::optional<content::TurnSystem> turns;
    bool events = true;
    int maxTurns = 0; // 0 keeps the rules' own.
    std::string bot; // The key of a Bot record whose rules should be compiled in, or blank.
    std::optional<Carried> carried; // In place of the party.
    // States and variables to compile in even if nothing leads to them, so that tweaks can name them. Unknown keys are
    // ignored.
    std::vector<std::string> states;
    std::vector<std::string> variables;

    bool operator==(const Setup&) const = default;
};

} // namespace bw::battle
