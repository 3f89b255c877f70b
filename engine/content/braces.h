#pragma once

// The placeholders, formulas and codes in a text, and its plurals, which are written as in ICU's MessageFormat:
// "{amount, plural, one {# turn} other {# turns}}".

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace bw::content {

// What stands in each pair of braces, in order and without spaces around it. A plural gives its number.
std::vector<std::string> bracesIn(std::string_view text);
// Replaces the inside of each pair of braces for which `replacement` gives something else.
std::string withBracesReplaced(std::string_view text,
                               const std::function<std::string(const std::string&)>& replacement);

inline bool mayHavePlural(std::string_view text)
{
    return text.find("plural") != std::string_view::npos;
}

// Takes one form of each plural, by the rules of `language` unless the plural names its own, as in "plural:pl".
std::string withPluralsChosen(std::string_view text, std::string_view language,
                              const std::function<double(std::string_view name)>& numberOf);
// Makes each plural name its language, so that it can be filled in where no language is known.
std::string withPluralsIn(std::string_view text, std::string_view language);
// The same number of bytes, in which each plural has become its number in braces and then the texts of all its forms.
std::string withPluralsFlattened(std::string_view text);

} // namespace bw::content
