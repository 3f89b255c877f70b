#pragma once

#include "engine/content/steps/flow_steps.h"

namespace bw::content {

inline constexpr int widestHazard = 16;

struct PushStep {
    Selector who;
    Formula cells{"1"};
    Steps onCollision;
    Link<Kind::Variable> blocker;
};

enum class LaidOn { Area, Battlers };

struct LayHazardStep {
    Link<Kind::Hazard> hazard;
    LaidOn on = LaidOn::Area;
    Selector who;
    int radius = 0;
    Formula turns{"2"};
};

schema::Type describe(const PushStep*);
schema::Type describe(const LayHazardStep*);

} // namespace bw::content
