#include "app/view/coverage.h"

#include <QCache>

#include <array>
#include <cstring>

namespace bw::view {
namespace {

constexpr int blockSide = 32;

bool isClear(const QImage& image, const QRect& block)
{
    static constexpr std::array<QRgb, blockSide> nothing{};
    for (int row = block.top(); row <= block.bottom(); ++row) {
        if (std::memcmp(image.constScanLine(row) + block.x() * sizeof(QRgb), nothing.data(),
                        block.width() * sizeof(QRgb))
            != 0)
            return false;
    }
    return true;
}

bool isSolid(const QImage& image, int row)
{
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constScanLine(row));
    return std::all_of(pixels, pixels + image.width(), [](QRgb pixel) { return qAlpha(pixel) == 255; });
}

} // namespace

Coverage::Coverage(const QImage& image)
    : solidFrom(image.height())
{
    for (int y = 0; y < image.height(); y += blockSide) {
        bool inRun = false;
        for (int x = 0; x < image.width(); x += blockSide) {
            const QRect block = QRect(x, y, blockSide, blockSide) & image.rect();
            const bool shows = !isClear(image, block);
            if (shows && inRun)
                patches.back() |= block;
            else if (shows)
                patches << block;
            inRun = shows;
        }
    }
    while (solidFrom > 0 && isSolid(image, solidFrom - 1))
        --solidFrom;
}

Coverage coverageOf(const QImage& image)
{
    thread_local QCache<qint64, Coverage> known;
    if (!known.contains(image.cacheKey()))
        known.insert(image.cacheKey(), new Coverage(image));
    return *known.object(image.cacheKey());
}

} // namespace bw::view
