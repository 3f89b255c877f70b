#pragma once

#include "engine/content/content.h"
#include "engine/stage/show.h"

namespace bw::stage {

// Null if there is none with this key.
std::shared_ptr<const content::Animation> animationOf(const content::Content& content, const std::string& key);

// Until its last effect ends.
int framesOf(const content::Animation& animation);

// Adds the sounds that start from the frame `from` up to, but not at, `to`.
void addSounds(const content::Content& content, const content::Animation& animation, double from, double to,
               std::vector<Sound>& sounds);

// Silence if there is no such sound.
Sound soundOf(const content::Content& content, const std::string& assetKey, int volume);

} // namespace bw::stage
