#include "tests/runner/suite.h"

#include "tests/runner/child.h"

#include <QStringList>
#include <QTemporaryDir>

#include <algorithm>
#include <optional>
#include <vector>

namespace bw::testing {
namespace {

std::vector<MakeSuite>& suites()
{
    static std::vector<MakeSuite> all;
    return all;
}

#ifdef Q_OS_WIN
// The offscreen platform does not look for Windows' fonts by itself.
const bool hasFontFolder = qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "/Fonts");
#endif

} // namespace

bool addSuite(MakeSuite make) noexcept
{
    suites().push_back(make);
    return true;
}

int runSuites(int argc, char** argv)
{
    // Keeps the tests silent on the developer's speakers.
    qputenv("PULSE_SERVER", "unix:/dev/null");
    // Keeps the tests' backups and caches out of the developer's own folders.
    std::optional<QTemporaryDir> dataFolder;
    if (Child::arguments().isEmpty()) {
        qputenv("XDG_DATA_HOME", dataFolder.emplace().path().toLocal8Bit());
        qputenv("XDG_CACHE_HOME", dataFolder->filePath("cache").toLocal8Bit());
    }
    // On Windows, Qt Test would write to the debugger when there is no console.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
    QStringList arguments;
    for (int index = 0; index < argc; ++index)
        arguments << QString::fromLocal8Bit(argv[index]);
    const QString only = argc > 1 && !arguments[1].startsWith(u'-') ? arguments.takeAt(1) : QString();
    // After an abort, Qt 6.4's own handler prints its report for ever.
    arguments << "-nocrashhandler";

    // A slow test program is split into shares that run at once. Share n runs each class whose index modulo `shares` is
    // n.
    const int shares = std::max(1, qEnvironmentVariableIntValue("BATTLEWRIGHT_SHARES"));
    const int share = qEnvironmentVariableIntValue("BATTLEWRIGHT_SHARE") % shares;

    int place = 0;
    int ran = 0;
    int failed = 0;
    for (const MakeSuite make : suites()) {
        if (place++ % shares != share)
            continue;
        const std::unique_ptr<QObject> suite = make();
        if (!only.isEmpty() && QString::fromLatin1(suite->metaObject()->className()).section(u':', -1) != only)
            continue;
        ++ran;
        failed += QTest::qExec(suite.get(), arguments);
    }
    if (ran == 0)
        qWarning("No test class matched.");
    return ran > 0 && failed == 0 ? 0 : 1;
}

} // namespace bw::testing
