#pragma once

#include <string_view>

namespace bw::content {

// One of the stage's words in English, or in model-translated Japanese or Spanish. Blank for any other language, and
// for a word that the project has changed.
std::string_view includedWord(std::string_view languageTag, std::string_view key, std::string_view source);

} // namespace bw::content
