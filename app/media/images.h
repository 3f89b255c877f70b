#pragma once

#include "engine/content/looks/looks.h"
#include "engine/schema/problem.h"

#include <QImage>

namespace bw::media {

inline constexpr int longestImageSide = 16384;
inline constexpr qint64 maxAssetBytes = 256LL * 1024 * 1024;

// Reads the size from the header alone. Fails if the bytes are not an image, or it exceeds the limits.
schema::Result<QSize> imageSize(std::string_view bytes);

// SVG is drawn at `size`, and other formats are scaled to it. An invalid size keeps the image's own.
schema::Result<QImage> decodeImage(std::string_view bytes, QSize size = {}, bool pixelArt = false);

bool isSvg(std::string_view bytes);

} // namespace bw::media
