#include "app/view/image_cache.h"

#include "app/media/images.h"

#include <QPainter>

namespace bw::view {
namespace {

constexpr qsizetype cacheBytes = 192LL * 1024 * 1024;

QString keyOf(const stage::ImageRef& image, QSize size)
{
    return QString::asprintf("%s %d %d %d %d", image.hash.c_str(), size.width(), size.height(),
                             static_cast<int>(image.pixelArt), static_cast<int>(image.flipped));
}

} // namespace

ImageCache::ImageCache()
    : m_images(cacheBytes)
{
}

void ImageCache::setSource(content::AssetBytes bytes)
{
    m_bytes = std::move(bytes);
    m_sizes.clear();
    m_images.clear();
}

std::optional<stage::Size> ImageCache::sizeOf(const content::Asset& asset)
{
    const QString key = QString::fromStdString(asset.hash);
    if (const auto known = m_sizes.constFind(key); known != m_sizes.cend())
        return *known;
    std::optional<stage::Size> found;
    if (const std::optional<std::string> bytes = m_bytes ? m_bytes(asset.hash) : std::nullopt) {
        if (const schema::Result<QSize> size = media::imageSize(*bytes))
            found = {static_cast<double>(size->width()), static_cast<double>(size->height())};
    }
    m_sizes.insert(key, found);
    return found;
}

QImage ImageCache::image(const stage::ImageRef& image, QSize size)
{
    return kept(keyOf(image, size), [&] { return decoded(image, size); });
}

QImage ImageCache::silhouette(const stage::ImageRef& image, QSize size, QRgb color)
{
    return kept(keyOf(image, size) + u' ' + QString::number(color), [&] {
        QImage shape = this->image(image, size).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        if (!shape.isNull()) {
            QPainter painter(&shape);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(shape.rect(), QColor(color));
        }
        return shape;
    });
}

QImage ImageCache::decoded(const stage::ImageRef& image, QSize size) const
{
    const std::optional<std::string> bytes = m_bytes ? m_bytes(image.hash) : std::nullopt;
    if (!bytes)
        return {};
    const QImage whole = media::decodeImage(*bytes, size, image.pixelArt).value_or(QImage());
    return whole.mirrored(image.flipped, false)
        .convertToFormat(whole.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
}

QImage ImageCache::kept(const QString& key, const std::function<QImage()>& make)
{
    if (const QImage* known = m_images.object(key))
        return *known;
    QImage made = make();
    m_images.insert(key, new QImage(made), made.sizeInBytes() + 1);
    return made;
}

} // namespace bw::view
