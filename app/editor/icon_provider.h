#pragma once

#include <QQuickImageProvider>

namespace bw::editor {

// Strokes "rrggbb/<SVG path on a 16 by 16 grid>", so that icons take the theme's colours and stay sharp at any scale.
class IconProvider : public QQuickImageProvider {
public:
    IconProvider();

    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;
};

} // namespace bw::editor
