#include "tests/cli/shell.h"

#include <filesystem>

namespace bw::testing {

class RouteReplayCommandTest : public QObject {
    Q_OBJECT

    Shell m_shell;
    Ran m_recorded;

    void writeJson(const QString& name, QByteArray json) const { m_shell.write(name, json.replace('\'', '"')); }

    void writeLane(const QByteArray& tiles, const QByteArray& troop) const
    {
        writeJson("starter/routes/lane.json",
                  "{'tiles': ['" + tiles + "', '.....'], 'encounters': [{'troop': '" + troop + "', 'column': 2}]}");
    }

private slots:
    void initTestCase()
    {
        std::filesystem::copy(BATTLEWRIGHT_SOURCE_DIR "/projects/starter", m_shell.path("starter").toStdString(),
                              std::filesystem::copy_options::recursive);
        init();
        writeJson("way.json",
                  "{'format': 'battlewright-replay', 'version': 1, 'route': 'lane', 'seed': '5', 'steps': ["
                  "{'column': 2, 'row': 1, 'troop': 'ruins-patrol'}, {'column': 3, 'row': 1},"
                  "{'column': 4, 'row': 1}, {'column': 5, 'row': 1}]}");
        m_recorded = m_shell.run("play starter --replay way.json --record lane.json --json");
        VERIFY_EXITS(m_recorded, 0, "a bot makes the rest");
    }

    void init() { writeLane("S.R.G", "ruins-patrol"); }

    void itPlaysAgainAlike()
    {
        QCOMPARE(m_recorded.last()["status"], "arrived");
        QCOMPARE(m_recorded.lines("step").size(), 4);
        const Ran again = m_shell.run("play starter --replay lane.json --json");
        QCOMPARE(again.err, "");
        QCOMPARE(again.out, m_recorded.out);
        const QString log = m_shell.run("play starter --replay lane.json").out;
        QVERIFY2(log.startsWith("Step 1, column 2, row 1: the party meets Ruins Patrol"), qPrintable(log));
        QVERIFY2(log.contains("Step 2, column 3, row 1: the party rests"), qPrintable(log));
        QVERIFY2(log.endsWith("The party has reached the goal, after 4 steps and 1 fight.\n"), qPrintable(log));
    }

    void itSaysWhyItStops()
    {
        VERIFY_EXITS(m_shell.run("play starter --replay lane.json --set menus.magic.skills.0.cost=900"), 1,
                     "Flare now costs 900");
        VERIFY_EXITS(m_shell.run("play starter --replay lane.json --set enemies.bat.stats.atk=9000"
                                 " --set enemies.bat.stats.mhp=9000"),
                     1, "the journey differs");
        writeLane("S.R#G", "ruins-patrol");
        VERIFY_EXITS(m_shell.run("play starter --replay lane.json"), 1,
                     "stops after 2 of its steps: it goes on to column 4, row 1, which is now a wall");
        writeLane("S.R.G", "wolf-pack");
        VERIFY_EXITS(m_shell.run("play starter --replay lane.json"), 1, "the party now meets Wolf Pack");
        writeLane("S.G..", "ruins-patrol");
        VERIFY_EXITS(m_shell.run("play starter --replay lane.json"), 1, "has now reached the goal");
        QVERIFY(QFile::remove(m_shell.path("starter/routes/lane.json")));
        VERIFY_EXITS(m_shell.run("play starter --replay lane.json"), 1, "lane");
    }
};

const bool routeReplayCommandRegistered = registerSuite<RouteReplayCommandTest>();

} // namespace bw::testing

#include "route_replay_command_test.moc"
