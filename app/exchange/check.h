#pragma once

#include "app/exchange/load_source.h"
#include "engine/content/looks/looks.h"

namespace bw::exchange {

// The content's problems, and those of assets whose bytes are gone or cannot be decoded. Errors first.
// Bytes that are there but cannot be read are an error.
schema::Problems check(const Source& source);

// The problem, if any, of one asset that has a hash.
std::optional<schema::Problem> problemOfAsset(const content::Asset& asset, const content::AssetFile& bytes);

} // namespace bw::exchange
