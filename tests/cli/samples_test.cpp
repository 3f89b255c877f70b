#include "tests/cli/shell.h"

namespace bw::testing {

// The worked examples' numbers, from a project file and from its pack.
class SamplesTest : public QObject {
    Q_OBJECT

    Shell m_shell;

    Ran play(const QString& sample, const QString& options) const
    {
        Ran project = m_shell.run(QString("play %1.battle --json %2").arg(sample, options));
        const Ran pack = m_shell.run(QString("play %1.battlepack --json %2").arg(sample, options));
        if (pack.status != project.status || pack.out != project.out)
            QTest::qFail("The pack plays differently from its project.", __FILE__, __LINE__);
        return project;
    }

    static QList<int> ofActions(const Ran& ran, const QString& actor, const QString& key)
    {
        QList<int> numbers;
        for (const QJsonObject& action : ran.lines("action")) {
            if (action["actor"] == actor)
                numbers << action[key].toInt();
        }
        return numbers;
    }

private slots:
    void initTestCase()
    {
        for (const QString sample : {"duel", "menus", "gauges", "charges"}) {
            m_shell.make(sample);
            QCOMPARE(m_shell.run(QString("export %1.battle -o %1.battlepack").arg(sample)).status, 0);
        }
        m_shell.make("starter");
    }

    void duel()
    {
        const Ran ran = play("duel", "--troop blob --bot first-attack");
        QCOMPARE(ran.lines("action").size(), 999);
        const QJsonValue end = ran.last();
        QCOMPARE(end["outcome"], "victory");
        QCOMPARE(end["turn"], 500);
        QCOMPARE(end["battlers"][0]["key"], "freddy");
        QCOMPARE(end["battlers"][0]["hp"], 5010);
    }

    void menusAfterBombLightFourSkills()
    {
        QStringList lit;
        for (const QString skill :
             {"smash", "hyper", "trip", "bomb", "double", "refresh", "protect", "meditate", "focus"}) {
            const Ran ran = play("menus", "--troop training --bot first-attack --choose bomb," + skill);
            QCOMPARE(ran.lines("paid").value(0)["left"], 15);
            if (ran.status == 0)
                lit << skill;
            else
                VERIFY_EXITS(ran, 1, "Remy has 15");
        }
        QCOMPARE(lit, (QStringList{"bomb", "double", "refresh", "focus"}));
    }

    void menusDoubleAttacksTwiceForOneCost()
    {
        const Ran ran = play("menus", "--bot first-attack --choose double --set enemies.dummy.stats.mhp=240");
        QCOMPARE(ran.lines("action").size(), 1);
        QCOMPARE(ran.lines("paid").size(), 1);
        QCOMPARE(ran.lines("paid")[0]["amount"], 10);
        QCOMPARE(ran.lines("damage").size(), 2);
        for (const QJsonObject& hit : ran.lines("damage"))
            QCOMPARE(hit["amount"], 120);
    }

    void gauges()
    {
        const Ran ran = play("gauges", "--troop dummy --bot first-attack --max-turns 101");
        QCOMPARE(ofActions(ran, "steady", "frame").mid(0, 3), (QList{100, 200, 300}));
        QCOMPARE(ofActions(ran, "steady", "turn").mid(0, 3), (QList{1, 2, 3}));
        QCOMPARE(ofActions(ran, "swift", "frame").mid(0, 4), (QList{50, 100, 150, 200}));
        QCOMPARE(ran.lines("turn_end").value(0)["frame"], 99);
        QCOMPARE(ran.lines("turn_start").value(1)["frame"], 100);
        QCOMPARE(ran.lines("turn_end").value(1)["frame"], 199);
        QCOMPARE(ran.last()["outcome"], "stalemate");
    }

    void charges()
    {
        const Ran ran = play("charges",
                             "--troop plant --bot first-attack --max-turns 101 "
                             "--choose siphon@plant,bludgeon@plant,backstab@plant");
        QStringList order;
        for (const QJsonObject& line : ran.lines()) {
            if (line["event"] == "charge" || line["event"] == "action")
                order << line["actor"].toString() + (line["event"] == "charge" ? " charges " : " ")
                        + line["skill"].toString();
        }
        QCOMPARE(order.mid(0, 11),
                 (QStringList{"moroch charges siphon", "apolith charges bludgeon", "bodom charges backstab",
                              "plant attack", "moroch siphon", "apolith bludgeon", "bodom backstab", "plant attack",
                              "moroch attack", "apolith attack", "bodom attack"}));
        QCOMPARE(ran.lines("fell").size(), 0);
    }

    void everyStarterTroopCanBeWonUnderEveryTurnSystem()
    {
        for (const QString troop : {"ruins-patrol", "behind-the-wall", "wolf-pack", "ruin-warden"}) {
            for (const QString turns : {"rounds", "atb", "ctb", "charge"}) {
                const Ran ran = m_shell.run(
                    QString("simulate starter.battle --json --runs 20 --troop %1 --turns %2").arg(troop, turns));
                QVERIFY2(ran.status == 0 && ran.json()["win_rate"].toDouble() >= 0.6
                             && ran.json()["outcomes"]["stalemate"] == 0,
                         qPrintable(troop + ' ' + turns + ' ' + ran.out + ran.err));
            }
        }
    }
};

const bool samplesRegistered = registerSuite<SamplesTest>();

} // namespace bw::testing

#include "samples_test.moc"
