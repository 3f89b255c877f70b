#include "tests/cli/shell.h"

namespace bw::testing {

class LabCommandsTest : public QObject {
    Q_OBJECT

    Shell m_shell;

private slots:
    void initTestCase()
    {
        m_shell.make("duel");
        m_shell.make("starter");
    }

    void simulateCountsTheBattles()
    {
        const QJsonDocument result = m_shell.run("simulate duel.battle --runs 3 --bot first-attack --json").json();
        QCOMPARE(result["runs"], 3);
        QCOMPARE(result["outcomes"],
                 (QJsonObject{{"victory", 3}, {"defeat", 0}, {"escape", 0}, {"abort", 0}, {"stalemate", 0}}));
        QCOMPARE(result["win_rate"], 1);
        QCOMPARE(result["turns_mean"], 500);
        QCOMPARE(result["turns_sd"], 0);
        QCOMPARE(result["actions"], 3 * 999);
        QVERIFY(result["seconds"].isDouble());
        QVERIFY(m_shell.run("simulate duel.battle --runs 3 --bot first-attack").out.contains("victory    3  100.0%"));
    }

    void theResultDependsOnTheSeedAndNotOnTheThreads()
    {
        const auto hash = [this](const QString& options) {
            return m_shell.run("simulate starter.battle --runs 40 --json " + options).json()["hash"].toString();
        };
        QCOMPARE(hash("--threads 1"), hash("--threads 3"));
        QVERIFY(hash("--seed 1") != hash("--seed 100"));
    }

    void runNIsThePlayWithThatSeed()
    {
        QCOMPARE(m_shell.run("simulate starter.battle --troop ruin-warden --runs 1 --seed 5 --json").json()["actions"],
                 m_shell.run("play starter.battle --troop ruin-warden --seed 5 --json").last().value("actions"));
    }

    void simulateReportsFaults()
    {
        VERIFY_EXITS(m_shell.run("simulate duel.battle --runs 2 --seed 9 --max-turns 2 --bot first-attack "
                                 "--set \"skills.attack.steps.2.amount=1 / (a.atk - 10)\""),
                     1, "--seed 9");
    }

    void statsAddClassAndEquipment()
    {
        const QJsonDocument sheets =
            m_shell.run("stats starter.battle --level 10 --json --set heroes.tam.number=4").json();
        QCOMPARE(sheets[0]["key"], "ada");
        QCOMPARE(sheets[0]["level"], 10);
        QCOMPARE(sheets[0]["stats"]["atk"], 9 + 14 + 6);
        QVERIFY(sheets[0]["number"].isNull());
        QCOMPARE(sheets[2]["number"], 4);
        QCOMPARE(m_shell.run("stats duel.battle").out,
                 "hero    level    mhp  atk  agi\n"
                 "freddy      1  10000   10   10\n");
    }

    void damageIsExplained()
    {
        // Ilse's magic is 22 and a slime's 6, and slimes take double from fire.
        const QString flare = "damage starter.battle --skill flare --user hero:ilse --target enemy:slime";
        const QJsonDocument hit = m_shell.run(flare + " --json").json();
        QCOMPARE(hit["value"], (22 * 3.5 - 3) * 2);
        QCOMPARE(hit["inputs"]["a.mag"], 22);
        QCOMPARE(hit["stages"][1]["name"], "Element");
        QVERIFY(m_shell.run(flare).out.simplified().endsWith("Damage 148"));
        VERIFY_EXITS(m_shell.run("damage starter.battle --skill flair --user hero:ilse --target enemy:slime"), 1,
                     "flare");
    }

    void casesAreAnsweredLineForLine()
    {
        const QByteArray cases =
            "\xEF\xBB\xBF{\"skill\": \"mend\", \"user\": \"hero:ilse\", \"target\": \"hero:ada\"}\r\n"
            "\r\n"
            "flare,ilse,slime\r\n"
            "{\"skill\": \"flare\", \"user\": \"hero:ilse\", \"target\": \"enemy:slime\"}";
        m_shell.write("cases.jsonl", cases);
        const Ran ran = m_shell.run("damage starter.battle --json --cases -", cases);
        VERIFY_EXITS(ran, 1, "line 3");
        QCOMPARE(ran.lines().size(), 3);
        QCOMPARE(ran.lines().at(0)["value"], -110);
        QVERIFY(ran.lines().at(1)["value"].isNull());
        QCOMPARE(ran.lines().at(2)["value"], 148);
        QCOMPARE(m_shell.run("damage starter.battle --cases cases.jsonl").out, ran.out);
    }
};

const bool labCommandsRegistered = registerSuite<LabCommandsTest>();

} // namespace bw::testing

#include "lab_commands_test.moc"
