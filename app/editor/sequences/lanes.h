#pragma once

#include "engine/content/looks/sequence.h"

namespace bw::editor {

// The first four are those of content::Role.
enum class Lane { User, Targets, Allies, Foes, Hit, Camera, Effects, Sound };
inline constexpr int laneCount = static_cast<int>(Lane::Sound) + 1;

Lane laneOf(const content::SequenceClip& clip);

// A lane has as many rows as it needs for none of its clips to lie on another.
struct LaneRows {
    explicit LaneRows(const content::Sequence& sequence);

    std::array<int, laneCount + 1> firstRows{}; // The last is the number of rows.
    std::vector<int> rowOfClip;
};

} // namespace bw::editor
