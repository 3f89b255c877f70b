#pragma once

#include "engine/content/battler_steps.h"
#include "engine/content/effect_steps.h"
#include "engine/content/flow_steps.h"
#include "engine/content/show_steps.h"

namespace bw::content {

using AnyStep =
    std::variant<DamageStep, HealStep, DrainStep, SetPoolStep, AddStateStep, RemoveStateStep, BuffStep, ReviveStep,
                 PushGaugeStep, InterruptStep, GrowStep, LearnStep, ItemsStep, MoneyStep, ChangeHitStep, CancelHitStep,
                 // Battlers and turns
                 SummonStep, RevealStep, TransformStep, FleeStep, ForceActionStep, JoinStep, LeaveStep, GrantTurnStep,
                 SpendTurnStep, DelayTurnStep, HandOverStep,
                 // Flow
                 WaitStep, LinkStep, CallStep, EndStep, IfStep, RepeatStep, ForEachStep, BreakStep, SetVariableStep,
                 SetSwitchStep, StartTimerStep, StopTimerStep, EndBattleStep, SignalStep,
                 // Show
                 MessageStep, ChoiceStep, AskNumberStep, AnimationStep, SoundStep, MusicStep, PoseStep, MoveSpriteStep,
                 FlashStep, ShakeStep, PictureStep, BackgroundStep>;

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
