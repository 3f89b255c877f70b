#include "app/exchange/export/export_pack.h"
#include "app/media/images.h"
#include "engine/content/looks/looks.h"
#include "engine/content/published.h"
#include "engine/content/records/settings.h"
#include "engine/lab/analysis/explain_hit.h"
#include "tests/app/rpgmaker/imported.h"

namespace bw::testing {

using exchange::rpgmaker::importGame;

class GameImportTest : public QObject {
    Q_OBJECT

    static QImage imageOf(const exchange::Source& source, const std::string& key)
    {
        return must(media::decodeImage(source.assetBytes(source.content.find<content::Asset>(key)->hash).value()));
    }

    static QImage filled(int width, int height, QColor color)
    {
        QImage image(width, height, QImage::Format_ARGB32);
        image.fill(color);
        return image;
    }

private slots:
    void takesAnyOfThreeFoldersAndNeverWritesThere()
    {
        const GameFixture game;
        const content::Content content = imported(game).source.content;
        for (const char* inner : {"/www", "/www/data"}) {
            QVERIFY(must(importGame(game.folder() + inner)).source.content == content);
            VERIFY_FAILS(exchange::rpgmaker::importGameAs(game.folder() + inner, game.folder() + "/a.battle"),
                         "is inside the game");
        }
        const auto written = must(exchange::rpgmaker::importGameAs(game.folder(), game.scratch.path("game.battle")));
        const exchange::Source source = must(exchange::loadSource(game.scratch.path("game.battle")));
        QVERIFY(source.content == written.source.content);
        // A project also remembers where each record came from, which is private.
        QVERIFY(content::published(source.content) == content::published(content));
        QVERIFY(exchange::exportPack(content, source.assetBytes, game.scratch.path("game.battlepack"), {}));
    }

    void namesTheFileAndTheCause()
    {
        const GameFixture game;
        VERIFY_FAILS(importGame(game.scratch.path()), "is not an RPG Maker MV or MZ game");
        VERIFY_FAILS(importGame(game.scratch.path("gone")), "does not exist");
        VERIFY_FAILS(importGame(game.folder(), [](double) { return false; }), "stopped");
        game.scratch.write("old/Data/Actors.rvdata2", "\x04\x08");
        VERIFY_FAILS(importGame(game.scratch.path("old")),
                     "Actors.rvdata2” is in the binary format of RPG Maker VX Ace");
        game.scratch.write("game/www/data/Skills.json", "[null, {\"name\": ");
        VERIFY_FAILS(importGame(game.folder()), "Skills.json” is broken");
        game.scratch.write("game/www/data/Skills.json", "[null, 7]");
        VERIFY_FAILS(importGame(game.folder()), "row 1 should be an object");
        QFile::remove(game.folder() + "/www/data/Skills.json");
        VERIFY_FAILS(importGame(game.folder()), "Skills.json");
    }

    void keysAreReadableAndBlankRowsStayOnlyIfUsed()
    {
        GameFixture game;
        game.change("States", 3, R"({"name": "", "traits": []})");
        game.change("States", 4, R"({"name": "", "traits": []})");
        game.change("Items", 1, R"({"effects": [{"code": 21, "dataId": 4, "value1": 1}]})");
        const content::Content content = imported(game).source.content;
        QCOMPARE(jsonAt(content, "heroes.odon.name"), "\"Ödön\"");
        QCOMPARE(jsonAt(content, "enemies.大蛾.name"), "\"大蛾\"");
        QVERIFY(!content.lookUp(content::Kind::State, "#3"));
        QCOMPARE(must(content.lookUp(content::Kind::State, "#4"))->key, "state-4");
        QCOMPARE(jsonAt(content, "settings.settings.words.money"), "\"Shells\"");
    }

    void formulasGiveWhatJavaScriptGives_data()
    {
        QTest::addColumn<QByteArray>("formula");
        QTest::addColumn<int>("damage");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* formula, int damage, const char* warning = "") {
            QTest::newRow(formula) << QByteArray(formula) << damage << warning;
        };
        row("if (a.atk ** 2 > 399) {7} else {8}", 7);
        row("x = a.atk; x + b._enemyId", 21);
        row("b.isStateAffected(2) ? 1 : a.paramBase(2) + a.level", 21);
        row("a.gainHp(-5); 12", 12);
        row("5 + b.level", 0);
        row("b.level > 3 ? 50 : 6", 6);
        row("var n = 10; ++n; n * 10", 110);
        row("var n = 1; if (a.atk > 0) { var n = 4; }; n", 4);
        row("010 + 1", 9);
        row("Math.floor(Math.pow(25, 1.5))", 125);
        row("b._hp--; 30", 30, "cannot be run in full");
        row("9 + v[1]", 9, "v[1] is v.count");
        row("level + 5", 0, "always give 0");
        row("Tools.blast(a)", 0, "Tools.blast(a)");
        row("b.result().critical = true; 30", 30, "cannot be run in full");
        row("(3", 0, "cannot be run in full");
    }

