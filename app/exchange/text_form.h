#pragma once

#include "app/exchange/source.h"

namespace bw::exchange {

inline constexpr int textFormVersion = 1;

// Reads a folder, on disk or among the resources, with one JSON file a record: heroes/ada.json.
// A failure's message names the file, and the line or the field.
schema::Result<Source> readTextForm(const QString& folder);

} // namespace bw::exchange
