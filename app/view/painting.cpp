#include "app/view/painting.h"

#include "app/view/bitmaps.h"
#include "app/view/coverage.h"

#include <QFontMetricsF>
#include <QPainter>

#include <QRawFont>
#include <QtMath>
#include <cmath>

namespace bw::view {
namespace {

// A larger image is kept at this size and stretched as it is drawn.
constexpr double longestCachedSide = 5120;
constexpr qsizetype maxRememberedWidths = 20000;

QSize cachedSize(const stage::ImageRef& image, QSize drawn)
{
    const auto side = [](int length, int cells) {
        return cells * std::clamp(length, 1, static_cast<int>(longestCachedSide) / cells);
    };
    return {side(drawn.width(), image.columns), side(drawn.height(), image.rows)};
}

// Trims from earlier fills the top or bottom rows that an opaque rectangle will hide.
template <class Strokes>
void hideBehind(Strokes& strokes, const QRect& opaque)
{
    for (auto& stroke : strokes) {
        QRect& rect = stroke.target;
        if (!stroke.image.isNull() || stroke.rotation != 0 || rect.isEmpty() || opaque.isEmpty()
            || rect.left() < opaque.left() || rect.right() > opaque.right())
            continue;
        if (opaque.top() <= rect.top())
            rect.setTop(std::clamp(opaque.bottom() + 1, rect.top(), rect.bottom() + 1));
        else if (opaque.bottom() >= rect.bottom())
            rect.setBottom(std::min(opaque.top() - 1, rect.bottom()));
    }
}

// Where the first copy of a tile starts that reaches `edge`.
int firstCopy(int start, int length, int edge)
{
    return edge - ((edge - start) % length + length) % length;
}

} // namespace

stage::Host hostFor(ImageCache& images)
{
    const auto widths = std::make_shared<QHash<QByteArray, double>>();
    const auto textWidth = [widths](std::string_view text, const std::string& family, const stage::Font& style) {
        QByteArray key = QByteArray::number(qRound(style.size));
        key.append(style.bold ? 'b' : 'r').append(family.c_str()).append('\0').append(text.data(), std::ssize(text));
        if (const auto known = widths->constFind(key); known != widths->cend())
            return *known;
        if (widths->size() > maxRememberedWidths)
            widths->clear();
        const QString line = QString::fromUtf8(text.data(), std::ssize(text));
        return *widths->insert(key, QFontMetricsF(fontOf(family, style)).horizontalAdvance(line));
    };
    return {textWidth, [&images](const content::Asset& asset) { return images.sizeOf(asset); },
            [&images](const content::Asset& asset) { return images.fontFamily(asset); },
            [&images](const content::Asset& asset) { return images.soundReads(asset); },
            [&images](const content::Asset& asset, std::string_view character) {
                const std::optional<std::string> family = images.fontFamily(asset);
                const uint code = QString::fromUtf8(character.data(), std::ssize(character)).toUcs4().value(0);
                return !family || QRawFont::fromFont(fontOf(*family, {})).supportsCharacter(code);
            }};
}

Painting::Painting(const stage::DrawList& list, ImageCache& images, QSizeF area, double pixelRatio, Fit fit)
{
    if (area.isEmpty() || list.items.empty())
        return;
    double scale = std::min(area.width() / list.size.width, area.height() / list.size.height);
    if (const double pixels = std::floor(list.pixel * scale * pixelRatio + 0.001);
        pixels >= 1 && fit == Fit::WholePixels)
        scale = pixels / list.pixel / pixelRatio;
    const auto margin = [pixelRatio](double spare) { return std::round(spare / 2 * pixelRatio) / pixelRatio; };
    m_transform.translate(margin(area.width() - list.size.width * scale),
                          margin(area.height() - list.size.height * scale));
    m_transform.scale(scale, scale);
    m_density = scale * pixelRatio;
    m_pixelRatio = pixelRatio;
    m_bounds = onPixels({0, 0, list.size.width, list.size.height});
    m_mosaic = qRound(list.mosaic * m_density);

    m_strokes.reserve(list.items.size());
    const auto isZoomedBackground = [](const stage::Item& item) {
        return item.part == stage::Part::Background && item.zoom > 1;
    };
    const auto rest = std::ranges::find_if_not(list.items, isZoomedBackground);
    if (rest != list.items.begin())
        addZoomedBackground({list.items.begin(), rest}, images);
    addItems({rest, list.items.end()}, list.fontFamily, images);
}

// Scaling each layer would be slow. The part in view is painted at its usual size, and that is scaled once.
void Painting::addZoomedBackground(std::span<const stage::Item> items, ImageCache& images)
{
    const double zoom = items.front().zoom;
    Painting usual;
    usual.m_density = m_density / zoom;
    usual.m_bounds = {0, 0, qCeil(m_bounds.width() / zoom), qCeil(m_bounds.height() / zoom)};
    std::vector<stage::Item> layers(items.begin(), items.end());
    for (stage::Item& layer : layers) {
        layer.zoom = 1;
        // The picture's size is rounded up, and a shade must reach its last row and column too.
        if (layer.shape == stage::Shape::Box && layer.rect.height * m_density > m_bounds.height() - 1)
            layer.rect = layer.rect.inset(-1 / usual.m_density, -1 / usual.m_density);
    }
    usual.addItems(layers, {}, images);
    QImage picture(usual.m_bounds.size(), QImage::Format_RGB32);
    picture.fill(Qt::black);
    QPainter painter(&picture);
    usual.paintStrokes(painter);
    painter.end();
    const bool isPixelArt = std::ranges::any_of(items, [](const stage::Item& item) { return item.image.pixelArt; });
    // Smoothing costs a third of the frame, and cannot be seen under a sequence's dark shade.
    const bool isShaded = items.back().shape == stage::Shape::Box && items.back().fill.alpha > 150;
    m_strokes.push_back({.target = {{}, picture.size() * zoom},
                         .image = picture,
                         .source = picture.rect(),
                         .smooth = !isPixelArt && !isShaded});
}

void Painting::addItems(std::span<const stage::Item> items, const std::string& fontFamily, ImageCache& images)
{
    for (const stage::Item& item : items) {
        if (item.opacity <= 0 || item.rect.width <= 0)
            continue;
        Stroke stroke{.opacity = item.opacity,
                      .rotation = item.rotation,
                      .pivot = QPointF(item.pivot.x, item.pivot.y) * m_density,
                      .smooth = item.rotation != 0 && !item.image.pixelArt,
                      .additive = item.additive};
        const bool plainBox = item.shape == stage::Shape::Box && item.radius == 0 && item.edgeWidth == 0;
        if (item.shape == stage::Shape::Image) {
            addImage(item, images, stroke);
        } else if (item.shape == stage::Shape::Tiles) {
            addTiles(item, images, stroke);
        } else if (plainBox || item.shape == stage::Shape::Gradient) {
            addFill(item, stroke);
        } else {
            Bitmap bitmap = bitmapOf(item, item.fontFamily.empty() ? fontFamily : item.fontFamily, m_density, images);
            stroke.target = {bitmap.corner, bitmap.image.size()};
            stroke.source = bitmap.image.rect();
            stroke.image = std::move(bitmap.image);
            stroke.opacity *= bitmap.opacity;
            m_strokes.push_back(std::move(stroke));
        }
    }
}

void Painting::addImage(const stage::Item& item, ImageCache& images, Stroke stroke)
{
    const stage::ImageRef& sheet = item.image;
    stroke.target = onPixels(item.rect);
    // One picture at twice the usual size serves for every larger one. Smoothing is slow, and only needed beyond it.
    stroke.smooth = stroke.smooth || (item.zoom > 2 && !sheet.pixelArt);
    const double factor = (item.zoom > 1 && !sheet.pixelArt ? 2 : 1) / item.zoom;
    const QSize size = cachedSize(sheet, onPixels({0, 0, item.rect.width * factor, item.rect.height * factor}).size());
    const QSize cell(size.width() / sheet.columns, size.height() / sheet.rows);
    // A flipped sheet is mirrored whole, so its columns run from the right.
    const int column = sheet.flipped ? sheet.columns - 1 - sheet.cell % sheet.columns : sheet.cell % sheet.columns;
    stroke.source = {QPoint(column * cell.width(), sheet.cell / sheet.columns * cell.height()), cell};
    stroke.image = images.image(sheet, size);
    // A whole tint, as on a bitmap font's letters, hides the image itself.
    if (item.fill.alpha < 255 || !sheet.pixelArt)
        m_strokes.push_back(stroke);
    if (item.fill.alpha == 0)
        return;
    stroke.image = images.silhouette(sheet, size, colorOf(item.fill).rgb());
    stroke.opacity *= item.fill.alpha / 255.0;
    m_strokes.push_back(std::move(stroke));
}

void Painting::addTiles(const stage::Item& item, ImageCache& images, Stroke stroke)
{
    // In whole pixels, so that the copies need no scaling and leave no seams.
    const QRect tile = onPixels(item.tile);
    const QSize usual = onPixels({0, 0, item.tile.width / item.zoom, item.tile.height / item.zoom}).size();
    const QImage image = images.image(item.image, cachedSize(item.image, usual));
    if (image.isNull())
        return;
    const QRect band = edgesOnPixels(item.rect) & m_bounds;
    // Copies that are large are drawn patch by patch, and the rest is left to a brush.
    if (usual == image.size() && 3 * tile.width() >= band.width() && 3 * tile.height() >= band.height()) {
        if (item.zoom != 1)
            return addZoomedPatches(image, tile, band, stroke);
        const Coverage coverage = coverageOf(image);
        const auto [firstRow, endRow] = images.rowsInUse(image);
        for (int y = firstCopy(tile.y(), tile.height(), band.y()); y <= band.bottom(); y += tile.height()) {
            const QRect rows = band & QRect(band.x(), y + firstRow, band.width(), endRow - firstRow);
            if (rows.isEmpty())
                continue;
            if (item.opacity >= 1 && item.rotation == 0 && coverage.solidFrom < tile.height())
                hideBehind(
                    m_strokes,
                    band & QRect(band.x(), y + coverage.solidFrom, band.width(), tile.height() - coverage.solidFrom));
            for (int x = firstCopy(tile.x(), tile.width(), band.x()); x <= band.right(); x += tile.width()) {
                stroke.image = image;
                for (const QRect& patch : coverage.patches) {
                    stroke.target = patch.translated(x, y) & rows;
                    stroke.source = stroke.target.translated(-x, -y);
                    if (!stroke.target.isEmpty())
                        m_strokes.push_back(stroke);
                }
            }
        }
        return;
    }
    stroke.brush = QBrush(image);
    stroke.brush.setTransform(QTransform::fromTranslate(tile.x(), tile.y())
                                  .scale(1.0 * tile.width() / image.width(), 1.0 * tile.height() / image.height()));
    stroke.target = band;
    m_strokes.push_back(std::move(stroke));
}

void Painting::addZoomedPatches(const QImage& image, const QRect& tile, const QRect& band, Stroke stroke)
{
    const QTransform zoom =
        QTransform::fromScale(1.0 * tile.width() / image.width(), 1.0 * tile.height() / image.height());
    stroke.image = image;
    for (int y = firstCopy(tile.y(), tile.height(), band.y()); y <= band.bottom(); y += tile.height()) {
        for (int x = firstCopy(tile.x(), tile.width(), band.x()); x <= band.right(); x += tile.width()) {
            for (const QRect& patch : coverageOf(image).patches) {
                stroke.target = zoom.mapRect(patch).translated(x, y) & band;
                stroke.source = zoom.inverted().mapRect(stroke.target.translated(-x, -y));
                if (!stroke.target.isEmpty())
                    m_strokes.push_back(stroke);
            }
        }
    }
}

void Painting::addFill(const stage::Item& item, Stroke stroke)
{
    stroke.target = edgesOnPixels(item.rect);
    stroke.brush = colorOf(item.fill);
    if (item.shape == stage::Shape::Gradient) {
        QLinearGradient gradient(0, stroke.target.y(), 0, stroke.target.bottom() + 1);
        gradient.setStops({{0, colorOf(item.fill)}, {1, colorOf(item.edge)}});
        stroke.brush = gradient;
    }
    if (item.opacity >= 1 && item.rotation == 0 && !item.additive && stroke.brush.isOpaque())
        hideBehind(m_strokes, stroke.target);
    m_strokes.push_back(std::move(stroke));
}

void Painting::paint(QPainter& painter) const
{
    if (m_strokes.empty())
        return;
    painter.save();
    painter.translate(m_transform.dx(), m_transform.dy());
    painter.scale(1 / m_pixelRatio, 1 / m_pixelRatio);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    painter.setClipRect(m_bounds, Qt::IntersectClip);
    if (m_mosaic > 1) {
        // A whole number of blocks, so that none at the edges lies half off the picture.
        QImage blocks((m_bounds.size() / m_mosaic).expandedTo({1, 1}), QImage::Format_RGB32);
        blocks.fill(Qt::black);
        QPainter coarse(&blocks);
        coarse.scale(1.0 * blocks.width() / m_bounds.width(), 1.0 * blocks.height() / m_bounds.height());
        paintStrokes(coarse);
        coarse.end();
        painter.drawImage(m_bounds, blocks);
    } else {
        paintStrokes(painter);
    }
    painter.restore();
}

void Painting::paintStrokes(QPainter& painter) const
{
    const QTransform base = painter.transform();
    for (const Stroke& stroke : m_strokes) {
        if (stroke.target.isEmpty())
            continue;
        painter.setOpacity(stroke.opacity);
        if (stroke.smooth)
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
        if (stroke.additive)
            painter.setCompositionMode(QPainter::CompositionMode_Plus);
        if (stroke.rotation != 0) {
            painter.translate(stroke.pivot);
            painter.rotate(stroke.rotation);
            painter.translate(-stroke.pivot);
        }
        if (stroke.image.isNull())
            painter.fillRect(stroke.target, stroke.brush);
        else
            painter.drawImage(stroke.target, stroke.image, stroke.source);
        if (stroke.smooth)
            painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
        if (stroke.additive)
            painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        if (stroke.rotation != 0)
            painter.setTransform(base);
    }
}

QRect Painting::onPixels(const stage::Rect& rect) const
{
    static constexpr double furthest = 1e8;
    const auto pixel = [this](double at) { return qRound(std::clamp(at * m_density, -furthest, furthest)); };
    return {pixel(rect.x), pixel(rect.y), std::max(1, pixel(rect.width)), std::max(1, pixel(rect.height))};
}

QRect Painting::edgesOnPixels(const stage::Rect& rect) const
{
    const QPoint first = onPixels(rect).topLeft();
    const QPoint end = onPixels({rect.right(), rect.bottom()}).topLeft();
    return {first, QSize(end.x() - first.x(), end.y() - first.y()).expandedTo({1, 1})};
}

} // namespace bw::view
