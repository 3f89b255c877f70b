#include "app/editor/icon_provider.h"

#include <QPainter>
#include <QSvgRenderer>

namespace bw::editor {

IconProvider::IconProvider()
    : QQuickImageProvider(Image)
{
}

QImage IconProvider::requestImage(const QString& id, QSize* size, const QSize& requestedSize)
{
    const QString svg = QStringLiteral("<svg viewBox='0 0 16 16'><path fill='none' stroke='#%1' stroke-width='1.5' "
                                       "stroke-linecap='round' stroke-linejoin='round' d='%2'/></svg>")
                            .arg(id.section(u'/', 0, 0), QUrl::fromPercentEncoding(id.section(u'/', 1).toUtf8()));
    QImage image(requestedSize.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QSvgRenderer(svg.toUtf8()).render(&painter);
    *size = image.size();
    return image;
}

} // namespace bw::editor
