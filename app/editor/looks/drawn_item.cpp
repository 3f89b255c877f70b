#include "app/editor/looks/drawn_item.h"

#include <QQuickWindow>

namespace bw::editor {

DrawnItem::DrawnItem(QQuickItem* parent)
    : QQuickPaintedItem(parent)
{
    connect(this, &DrawnItem::outdated, this, &QQuickItem::polish);
    connect(this, &QQuickItem::widthChanged, this, &QQuickItem::polish);
    connect(this, &QQuickItem::heightChanged, this, &QQuickItem::polish);
}

void DrawnItem::updatePolish()
{
    if (!m_projector)
        return;
    m_painting =
        view::Painting(draw(m_projector->host()), m_projector->images(), size(), window()->effectiveDevicePixelRatio());
    update();
}

} // namespace bw::editor
