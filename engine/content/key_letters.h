#pragma once

#include <string>
#include <string_view>

namespace bw::content {

// Formulas read ASCII only.
enum class Scripts : bool { Latin, Any };

// The name's words in small letters, joined: "Café Noir!" gives "cafe-noir", and "魔王（弱）" gives "魔王-弱".
std::string stemOf(std::string_view name, char joiner, Scripts scripts);

// Whether it is all digits and small letters, with any of the joiners after the first.
bool isSpeltAsKey(std::string_view key, std::string_view joiners, Scripts scripts);

} // namespace bw::content
