#pragma once

#include "engine/content/steps/battler_steps.h"
#include "engine/content/steps/effect_steps.h"
#include "engine/content/steps/field_steps.h"
#include "engine/content/steps/flow_steps.h"
#include "engine/content/steps/hero_steps.h"
#include "engine/content/steps/show_steps.h"

namespace bw::content {

// A cue is a step that the stage or the host performs. It has no effect on the battle.
template <class Step>
constexpr bool isCue = requires
{
    Step::isCue;
};

// Every step, in the order of the editor's picker. Files name a step by its key, so a new one may go anywhere.
using AnyStep =
    std::variant<DamageStep, HealStep, DrainStep, SetPoolStep, AddStateStep, RemoveStateStep, BuffStep, ReviveStep,
                 PushGaugeStep, InterruptStep, GrowStep, LearnStep, ItemsStep, MoneyStep, ChangeHitStep, CancelHitStep,
                 // Battlers and turns
                 SummonStep, RevealStep, TransformStep, FleeStep, ForceActionStep, JoinStep, LeaveStep, GrantTurnStep,
                 SpendTurnStep, DelayTurnStep, HandOverStep,
                 // Heroes
                 EquipStep, UnequipStep, SparesStep, ChangeClassStep, ChangeLevelStep, ExperienceStep, ForgetStep,
                 // Field
                 PushStep, LayHazardStep,
                 // Flow
                 WaitStep, LinkStep, CallStep, EndStep, IfStep, RepeatStep, ForEachStep, BreakStep, SetVariableStep,
                 SetSwitchStep, StartTimerStep, StopTimerStep, EndBattleStep, SignalStep,
                 // Show
                 MessageStep, ChoiceStep, AskNumberStep, TimedPressStep, AnimationStep, SoundStep, MusicStep, PoseStep,
                 MoveSpriteStep, FlashStep, ShakeStep, PictureStep, BackgroundStep, ChangeLookStep>;

// Its members are defined once, in step.cpp, because a variant this wide is slow to compile.
struct Step : AnyStep {
    using AnyStep::AnyStep;
    Step();
    Step(const Step& other);
    Step(Step&& other) noexcept;
    Step& operator=(const Step& other);
    Step& operator=(Step&& other) noexcept;
    ~Step();

    const AnyStep& held() const { return *this; }
};

schema::Type describe(const Step*);

} // namespace bw::content
