#include "app/editor/balance/balance_tools.h"
#include "tests/runner/private_desktop.h"
#include "tests/runner/suite.h"

#include <QApplication>
#include <QSettings>

int main(int argc, char** argv)
{
    const bw::testing::PrivateDesktop desktop;
    const QApplication application(argc, argv);
    // Turns live forecasts off in the organisation's defaults, which survive clearing the settings, so that only the
    // forecast's tests run its battles.
    QSettings(QSettings::defaultFormat(), QSettings::UserScope, QApplication::organizationName())
        .setValue(bw::editor::BalanceTools::liveSetting, false);
    return bw::testing::runSuites(argc, argv);
}
