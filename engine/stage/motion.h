#pragma once

#include "engine/content/show_steps.h"
#include "engine/stage/show.h"

namespace bw::stage {

// A stretch of the stage's own time, in frames.
struct Span {
    double start = 0;
    double frames = 0;

    double end() const { return start + frames; }
    bool holds(double now) const { return now >= start && now < end(); }
    double progress(double now) const { return frames > 0 ? std::clamp((now - start) / frames, 0.0, 1.0) : 1; }
};

enum class Tone : std::uint8_t { Plain, Good, Bad, Notable, Own };

struct Floater {
    Span span;
    int battler = -1;
    std::string text;
    std::string note; // Above a number: "Critical".
    Tone tone = Tone::Plain;
    content::Color color; // For Tone::Own.
    bool isNumber = false;
};

// What one battler's sprite is doing. Its parts overlap freely.
struct Gesture {
    content::Pose pose = content::Pose::Idle;
    Span posing;
    Span struck;
    Span healed;
    Span draining; // Its life gauge,
    double drainsFrom = 0; // from this share.
    Span toppling; // Or getting up.
    Span entering;
    Span leaving;
    Span morphing;
    Span gliding;
    Point glidesFrom;
    Span walking;
    std::vector<int> path; // With the cell that it starts from.
};

struct Playing {
    Span span;
    std::string animation;
    int battler = -1;
};

// A sound that has just been asked for, to be named on the stage if it cannot be played.
struct Heard {
    Span span;
    std::string asset;
};

// Everything on the stage that passes by itself.
struct Motion {
    double now = 0;
    std::map<int, Gesture> gestures;
    std::vector<Floater> floaters;
    std::vector<Playing> animations;
    std::vector<Sound> sounds;
    std::vector<Heard> heard;
    Span banner;
    std::string bannerText;
    Span flash;
    content::Color flashColor;
    Span shake;
    double shakeStrength = 0;
    Span ending;
    Span tally; // Of the experience bars.
    double stillFrom = 0; // When the last of them is over.

    // A span that starts now.
    Span lasting(double frames)
    {
        stillFrom = std::max(stillFrom, now + frames);
        return {now, frames};
    }

    const Gesture& gesture(int battler) const
    {
        static const Gesture idle;
        const auto found = gestures.find(battler);
        return found == gestures.end() ? idle : found->second;
    }
};

} // namespace bw::stage
