#pragma once

// How two battlers of an arena fare against each other, found by playing on copies of it.

#include "engine/battle/battle.h"
#include "engine/lab/trial.h"

namespace bw::lab {

inline constexpr int mostUsesCounted = 200;

// One action used over and over on a target that never answers. It always lands, with no luck and at no cost.
struct Blow {
    int action = battle::none;
    double damage = 0; // To life, by all the hits of the first use. Healing is negative.
    int uses = 0; // Until the target falls, through all its phases; 0 if it outlasts `mostUsesCounted`.
};

Blow measureBlow(const battle::Battle& arena, int user, int action, int target);
// The most damaging skill that a hero's menus or an enemy's AI rules hold, but for its plain attack. No action if
// there is none.
Blow strongestSkill(const battle::Battle& arena, int user, int target);

struct RolledUse {
    ExplainedHit firstHit;
    // What whole uses did to life over many rolls, as sizes. All are 0 if none did anything.
    double least = 0;
    double most = 0;
    double mostCritical = 0;
};

// A formula that gives no finite number is a failure.
tl::expected<RolledUse, schema::Problems> rollUse(const battle::Battle& arena, int user, int action, int target);

struct AiOdds {
    struct Share {
        // Why a rule is never followed.
        enum class Bar : std::uint8_t { None, Outranked, Condition, Unusable };

        int action = battle::none;
        double percent = 0;
        Bar bar = Bar::None;
    };

    std::vector<Share> rules; // In the order in which they are written.
    bool attacks = false; // It only uses its plain attack: it has no rules, or a state has taken it over.
    double passes = 0; // In percent.
    int phase = battle::none; // The one whose rules it follows.
};

inline constexpr int aiDraws = 2000;

// What the enemy chooses on that turn, which counts as its own and as the battle's, with that much life left.
// It is exact, but that a condition or a weight that rolls is averaged over `aiDraws` choices.
AiOdds aiOdds(const battle::Battle& arena, int enemy, int turn, double lifePercent);

double elementRate(const battle::Battle& arena, int battler, std::string_view elementKey);

struct Schooling {
    double gain = 0; // For one victory.
    int victories = 0; // To the next level; 0 if it never comes.
};

// For each hero in the arena's line, from victories over this enemy alone.
std::vector<Schooling> schooling(const battle::Battle& arena, int enemy);

} // namespace bw::lab
