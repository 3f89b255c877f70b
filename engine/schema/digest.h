#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace bw::schema {

// SHA-256 as 64 hexadecimal digits. It names assets, so two different files must never share one.
std::string sha256(std::string_view bytes);

// 16 hexadecimal digits.
std::string hexText(std::uint64_t number);

} // namespace bw::schema
