#pragma once

#include "app/media/fonts.h"

#include <QGuiApplication>
#include <QIcon>
#include <QQmlEngine>
#include <QQuickWindow>

namespace bw::view {

// What the editor's and the player's windows both need before their QML is loaded.
inline void prepareWindowEngine(QQmlEngine& engine)
{
    // On a full disk, Qt 6.4 keeps a cache file that is cut short, and crashes on reading it.
    qputenv("QML_DISABLE_DISK_CACHE", "1");
#ifdef Q_OS_WIN
    // The stage is painted by the processor anyway, and this way no graphics driver can leave the window blank.
    if (qEnvironmentVariableIsEmpty("QT_QUICK_BACKEND"))
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
#endif
    QGuiApplication::setWindowIcon(QIcon(QStringLiteral(":/packaging/icon.svg")));
    media::loadDefaultFont();
    engine.addImportPath(QStringLiteral("qrc:/qt/qml"));
}

} // namespace bw::view
