#include "engine/schema/digest.h"
#include "tests/app/writeback/linked_game.h"

namespace bw::testing {

class BringInTest : public QObject {
    Q_OBJECT

    using Side = writeback::Side;

private slots:
    void whatWasAddedHereStays()
    {
        LinkedGame game;
        game.add("bots", R"({"key": "careful"})");
        game.add("troops.moths.targets", "{}");
        game.add("enemies.moth.phases", "{}");
        game.add("enemies.moth.traits", R"({"type": "untargetable"})");
        game.set("enemies.moth.ai.0.aim", "\"weakest\"");
        game.set("enemies.moth.money", "40");
        game.rename("enemies.moth", "bug");
        game.change("Enemies", 1,
                    R"({"name": "Grey moth", "exp": 70, "traits": [{"code": 22, "dataId": 0, "value": 0.5}],
            "actions": [{"conditionParam1": 0, "conditionParam2": 0, "conditionType": 0, "rating": 8, "skillId": 1}]})");
        game.change("Troops", 1, R"({"members": [{"enemyId": 1, "x": 200, "y": 400}]})");
        const QMap<QString, QByteArray> files = filesIn(game.folder());
        QCOMPARE(linesOf(game.bringIn().clashes), "");
        QCOMPARE(game.inProject("enemies.bug.name") + game.inProject("enemies.bug.experience"), "\"Grey moth\"70");
        QCOMPARE(game.inProject("enemies.bug.traits"),
                 R"([{"type":"stat_add","stat":"hit","amount":"0.5"},{"type":"untargetable"}])");
        QCOMPARE(game.inProject("enemies.bug.ai.0.aim") + game.inProject("enemies.bug.ai.0.priority"), "\"weakest\"8");
        QCOMPARE(game.inProject("troops.moths.members.0.enemy") + game.inProject("troops.moths.members.1"),
                 "\"bug\"null");
        for (const char* path : {"bots.careful", "troops.moths.targets.0", "enemies.bug.phases.0"})
            QVERIFY2(game.inProject(path) != "null", path);
        QCOMPARE(filesIn(game.folder()), files);
        QVERIFY(game.bringIn().edits.empty());
        // The edit made here has still to be written.
        QCOMPARE(game.writeBack().changes.size(), 1U);
        QCOMPARE(game.inGame("Enemies.1.gold"), "40");
    }

    void newRowsComeWithTheirEventsAndPictures()
    {
        LinkedGame game;
        game.add("enemies", R"({"key": "gnat", "name": "My own"})");
        QImage picture(8, 8, QImage::Format_ARGB32);
        picture.fill(Qt::red);
        game.picture("sv_enemies/Midge", picture);
        game.change("Enemies", 3, R"({"name": "Gnat", "battlerName": "Midge", "params": [9, 1, 1, 1, 1, 1, 1, 1]})");
        game.change("Troops", 2, R"({"name": "Swarm", "members": [{"enemyId": 3, "x": 200, "y": 400}]})");
        game.page("[117, 0, 1]");
        const writeback::BringIn plan = game.bringIn();
        QCOMPARE(game.inProject("enemies.gnat.name"), "\"My own\"");
        QCOMPARE(game.inProject("troops.swarm.members.0.enemy"), "\"gnat-2\"");
        QCOMPARE(game.inProject("enemies.gnat-2.sprite"), "\"midge\"");
        QCOMPARE(game.inProject("assets.midge.hash").toStdString(), '"' + schema::sha256(plan.files.at(0)) + '"');
        QCOMPARE(game.inProject("troops.moths.events.0.steps.0.event"), "\"toll\"");
        QVERIFY(game.inProject("shared_events.toll.steps.0") != "null");
    }

    void aClashChangesNothingUntilItIsSettled()
    {
        for (const Side side : {Side::Project, Side::Game}) {
            LinkedGame game;
            game.set(game.stepOf("skills.spark", "damage") + ".amount", "\"7\"");
            game.change("Skills", 3,
                        R"({"mpCost": 6, "damage": {"type": 1, "elementId": 2, "variance": 20, "formula": "9"}})");
            const writeback::BringIn plan = game.bringIn();
            QVERIFY(linesOf(plan.clashes).endsWith("amount: It is “7” here, and “9” in RPG Maker.\n"));
            QVERIFY(plan.edits.empty());
            game.bringIn({side});
            QCOMPARE(linesOf(game.writeBack().clashes), "");
            const QString kept = side == Side::Project ? "\"7\"" : "\"9\"";
            QCOMPARE(game.inProject(game.stepOf("skills.spark", "damage") + ".amount"), kept);
            QCOMPARE(game.inGame("Skills.3.damage.formula"), kept);
            QCOMPARE(game.inProject("skills.spark.costs.0.amount"), "\"floor(6 * a.mcr)\"");
        }
    }

