#include "engine/stage/scene/animation.h"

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

bool pressComesFirst(const battle::Ruleset& rules, std::span<const battle::Event> coming)
{
    using enum battle::EventType;
    const auto next = std::find_if(coming.begin(), coming.end(), [](const battle::Event& event) {
        return event.type == Question || event.type == Damage || event.type == Heal || event.type == ActionDone;
    });
    return next != coming.end() && pressAskedBy(rules, *next);
}

void startSound(const content::Content& content, Motion& motion, const std::string& assetKey, std::optional<int> volume,
                int pitch)
{
    constexpr double namedFrames = 90;
    if (assetKey.empty())
        return;
    std::erase_if(motion.heard, [&](const RequestedSound& heard) {
        return heard.asset == assetKey || motion.now >= heard.span.end();
    });
    motion.heard.push_back({{motion.now, namedFrames}, assetKey});
    Sound sound = soundOf(content, assetKey, volume, pitch);
    if (!sound.hash.empty() && std::find(motion.sounds.begin(), motion.sounds.end(), sound) == motion.sounds.end())
        motion.sounds.push_back(std::move(sound));
}

void startSound(const content::Content& content, Motion& motion, const content::Animation& animation, double from,
                double to)
{
    for (const content::Effect& effect : animation.effects) {
        const auto* cue = std::get_if<content::SoundEffect>(&effect);
        if (cue && cue->start >= from && cue->start < to)
            startSound(content, motion, cue->sound.key, cue->volume, cue->pitch);
    }
}

Sound soundOf(const content::Content& content, const std::string& assetKey, std::optional<int> volume, int pitch)
{
    const auto asset = content::resolved<content::Asset>(content, assetKey);
    if (!asset || asset->media != content::Media::Sound)
        return {};
    return {.hash = asset->hash,
            .volume = volume.value_or(asset->volume > 0 ? asset->volume : 100),
            .pitch = std::clamp(asset->pitch * pitch / 100, 25, 400),
            .loopStart = asset->loopStart,
            .loopEnd = asset->loopEnd > asset->loopStart ? asset->loopEnd : 0};
}

Sound musicOf(const content::Content& content, const std::string& assetKey)
{
    const auto asset = content::resolved<content::Asset>(content, assetKey);
    return soundOf(content, assetKey, asset && asset->volume > 0 ? asset->volume : content::MusicStep{}.volume);
}

} // namespace bw::stage
