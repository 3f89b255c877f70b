#include "tests/app/kills/killable_run.h"

#include <QDir>
#include <QEventLoop>
#include <QFileSystemWatcher>

#include <thread>

namespace bw::testing {

KillableRun::Ending KillableRun::run(std::optional<Kill> kill) const
{
    using Clock = std::chrono::steady_clock;
    QEventLoop untilWriting;
    QFileSystemWatcher watcher;
    if (const QString path = QDir(folder).filePath(watched); QFileInfo::exists(path))
        watcher.addPath(path);
    QProcess process;
    QObject::connect(&watcher, &QFileSystemWatcher::directoryChanged, &untilWriting, &QEventLoop::quit);
    QObject::connect(&process, &QProcess::finished, &untilWriting, &QEventLoop::quit);
    process.setWorkingDirectory(folder);
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    process.start(BATTLEWRIGHT_PROGRAM, arguments);
    process.waitForStarted(-1);

    const Clock::time_point started = Clock::now();
    if (process.state() == QProcess::Running && (!kill || kill->afterWritingStarts))
        untilWriting.exec();
    const Clock::time_point writing = Clock::now();
    if (kill) {
        std::this_thread::sleep_for(kill->delay);
        process.kill();
    }
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::CrashExit, process.exitCode(),
            std::chrono::duration_cast<Time>(writing - started),
            std::chrono::duration_cast<Time>(Clock::now() - writing)};
}

} // namespace bw::testing
