#include "app/editor/balance/balance_desk.h"
#include "tests/runner/private_desktop.h"
#include "tests/runner/suite.h"

#include <QApplication>
#include <QSettings>

int main(int argc, char** argv)
{
    const bw::testing::PrivateDesktop desktop;
    const QApplication application(argc, argv);
    // As the organisation's default, which outlasts a cleared setting: only the forecast's tests pay for its battles.
    QSettings(QApplication::organizationName()).setValue(bw::editor::BalanceDesk::liveSetting, false);
    return bw::testing::runSuites(argc, argv);
}
