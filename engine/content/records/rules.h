#pragma once

#include "engine/content/records/turn_systems.h"
#include "engine/content/traits/trait.h"

namespace bw::content {

enum class RoundOrder { Speed, List, Side };
enum class Commands { BeforeRound, AtEachPlace };
enum class MenuTime { Wait, Active };
enum class BothFall { Defeat, Victory };
enum class Applies { Damage, Healing, Both };

struct DamageStage {
    std::string name = "Stage";
    Formula formula{"value"};
    Applies applies = Applies::Damage;
};

struct Rules : Record {
    static constexpr Kind kind = Kind::Rules;

    TurnSystem turns = TurnSystem::Rounds;
    RoundOrder order = RoundOrder::Speed;
    Commands commands = Commands::BeforeRound;
    Formula speed{"10"};
    Formula turnOrder; // Blank is the speed plus the skill's priority.
    MenuTime menuTime = MenuTime::Wait;
    Formula fill{"100"};
    Formula gaugeStart{"0"};
    int fullGauge = 10000;
    double battleSpeed = 100;
    int framesPerTurn = 100;
    Formula castTime; // In percent of a gauge.

    Link<Kind::Pool> life;
    Link<Kind::Skill> attack;
    Link<Kind::Skill> guard;
    Link<Kind::Menu> menu;

    Formula hitChance{"accuracy"};
    Formula evadeChance{"0"};
    Formula criticalChance{"0"};
    std::vector<DamageStage> stages;
    Traits traits;
    Formula targetWeight{"1"};
    double buffPercent = 25;
    int buffLimit = 2;
    Formula moveRange{"3"};

    Formula escapeChance{"50 + 10 * escapeTries"};
    Formula experience{"value"};
    bool eventsBeforeEnding = true;
    BothFall bothFall = BothFall::Defeat;
    int maxTurns = 1000;

    bool countsAtRoundEnd = false;
    bool ownTurnUpkeep = false;
    int priorityWindow = 1;
    bool aimsLate = false;
    bool evenConfusion = false;
    bool finishesActions = false;
    bool keepsPlans = false;
    bool missesAllies = false;
    bool timedPresses = true;
    PressResult fixedPress = PressResult::Good;
    bool turnFollowsEnemies = false;
    bool stunStopsGauge = false;
    bool eventsAfterCommands = false;
    bool eventsBeforeUpkeep = false;
    bool triggersHold = false;
    bool forcedActionsAreTurns = false;
    bool forcedActionsPauseDurations = false;
    bool confusionHitsOne = false;
    bool interceptsAllies = false;
    int lineSize = 0;
    bool reserveGainsExperience = false;
};

schema::Type describe(const TurnSystem*);
schema::Type describe(const Rules*);

} // namespace bw::content
