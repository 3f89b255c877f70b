#pragma once

#include "engine/content/content.h"
#include "engine/stage/motion.h"

namespace bw::stage {

// Null if there is none with this key.
std::shared_ptr<const content::Animation> animationOf(const content::Content& content, const std::string& key);

// Until its last effect ends.
int framesOf(const content::Animation& animation);

// Starts a sound, unless the key is blank. The same one twice at once is heard once.
void hear(const content::Content& content, Motion& motion, const std::string& assetKey, int volume = 100);
// Starts an animation's sounds from its frame `from` up to, but not at, `to`.
void hear(const content::Content& content, Motion& motion, const content::Animation& animation, double from, double to);

// Silence if there is no such sound.
Sound soundOf(const content::Content& content, const std::string& assetKey, int volume);

} // namespace bw::stage
