#pragma once

#include "app/view/painting.h"
#include "app/view/projector.h"

#include <QQuickPaintedItem>

namespace bw::view {

// Paints a projector's show, centred and as large as fits, and passes it keys and the pointer.
class StageItem : public QQuickPaintedItem {
    Q_OBJECT
    Q_PROPERTY(bw::view::Projector* projector READ projector WRITE setProjector NOTIFY projectorChanged)

public:
    explicit StageItem(QQuickItem* parent = nullptr);

    Projector* projector() const { return m_projector; }
    void setProjector(Projector* projector);

    void paint(QPainter* painter) override;
    // Where a point of the draw list lies in this item.
    QPointF mapFromStage(stage::Point point) const { return m_painting.transform().map(QPointF(point.x, point.y)); }

signals:
    void projectorChanged();

protected:
    void updatePolish() override;
    void geometryChange(const QRectF& geometry, const QRectF& before) override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    stage::Show* show() const { return m_projector ? m_projector->show() : nullptr; }
    stage::Point onStage(QPointF position) const;

    QPointer<Projector> m_projector;
    Painting m_painting;
    QPointF m_hovered;
    int m_wheelAngle = 0;
};

} // namespace bw::view
