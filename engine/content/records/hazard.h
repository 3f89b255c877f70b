#pragma once

#include "engine/content/steps/step.h"

namespace bw::content {

// What enemies and bots make of a hazard.
enum class Appeal { Avoid, Ignore, Seek };

struct Hazard : Record {
    static constexpr Kind kind = Kind::Hazard;

    Steps onEnter;
    Steps onTurnEnd;
    Condition affects;
    Appeal appeal = Appeal::Avoid;

    Color color{"#e8743b"};
    Link<Kind::Asset> image;
};

schema::Type describe(const Hazard*);

} // namespace bw::content
