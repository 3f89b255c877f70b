#pragma once

#include "engine/content/settings.h"
#include "engine/stage/motion.h"

namespace bw::stage {

inline constexpr double transitionFrames = 30;

// Hides a share of a finished frame, from 0 to 1, at which it is black. A wipe goes on the same way as it opens.
void cover(DrawList& list, content::Transition transition, double share, bool opens = false);

// The transitions at either end of a battle. Having closed, it opens again on the stage that is left.
struct Curtain {
    Span opening;
    std::optional<Span> closing;

    bool hasClosed(double now) const { return closing && now >= closing->end(); }
    void draw(DrawList& list, content::Transition transition, double now) const;
};

} // namespace bw::stage
