#pragma once

#include "engine/stage/motion.h"
#include "engine/stage/picture.h"
#include "engine/stage/story.h"

namespace bw::stage {

// How long the next event must wait for one that has been performed.
struct Hold {
    double frames = 0;
    bool forReader = false; // A message, which waits to be dismissed.
};

// Starts the motion for the event that the story has just told, and that the picture has yet to follow.
Hold perform(const battle::Battle& battle, const Story& story, const Picture& picture, Motion& motion);

// Moves time on: starts the sounds of running animations, and forgets what is over.
void pass(const content::Content& content, Motion& motion, double frames);

} // namespace bw::stage
