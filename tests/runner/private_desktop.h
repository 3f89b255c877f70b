#pragma once

#include <QCoreApplication>
#include <QSettings>
#include <QTemporaryDir>

namespace bw::testing {

// Keeps windows off the screen, and away from the settings and the projects of whoever runs the tests.
// Make it before the application.
class PrivateDesktop {
public:
    PrivateDesktop()
    {
        for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
            qputenv(variable, m_home.path().toLocal8Bit());
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_QUICK_BACKEND", "software");
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        // Windows has no variable that moves the editor's own folder, so each run has another.
        QCoreApplication::setOrganizationName("BattlewrightTests"
                                              + QString::number(QCoreApplication::applicationPid()));
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_home.path());
    }

private:
    QTemporaryDir m_home;
};

} // namespace bw::testing
