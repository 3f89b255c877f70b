#pragma once

#include <QImage>

namespace bw::view {

// Where an image shows. A background's layers are mostly clear, and reading those parts would be most of a frame's
// work.
struct Coverage {
    // The image has premultiplied alpha.
    explicit Coverage(const QImage& image);

    QList<QRect> patches; // They do not overlap, and hold every pixel that is not clear.
    int solidFrom = 0; // The rows from this one to the last are opaque all the way across.
};

// Remembered for the images that were asked about lately.
Coverage coverageOf(const QImage& image);

} // namespace bw::view
