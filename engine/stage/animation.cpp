#include "engine/stage/animation.h"

#include "engine/content/references.h"

namespace bw::stage {

std::shared_ptr<const content::Animation> animationOf(const content::Content& content, const std::string& key)
{
    return std::static_pointer_cast<const content::Animation>(
        content::resolved(content, {content::Kind::Animation, key}));
}

int framesOf(const content::Animation& animation)
{
    const content::Overloaded end{[](const content::Timed& timed) { return timed.start + timed.frames; },
                                  [](const content::SoundEffect& sound) { return sound.start + 1; }};
    int frames = 0;
    for (const content::Effect& effect : animation.effects)
        frames = std::max(frames, std::visit(end, effect));
    return frames;
}

void addSounds(const content::Content& content, const content::Animation& animation, double from, double to,
               std::vector<Sound>& sounds)
{
    for (const content::Effect& effect : animation.effects) {
        const auto* cue = std::get_if<content::SoundEffect>(&effect);
        if (!cue || cue->start < from || cue->start >= to)
            continue;
        // One animation on several targets is heard once.
        Sound sound = soundOf(content, cue->sound.key, cue->volume);
        if (!sound.hash.empty() && std::find(sounds.begin(), sounds.end(), sound) == sounds.end())
            sounds.push_back(std::move(sound));
    }
}

Sound soundOf(const content::Content& content, const std::string& assetKey, int volume)
{
    const auto* asset = content.find<content::Asset>(assetKey);
    return asset && asset->media == content::Media::Sound ? Sound{asset->hash, volume} : Sound{};
}

} // namespace bw::stage
