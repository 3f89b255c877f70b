#pragma once

#include <string_view>

namespace bw::content {

// "zero", "one", "two", "few", "many" or "other", by Unicode's CLDR. A language that is not listed counts as English
// does, and a fraction is always "other". The tag must be in small letters.
std::string_view pluralCategory(std::string_view languageTag, double number);

} // namespace bw::content
