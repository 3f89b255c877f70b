#pragma once

#include <QQuickItem>
#include <QQuickWindow>

namespace bw::testing {

// Something that takes the mouse. It is shown and enabled, but may need scrolling into view.
struct SeenControl {
    QQuickItem* item = nullptr;
    QString area; // "page", "preview", "menu"…
    QString name; // The nearest objectName at or above it, and its type.
};

// The topmost popup or menu that is open, or null. Tooltips do not count.
QQuickItem* topPopupOf(const QQuickWindow& window);

std::vector<SeenControl> controlsUnder(QQuickItem* root);

// Which part of the window an item is in.
QString areaOf(const QQuickItem* item);

} // namespace bw::testing
