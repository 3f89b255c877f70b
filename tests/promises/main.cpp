#include "tests/runner/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return bw::testing::runSuites(argc, argv);
}