    void formulasGiveWhatJavaScriptGives()
    {
        QFETCH(QByteArray, formula);
        QFETCH(QString, warning);
        GameFixture game;
        game.change("Skills", 1, "{\"damage\": {\"type\": 1, \"formula\": \"" + formula + "\"}}");
        QTEST(static_cast<int>(lab::tryHit(imported(game).source.content, {"#1", "hero:#1", "enemy:#1"}).value().value),
              "damage");
        QVERIFY(warning.isEmpty() ? reportOf(game).isEmpty() : reportOf(game).contains(warning));
    }

    void changeInAFormulaComesWhereJavaScriptMakesIt()
    {
        const auto lifeLeft = [](const QByteArray& formula) {
            GameFixture game;
            game.change("Skills", 1, "{\"damage\": {\"type\": 1, \"formula\": \"" + formula + "\"}}");
            game.change("Enemies", 1, R"({"actions": []})");
            Fight fight = fightIn(game);
            fight.submit(bots::choose(fight.battle, bots::Bot::FirstAttack));
            return fight.battle.life(1);
        };
        QCOMPARE(lifeLeft("a.setHp(30); a.hp"), 70);
        QCOMPARE(lifeLeft("var d = a.hp / 10; a.setHp(1); d"), 70);
    }

    void mvAndMzDiffer()
    {
        for (const bool mz : {false, true}) {
            GameFixture game(mz);
            game.change("Actors", 1, R"({"traits": [{"code": 21, "dataId": 0, "value": 100}]})");
            game.change("Enemies", 1,
                        R"({"actions": [{"skillId": 1, "rating": 5, "conditionType": 1, "conditionParam1": 1}]})");
            Fight fight = fightIn(game);
            QCOMPARE(fight.stat("mira", "mhp"), mz ? 30000 : 9999);
            QCOMPARE(fight.pass().count(EventType::Damage), mz ? 2 : 0);
            QCOMPARE(fight.pass().count(EventType::Damage), 2);
        }
        GameFixture timed(true);
        timed.change("System", 0, R"({"battleSystem": 1})");
        QCOMPARE(fightIn(timed).finish().outcome(), Outcome::Victory);
        QCOMPARE(fightIn(timed).battle.rules().turns, content::TurnSystem::Atb);
    }

    void counterStrikesOnlyTheAttackerOnce()
    {
        GameFixture game(true);
        game.change("Skills", 2, R"({"scope": 2, "repeats": 3, "damage": {"type": 1, "formula": "7"}})");
        game.change("Actors", 1, R"({"traits": [{"code": 35, "dataId": 2}, {"code": 22, "dataId": 6, "value": 1}]})");
        Fight fight = fightIn(game);
        QCOMPARE(fight.pass().life(fight.battle.handle(1)), 93);
    }

    void heroWearsOnlyWhatItMay()
    {
        GameFixture game;
        game.change("Actors", 1, R"({"equips": [1, 1]})");
        QCOMPARE(jsonAt(imported(game).source.content, "heroes.mira.equipment"), R"(["pole"])");
        game.change("Actors", 1, R"({"traits": [{"code": 55, "dataId": 1}]})");
        QCOMPARE(fightIn(game).stat("mira", "atk"), 30);
    }

    void deathStateFellsUnlessResisted()
    {
        GameFixture game;
        game.change("Skills", 1, R"({"effects": [{"code": 21, "dataId": 1, "value1": 1}]})");
        const std::string moth = fightIn(game).battle.handle(1);
        QCOMPARE(fightIn(game).use("strike").count(EventType::Fell, moth), 1);
        game.change("Enemies", 1, R"({"params": [5, 0, 1, 1, 1, 1, 1, 1], "traits": [{"code": 14, "dataId": 1}]})");
        QCOMPARE(fightIn(game).use("strike").count(EventType::Fell, moth), 0);
    }

    void nothingIsDroppedSilently()
    {
        GameFixture game;
        game.scratch.write("game/www/js/plugins.js",
                           R"(var $plugins = [{"name": "Loud", "status": true}, {"name": "Idle", "status": false}];)");
        game.change("Enemies", 1, R"({"note": "<Glow: 3>", "actions": [{"skillId": 40, "rating": 5}]})");
        const QString report = reportOf(game);
        QVERIFY(report.contains("may differ | settings.settings | Loud") && !report.contains("Idle"));
        QVERIFY(report.contains("enemies.moth | <Glow: 3>"));
        QVERIFY(report.contains("enemies.moth | Skill 40 does not exist."));
        QCOMPARE(jsonAt(imported(game).source.content, "enemies.moth.note"), "\"<Glow: 3>\"");
        QCOMPARE(fightIn(game).pass().life("mira"), 300);
    }

