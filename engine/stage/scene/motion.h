#pragma once

#include "engine/content/steps/show_steps.h"
#include "engine/stage/scene/running_sequence.h"
#include "engine/stage/scene/show.h"

namespace bw::stage {

// An interval of the stage's own time, in frames.
struct Span {
    double start = 0;
    double frames = 0;

    double end() const { return start + frames; }
    bool holds(double now) const { return now >= start && now < end(); }
    double progress(double now) const { return frames > 0 ? std::clamp((now - start) / frames, 0.0, 1.0) : 1; }
};

enum class Tone : std::uint8_t { Plain, Good, Bad, Notable, Own };

struct FloatingText {
    Span span;
    int battler = -1;
    std::string text;
    std::string note; // Above a number: "Critical".
    Tone tone = Tone::Plain;
    content::Color color; // For Tone::Own.
    bool isNumber = false;
};

// How long a battler reels from a hit.
inline constexpr double struckFrames = 24;

// The movements of one battler's sprite. Any of them may overlap.
struct SpriteMotion {
    content::Pose pose = content::Pose::Idle;
    Span posing;
    Span struck;
    Span healed;
    Span draining; // Its life gauge draining after a hit.
    double drainsFrom = 0; // The share of life that the draining starts from.
    Span toppling; // Falling over, or getting up.
    Span entering;
    Span leaving;
    Span morphing;
    Span gliding;
    Point glidesFrom;
    Span walking;
    std::vector<int> path; // The cells that it walks along, including the first.
};

struct Playing {
    Span span;
    std::string animation;
    int battler = -1;
};

// A sound that was just started. It is kept so that the stage can name it if it cannot be played.
struct RequestedSound {
    Span span;
    std::string asset;
};

// A timed press that is coming, or waits to be answered.
struct TimedPress {
    content::TimedPressStep step;
    int battler = -1;
    double framesLeft = 0; // Until the moment to press, and negative after it.
    std::optional<content::PressResult> result;
};

// Everything on the stage that lasts only for a time.
struct Motion {
    double now = 0;
    std::map<int, SpriteMotion> sprites;
    std::vector<FloatingText> floatingTexts;
    std::vector<Playing> animations;
    std::vector<Playing> afterPress; // Animations that wait for a timed press, so that they come with the blow.
    std::optional<RunningSequence> sequence;
    std::optional<TimedPress> press;
    std::vector<Sound> sounds;
    std::vector<RequestedSound> heard;
    Span banner;
    std::string bannerText;
    content::Icon bannerIcon;
    Span logging; // While it lasts, the battle log shows the lines from `firstLogLine` on.
    std::size_t firstLogLine = 0;
    Span writing; // A message being written out.
    Span flash;
    content::Color flashColor;
    Span shake;
    double shakeStrength = 0;
    Span ending;
    Span tally; // The experience bars filling.
    double stillFrom = 0; // The time at which the last of them ends.

    // A span that starts now.
    Span lasting(double frames)
    {
        stillFrom = std::max(stillFrom, now + frames);
        return {now, frames};
    }

    void showBanner(std::string text, double frames, content::Icon icon = {})
    {
        bannerText = std::move(text);
        bannerIcon = std::move(icon);
        banner = lasting(frames);
    }

    const SpriteMotion& spriteMotion(int battler) const
    {
        static const SpriteMotion idle;
        const auto found = sprites.find(battler);
        return found == sprites.end() ? idle : found->second;
    }
};

} // namespace bw::stage
