#include "app/view/painting.h"

#include <QFontMetricsF>
#include <QPainter>

#include <cmath>

namespace bw::view {
namespace {

using stage::Shape;

// A larger image is kept at this size and stretched as it is drawn.
constexpr double longestCachedSide = 5120;
constexpr qsizetype mostRememberedWidths = 20000;

QColor colorOf(stage::Rgba color)
{
    return {color.red, color.green, color.blue, color.alpha};
}

QRectF rectOf(const stage::Rect& rect)
{
    return {rect.x, rect.y, rect.width, rect.height};
}

QFont fontOf(const std::string& family, const stage::Font& style)
{
    QFont font(QString::fromStdString(family));
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(qRound(style.size));
    font.setWeight(style.bold ? QFont::DemiBold : QFont::Normal);
    // Unhinted text is as wide at any scale as it was measured.
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QSize cachedSize(const stage::Item& item, double density)
{
    const stage::Rect& rect = item.shape == Shape::Tiles ? item.tile : item.rect;
    const auto side = [density](double length, int cells) {
        return cells * std::max(1, qRound(std::min(length * density, longestCachedSide / cells)));
    };
    return {side(rect.width, item.image.columns), side(rect.height, item.image.rows)};
}

void paintText(QPainter& painter, const stage::Item& item, const std::string& family)
{
    const QFont font = fontOf(family, item.font);
    const QString text = QString::fromStdString(item.text);
    const QPointF start(item.rect.x, item.rect.centre().y + QFontMetricsF(font).capHeight() / 2);
    painter.setFont(font);
    // Copies around it make an outline at a small part of the cost of a stroked path.
    constexpr int copies = 10;
    painter.setPen(colorOf(item.edge));
    for (int copy = 0; item.edgeWidth > 0 && copy < copies; ++copy) {
        const double angle = stage::fullCircle * copy / copies;
        painter.drawText(start + QPointF(std::cos(angle), std::sin(angle)) * item.edgeWidth, text);
    }
    painter.setPen(colorOf(item.fill));
    painter.drawText(start, text);
}

QBrush brushOf(const stage::Item& item)
{
    if (item.shape == Shape::Gradient) {
        QLinearGradient gradient(0, item.rect.y, 0, item.rect.bottom());
        gradient.setStops({{0, colorOf(item.fill)}, {1, colorOf(item.edge)}});
        return gradient;
    }
    if (item.shape == Shape::Glow) {
        QRadialGradient gradient(0.5, 0.5, 0.5);
        gradient.setCoordinateMode(QGradient::ObjectMode);
        gradient.setStops({{0, colorOf(item.fill)}, {1, colorOf(item.fill.faded(0))}});
        return gradient;
    }
    return item.fill.alpha > 0 ? QBrush(colorOf(item.fill)) : QBrush();
}

void paintShape(QPainter& painter, const stage::Item& item)
{
    const QRectF rect = rectOf(item.rect);
    painter.setBrush(brushOf(item));
    painter.setPen(item.edgeWidth > 0
                       ? QPen(colorOf(item.edge), item.edgeWidth, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin)
                       : QPen(Qt::NoPen));
    if (item.shape == Shape::Triangle)
        painter.drawPolygon(QPolygonF({rect.topLeft(), rect.topRight(), {rect.center().x(), rect.bottom()}}));
    else if (item.shape == Shape::Ellipse || item.shape == Shape::Glow)
        painter.drawEllipse(rect);
    else
        painter.drawRoundedRect(rect, item.radius, item.radius);
}

} // namespace

stage::Host hostFor(ImageCache& images)
{
    const auto widths = std::make_shared<QHash<QString, double>>();
    const auto textWidth = [widths](std::string_view text, const std::string& family, const stage::Font& style) {
        const QString line = QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
        const QString key =
            QString::asprintf("%s %d %d ", family.c_str(), qRound(style.size), static_cast<int>(style.bold)) + line;
        if (const auto known = widths->constFind(key); known != widths->cend())
            return *known;
        if (widths->size() > mostRememberedWidths)
            widths->clear();
        return *widths->insert(key, QFontMetricsF(fontOf(family, style)).horizontalAdvance(line));
    };
    return {textWidth, [&images](const content::Asset& asset) { return images.sizeOf(asset); }};
}

Painting::Painting(stage::DrawList list, ImageCache& images, QSizeF area, double pixelRatio)
    : m_list(std::move(list))
{
    if (area.isEmpty() || m_list.items.empty()) {
        m_list = {};
        return;
    }
    const double scale = std::min(area.width() / m_list.size.width, area.height() / m_list.size.height);
    const auto margin = [pixelRatio](double spare) { return std::round(spare / 2 * pixelRatio) / pixelRatio; };
    m_transform.translate(margin(area.width() - m_list.size.width * scale),
                          margin(area.height() - m_list.size.height * scale));
    m_transform.scale(scale, scale);
    m_density = scale * pixelRatio;

    m_pictures.resize(m_list.items.size());
    for (std::size_t index = 0; index < m_list.items.size(); ++index) {
        const stage::Item& item = m_list.items[index];
        if (item.shape != Shape::Image && item.shape != Shape::Tiles)
            continue;
        const QSize size = cachedSize(item, m_density);
        m_pictures[index].plain = images.image(item.image, size);
        if (item.fill.alpha > 0)
            m_pictures[index].tinted = images.silhouette(item.image, size, colorOf(item.fill).rgb());
    }
}

void Painting::paint(QPainter& painter) const
{
    painter.save();
    painter.setTransform(m_transform, true);
    painter.setClipRect(onPixels({0, 0, m_list.size.width, m_list.size.height}), Qt::IntersectClip);
    const QTransform base = painter.transform();
    for (std::size_t index = 0; index < m_list.items.size(); ++index) {
        const stage::Item& item = m_list.items[index];
        const bool pictorial = item.shape == Shape::Image || item.shape == Shape::Tiles;
        // Bands of the background meet without a seam only if their edges are hard.
        const bool hardEdged = (item.shape == Shape::Box || item.shape == Shape::Gradient) && item.radius == 0;
        painter.setRenderHint(QPainter::Antialiasing, !pictorial && !hardEdged);
        painter.setOpacity(item.opacity);
        if (item.rotation != 0) {
            painter.translate(item.pivot.x, item.pivot.y);
            painter.rotate(item.rotation);
            painter.translate(-item.pivot.x, -item.pivot.y);
        }
        if (item.shape == Shape::Text)
            paintText(painter, item, m_list.fontFamily);
        else if (item.shape == Shape::Image)
            paintImage(painter, item, m_pictures[index]);
        else if (item.shape == Shape::Tiles)
            paintTiles(painter, item, m_pictures[index].plain);
        else
            paintShape(painter, item);
        if (item.rotation != 0)
            painter.setTransform(base);
    }
    painter.restore();
}

void Painting::paintImage(QPainter& painter, const stage::Item& item, const Pictures& pictures) const
{
    const stage::ImageRef& sheet = item.image;
    const QSize cell(pictures.plain.width() / sheet.columns, pictures.plain.height() / sheet.rows);
    const QRect source({sheet.cell % sheet.columns * cell.width(), sheet.cell / sheet.columns * cell.height()}, cell);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, item.rotation != 0 && !sheet.pixelArt);
    painter.drawImage(onPixels(item.rect), pictures.plain, source);
    painter.setOpacity(item.opacity * item.fill.alpha / 255);
    painter.drawImage(onPixels(item.rect), pictures.tinted, source);
}

void Painting::paintTiles(QPainter& painter, const stage::Item& item, const QImage& image) const
{
    if (image.isNull())
        return;
    // In whole pixels, so that the copies need no scaling and leave no seams.
    const QRectF tile = onPixels(item.tile);
    const QTransform before = painter.transform();
    painter.scale(1 / m_density, 1 / m_density);
    QBrush brush(image);
    brush.setTransform(QTransform::fromTranslate(std::round(tile.x() * m_density), std::round(tile.y() * m_density))
                           .scale(std::round(tile.width() * m_density) / image.width(),
                                  std::round(tile.height() * m_density) / image.height()));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    const auto pixel = [this](double at) { return std::round(at * m_density); };
    painter.fillRect(QRectF(QPointF(pixel(item.rect.x), pixel(item.rect.y)),
                            QPointF(pixel(item.rect.right()), pixel(item.rect.bottom()))),
                     brush);
    painter.setTransform(before);
}

QRectF Painting::onPixels(const stage::Rect& rect) const
{
    const auto snap = [this](double at) { return std::round(at * m_density) / m_density; };
    return {snap(rect.x), snap(rect.y), std::max(snap(rect.width), 1 / m_density),
            std::max(snap(rect.height), 1 / m_density)};
}

} // namespace bw::view
