#pragma once

// Steps that change a hero for good. Enemies are left as they are.

#include "engine/content/steps/effect_steps.h"

namespace bw::content {

struct EquipStep {
    Selector who{Group::User, Pick::All, LifeStatus::Either};
    Link<Kind::Equipment> equipment;
    bool fromSpares = false;
};

struct UnequipStep {
    Selector who{Group::User, Pick::All, LifeStatus::Either};
    std::string slot = "Weapon";
};

struct SparesStep {
    GiveTake direction = GiveTake::Give;
    Formula count{"1"};
    Link<Kind::Equipment> equipment;
    bool takesWorn = false;
};

struct ChangeClassStep {
    Selector who{Group::User, Pick::All, LifeStatus::Either};
    Link<Kind::Class> heroClass;
    bool keepsExperience = true;
    bool teachesEarlier = true;
};

struct ChangeLevelStep {
    Selector who{Group::User, Pick::All, LifeStatus::Either};
    Formula level{"b.level + 1"};
};

struct ExperienceStep {
    Selector who{Group::User, Pick::All, LifeStatus::Either};
    Formula amount{"100"};
};

struct ForgetStep {
    Selector who{Group::User, Pick::All, LifeStatus::Either};
    Link<Kind::Skill> skill;
};

schema::Type describe(const EquipStep*);
schema::Type describe(const UnequipStep*);
schema::Type describe(const SparesStep*);
schema::Type describe(const ChangeClassStep*);
schema::Type describe(const ChangeLevelStep*);
schema::Type describe(const ExperienceStep*);
schema::Type describe(const ForgetStep*);

} // namespace bw::content
