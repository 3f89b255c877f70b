#pragma once

#include "engine/content/steps/condition.h"

namespace bw::content {

struct Step;
using Steps = std::vector<Step>;

enum class Operation { Set, Add, Subtract, Multiply, Divide };
enum class Result { Victory, Defeat, StoryLoss, Escape, Abort };

struct WaitStep {
    static constexpr bool isCue = true;

    Formula frames{"30"};
};

struct LinkStep {
    Link<Kind::Skill> skill;
};

struct CallStep {
    Link<Kind::SharedEvent> event;
    bool afterwards = false;
};

struct EndStep { };

struct IfStep {
    Condition condition;
    Steps then;
    Steps otherwise;
};

struct RepeatStep {
    Formula times{"2"}; // Blank repeats until a break.
    Steps steps;
};

struct ForEachStep {
    Selector who;
    Steps steps;
};

struct BreakStep { };

struct SetVariableStep {
    Link<Kind::Variable> variable;
    Operation operation = Operation::Set;
    Formula value{"1"};
    Selector who{Group::User, Pick::All, LifeStatus::Either}; // Whose variable, if each battler has its own.
};

struct SetSwitchStep {
    Link<Kind::Variable> variable;
    OnOff to = OnOff::On;
    Selector who{Group::User, Pick::All, LifeStatus::Either};
};

struct StartTimerStep {
    Link<Kind::Variable> timer;
    Formula seconds{"60"}; // Blank resumes it.
};

struct StopTimerStep {
    Link<Kind::Variable> timer;
};

struct EndBattleStep {
    Result result = Result::Abort;
};

struct SignalStep {
    static constexpr bool isCue = true;

    std::string name = "signal";
    Formula value{"0"};
};

struct Answer {
    std::string label = "Yes";
    Steps steps;
    Translations translations;
};

struct ChoiceStep {
    static constexpr bool isCue = true;

    Template text;
    std::vector<Answer> answers;
    Translations translations;
};

struct AskNumberStep {
    static constexpr bool isCue = true;

    Template text;
    Link<Kind::Variable> variable;
    Formula least{"0"};
    Formula most{"9"};
    Translations translations;
};

// Each is the answer of that number.
enum class PressResult { Miss, Good, Perfect };

struct TimedPressStep {
    static constexpr bool isCue = true;

    int goodRate = 125;
    int perfectRate = 150;
    int missRate = 100;
    int lead = 40;
    int window = 14;
    int perfectWindow = 5;
    Steps perfect;
    Steps good;
    Steps miss;
};

schema::Type describe(const PressResult*);
schema::Type describe(const TimedPressStep*);
schema::Type describe(const Result*);
schema::Type describe(const WaitStep*);
schema::Type describe(const LinkStep*);
schema::Type describe(const CallStep*);
schema::Type describe(const EndStep*);
schema::Type describe(const IfStep*);
schema::Type describe(const RepeatStep*);
schema::Type describe(const ForEachStep*);
schema::Type describe(const BreakStep*);
schema::Type describe(const SetVariableStep*);
schema::Type describe(const SetSwitchStep*);
schema::Type describe(const StartTimerStep*);
schema::Type describe(const StopTimerStep*);
schema::Type describe(const EndBattleStep*);
schema::Type describe(const SignalStep*);
schema::Type describe(const ChoiceStep*);
schema::Type describe(const AskNumberStep*);

} // namespace bw::content
