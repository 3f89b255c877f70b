#include "tests/cli/shell.h"

#include <QDir>

namespace bw::testing {

// Checks that the sample game has no errors, and that its scripted moments happen.
class EmberfallTest : public QObject {
    Q_OBJECT

    Shell m_shell;

    Ran play(const QString& troop, const QString& options = {}) const
    {
        return m_shell.run(QString("play emberfall.battle --json --troop %1 %2").arg(troop, options));
    }

private slots:
    void initTestCase() { m_shell.make("emberfall"); }

    void passesCheckWithNoWarning()
    {
        const Ran ran = m_shell.run("check emberfall.battle --json");
        QCOMPARE(ran.status, 0);
        QCOMPARE(ran.json()["warnings"], QJsonArray());
    }

    void everyTroopEndsUnderEveryTurnSystem()
    {
        constexpr int runs = 4;
        const QFileInfoList troops =
            QDir(BATTLEWRIGHT_SOURCE_DIR "/projects/emberfall/troops").entryInfoList(QDir::Files);
        QVERIFY(troops.size() >= 10);
        for (const QFileInfo& troop : troops) {
            for (const QString turns : {"rounds", "atb", "ctb", "charge"}) {
                const QString command =
                    QString("simulate emberfall.battle --json --bot sensible --runs %1 --troop %2 --turns %3")
                        .arg(QString::number(runs), troop.baseName(), turns);
                const Ran ran = m_shell.run(command);
                const QJsonValue outcomes = ran.json()["outcomes"];
                QVERIFY2(ran.status == 0 && outcomes["victory"].toInt() + outcomes["defeat"].toInt() == runs,
                         qPrintable(command + ' ' + ran.out + ran.err));
            }
        }
    }

    void everyTargetIsMet()
    {
        const Ran ran = m_shell.run("balance emberfall.battle --levels 8");
        QVERIFY2(ran.status == 0 && ran.out.contains("goals are met"), qPrintable(ran.err));
    }

    // About three walks in ten do, because the sensible bot misses the bosses' tricks.
    void aSensiblePartyReachesTheSummit()
    {
        const Ran ran = m_shell.run("simulate emberfall.battle --json --route the-climb --runs 100");
        QCOMPARE(ran.status, 0);
        QVERIFY(ran.json()["win_rate"].toDouble() >= 0.15);
    }

    void theGatekeeperIsAStoryLossThatLeavesThePartyStanding()
    {
        const Ran ran = play("the-gatekeeper");
        QCOMPARE(ran.last()["outcome"], "defeat");
        QCOMPARE(ran.last()["story_loss"], true);
        QCOMPARE(ran.lines("revived").size(), 4);
    }

    void theTollRecruitsSable() { QCOMPARE(play("the-toll").lines("recruited").value(0)["hero"], "sable"); }

    void theFuseEndsASlowFight()
    {
        const QJsonObject end =
            play("the-powder-room", "--set enemies.keg-beetle.stats.mhp=9000 --set enemies.keg-beetle.stats.atk=1")
                .last();
        QCOMPARE(end["outcome"], "defeat");
        QCOMPARE(end["frame"], 90 * 60);
    }

    void midnightLeavesEachHeroWithOneHitPoint()
    {
        const Ran ran = play("five-to-midnight",
                             "--max-turns 10 --set enemies.horologe.stats.mhp=9000 "
                             "--set enemies.horologe.stats.atk=1 --set enemies.horologe.stats.mag=1");
        QList<int> left;
        for (const QJsonObject& change : ran.lines("pool_changed")) {
            if (change["frame"] == 5 * 60 * 60 && change["pool"] == "hp")
                left << change["left"].toInt();
        }
        QCOMPARE(left, (QList{1, 1, 1, 1}));
    }

    void theRegentGoesThroughEveryPhase() { QCOMPARE(play("the-ash-regent", "--level 14").lines("phase").size(), 3); }
};

const bool emberfallRegistered = registerSuite<EmberfallTest>();

} // namespace bw::testing

#include "emberfall_test.moc"
