#include "tests/cli/shell.h"

#include <QDir>

namespace bw::testing {

class BalanceCommandsTest : public QObject {
    Q_OBJECT

    Shell m_shell;
    const QString m_patrol = "balance starter.battle --troop ruins-patrol --runs 10 --levels 3 ";
    const QString m_tune = "tune starter.battle --troop ruins-patrol --bot first-attack --runs 200 ";

    static QString target(const QString& fields) { return "--set troops.ruins-patrol.targets=[{" + fields + "}] "; }
    // QProcess::splitCommand reads three quotes as one.
    static QString member(const QString& key, int value) { return QString(R"("""%1""":%2)").arg(key).arg(value); }

private slots:
    void initTestCase() { m_shell.make("starter"); }

    void aMetTargetPassesAndAMissedOneFails()
    {
        const Ran met = m_shell.run(m_patrol + target(member("least_wins", 90)));
        QCOMPARE(met.status, 0);
        QVERIFY2(met.out.contains("100% (at least 90%)") && met.out.contains("The one goal is met."),
                 qPrintable(met.out));

        const Ran missed = m_shell.run(m_patrol + target(member("most_wins", 50)) + "--json");
        VERIFY_EXITS(missed, 1, "troops.ruins-patrol.targets.0: Wins 100%; the goal is at most 50%.");
        QCOMPARE(missed.json()["passed"], false);
        const QJsonValue standing = missed.json()["troops"][0]["targets"][0];
        QCOMPARE(standing["missed"].toArray(), QJsonArray{"win_rate"});
        QCOMPARE(standing["bounds"]["win_rate"]["most"], 0.5);
    }

    void itsFiguresAreSimulatesOnAnyNumberOfThreads()
    {
        const QString command = "balance starter.battle --troop wolf-pack --runs 30 --levels 1 --json --threads ";
        const Ran alone = m_shell.run(command + "1");
        QCOMPARE(m_shell.run(command + "3").out, alone.out);
        const QJsonDocument simulated =
            m_shell.run("simulate starter.battle --troop wolf-pack --runs 30 --json").json();
        QCOMPARE(alone.json()["troops"][0]["targets"][0]["turns_mean"], simulated["turns_mean"]);
        QCOMPARE(alone.json()["troops"][0]["targets"][0]["win_rate"], simulated["win_rate"]);
    }

    void namesInTheReportStayText()
    {
        const QString markup = "<script>alert(1)</script>&";
        const Ran ran = m_shell.run(m_patrol + "--report report.html --set troops.ruins-patrol.name=" + markup
                                    + " --set parties.party.name=" + markup + " --set skills.attack.name=" + markup);
        QCOMPARE(ran.status, 0);
        const QString html = QString::fromUtf8(bytesOf(m_shell.path("report.html")));
        QVERIFY(html.count(markup.toHtmlEscaped()) >= 4);
        for (const char* foreign : {"<script", "src=", "url("})
            QVERIFY2(!html.contains(foreign), foreign);
        // The report's only links lead to its own sections.
        QCOMPARE(html.count("href="), html.count("<section "));
        QCOMPARE(html.count("href=\"#"), html.count("<section "));
    }

    void mistakesAreNamed()
    {
        VERIFY_EXITS(m_shell.run("balance starter.battle --report starter.battle"), 2, ".html");
        VERIFY_EXITS(m_shell.run("balance starter.battle --troop wolf-pak"), 1, "Did you mean “wolf-pack”?");
        VERIFY_EXITS(m_shell.run(m_patrol + "--report nowhere/report.html"), 1, "its folder does not exist");
        VERIFY_EXITS(m_shell.run(m_patrol + "--set troops.ruins-patrol.members=[]"), 1, "Add an enemy");
        VERIFY_EXITS(m_shell.run(m_tune + "--vary enemies.slime.stats.atk --win-rate 70"), 2, "0.7 or 70%");
        VERIFY_EXITS(m_shell.run(m_tune + "--vary enemies.slime.stats.attk --win-rate 0.7"), 1, "Did you mean “atk”?");
        VERIFY_EXITS(m_shell.run(m_tune + "--vary enemies.ruin-warden.stats.atk --win-rate 0,7"), 1, "plays no part");
    }

    void tuneWritesOnlyAValueThatReachesTheRate()
    {
        const QByteArray untouched = bytesOf(m_shell.path("starter.battle"));
        const Ran far =
            m_shell.run(m_tune + "--vary enemies.slime.stats.mhp --max 5 --min 4 --win-rate 10% --write --json");
        VERIFY_EXITS(far, 1, "No value from 4 to 5 gives 10% wins");
        QCOMPARE(far.json()["reached"], false);
        QCOMPARE(bytesOf(m_shell.path("starter.battle")), untouched);

        const Ran tuned = m_shell.run(m_tune + "--vary enemies.slime.stats.mhp --win-rate 0.5 --write --json");
        VERIFY_EXITS(tuned, 0, "");
        QVERIFY(std::abs(tuned.json()["win_rate"].toDouble() - 0.5) <= 0.02);
        const Ran after =
            m_shell.run("simulate starter.battle --troop ruins-patrol --bot first-attack --runs 200 --json");
        QCOMPARE(after.json()["win_rate"], tuned.json()["win_rate"]);
    }

    void tuneTakesExactlyOneGoal()
    {
        const QString vary = m_tune + "--vary enemies.slime.stats.mhp ";
        VERIFY_EXITS(m_shell.run(vary), 2, "--turns-mean");
        VERIFY_EXITS(m_shell.run(vary + "--turns-mean 6 --win-rate 0.5"), 2, "--life-left");
        VERIFY_EXITS(m_shell.run(vary + "--turns-mean 0"), 2, "above 0");
        const Ran turns = m_shell.run(vary + "--turns-mean 6,5 --json");
        VERIFY_EXITS(turns, 0, "");
        QVERIFY(std::abs(turns.json()["turns_mean"].toDouble() - 6.5) <= 0.15);
        QVERIFY(std::abs(turns.json()["before"]["turns_mean"].toDouble() - 6.5) > 0.5);
        const Ran life = m_shell.run(vary + "--life-left 40%");
        QVERIFY2(life.status == 0 && life.out.contains("% life left.") && life.out.contains(" → "),
                 qPrintable(life.out + life.err));
    }

    void aDeepRunGivesEachTroopALadderAndExploits()
    {
        const QJsonValue plain = m_shell.run(m_patrol + "--json").json()["troops"][0];
        QVERIFY(plain["ladder"].isUndefined() && plain["exploits"].isUndefined());
        const QJsonValue deep = m_shell.run(m_patrol + "--deep --json").json()["troops"][0];
        for (const char* bot : {"novice", "sensible", "expert"})
            QCOMPARE(deep["ladder"][bot]["runs"], 10);
        QCOMPARE(deep["ladder"]["expert"]["win_rate"], 1);
        QVERIFY(deep["exploits"].isArray());
    }

    void diffSaysWhatChangedAndWhatThatDid()
    {
        QCOMPARE(m_shell.run("new other.battle").status, 0);
        QCOMPARE(m_shell.run("diff starter.battle other.battle").status, 0);
        QCOMPARE(m_shell.run("export other.battle -o other.battlepack").status, 0);
        QCOMPARE(m_shell.run("diff other.battle other.battlepack").out, "Nothing differs.\n");
        QCOMPARE(m_shell.run("dump other.battle -o folder").status, 0);
        const Ran tuned = m_shell.run("tune other.battle --troop wolf-pack --vary enemies.wolf.stats.mhp --win-rate "
                                      "0.5 --runs 200 --write --json");
        VERIFY_EXITS(tuned, 0, "");

        const Ran ran = m_shell.run("diff folder other.battle --runs 200 --json");
        VERIFY_EXITS(ran, 0, "");
        QCOMPARE(ran.json()["changes"],
                 QJsonArray({QJsonObject{{"path", "enemies.wolf.stats.mhp"},
                                         {"before", tuned.json()["previous"]},
                                         {"after", tuned.json()["value"]}}}));
        const QJsonArray troops = ran.json()["troops"].toArray();
        const auto found = std::find_if(troops.begin(), troops.end(),
                                        [](const QJsonValue& troop) { return troop["key"] == "wolf-pack"; });
        QVERIFY(found != troops.end());
        const QJsonValue pack = *found;
        QCOMPARE(pack["before"]["win_rate"], tuned.json()["before"]["win_rate"]);
        QCOMPARE(pack["after"]["win_rate"], tuned.json()["win_rate"]);
        QCOMPARE(pack["after"]["turns_mean"], tuned.json()["turns_mean"]);
        VERIFY_EXITS(m_shell.run("diff folder nothing.battle"), 1, "nothing.battle");
        VERIFY_EXITS(m_shell.run("diff folder other.battle --bot exprt"), 1, "expert");
    }
};

const bool balanceCommandsRegistered = registerSuite<BalanceCommandsTest>();

} // namespace bw::testing

#include "balance_commands_test.moc"
