#include "app/view/backdrop.h"

#include "app/view/painting.h"
#include "engine/stage/draw/backdrop.h"

#include <QPainter>

namespace bw::view {

QImage backgroundImage(const content::Content& content, const content::AssetBytes& bytes,
                       const std::string& backgroundKey, QSize size)
{
    if (size.isEmpty())
        return {};
    ImageCache images;
    images.setSource(bytes);
    const stage::Host host = hostFor(images);
    stage::Canvas canvas(content, host);
    stage::drawBackground(canvas, backgroundKey, 0);
    stage::drawForeground(canvas, backgroundKey, 0);

    const QSizeF covering =
        QSizeF(canvas.bounds().width, canvas.bounds().height).scaled(size, Qt::KeepAspectRatioByExpanding);
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    painter.translate(qRound((size.width() - covering.width()) / 2), qRound((size.height() - covering.height()) / 2));
    Painting(canvas.finish(), images, covering, 1).paint(painter);
    painter.end();
    return image;
}

} // namespace bw::view
