#pragma once

// How two battlers of an arena fare against each other, found by playing on copies of it.

#include "engine/battle/battle.h"
#include "engine/lab/analysis/explain_hit.h"

namespace bw::lab {

inline constexpr int maxUsesCounted = 200;

// One action used over and over on a target that never fights back. It always lands, with no randomness and no cost.
struct RepeatedAttack {
    int action = battle::none;
    double damage = 0; // The damage to life from all the hits of the first use. Healing is negative.
    int uses = 0; // How many uses fell the target, through all its phases; 0 if more than `maxUsesCounted`.
};

RepeatedAttack measureRepeatedAttack(const battle::Battle& arena, int user, int action, int target);
// The most damaging skill in a hero's menus or an enemy's AI rules, other than its plain attack. `action` is none if
// there is none.
RepeatedAttack strongestSkill(const battle::Battle& arena, int user, int target);

struct RolledUse {
    ExplainedHit firstHit;
    // The range of one use's total effect on life, over many rolls, without its sign. All are 0 if no use did anything.
    double least = 0;
    double most = 0;
    double mostCritical = 0;
};

// A formula that gives no finite number is a failure.
tl::expected<RolledUse, schema::Problems> rollUse(const battle::Battle& arena, int user, int action, int target);

struct AiOdds {
    struct Share {
        // Why a rule is never followed.
        enum class Bar : std::uint8_t { None, Outranked, Condition, Unusable, NotItsTurn };

        int action = battle::none;
        double percent = 0;
        Bar bar = Bar::None;
        const battle::AiRuleDef* rule = nullptr;
        battle::Refusal refusal; // For Unusable.
    };

    std::vector<Share> rules; // In the order in which they are written, and then the rotation.
    bool attacks = false; // It only uses its plain attack: it has no rules, or a state has taken it over.
    double passes = 0; // In percent.
    int phase = battle::none; // The phase whose AI rules it follows.
};

inline constexpr int aiDraws = 2000;

// The odds of each of the enemy's AI rules on that turn (its own and the battle's), with that much life left. They are
// exact, except that a random condition or weight is averaged over `aiDraws` choices. A rotation is taken to
// have moved on by one entry in each turn.
AiOdds aiOdds(const battle::Battle& arena, int enemy, int turn, double lifePercent);

double elementRate(const battle::Battle& arena, int battler, std::string_view elementKey);

struct ExperienceGain {
    double gain = 0; // For one victory.
    int victories = 0; // Victories needed for the next level; 0 if it is never reached.
};

// For each hero in the arena's line, from victories over this enemy alone.
std::vector<ExperienceGain> experienceGains(const battle::Battle& arena, int enemy);

} // namespace bw::lab
