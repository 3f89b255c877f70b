#include "tests/app/rpgmaker/imported.h"

namespace bw::testing {

class EventCommandsTest : public QObject {
    Q_OBJECT

    static Fight after(const QByteArray& commands)
    {
        GameFixture game;
        game.page(commands);
        return fightIn(game);
    }

    // The enemies follow the one hero.
    static std::string moth(const Fight& fight, int copy) { return fight.battle.handle(copy); }

private slots:
    void variablesSwitchesAndBranches()
    {
        const QByteArray branch =
            "[111,0, 0,1,0], [122,1, 1,1,0,0,7], [411,0], [122,1, 1,1,0,0,20], [412,0], [122,0, 1,1,4,0,2]";
        QCOMPARE(after("[121,0, 1,1,0]," + branch).variable("count"), 3);
        QCOMPARE(after(branch).variable("count"), 10);
        QCOMPARE(after("[122,0, 1,1,0,3,4,1,0]").variable("count"), 100);
    }

    void loopsAndJumps()
    {
        QCOMPARE(after("[112,0], [122,1, 1,1,1,0,1], [111,1, 1,1,0,4,1], [113,2], [412,1], [413,0]").variable("count"),
                 4);
        QCOMPARE(
            after(
                R"([118,0,"top"], [122,0, 1,1,1,0,1], [111,0, 1,1,0,3,4], [119,1,"top"], [412,0], [122,0, 1,1,3,0,10])")
                .variable("count"),
            30);
    }

    void choices()
    {
        Fight fight = after(
            R"([102,0,["A","B"]], [402,0,0,"A"], [122,1, 1,1,0,0,1], [402,0,1,"B"], [122,1, 1,1,0,0,2], [404,0])");
        QCOMPARE(fight.answer(1).variable("count"), 2);
    }

    void heroCommands()
    {
        const Fight fight = after("[311,0, 0,1,1,0,999,false], [312,0, 0,0,1,0,15], [326,0, 0,1,0,0,100], [313,0, "
                                  "0,1,0,2], [126,0, 1,0,0,3]");
        QCOMPARE(fight.life("mira"), 1);
        QCOMPARE(fight.pool("mira", "mp"), 25);
        QCOMPARE(fight.pool("mira", "tp"), 100);
        QCOMPARE(fight.stacks("mira", "damp"), 1);
        QCOMPARE(fight.stock("tea"), 3);
        const Fight rested = after("[311,0, 0,1,1,0,50,false], [313,0, 0,1,0,2], [314,0, 0,0]");
        QCOMPARE(rested.life("mira"), 300);
        QCOMPARE(rested.stacks("mira", "damp"), 0);
        QCOMPARE(after("[129,0, 2,0], [129,0, 1,1]").deciding(), "odon");
    }

    void commandsThatChangeAHero()
    {
        QCOMPARE(after("[319,0, 1,1,1]").stat("mira", "atk"), 20);
        const QByteArray arm = "[127,0, 1,0,0,1,false], [319,0, 1,1,1]";
        QCOMPARE(after(arm).stat("mira", "atk"), 25);
        QCOMPARE(after(arm + ", [319,0, 1,1,0]").stat("mira", "atk"), 20);
        QCOMPARE(after(arm + ", [111,0, 4,1,4,1], [122,1, 1,1,0,0,7], [412,0]").variable("count"), 7);
        QCOMPARE(after("[128,0, 1,0,0,1,false], [319,0, 1,2,1]").stat("mira", "def"), 10);
        QCOMPARE(after("[316,0, 0,1,0,0,1,false]").stat("mira", "atk"), 40);
        QCOMPARE(after("[315,0, 0,0,0,0,60,false]").stat("mira", "atk"), 40);
        QCOMPARE(after("[122,0, 1,1,0,0,1], [311,0, 1,1,1,0,40,false]").life("mira"), 260);
        QCOMPARE(after("[318,0, 0,1,0,2], [318,0, 0,1,1,2]").count(EventType::Forgot), 1);
    }

