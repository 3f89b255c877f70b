#include "app/editor/balance/balance_desk.h"
#include "tests/runner/suite.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    // Keeps the tests away from the settings and the projects of whoever runs them.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");

    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("BattlewrightTests");
    // As the organisation's default, which outlasts a cleared setting: only the forecast's tests pay for its battles.
    QSettings(QApplication::organizationName()).setValue(bw::editor::BalanceDesk::liveSetting, false);
    return bw::testing::runSuites(argc, argv);
}
