#include "tests/cli/shell.h"
#include "tests/runner/faults.h"

namespace bw::testing {

class OutputsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheSameKindOfOutputIsReplaced_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("name");
        QTest::newRow("pack") << "export duel.battle -o "
                              << "out.battlepack";
        QTest::newRow("report") << "balance duel.battle --runs 5 --levels 1 --report "
                                << "out.html";
    }

    void onlyTheSameKindOfOutputIsReplaced()
    {
        QFETCH(QString, command);
        QFETCH(QString, name);
        const Shell shell;
        shell.make("duel");
        const QString path = shell.write(name, "<!DOCTYPE html><title>Balance of power</title>");
        VERIFY_EXITS(shell.run(command + name), 1, "exists and is not");
        QVERIFY(bytesOf(path).contains("power"));
        VERIFY_EXITS(shell.run(command + name + " --force"), 0, "");
        QVERIFY(QFile::resize(path, QFileInfo(path).size() - 9));
        const qint64 cut = QFileInfo(path).size();
        VERIFY_EXITS(shell.run(command + name), 0, "");
        QCOMPARE(QFileInfo(path).size(), cut + 9);
        shell.write(name, bytesOf(shell.path("duel.battle")));
        VERIFY_EXITS(shell.run(command + name + " --force"), 1, "is a project");
    }

    void ofTwoCommandsThatMakeOneThingOneSucceeds_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("new") << "new out.battle --sample %1";
        QTest::newRow("load") << "load \"" BATTLEWRIGHT_SOURCE_DIR "/projects/%1\" -o out.battle";
        QTest::newRow("dump") << "dump \"" BATTLEWRIGHT_SOURCE_DIR "/projects/%1\" -o out";
    }

    void ofTwoCommandsThatMakeOneThingOneSucceeds()
    {
        QFETCH(QString, command);
        for (int attempt = 0; attempt < 3; ++attempt) {
            const Shell shell;
            std::array<QProcess, 2> both;
            for (int index = 0; index < 2; ++index) {
                both[index].setWorkingDirectory(shell.path());
                both[index].start(BATTLEWRIGHT_PROGRAM,
                                  QProcess::splitCommand(command.arg(index == 0 ? "menus" : "gauges")));
            }
            for (QProcess& process : both)
                process.waitForFinished(-1);
            QCOMPARE(both[0].exitCode() + both[1].exitCode(), 1);
            const QString heroes = shell.run("csv export " + shell.entries().constFirst() + " heroes").out;
            QCOMPARE(heroes.contains("\nswift,"), both[1].exitCode() == 0);
        }
    }

    void aFailedWriteNamesItsCause()
    {
        SKIP_ON_WINDOWS(noFullDisk);
        const Shell shell;
        shell.make("duel");
        const FullDisk full(300);
        for (const char* command :
             {"dump duel.battle -o out", "export duel.battle -o out.battlepack", "new out.battle",
              "balance duel.battle --runs 5 --levels 1 --report out.html", "play duel.battle --record out.json"})
            VERIFY_EXITS(shell.run(command), 1, "could not be written: File too large.");
        QCOMPARE(shell.entries(), QStringList{"duel.battle"});
    }
};

const bool outputsRegistered = registerSuite<OutputsTest>();

} // namespace bw::testing

#include "outputs_test.moc"
