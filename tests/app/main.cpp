#include "app/media/fonts.h"
#include "tests/runner/suite.h"

#include <QGuiApplication>

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    bw::media::loadDefaultFont();
    return bw::testing::runSuites(argc, argv);
}
