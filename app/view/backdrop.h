#pragma once

#include "engine/content/asset_bytes.h"
#include "engine/content/content.h"

#include <QImage>

namespace bw::view {

// A background as the stage shows it when a battle opens. It covers `size`, cropped if their shapes differ.
QImage backgroundImage(const content::Content& content, const content::AssetBytes& bytes,
                       const std::string& backgroundKey, QSize size);

} // namespace bw::view
