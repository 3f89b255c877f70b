#pragma once

#include "engine/content/steps/step.h"

namespace bw::content {

enum class Against { Physical, Magical, Both };

enum class Moment {
    BattleStart,
    TurnStart,
    TurnEnd,
    ChargeStart,
    BeforeDealing,
    AfterDealing,
    BeforeTaking,
    AfterTaking,
    AboutToFall,
    Fallen,
    StateAdded,
    StateRemoved,
};

struct StatAddTrait {
    Link<Kind::Stat> stat;
    Formula amount{"5"};
};

struct StatRateTrait {
    Link<Kind::Stat> stat;
    Formula rate{"1.5"};
};

struct ElementRateTrait {
    Link<Kind::Element> element;
    Formula rate{"2"};
};

struct StateRateTrait {
    Link<Kind::State> state;
    Formula rate{"0.5"};
};

struct ImmunityTrait {
    Link<Kind::State> state;
};

struct AttackElementTrait {
    Link<Kind::Element> element;
    Formula when;
};

struct AttackStateTrait {
    Link<Kind::State> state;
    Formula chance{"25"};
};

struct GrantSkillTrait {
    Link<Kind::Skill> skill;
};

struct SealSkillTrait {
    Link<Kind::Skill> skill;
};

struct SealTagTrait {
    std::string tag = "magic";
};

struct ExtraActionTrait {
    Formula chance{"100"};
};

struct CounterTrait {
    Against against = Against::Physical;
    Link<Kind::Skill> skill; // Blank is the plain attack.
    Formula chance{"100"};
    bool replacesHit = false;
};

struct ReflectTrait {
    Against against = Against::Magical;
    Formula chance{"100"};
};

struct CoverTrait {
    Against against = Against::Physical;
    Formula when{"b.hpRate() < 0.25"};
};

struct UntargetableTrait { };

struct ReactionTrait {
    Moment moment = Moment::AfterTaking;
    Link<Kind::State> state; // For a state added or removed; blank is any.
    Condition condition;
    Steps steps;
};

struct UndyingTrait { };

struct AutoBattleTrait { };

struct PlainAttackTrait {
    Link<Kind::Skill> skill;
    int rank = 0;
};

// Every trait. A new one goes last.
using AnyTrait = std::variant<StatAddTrait, StatRateTrait, ElementRateTrait, StateRateTrait, ImmunityTrait,
                              AttackElementTrait, AttackStateTrait, GrantSkillTrait, SealSkillTrait, SealTagTrait,
                              ExtraActionTrait, CounterTrait, ReflectTrait, CoverTrait, UntargetableTrait,
                              ReactionTrait, UndyingTrait, AutoBattleTrait, PlainAttackTrait>;

struct Trait : AnyTrait {
    using AnyTrait::AnyTrait;
};
using Traits = std::vector<Trait>;

schema::Type describe(const Trait*);

} // namespace bw::content
