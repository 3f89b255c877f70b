#pragma once

#include <QGuiApplication>
#include <QIcon>
#include <QQmlEngine>

namespace bw::view {

// What the editor's and the player's windows both need before their QML is loaded.
inline void prepareWindowEngine(QQmlEngine& engine)
{
    // On a full disk, Qt 6.4 keeps a cache file that is cut short, and crashes on reading it.
    qputenv("QML_DISABLE_DISK_CACHE", "1");
    QGuiApplication::setWindowIcon(QIcon(QStringLiteral(":/packaging/icon.svg")));
    engine.addImportPath(QStringLiteral("qrc:/qt/qml"));
}

} // namespace bw::view
