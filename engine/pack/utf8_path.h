#pragma once

#include <filesystem>
#include <string>

namespace bw::pack {

// On Windows, a path made of plain chars would be read in the code page of whichever game embeds the engine.
inline std::filesystem::path utf8Path(const std::string& path)
{
    return std::u8string(path.begin(), path.end());
}

} // namespace bw::pack
