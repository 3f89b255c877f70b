#pragma once

#include "engine/content/steps/selector.h"

namespace bw::content {

enum class GiveTake { Give, Take };

struct HitStep {
    Formula amount;
    Selector who;
    Link<Kind::Pool> pool;
    Link<Kind::Element> element; // Blank is the skill's.
    bool exact = false; // Skips the damage stages, criticals and reactions to hits.
    bool spares = false; // Leaves at least 1.
};

struct DamageStep : HitStep {
    DamageStep() { amount.text = "10"; }
};

struct HealStep : HitStep {
    HealStep() { amount.text = "10"; }
    bool revives = false;
};

struct DrainStep : HitStep {
    DrainStep() { amount.text = "10"; }
    Formula share{"100"};
};

struct SetPoolStep {
    Link<Kind::Pool> pool;
    Selector who;
    Formula amount{"1"};
    bool quiet = false;
};

struct AddStateStep {
    Link<Kind::State> state;
    Selector who;
    Formula chance{"100"};
    Formula stacks{"1"};
    Formula duration; // Blank is the state's own.
    bool ignoresRate = false;
    bool attackStates = false; // Adds the user's attack states instead of `state`.
};

struct RemoveStateStep {
    Link<Kind::State> state;
    Selector who;
    Formula chance{"100"};
    Formula stacks; // Blank is all.
    bool every = false; // Removes every state instead of `state`.
};

struct BuffStep {
    Link<Kind::Stat> stat;
    Selector who;
    Formula stages{"1"};
    Formula turns{"3"};
    Formula chance{"100"};
};

struct ReviveStep {
    Selector who{Group::Targets, Pick::All, LifeStatus::Fallen};
    Formula amount{"1"};
};

struct PushGaugeStep {
    Selector who;
    Formula percent{"25"};
};

struct InterruptStep {
    Selector who;
};

struct GrowStep {
    Link<Kind::Stat> stat;
    Selector who;
    Formula amount{"1"};
};

struct LearnStep {
    Selector who;
    Link<Kind::Skill> skill;
};

struct ItemsStep {
    GiveTake direction = GiveTake::Give;
    Formula count{"1"};
    Link<Kind::Item> item;
};

struct MoneyStep {
    GiveTake direction = GiveTake::Give;
    Formula amount{"100"};
};

struct ChangeHitStep {
    Formula amount{"damage / 2"};
};

struct CancelHitStep { };

schema::Type describe(const GiveTake*);
schema::Type describe(const DamageStep*);
schema::Type describe(const HealStep*);
schema::Type describe(const DrainStep*);
schema::Type describe(const SetPoolStep*);
schema::Type describe(const AddStateStep*);
schema::Type describe(const RemoveStateStep*);
schema::Type describe(const BuffStep*);
schema::Type describe(const ReviveStep*);
schema::Type describe(const PushGaugeStep*);
schema::Type describe(const InterruptStep*);
schema::Type describe(const GrowStep*);
schema::Type describe(const LearnStep*);
schema::Type describe(const ItemsStep*);
schema::Type describe(const MoneyStep*);
schema::Type describe(const ChangeHitStep*);
schema::Type describe(const CancelHitStep*);

} // namespace bw::content
