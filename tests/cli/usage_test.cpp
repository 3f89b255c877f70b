#include "app/view/display.h"
#include "tests/cli/shell.h"

namespace bw::testing {

class UsageTest : public QObject {
    Q_OBJECT

    Shell m_shell;

private slots:
    void initTestCase() { m_shell.make("duel"); }

    void everyCommandHasHelp()
    {
        const Ran overview = m_shell.run("--help");
        for (const QString command :
             {"new", "check", "export", "play", "simulate", "stats", "damage", "dump", "load", "csv", "reference"}) {
            const Ran help = m_shell.run(command + " --help");
            QCOMPARE(help.status, 0);
            QVERIFY(help.out.contains("Usage: battlewright") && help.out != overview.out);
            QVERIFY(overview.out.contains("  " + command));
        }
    }

    void wrongUsageExitsWithTwo_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("chek duel.battle") << "Did you mean “check”?";
        QTest::newRow("simulat") << "Did you mean “simulate”?";
        QTest::newRow("--frobnicate") << "--frobnicate";
        QTest::newRow("duel.battle check duel.battle") << "command comes first";
        QTest::newRow("check") << "SOURCE";
        QTest::newRow("new x.battle --sample nope") << "duel";
        QTest::newRow("export duel.battle") << "--output";
        QTest::newRow("export duel.battle -o duel.battle") << ".battlepack";
        QTest::newRow("play duel.battle --turns realtime") << "ctb";
        QTest::newRow("play duel.battle --seed -1") << "--seed";
        QTest::newRow("play duel.battle --level 0") << "from 1 to 999";
        QTest::newRow("play duel.battle --max-turns 1.5") << "whole number";
        QTest::newRow("play duel.battle --set atk") << "PATH=VALUE";
        QTest::newRow("play duel.battle --party party --heroes freddy") << "excludes";
        QTest::newRow("play duel.battle --replay r.json --seed 2") << "excludes";
        QTest::newRow("simulate duel.battle --runs 0") << "--runs";
        QTest::newRow("damage duel.battle --skill attack") << "--user";
        QTest::newRow("damage duel.battle") << "--cases";
    }

    void wrongUsageExitsWithTwo()
    {
        QFETCH(QString, words);
        const Ran ran = m_shell.run(QTest::currentDataTag());
        VERIFY_EXITS(ran, 2, words);
        QCOMPARE(ran.out, "");
    }

    void aBadFileExitsWithOneAndIsNamed()
    {
        m_shell.write("notes.battle", "Dear diary");
        m_shell.write("cut.battlepack", "PK\x03\x04");
        for (const QString command :
             {"check", "export -o x.battlepack", "play", "simulate --runs 1", "stats", "damage --cases -"}) {
            VERIFY_EXITS(m_shell.run(command + " gone.battle"), 1, "“gone.battle” does not exist");
            VERIFY_EXITS(m_shell.run(command + " notes.battle"), 1, "“notes.battle” is not a Battlewright project");
            VERIFY_EXITS(m_shell.run(command + " cut.battlepack"), 1, "“cut.battlepack” is damaged");
        }
        QCOMPARE(m_shell.entries(), (QStringList{"cut.battlepack", "duel.battle", "notes.battle"}));
    }

    void theEditorSaysThatItNeedsADisplay()
    {
        if (view::alwaysHasDisplay)
            QSKIP("This system always has one.");
        VERIFY_EXITS(m_shell.run("duel.battle"), 1, "needs a display");
    }

    void theFieldReferenceIsUpToDate()
    {
        QVERIFY2(m_shell.run("reference").out.toUtf8() == bytesOf(BATTLEWRIGHT_SOURCE_DIR "/docs/fields.md"),
                 "Run: build/bin/battlewright reference > docs/fields.md");
    }
};

const bool usageRegistered = registerSuite<UsageTest>();

} // namespace bw::testing

#include "usage_test.moc"
