#pragma once

#include "engine/content/asset_bytes.h"
#include "engine/content/content.h"

#include <QString>

namespace bw::exchange {

// Content to read from. Its file stays open for as long as a copy of `assetBytes` lives.
struct Source {
    content::Content content;
    content::AssetBytes assetBytes;
    bool isPack = false;
};

// A project file, a folder in the text form, or a pack. A failure's message names the file.
schema::Result<Source> loadSource(const QString& path);

} // namespace bw::exchange