    void anImmortalEnemyReachesNoLifeAndFallsWhenAPageSaysSo()
    {
        GameFixture game;
        game.change("States", 2, R"({"traits": [{"code": 14, "dataId": 1}]})");
        game.change("Troops", 1, R"({"members": [{"enemyId": 1}], "pages": [
            {"conditions": {"turnValid": true}, "list": [{"code": 333, "parameters": [0, 0, 2]}]},
            {"conditions": {"enemyValid": true, "enemyHp": 0}, "list": [
                {"code": 122, "parameters": [1, 1, 0, 3, 4, 0, 0]}, {"code": 122, "parameters": [1, 1, 1, 0, 5]},
                {"code": 333, "parameters": [0, 1, 2]}]}]})");
        Fight fight = fightIn(game);
        QCOMPARE(fight.finish().outcome(), Outcome::Victory);
        QCOMPARE(fight.variable("count"), 5);
    }

    void enemyCommands()
    {
        const Fight fight = after("[331,0, 0,1,0,30,false], [333,0, 1,0,2], [117,0, 1]");
        QCOMPARE(fight.life(moth(fight, 1)), 70);
        QCOMPARE(fight.life(moth(fight, 2)), 91);
        QCOMPARE(fight.stacks(moth(fight, 2), "damp"), 1);
        QCOMPARE(after("[333,0, 0,0,1], [334,0, -1]").life(moth(fight, 1)), 100);
        QCOMPARE(after("[335,0, 2]").count(EventType::Appeared), 1);
        const Fight changed = after("[336,0, 0,2]");
        QCOMPARE(changed.stat(moth(changed, 1), "atk"), 77);
        QCOMPARE(after("[339,0, 1,1,1,1]").life(moth(fight, 2)), 70);
        QCOMPARE(after("[340,0]").outcome(), Outcome::Abort);
    }

    void pageWaitsForAllItsConditions()
    {
        GameFixture game;
        game.page("[122,0, 1,1,1,0,1]", R"({"turnEnding": true, "enemyValid": true, "enemyIndex": 0, "enemyHp": 50})");
        Fight fight = fightIn(game);
        QCOMPARE(fight.use("strike").variable("count"), 0);
        QCOMPARE(fight.use("strike").variable("count"), 1);
        QCOMPARE(fight.use("strike").variable("count"), 1);
    }

    void showCommands_data()
    {
        QTest::addColumn<QByteArray>("commands");
        QTest::addColumn<QString>("step");
        const auto row = [](const char* commands, const char* step) {
            QTest::newRow(commands) << QByteArray(commands) << step;
        };
        row("[101,0], [401,0,\"\\\\C[2]\\\\N[1] {has}\"], [401,0,\"\\\\V[1]\\\\G\"]",
            "\"text\":\"{color:#ff784c}{name:heroes.mira} {{has}}\\n{v.count}Shells{/color}\"");
        row(R"([250,0,{"name":"Bell","volume":80}])", R"("sound":"bell","volume":80)");
        row(R"([241,0,{"name":"March","volume":70}])", R"("music":"march","volume":70)");
        row("[242,0,3]", R"("type":"music","music":"")");
        row("[230,0,45]", R"("type":"wait","frames":"45")");
        row("[337,0,0,1,false]", R"("animation":"puff")");
        row("[225,0,5,5,20]", R"("type":"shake","frames":"20")");
        row("[224,0,[255,0,16,170],8]", "#ff0010");
        row("[221,0]", "#000000");
    }

    void showCommands()
    {
        QFETCH(QByteArray, commands);
        QFETCH(QString, step);
        GameFixture game;
        game.scratch.write("game/www/audio/se/Bell.ogg", "OggS bell");
        game.scratch.write("game/www/audio/bgm/March.ogg", "OggS march");
        game.page(commands);
        const QString steps = jsonAt(imported(game).source.content, "troops.moths.events.0.steps");
        QVERIFY2(steps.contains(step), qPrintable(steps));
    }

    void whatCannotRunIsKeptAsText()
    {
        GameFixture game;
        game.page("[108,0,\"Later\"], [355,0,\"first();\"], [655,0,\"second();\"], [356,0,\"Fog on\"], [236,0, 1,1,1]");
        const QString note = jsonAt(imported(game).source.content, "troops.moths.note");
        for (const char* kept : {"Later", "first();\\nsecond();", "Fog on", "Set Weather Effect [1,1,1]"})
            QVERIFY2(note.contains(kept), kept);
        QCOMPARE(reportOf(game).count("| troops.moths |"), 3);
    }
};

const bool eventCommandsRegistered = registerSuite<EventCommandsTest>();

} // namespace bw::testing

#include "event_commands_test.moc"
