#pragma once

#include "engine/content/steps/step.h"

namespace bw::content {

enum class HitKind { Physical, Magical, Certain, Direct };

enum class BetweenFights { IfItRestores, Always, Never };

struct PoolCost {
    Formula amount{"5"};
    Link<Kind::Pool> pool;
    Selector payer{Group::User}; // Each selected battler pays the whole amount.
};

struct ItemCost {
    Formula amount{"1"};
    Link<Kind::Item> item;
};

struct MoneyCost {
    Formula amount{"10"};
};

struct Cost : std::variant<PoolCost, ItemCost, MoneyCost> {
    using variant::variant;
};

// What skills and items share.
struct Usable : RecordWithIcon {
    Template description;
    bool descriptionHasCodes = false;
    std::string message;
    Selector targets{Group::Foes, Pick::Chosen};
    std::vector<Cost> costs;
    Steps steps;
    Link<Kind::Sequence> sequence;

    HitKind hitKind = HitKind::Physical;
    Link<Kind::Element> element;
    bool usesAttackTraits = false; // Takes the user's attack element and attack states.
    bool addsAttackStates = true;
    double accuracy = 100;
    double variance = 0;
    bool canCrit = false;

    int charge = 0;
    int cooldown = 0;
    int turnCost = 1;
    double priority = 0;
    Condition usableWhen;
    std::string unusableReason;

    int reach = 0; // In cells; 0 is the whole field.
    int area = 0;
    bool needsSight = false;
    BetweenFights betweenFights = BetweenFights::IfItRestores;
};

struct Skill : Usable {
    static constexpr Kind kind = Kind::Skill;
};

struct Item : Usable {
    static constexpr Kind kind = Kind::Item;

    Item()
    {
        targets.group = Group::Allies;
        hitKind = HitKind::Certain;
    }

    bool consumed = true;
    bool usable = true; // Off for loot and ingredients, which the inventory does not list.
};

schema::Type describe(const Cost*);
schema::Type describe(const Skill*);
schema::Type describe(const Item*);

} // namespace bw::content