    void picturesComeAlong()
    {
        GameFixture game;
        game.picture("sv_enemies/moth", filled(8, 8, Qt::red));
        game.picture("faces/Folk", filled(40, 20, Qt::gray));
        game.picture("battlebacks1/Moor", filled(8, 8, Qt::gray));
        game.picture("animations/Dust", filled(960, 192, Qt::blue));
        QImage sheet = filled(9, 6, Qt::black);
        sheet.setPixelColor(1, 1, Qt::white);
        game.picture("sv_actors/Mira", sheet);
        game.change("System", 0, R"({"battleback1Name": "Moor"})");
        game.change("Enemies", 1, R"({"battlerName": "Moth", "battlerHue": 120})");
        game.change("Actors", 1, R"({"battlerName": "Mira", "faceName": "Folk", "faceIndex": 5})");
        game.change("Skills", 1, R"({"animationId": 1})");
        game.change("Animations", 1, R"({"animation1Name": "Dust", "frames": [[], [[1, 0, 0, 100, 0, 0, 255, 0]]]})");
        const auto result = imported(game);
        QVERIFY(result.report.empty());
        QCOMPARE(imageOf(result.source, "moth").pixelColor(0, 0), QColor(Qt::green));
        QCOMPARE(imageOf(result.source, "mira").pixelColor(1, 1), QColor(Qt::white));
        const auto* poses = result.source.content.find<content::Asset>("mira");
        QCOMPARE(QSize(poses->columns, poses->rows), QSize(9, 6));
        std::map<content::Stance, int> firstCells;
        for (const content::Clip& clip : poses->clips)
            firstCells[clip.stance] = clip.first;
        QCOMPARE(firstCells[content::Stance::Idle], 1);
        QCOMPARE(firstCells[content::Stance::Lunge], 13);
        QCOMPARE(firstCells[content::Stance::Fallen], 52);
        QCOMPARE(imageOf(result.source, "folk-face").size(), QSize(10, 10));
        const auto& cels =
            std::get<content::CelsEffect>(result.source.content.find<content::Animation>("puff")->effects[0]);
        QCOMPARE(imageOf(result.source, cels.image.key).size(), QSize(960, 192));
        QCOMPARE(cels.frames, 8);
        QCOMPARE(std::pair(cels.cels.at(0).frame, cels.cels.at(0).cell), std::pair(2, 2));
        QCOMPARE(jsonAt(result.source.content, "backgrounds.moor.layers.2.image"), "\"moor\"");
    }

    void aPictureIsFoundThoughMacOsDecomposedItsName()
    {
        GameFixture game;
        game.picture("sv_enemies/Fe\u0301e", filled(8, 8, Qt::red));
        game.change("Enemies", 1, "{\"battlerName\": \"F\u00e9e\"}");
        const auto result = imported(game);
        QVERIFY(result.report.empty());
        QCOMPARE(result.source.content.records(content::Kind::Asset).size(), 1U);
    }

    void theViewMusicAndSoundsGoIntoSettings()
    {
        GameFixture game;
        QCOMPARE(jsonAt(imported(game).source.content, "settings.settings.view"), "\"side\"");
        for (const char* name : {"bgm/March", "me/Fanfare", "se/Tick"})
            game.scratch.write(QString("game/www/audio/%1.ogg").arg(name), name);
        game.change("System", 0, R"({"optSideView": false, "battleBgm": {"name": "March"},
            "victoryMe": {"name": "Fanfare"}, "sounds": [{"name": "Tick"}, {"name": ""}, {"name": "Lost"}]})");
        const content::Content content = imported(game).source.content;
        const content::Settings& settings = content::settingsOf(content);
        QCOMPARE(settings.view, content::View::Front);
        QCOMPARE(settings.battleMusic.key, "march");
        QCOMPARE(settings.victoryMusic.key, "fanfare");
        QCOMPARE(settings.cursorSound.key, "tick");
        QVERIFY(!settings.confirmSound && !settings.cancelSound);
        QVERIFY(QString::fromStdString(settings.note).contains("audio/se/Lost.ogg"));
    }

    void missingEncryptedAndEffekseerArtShareOneWarning()
    {
        GameFixture game(true);
        game.scratch.write("game/www/img/sv_enemies/Moth.png_", "sealed");
        game.change("Enemies", 1, R"({"battlerName": "Moth"})");
        game.change("Enemies", 2, R"({"battlerName": "Lost"})");
        game.change("Skills", 1, R"({"animationId": 1})");
        game.change("Animations", 1, R"({"effectName": "Swirl"})");
        QCOMPARE(reportOf(game).count(u'\n'), 1);
        QVERIFY(reportOf(game).contains("files: 1. Encrypted files: 1. Effekseer effects: 1."));
        QVERIFY(jsonAt(imported(game).source.content, "animations.puff.effects").contains("particles"));
    }
};

const bool gameImportRegistered = registerSuite<GameImportTest>();

} // namespace bw::testing

#include "game_test.moc"