    void anEditThatCouldNotBeWrittenIsNotOverwritten()
    {
        LinkedGame game;
        game.set("enemies.moth.stats.atk", "1200");
        game.set("skills.spark.costs.0.amount", "\"8\"");
        game.writeBack();
        game.change("Skills", 3, R"({"mpCost": 9})");
        game.bringIn();
        QCOMPARE(game.inProject("skills.spark.costs.0.amount"), "\"floor(9 * a.mcr)\"");
        game.change("Enemies", 1, R"({"params": [100, 10, 11, 10, 10, 10, 5, 10]})");
        QVERIFY(linesOf(game.bringIn().clashes).startsWith("enemies.moth.stats.atk"));
    }

    void aRowDeletedThereGoesUnlessItIsUsedOrEdited()
    {
        LinkedGame game;
        game.add("bots", R"({"key": "careful", "ai": [{"item": "tea"}]})");
        game.set("equipment.lid.stats.def", "9");
        game.change("States", 3, R"({"name": ""})");
        game.change("Items", 1, R"({"name": ""})");
        game.change("Enemies", 1, R"({"dropItems": []})");
        game.change("Armors", 1, R"({"name": ""})");
        QCOMPARE(linesOf(game.bringIn().clashes), "equipment.lid: It was edited here, and deleted in RPG Maker.\n");
        QCOMPARE(linesOf(game.bringIn({Side::Project}).left),
                 "items.tea: It was deleted in RPG Maker, but stays because “careful” uses it.\n");
        QCOMPARE(game.inProject("states.dazed"), "null");
        QCOMPARE(game.inProject("equipment.lid.stats.def"), "9");
        QVERIFY(game.bringIn().changes.empty());
    }

    void aRecordRemovedHereStaysAwayUntilTheGameNeedsIt()
    {
        LinkedGame game;
        game.removeRecord("states.dazed");
        game.removeRecord("equipment.lid");
        QVERIFY(game.bringIn().changes.empty());
        game.change("States", 2, R"({"traits": [{"code": 14, "dataId": 3, "value": 1}]})");
        game.bringIn();
        QCOMPARE(game.inProject("states.dazed.name"), "\"Dazed\"");
        game.change("Armors", 1, R"({"params": [0, 0, 0, 8]})");
        QCOMPARE(linesOf(game.bringIn().clashes), "equipment.lid: It was removed here, and edited in RPG Maker.\n");
        game.bringIn({Side::Game});
        QCOMPARE(game.inProject("equipment.lid.stats.def"), "8");
    }

    void whatTheImporterCopiedCatchesUpAfterAWriteBack()
    {
        LinkedGame game;
        game.set(game.stepOf("skills.strike", "damage") + ".amount", "\"77\"");
        QVERIFY(linesOf(game.writeBack().remarks).startsWith("skills.strike-counter.steps: In RPG Maker this follows"));
        game.rename("skills.strike-counter", "riposte");
        game.set("enemies.moth.money", "40");
        game.writeBack();
        QCOMPARE(game.bringIn().changes.size(), 1U);
        QCOMPARE(game.inProject(game.stepOf("skills.riposte", "damage") + ".amount"), "\"77\"");
        QVERIFY(game.bringIn().edits.empty());
    }

    void aVariantOverridesOnlyWhatChanged()
    {
        LinkedGame game;
        game.add("enemies", R"({"key": "wasp", "name": "Wasp", "base": "moth"})");
        game.writeBack();
        game.change("Enemies", 3, R"({"params": [100, 10, 55, 10, 10, 10, 5, 10]})");
        game.bringIn();
        QCOMPARE(game.inProject("enemies.wasp.overrides") + game.inProject("enemies.wasp.stats.atk"),
                 "[\"stats.atk\"]55");
    }

    void withoutABaselineTheGamesValuesComeIn()
    {
        LinkedGame game;
        game.forgetBaseline();
        game.add("troops.moths.targets", "{}");
        game.add("enemies", R"({"key": "wisp", "name": "Wisp"})");
        game.set("enemies.moth.money", "40");
        game.change("Enemies", 1, R"({"exp": 70})");
        game.change("States", 4, R"({"name": "Lit", "traits": []})");
        QVERIFY(!game.bringIn().hasBaseline);
        QCOMPARE(game.inProject("enemies.moth.money") + ' ' + game.inProject("enemies.moth.experience"), "3 70");
        for (const char* path : {"troops.moths.targets.0", "enemies.wisp", "states.lit"})
            QVERIFY2(game.inProject(path) != "null", path);
        QVERIFY(game.bringIn().hasBaseline);
    }
};

const bool bringInRegistered = registerSuite<BringInTest>();

} // namespace bw::testing

#include "bring_in_test.moc"
