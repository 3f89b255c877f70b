#pragma once

#include <string_view>

namespace bw::stage {

// The last place, at or before byte `end`, where a line may break: at a space, or beside a Japanese or Chinese
// character where that leaves no closing mark to start a line, and no opening one to end it. 0 if there is none.
std::size_t lastLineBreak(std::string_view paragraph, std::size_t end);

} // namespace bw::stage
