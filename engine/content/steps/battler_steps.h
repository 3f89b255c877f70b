#pragma once

#include "engine/content/steps/selector.h"

namespace bw::content {

struct SummonStep {
    Formula count{"1"};
    Link<Kind::Enemy> enemy;
};

struct RevealStep {
    Selector who{Group::Hidden};
};

struct TransformStep {
    Selector who{Group::User};
    Link<Kind::Enemy> enemy;
};

struct FleeStep {
    Selector who{Group::User};
};

struct ForceActionStep {
    Selector who{Group::User};
    Link<Kind::Skill> skill;
    Selector target{Group::Nobody}; // With Group::Nobody, the skill picks its own targets.
    bool pays = false;
    bool takesPlace = false;
    bool aimsAsLast = false;
};

struct JoinStep {
    Link<Kind::Hero> hero;
    bool reserve = false;
};

struct LeaveStep {
    Selector who{Group::User};
};

struct GrantTurnStep {
    Selector who{Group::User};
    Formula turns{"1"};
};

struct SpendTurnStep {
    Selector who{Group::User};
    Formula turns{"1"};
};

struct DelayTurnStep {
    Selector who;
    Formula turns{"1"};
};

struct HandOverStep {
    Selector who;
};

schema::Type describe(const SummonStep*);
schema::Type describe(const RevealStep*);
schema::Type describe(const TransformStep*);
schema::Type describe(const FleeStep*);
schema::Type describe(const ForceActionStep*);
schema::Type describe(const JoinStep*);
schema::Type describe(const LeaveStep*);
schema::Type describe(const GrantTurnStep*);
schema::Type describe(const SpendTurnStep*);
schema::Type describe(const DelayTurnStep*);
schema::Type describe(const HandOverStep*);

} // namespace bw::content
