#pragma once

#include "app/view/image_cache.h"

#include <QTransform>

class QPainter;

namespace bw::view {

// Measures text as a Painting draws it, and images through the cache, which must outlive the host.
stage::Host hostFor(ImageCache& images);

// A draw list with its images, fitted and centred in an area. Making one reads the project, so it happens on the
// project's thread; painting it may happen on any.
class Painting {
public:
    Painting() = default;
    // `area` is in the painter's units, each of which is `pixelRatio` pixels.
    Painting(stage::DrawList list, ImageCache& images, QSizeF area, double pixelRatio);

    void paint(QPainter& painter) const;

    // From the draw list's units to the area's.
    const QTransform& transform() const { return m_transform; }

private:
    struct Pictures {
        QImage plain;
        QImage tinted;
    };

    void paintImage(QPainter& painter, const stage::Item& item, const Pictures& pictures) const;
    void paintTiles(QPainter& painter, const stage::Item& item, const QImage& image) const;
    QRectF onPixels(const stage::Rect& rect) const;

    stage::DrawList m_list;
    std::vector<Pictures> m_pictures; // By item.
    QTransform m_transform;
    double m_density = 1; // Pixels to one unit of the draw list.
};

} // namespace bw::view
