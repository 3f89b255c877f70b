#include "app/exchange/export/drawing_cache.h"

#include "app/media/images.h"
#include "app/media/svg.h"
#include "app/media/svg_markup.h"
#include "app/media/svg_png.h"
#include "app/storage/disk.h"
#include "app/storage/files.h"
#include "app/storage/user_folders.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>

#include <fmt/format.h>

namespace bw::exchange {
namespace {

// Increase this whenever drawing or encoding changes.
constexpr int drawingCacheVersion = 1;

QDir drawingCache()
{
    return storage::cacheFolder(QStringLiteral("drawings"));
}

std::string cacheDigest(std::string_view bytes)
{
    return QCryptographicHash::hash(QByteArrayView(bytes.data(), std::ssize(bytes)), QCryptographicHash::Sha256)
        .toHex()
        .toStdString();
}

} // namespace

schema::Result<std::string> cachedSvgAsPng(std::string_view svg, QSize size)
{
    // Text depends on which fonts are installed today.
    if (media::readSvgMarkup(svg).hasText)
        return media::svgAsPng(svg, size);
    const std::string key = cacheDigest(fmt::format("{} {} {} {} {}", drawingCacheVersion, media::Svg::renderer(),
                                                    size.width(), size.height(), cacheDigest(svg)));
    const QString path = drawingCache().filePath(QString::fromStdString(key));
    // A cache file starts with a checksum of the rest, so that a truncated or damaged one is drawn again.
    if (const auto kept = storage::readFile(path, media::maxAssetBytes >> 20); kept && kept->size() > key.size()) {
        if (std::string png = kept->substr(key.size()); kept->starts_with(cacheDigest(png))) {
            if (QFile file(path); file.open(QIODevice::ReadOnly))
                file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
            return png;
        }
    }
    schema::Result<std::string> png = media::svgAsPng(svg, size);
    // Without the cache, the next export is only slower.
    if (png && drawingCache().mkpath(QStringLiteral(".")))
        std::ignore = storage::writeBytes(path, {cacheDigest(*png), *png});
    return png;
}

void trimDrawingCache(qint64 mostBytes)
{
    qint64 bytes = 0;
    for (const QFileInfo& file : drawingCache().entryInfoList(QDir::Files, QDir::Time)) {
        bytes += file.size();
        if (bytes > mostBytes)
            QFile::remove(file.filePath());
    }
}

} // namespace bw::exchange
