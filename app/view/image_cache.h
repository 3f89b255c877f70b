#pragma once

#include "engine/content/asset_bytes.h"
#include "engine/stage/show.h"

#include <QCache>
#include <QHash>
#include <QImage>

namespace bw::view {

// A project's images at the sizes that they are drawn, since scaling them for each frame is several times slower.
class ImageCache {
public:
    ImageCache();

    void setSource(content::AssetBytes bytes);

    std::optional<stage::Size> sizeOf(const content::Asset& asset);
    // The whole image, mirrored if it is flipped. Null if it cannot be read.
    QImage image(const stage::ImageRef& image, QSize size);
    // Its shape, in one colour.
    QImage silhouette(const stage::ImageRef& image, QSize size, QRgb color);

private:
    QImage decoded(const stage::ImageRef& image, QSize size) const;
    QImage kept(const QString& key, const std::function<QImage()>& make);

    content::AssetBytes m_bytes;
    QHash<QString, std::optional<stage::Size>> m_sizes;
    QCache<QString, QImage> m_images;
};

} // namespace bw::view
