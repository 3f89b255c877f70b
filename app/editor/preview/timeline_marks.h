#pragma once

#include "app/editor/preview/timeline.h"

#include <QQuickPaintedItem>

namespace bw::editor {

// Paints a timeline's marks, of which there may be thousands.
class TimelineMarks : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bw::editor::Timeline* timeline MEMBER m_timeline NOTIFY timelineChanged)
    Q_PROPERTY(QColor heroInk MEMBER m_heroInk NOTIFY inksChanged)
    Q_PROPERTY(QColor enemyInk MEMBER m_enemyInk NOTIFY inksChanged)
    Q_PROPERTY(QColor eventInk MEMBER m_eventInk NOTIFY inksChanged)
    Q_PROPERTY(QColor tweakInk MEMBER m_tweakInk NOTIFY inksChanged)

public:
    explicit TimelineMarks(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

signals:
    void timelineChanged();
    void inksChanged();

private:
    Timeline* m_timeline = nullptr;
    QMetaObject::Connection m_following;
    QColor m_heroInk;
    QColor m_enemyInk;
    QColor m_eventInk;
    QColor m_tweakInk;
};

} // namespace bw::editor
