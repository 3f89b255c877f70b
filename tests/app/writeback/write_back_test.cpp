#include "app/exchange/rpgmaker/baseline.h"
#include "app/exchange/text/dump.h"
#include "app/exchange/text/text_form.h"
#include "engine/content/records/settings.h"
#include "tests/app/writeback/linked_game.h"

namespace bw::testing {

// The comparison: who changed what, and what is written because of it.
class WriteBackTest : public QObject {
    Q_OBJECT

    using Side = writeback::Side;

private slots:
    void anEditHereChangesOnlyItsOwnBytes()
    {
        LinkedGame game;
        QMap<QString, QByteArray> expected = filesIn(game.folder());
        game.set("enemies.moth.experience", "19");
        const writeback::WriteBack plan = game.writeBack();
        QCOMPARE(plan.changes.size(), 1U);
        QCOMPARE(plan.changes[0].row, "Enemies 1");
        QCOMPARE(plan.changes[0].differences.at(0).after, "19");
        expected["www/data/Enemies.json"].replace("\"exp\": 7", "\"exp\": 19");
        QCOMPARE(filesIn(game.folder()), expected);
        QVERIFY(game.writeBack().changes.empty());
    }

    void anEditOnEachSideKeepsBoth()
    {
        LinkedGame game;
        game.set("enemies.moth.stats.atk", "33");
        game.set("enemies.moth.traits.1.rate", "\"3\"");
        game.change("Enemies", 1, R"({"params": [250, 10, 10, 10, 10, 10, 5, 10], "traits": [
            {"code": 14, "dataId": 2, "value": 1}, {"code": 22, "dataId": 0, "value": 0.9},
            {"code": 63, "dataId": 1, "value": 1}, {"code": 11, "dataId": 2, "value": 2}]})");
        QCOMPARE(linesOf(game.writeBack().clashes), "");
        QCOMPARE(game.inGame("Enemies.1.params"), "[250,10,33,10,10,10,5,10]");
        QCOMPARE(game.inGame("Enemies.1.traits.1.value"), "0.9");
        QCOMPARE(game.inGame("Enemies.1.traits.3.value"), "3");
        // The game's edit is still news to the project, and is not written over the next time.
        QVERIFY(game.writeBack().changes.empty());
        game.bringIn();
        QCOMPARE(game.inProject("enemies.moth.stats.mhp"), "250");
        QCOMPARE(game.inProject("enemies.moth.stats.atk"), "33");
    }

    void aClashNamesTheValueAndWritesNothing()
    {
        LinkedGame game;
        game.set("enemies.moth.money", "40");
        game.set("skills.spark.variance", "5");
        game.change("Enemies", 1, R"({"gold": 12})");
        const QMap<QString, QByteArray> before = filesIn(game.folder());
        const writeback::WriteBack plan = game.writeBack();
        QCOMPARE(linesOf(plan.clashes), "enemies.moth.money: It is “40” here, and “12” in RPG Maker.\n");
        VERIFY_FAILS(writeback::writeGame(plan), "Nothing was written");
        QCOMPARE(filesIn(game.folder()), before);
    }

    void aClashIsSettledForEitherSide()
    {
        for (const Side side : {Side::Project, Side::Game}) {
            LinkedGame game;
            game.set("enemies.moth.money", "40");
            game.set("enemies.moth.experience", "9");
            game.change("Enemies", 1, R"({"gold": 12})");
            QCOMPARE(game.writeBack({side}).changes.at(0).differences.size(), side == Side::Project ? 2U : 1U);
            QCOMPARE(linesOf(game.bringIn().clashes), "");
            const QString kept = side == Side::Project ? "40" : "12";
            QCOMPARE(game.inGame("Enemies.1.gold"), kept);
            QCOMPARE(game.inProject("enemies.moth.money"), kept);
            QCOMPARE(game.inGame("Enemies.1.exp"), "9");
        }
    }

    void dropsThatOnlyFitOnOneSideClash()
    {
        LinkedGame game;
        game.add("enemies.moth.drops", R"({"equipment": "pole"})");
        game.change("Enemies", 1, R"({"dropItems": [{"dataId": 1, "denominator": 4, "kind": 1},
            {"dataId": 1, "denominator": 2, "kind": 3}, {"dataId": 1, "denominator": 9, "kind": 1}]})");
        QVERIFY(linesOf(game.writeBack().clashes).startsWith("enemies.moth.drops"));
    }

    void aRecordRemovedHereKeepsItsRow()
    {
        LinkedGame game;
        const QMap<QString, QByteArray> before = filesIn(game.folder());
        game.removeRecord("states.dazed");
        QVERIFY(linesOf(game.writeBack().left).startsWith("states.dazed: It was removed here. Its row stays"));
        QCOMPARE(filesIn(game.folder()), before);
    }

    void aRowDeletedThereStaysDeletedUnlessItWasEditedHere()
    {
        LinkedGame game;
        game.change("States", 3, R"({"name": "", "traits": []})");
        QVERIFY(game.writeBack().changes.empty());
        game.add("enemies.moth.traits", R"({"type": "immunity", "state": "dazed"})");
        QVERIFY(linesOf(game.writeBack().left).startsWith("enemies.moth.traits.2"));
        game.set("states.dazed.traits.0.rate", "\"0.25\"");
        QCOMPARE(linesOf(game.writeBack().clashes), "states.dazed: It was edited here, and deleted in RPG Maker.\n");
        game.writeBack({Side::Project});
        QCOMPARE(game.inGame("States.3.name"), "\"Dazed\"");
        QCOMPARE(game.inGame("States.3.traits.0.value"), "0.25");
    }

    void renamedKeysAreNoEdit()
    {
        LinkedGame game;
        game.rename("states.damp", "wet");
        game.rename("states.dazed", "damp");
        game.rename("stats.mat", "magic");
        game.rename("pools.mp", "mana");
        game.rename("enemies.moth", "bug");
        const writeback::WriteBack plan = game.writeBack();
        QVERIFY(plan.changes.empty());
        QCOMPARE(linesOf(plan.left), "");
        game.set("enemies.bug.stats.magic", "44");
        game.set(game.stepOf("skills.spark", "damage") + ".amount", R"j("a.magic + a.mana + b.hasState(\"damp\")")j");
        game.writeBack();
        QCOMPARE(game.inGame("Enemies.1.params.4"), "44");
        QCOMPARE(game.inGame("Skills.3.damage.formula"), "\"a.mat + a.mp + b.isStateAffected(3)\"");
    }

    void theBaselineGoesThroughTheTextForm()
    {
        LinkedGame game;
        game.set("enemies.moth.money", "40");
        must(exchange::dumpTextForm(
            game.project, [](const std::string&) { return std::nullopt; }, game.scratch.path("text")));
        game.project = must(exchange::readTextForm(game.scratch.path("text"))).content;
        game.change("Enemies", 1, R"({"exp": 1})");
        QVERIFY(game.writeBack().hasBaseline);
        QCOMPARE(game.inGame("Enemies.1.gold") + ' ' + game.inGame("Enemies.1.exp"), "40 1");
    }

    // The records are given the forms that another release might have imported, in the baseline too.
    void anImporterThatConvertsDifferentlyMakesNoEdits()
    {
        LinkedGame game;
        game.set("enemies.moth.traits.0", R"({"type": "stat_rate", "stat": "hit", "rate": "7"})");
        game.set("enemies.moth.money", "300");
        game.set("settings.settings.origin", "\"=settings\"");
        const exchange::rpgmaker::Baseline other{must(exchange::rpgmaker::readGame(game.folder())), game.project};
        game.set("settings.settings.origin", schema::toJson(exchange::rpgmaker::packedBaseline(other)));
        QVERIFY(game.writeBack().changes.empty());
        QVERIFY(game.bringIn().changes.empty());
        game.set("enemies.moth.traits.1.rate", "\"4\"");
        QCOMPARE(linesOf(game.writeBack().left), "");
        QCOMPARE(
            game.inGame("Enemies.1.traits"),
            R"([{"code":22,"dataId":0,"value":1},{"code":63,"dataId":1,"value":1},{"code":11,"dataId":2,"value":4}])");
        QCOMPARE(game.inGame("Enemies.1.gold"), "3");
    }

    void aCrashBeforeTheBaselineIsStoredIsHarmless()
    {
        LinkedGame game;
        game.set("skills.spark.costs.0.amount", "\"8\"");
        game.add("enemies.moth.traits", R"({"type": "immunity", "state": "damp"})");
        game.add("enemies", R"({"key": "wasp", "name": "Wasp", "base": "moth"})");
        game.add("elements", R"({"key": "frost", "name": "Frost"})");
        game.add("troops.moths.members", R"({"enemy": "wasp", "x": 30, "y": 60})");
        must(writeback::writeGame(must(writeback::planWriteBack(game.project, game.folder()))));
        const QMap<QString, QByteArray> written = filesIn(game.folder());
        const writeback::BringIn incoming = must(writeback::planBringIn(game.project, game.folder()));
        QCOMPARE(linesOf(incoming.clashes), "");
        QVERIFY(incoming.changes.empty());
        QCOMPARE(linesOf(game.writeBack().clashes), "");
        QCOMPARE(filesIn(game.folder()), written);
        game.set("enemies.wasp.money", "77");
        game.writeBack();
        QCOMPARE(game.inGame("Enemies.3.gold"), "77");
        QCOMPARE(game.inGame("Enemies.4"), "null");
    }

    void withoutABaselineEveryDifferenceIsShown()
    {
        LinkedGame game;
        game.forgetBaseline();
        game.rename("enemies.moth", "bug");
        game.rename("equipment.lid", "buckler");
        game.set("enemies.bug.money", "40");
        game.change("Skills", 3, R"({"mpCost": 9})");
        game.change("States", 4, R"({"name": "Lit", "traits": []})");
        const writeback::WriteBack plan = game.writeBack();
        QVERIFY(!plan.hasBaseline);
        QCOMPARE(plan.changes.size(), 2U);
        QVERIFY(linesOf(plan.left).startsWith("states.lit: The project does not have this."));
        QCOMPARE(game.inGame("Enemies.1.gold") + ' ' + game.inGame("Skills.3.mpCost"), "40 5");
        QVERIFY(game.bringIn().hasBaseline);
        QCOMPARE(game.inProject("states.lit.name"), "\"Lit\"");
    }

    void theFirstReleasesFormsAreNoEdits()
    {
        LinkedGame game;
        game.change("Actors", 1, R"({"maxLevel": 50, "traits": [{"code": 62, "dataId": 0, "value": 1}]})");
        game.change("Items", 1, R"({"scope": 9})");
        game.import();
        game.forgetBaseline();
        game.set("heroes.mira.max_level", "0");
        game.remove("heroes.mira.traits", 0);
        game.set("items.tea.steps", R"j([{"type": "for_each", "steps": [{"type": "if",
            "condition": {"clauses": [{"type": "formula", "formula": "b.alive"}]},
            "then": [{"type": "heal", "amount": "floor(50 * b.rec * a.pha)", "pool": "hp", "exact": true}],
            "else": [{"type": "revive", "amount": "floor(50 * b.rec * a.pha)"}]}]}])j");
        game.set("troops.moths.members", R"([{"enemy": "moth", "x": 22, "y": 64}, {"enemy": "moth", "x": 33, "y": 64},
            {"enemy": "大蛾", "x": 11, "y": 64, "hidden": true}])");
        const writeback::WriteBack plan = game.writeBack();
        QCOMPARE(linesOf(plan.left) + linesOf(plan.remarks), "");
        QVERIFY(plan.changes.empty());
        game.set("troops.moths.members.0.hidden", "true");
        game.writeBack();
        QCOMPARE(game.inGame("Troops.1.members.0"), R"({"enemyId":1,"x":200,"y":400,"hidden":true})");
    }

    void anotherGameIsRefused()
    {
        for (const bool hasBaseline : {true, false}) {
            LinkedGame game;
            if (!hasBaseline)
                game.forgetBaseline();
            game.set("enemies.moth.money", "40");
            game.change("System", 0, R"({"gameTitle": "Candle"})");
            const writeback::WriteBack plan = game.writeBack();
            VERIFY_FAILS(writeback::writeGame(plan), "holds the game “Candle”, but this project is from “Lantern”");
            QVERIFY(!game.bringIn().otherGame.empty());
            QCOMPARE(game.inGame("Enemies.1.gold"), "3");
            game.writeBack({.isSameGame = true});
            QCOMPARE(game.inGame("Enemies.1.gold"), "40");
        }
    }

    void inMzTheGamesIdDecides()
    {
        LinkedGame game(true);
        game.change("System", 0, R"({"advanced": {"gameId": 5}})");
        game.import();
        game.change("System", 0, R"({"gameTitle": "Candle"})");
        QCOMPARE(game.writeBack().otherGame, "");
        game.change("System", 0, R"({"gameTitle": "Lantern", "advanced": {"gameId": 6}})");
        QVERIFY(!game.writeBack().otherGame.empty());
    }

    void aProjectThatWasNeverImportedIsRefused()
    {
        LinkedGame game;
        game.project = sample("starter").content;
        game.set("settings.settings.name", "\"Lantern\"");
        QVERIFY(!game.writeBack().otherGame.empty());
    }
};

const bool writeBackRegistered = registerSuite<WriteBackTest>();

} // namespace bw::testing

#include "write_back_test.moc"
