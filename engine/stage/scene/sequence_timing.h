#pragma once

#include "engine/content/looks/sequence.h"

namespace bw::stage {

// When a sequence's blows land and when it ends, in the frames of its timeline.
class SequenceTiming {
public:
    struct Hit {
        double frame = 0;
        double stop = 0; // The picture stands still for this long.
        bool waitsForAnimations = false;
        int clip = -1; // -1 for the one that stands in when there is no Hit clip.
    };

    // After the last clip, everyone and the camera take this long to return.
    static constexpr double returnFrames = 12;

    explicit SequenceTiming(const content::Sequence& sequence);

    // In order, and never empty.
    const std::vector<Hit>& hits() const { return m_hits; }
    double clipsEnd() const { return m_clipsEnd; }
    double length() const { return m_clipsEnd + returnFrames; }
    // The frames between these two that are not in a hit stop.
    double moving(double from, double to) const;
    // From 0 to 1. It stands still during a hit stop.
    double progress(const content::Timed& clip, double frame) const;
    // From 0 to 1: how far everything has returned after the last clip.
    double returned(double frame) const;

private:
    std::vector<Hit> m_hits;
    double m_clipsEnd = 0;
};

// A sound takes no time.
content::Timed timeOf(const content::SequenceClip& clip);
double eased(content::Easing easing, double progress);

// The clips of this type, or derived from it, by their start. Each comes with its place in the sequence.
template <class Clip>
std::vector<std::pair<int, const Clip*>> clipsOf(const content::Sequence& sequence)
{
    std::vector<std::pair<int, const Clip*>> found;
    for (std::size_t index = 0; index < std::min(sequence.clips.size(), content::maxSequenceClips); ++index) {
        std::visit(
            [&](const auto& held) {
                if constexpr (std::is_base_of_v<Clip, std::decay_t<decltype(held)>>)
                    found.emplace_back(static_cast<int>(index), &held);
            },
            sequence.clips[index]);
    }
    std::sort(found.begin(), found.end(), [](const auto& one, const auto& other) {
        return std::pair(one.second->start, one.first) < std::pair(other.second->start, other.first);
    });
    return found;
}

} // namespace bw::stage
