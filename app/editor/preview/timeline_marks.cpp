#include "app/editor/preview/timeline_marks.h"

#include <QPainter>

#include <array>
#include <cmath>

namespace bw::editor {

TimelineMarks::TimelineMarks(QQuickItem* parent)
    : QQuickPaintedItem(parent)
{
    const auto repaint = [this] { update(); };
    connect(this, &TimelineMarks::inksChanged, this, repaint);
    connect(this, &TimelineMarks::timelineChanged, this, [this, repaint] {
        disconnect(m_following);
        if (m_timeline)
            m_following = connect(m_timeline, &Timeline::changed, this, repaint);
        update();
    });
}

void TimelineMarks::paint(QPainter* painter)
{
    using Kind = Timeline::Mark::Kind;
    if (!m_timeline || m_timeline->count() == 0)
        return;
    const std::array inks{m_heroInk, m_enemyInk, m_eventInk, m_tweakInk};
    const double pitch = width() / m_timeline->count();
    const double thickness = pitch < 4 ? 1 : 2;
    // Events and tweaks are taller and go on top, so that they show in a crowd.
    for (const bool tall : {false, true}) {
        const double length = tall ? height() : height() * 0.55;
        double taken = -1;
        for (int index = 0; index < m_timeline->count(); ++index) {
            const Kind kind = m_timeline->marks()[index].kind;
            const double x = std::round((index + 0.5) * pitch - thickness / 2);
            if (tall != (kind == Kind::Event || kind == Kind::Tweak) || x < taken)
                continue;
            taken = x + thickness + 1;
            painter->setOpacity(index < m_timeline->position() ? 1 : 0.5);
            painter->fillRect(QRectF(x, std::round((height() - length) / 2), thickness, std::round(length)),
                              inks[static_cast<std::size_t>(kind)]);
        }
    }
}

} // namespace bw::editor
