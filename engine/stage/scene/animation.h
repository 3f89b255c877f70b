#pragma once

#include "engine/content/content.h"
#include "engine/stage/scene/motion.h"

namespace bw::stage {

// Null if there is none with this key.
std::shared_ptr<const content::Animation> animationOf(const content::Content& content, const std::string& key);

// The animation's length, up to the end of its last effect.
int framesOf(const content::Animation& animation);

// Whether a timed press is asked among these events before any hit lands.
bool pressComesFirst(const battle::Ruleset& rules, std::span<const battle::Event> coming);

// Starts a sound, unless the key is blank. The same sound started twice at once plays once.
void startSound(const content::Content& content, Motion& motion, const std::string& assetKey,
                std::optional<int> volume = {}, int pitch = 100);
// Starts an animation's sounds from frame `from` up to, but not including, `to`.
void startSound(const content::Content& content, Motion& motion, const content::Animation& animation, double from,
                double to);

// Silence if there is no such sound. With no volume, it has the asset's own.
Sound soundOf(const content::Content& content, const std::string& assetKey, std::optional<int> volume, int pitch = 100);
// For music that no step has started.
Sound musicOf(const content::Content& content, const std::string& assetKey);

} // namespace bw::stage
