#pragma once

// Keeps what has been recorded true to a record whose key has changed.

#include "engine/playthrough/input.h"

namespace bw::playthrough {

void renameInInput(Input& input, content::Kind kind, const std::string& from, const std::string& to);
void renameInTweak(Tweak& tweak, content::Kind kind, const std::string& from, const std::string& to);

} // namespace bw::playthrough
