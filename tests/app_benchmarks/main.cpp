#include "tests/runner/private_desktop.h"
#include "tests/runner/suite.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const bw::testing::PrivateDesktop desktop;
    const QApplication application(argc, argv);
    return bw::testing::runSuites(argc, argv);
}
