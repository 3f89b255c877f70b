#include "tests/cli/shell.h"

#include <filesystem>

namespace bw::testing {

class RouteCommandTest : public QObject {
    Q_OBJECT

    Shell m_shell;
    const QString m_walk = " --route road-to-the-ruins --runs 4 --bot first-attack";

private slots:
    void initTestCase()
    {
        std::filesystem::copy(BATTLEWRIGHT_SOURCE_DIR "/projects/starter", m_shell.path("starter").toStdString(),
                              std::filesystem::copy_options::recursive);
        m_shell.write(
            "starter/routes/road-to-the-ruins.json",
            QByteArray("{'tiles': ['S....G', '######'], 'encounters': [{'troop': 'ruins-patrol', 'column': 2},"
                       " {'troop': 'behind-the-wall', 'column': 4}]}")
                .replace('\'', '"'));
    }

    void itReportsEachFightAlikeForAnyThreadsAndFromAPack()
    {
        QCOMPARE(m_shell.run("export starter -o starter.battlepack").status, 0);
        QJsonObject one = m_shell.run("simulate starter --json --threads 1" + m_walk).json().object();
        QJsonObject two = m_shell.run("simulate starter.battlepack --json --threads 2" + m_walk).json().object();
        one.remove("seconds");
        two.remove("seconds");
        QCOMPARE(one, two);
        const QJsonArray fights = one["fights"].toArray();
        QCOMPARE(fights[0]["troop"], "ruins-patrol");
        QCOMPARE(fights[0]["reached"], 4);
        QCOMPARE(fights[0]["before"]["life"], 1);
        QVERIFY(fights[0]["after"]["life"].toDouble() < 1);
        QVERIFY(fights[1]["before"]["money"].toDouble() > fights[0]["before"]["money"].toDouble());
    }

    void theTextSaysWhereWalksEnd()
    {
        const Ran ran = m_shell.run("simulate starter --set enemies.slime.stats.atk=9000" + m_walk);
        QCOMPARE(ran.status, 0);
        QVERIFY2(ran.out.simplified().contains("defeat 4 100.0%"), qPrintable(ran.out));
        QVERIFY2(ran.out.simplified().contains("Ruins Patrol 100% 0% 100%"), qPrintable(ran.out));
    }

    void mistakesAreNamed()
    {
        VERIFY_EXITS(m_shell.run("simulate starter --route road-to-the-runes"), 1, "road-to-the-ruins");
        VERIFY_EXITS(m_shell.run("simulate starter --troop wolf-pack" + m_walk), 2, "--troop");
        VERIFY_EXITS(m_shell.run("simulate starter --direct"), 2, "--route");
        VERIFY_EXITS(m_shell.run("simulate starter --set routes.road-to-the-ruins.encounters.0.row=2" + m_walk), 1,
                     "in a wall");
    }
};

const bool routeCommandRegistered = registerSuite<RouteCommandTest>();

} // namespace bw::testing

#include "route_command_test.moc"
