#include "tests/cli/shell.h"

#include <QDirIterator>

#include <csignal>
#include <sys/inotify.h>
#include <unistd.h>

namespace bw::testing {

class SignalsTest : public QObject {
    Q_OBJECT

    static QStringList draftsIn(const Shell& shell)
    {
        QStringList drafts;
        for (QDirIterator all(shell.path(), {".battlewright*"}, QDir::Dirs | QDir::Hidden,
                              QDirIterator::Subdirectories);
             all.hasNext();)
            drafts << all.next();
        return drafts;
    }

private slots:
    void aStoppedCommandLeavesNoDraft_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("stop");
        QTest::newRow("export") << "export %1 -o out.battlepack" << SIGINT;
        QTest::newRow("load") << "load %1 -o out.battle" << SIGTERM;
        QTest::newRow("a new folder") << "dump %1 -o out" << SIGHUP;
        QTest::newRow("a folder that is there") << "dump %1 -o ." << SIGTERM;
    }

    void aStoppedCommandLeavesNoDraft()
    {
        QFETCH(QString, command);
        QFETCH(int, stop);
        // Tried several times, because the program may finish before the signal comes.
        for (int attempt = 0; attempt < 20; ++attempt) {
            const Shell shell;
            const int news = inotify_init1(IN_CLOEXEC);
            inotify_add_watch(news, QFile::encodeName(shell.path()).constData(), IN_CREATE);
            QProcess process;
            process.setWorkingDirectory(shell.path());
            // A shell has its background jobs ignore Ctrl+C.
            process.setChildProcessModifier([stop] { std::signal(stop, SIG_DFL); });
            process.start(BATTLEWRIGHT_PROGRAM,
                          QProcess::splitCommand(command.arg("\"" BATTLEWRIGHT_SOURCE_DIR "/projects/emberfall\"")));
            std::array<char, 1024> event{};
            QVERIFY(read(news, event.data(), event.size()) > 0);
            kill(static_cast<pid_t>(process.processId()), stop);
            close(news);
            process.waitForFinished(-1);
            QCOMPARE(draftsIn(shell), QStringList());
            if (process.exitStatus() == QProcess::CrashExit)
                return;
        }
        QFAIL("The signal never ended it.");
    }

    void ctrlCKeepsTheBattlesThatWereFinished()
    {
        const Shell shell;
        shell.make("starter");
        QProcess process;
        process.setWorkingDirectory(shell.path());
        process.start(BATTLEWRIGHT_PROGRAM,
                      {"simulate", "starter.battle", "--runs", "1000000000", "--threads", "2", "--json"});
        // Its threads are the main one, the one that waits for signals, and once the battles have begun a third.
        QTRY_VERIFY_WITH_TIMEOUT(QDir(QString("/proc/%1/task").arg(process.processId())).count() >= 2 + 3, 60000);
        process.terminate();
        QVERIFY(process.waitForFinished(-1));
        QCOMPARE(process.exitStatus(), QProcess::CrashExit);
        QVERIFY(process.readAllStandardError().contains("Cancelled"));
        const QJsonDocument json = QJsonDocument::fromJson(process.readAllStandardOutput());
        QVERIFY(json["runs"].isDouble() && json["runs"].toDouble() < 1e9);
    }
};

const bool signalsRegistered = registerSuite<SignalsTest>();

} // namespace bw::testing

#include "signals_test.moc"
