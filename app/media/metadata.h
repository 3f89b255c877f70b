#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bw::media {

// A PNG, JPEG, WebP, WAV or Ogg file without its comments, author, camera details and editing history. Pixels, samples,
// colour profiles, orientation and loop points stay as they are. Gives nothing if there is nothing to remove.
std::optional<std::string> withoutMetadata(std::string_view bytes);

// In seconds. Both are 0 for a sound that has none, and the end is 0 if it loops at the end of the file.
struct LoopPoints {
    double start = 0;
    double end = 0;
};
// From an Ogg file's LOOPSTART and LOOPLENGTH comments, which count samples.
LoopPoints loopPointsOf(std::string_view bytes);

} // namespace bw::media
