#pragma once

#include <functional>
#include <optional>
#include <string>

namespace bw::content {

// Reads an asset's bytes by Asset::hash, on demand, from wherever the project or pack keeps them.
using AssetBytes = std::function<std::optional<std::string>(const std::string& hash)>;

} // namespace bw::content
