#include "tests/cli/shell.h"

#include <QStandardPaths>

namespace bw::testing {

class ExchangeCommandsTest : public QObject {
    Q_OBJECT

    std::optional<Shell> m_shell;

    Ran run(const QString& arguments) const { return m_shell->run(arguments); }

    bool git(const QString& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_shell->path("game"));
        process.setEnvironment(
            {"GIT_CONFIG_NOSYSTEM=1", "HOME=" + m_shell->path(), "PATH=" + qEnvironmentVariable("PATH")});
        process.start("git",
                      QProcess::splitCommand("-c user.name=Test -c user.email=test@example.invalid " + arguments));
        return process.waitForFinished(-1) && process.exitCode() == 0;
    }

    // Commits a sheet's changes to the starter, on a branch from main.
    bool editOnBranch(const QString& branch, const QByteArray& sheet) const
    {
        m_shell->write("edit.csv", sheet);
        return git("checkout -b " + branch + " main") && run("load game -o work.battle --force").status == 0
            && run("csv import work.battle enemies edit.csv").status == 0 && run("dump work.battle -o game").status == 0
            && git("add -A") && git("commit -m edit");
    }

private slots:
    void init() { m_shell.emplace().make("starter"); }

    void loadMakesAProjectAndReplacesOneOnlyByForce()
    {
        QCOMPARE(run("dump starter.battle -o game").status, 0);
        QVERIFY(run("dump starter.battle -o game").out.contains("0 files written, 0 removed"));
        VERIFY_EXITS(run("load game -o starter.battle"), 1, "--force");
        QCOMPARE(run("load game -o copy.battle").err, "");
        QCOMPARE(run("play copy.battle --json").out, run("play starter.battle --json").out);

        m_shell->write("game/enemies/bat.json", "{\n\"attack\": \"atack\"\n}");
        VERIFY_EXITS(run("load game -o draft.battle"), 0, "game/enemies/bat.json, line 2: attack: There is no skill");
        m_shell->write("game/enemies/bat.json", "{\n\n\"atack\": \"attack\"\n}");
        VERIFY_EXITS(run("load game -o typo.battle"), 1, "game/enemies/bat.json, line 3");
        QVERIFY(!QFileInfo::exists(m_shell->path("typo.battle")));
    }

    void gitMergesEditsToDifferentRecords()
    {
        if (QStandardPaths::findExecutable("git").isEmpty())
            SKIP_ON_WINDOWS("git is not installed.");
        QCOMPARE(run("dump starter.battle -o game").status, 0);
        QVERIFY(git("init -b main") && git("add -A") && git("commit -m start"));
        QVERIFY(editOnBranch("one", "key,name,atk\nslime,Goo,40\nogre,Ogre,1\n"));
        QVERIFY(editOnBranch("rival", "key,atk\nslime,41\n"));
        QVERIFY(editOnBranch("two", "key,name,atk\nbat,Bat,50\nimp,Imp,2\n"));
        QVERIFY(git("merge one -m both"));
        const QString merged = run("csv export game enemies --columns atk").out;
        for (const char* row : {"slime,Goo,40\n", "bat,Bat,50\n", "imp,Imp,2\nogre,Ogre,1\n"})
            QVERIFY2(merged.contains(row), qPrintable(merged));
        QVERIFY(!git("merge rival -m clash"));
        VERIFY_EXITS(run("load game -o clash.battle"), 1,
                     QRegularExpression("slime.json, line \\d+: A merge has left"));
    }

    void aDryRunShowsTheChangesAndMakesNone()
    {
        m_shell->write("foes.csv", "Name;Attack\nSlime;14,5\nOgre;30\n");
        const QByteArray before = bytesOf(m_shell->path("starter.battle"));
        const Ran dry = run("csv import starter.battle enemies foes.csv --dry-run");
        QVERIFY2(dry.out.contains("stats.atk: 13 → 14.5") && dry.out.contains("1 changed, 1 new"),
                 qPrintable(dry.out + dry.err));
        QCOMPARE(bytesOf(m_shell->path("starter.battle")), before);
        QCOMPARE(run("csv import starter.battle Enemies foes.csv --json").json()["changes"].toArray().size(), 2);
        QVERIFY(run("csv export starter.battle enemies --columns stats.atk")
                    .out.startsWith("key,name,stats.atk\nslime,Slime,14.5\n"));
    }

    void faultsAndMisuseHaveTheirOwnStatus()
    {
        m_shell->write("foes.csv", "key,level\nslime,9\nbat,high\n");
        const QByteArray before = bytesOf(m_shell->path("starter.battle"));
        VERIFY_EXITS(run("csv import starter.battle enemies foes.csv"), 1, "foes.csv: Row 3, column B (level)");
        QCOMPARE(bytesOf(m_shell->path("starter.battle")), before);
        VERIFY_EXITS(run("csv import starter.battle enemies none.csv"), 1, "does not exist");
        VERIFY_EXITS(run("csv export starter.battle enemys"), 2, "Did you mean “enemies”?");
        VERIFY_EXITS(run("csv"), 2, "--help");
    }
};

const bool exchangeCommandsRegistered = registerSuite<ExchangeCommandsTest>();

} // namespace bw::testing

#include "exchange_commands_test.moc"
