#pragma once

// Language tags, as in BCP 47, but in small letters.

#include "engine/content/content.h"

namespace bw::content {

// Makes every text longer and odd-looking, to show what would not fit and what cannot be translated.
inline constexpr std::string_view pseudoLanguage = "pseudo";

// "pt_BR" gives "pt-br". Blank if the text is not shaped like a tag.
std::string languageTag(std::string_view text);
bool isRightToLeft(std::string_view tag);

// The project's first language, and then the others.
std::vector<std::string> languagesOf(const Content& content);
std::string nameOfLanguage(const Content& content, const std::string& tag);
// The project's language that best suits a list of tags, separated by commas and best first. "pl-PL" is suited by
// "pl", and "pt" by "pt-br". Blank if none suits.
std::string bestLanguage(const Content& content, std::string_view wanted);

} // namespace bw::content
