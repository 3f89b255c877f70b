#include "app/media/fonts.h"
#include "tests/runner/suite.h"

#include <QApplication>

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    const QApplication application(argc, argv);
    bw::media::loadDefaultFont();
    return bw::testing::runSuites(argc, argv);
}
