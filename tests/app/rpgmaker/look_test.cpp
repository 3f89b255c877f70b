#include "app/media/fonts.h"
#include "engine/content/records/settings.h"
#include "tests/app/rpgmaker/imported.h"

#include <QDataStream>
#include <QPainter>

namespace bw::testing {

// What an import takes from the game's pictures, fonts, maps and texts.
class ImportedLookTest : public QObject {
    Q_OBJECT

    static QImage filled(int width, int height, const QColor& color = Qt::red)
    {
        QImage image(width, height, QImage::Format_ARGB32);
        image.fill(color);
        return image;
    }

private slots:
    void aMessageKeepsItsFaceNameAndCodes()
    {
        GameFixture game(true);
        game.picture("faces/Folk", filled(576, 288));
        game.picture("system/IconSet", filled(512, 64));
        game.page(
            "[101,0,\"Folk\",2,0,2,\"Elder\"], [401,0,\"\\\\C[2]\\\\N[1]\\\\C[0]\\\\. has {\\\\V[1]}\\\\I[17]\\\\{\"]");
        const content::Content content = imported(game).source.content;
        QCOMPARE(jsonAt(content, "troops.moths.events.0.steps.0.text"),
                 "\"{color:#ff784c}{name:heroes.mira}{/color}{pause:15} has {{{v.count}}}{icon:assets.icon-17}\"");
        QCOMPARE(jsonAt(content, "troops.moths.events.0.steps.0.face"), R"("folk-face")");
        QCOMPARE(jsonAt(content, "troops.moths.events.0.steps.0.name"), R"("Elder")");
        QVERIFY(reportOf(game).contains("no counterpart are left out | troops.moths | \\{"));
    }

    void skillsAndStatesHaveTheirIconsAndMessages()
    {
        for (const bool mz : {false, true}) {
            GameFixture game(mz);
            game.picture("system/IconSet", filled(512, 32 * 70));
            game.change("Skills", 1,
                        mz ? R"({"iconIndex": 1030, "message1": "%1 tries %2!"})"
                           : R"({"iconIndex": 1030, "message1": " tries %1!"})");
            game.change("States", 2,
                        mz ? R"({"iconIndex": 3, "message2": "%1 drips."})"
                           : R"({"iconIndex": 3, "message2": " drips."})");
            const content::Content content = imported(game).source.content;
            QCOMPARE(jsonAt(content, "skills.strike.message"), R"("{actor} tries {name}!")");
            QCOMPARE(jsonAt(content, "states.damp.enemy_message"), R"("{target} drips.")");
            QCOMPARE(jsonAt(content, "states.damp.icon") + jsonAt(content, "states.damp.icon_cell"), R"("icons"4)");
            QCOMPARE(jsonAt(content, "skills.strike.icon") + jsonAt(content, "skills.strike.icon_cell"),
                     R"("icons-2"7)");
        }
    }

    void theWindowGivesTheSkinAndTheScreenItsSize()
    {
        GameFixture game(true);
        game.change(
            "System", 0,
            R"({"windowTone": [10, 0, 0, 0], "advanced": {"screenWidth": 1280, "screenHeight": 720, "fontSize": 22}})");
        QImage window = filled(192, 192, {0, 0, 100});
        QPainter(&window).fillRect(96, 144, 12, 12, QColor("#123456"));
        game.picture("system/Window", window);
        const content::Content content = imported(game).source.content;
        QCOMPARE(jsonAt(content, "skins.rpg-maker-mz.window_color"), "\"#0a0064\"");
        QCOMPARE(jsonAt(content, "skins.rpg-maker-mz.text_color"), "\"#123456\"");
        QCOMPARE(jsonAt(content, "skins.rpg-maker-mz.text_size"), "22");
        QCOMPARE(content::settingsOf(content).stageWidth, 1280);
        // 200 and 400 in the troop, inside a margin of 4, on a battlefield that is lifted by 24.
        QCOMPARE(jsonAt(content, "troops.moths.members.0.x") + " " + jsonAt(content, "troops.moths.members.0.y"),
                 "15.94 52.78");
    }

    void aWoffFontIsUnpacked()
    {
        const QByteArray table = QByteArray("glyphs").repeated(20);
        const QByteArray packed = qCompress(table).mid(4);
        QByteArray woff;
        QDataStream out(&woff, QIODevice::WriteOnly);
        out.writeRawData("wOFFOTTO", 8);
        out << 0 << qint16{1} << qint16{0};
        out.writeRawData(QByteArray(28, '\0').constData(), 28);
        out.writeRawData("CFF ", 4);
        out << 64 << static_cast<int>(packed.size()) << static_cast<int>(table.size()) << 0;
        woff += packed;

        GameFixture game(true);
        game.change("System", 0, R"({"advanced": {"mainFontFilename": "own.woff"}})");
        game.scratch.write("game/www/fonts/own.woff", woff);
        const auto source = must(exchange::rpgmaker::importGame(game.folder())).source;
        const std::string font = source.assetBytes(source.content.find<content::Asset>("own")->hash).value();
        QCOMPARE(QByteArray::fromStdString(font.substr(0, 28)).toHex(),
                 "4f54544f0001001000000000"
                 "43464620000000000000001c00000078");
        QCOMPARE(font.substr(28), table.toStdString());
        for (qsizetype length = 0; length < woff.size(); ++length)
            QVERIFY(!media::asOpenType(woff.first(length).toStdString()));
    }

    void musicKeepsItsLoopVolumeAndPitch()
    {
        GameFixture game;
        game.change("System", 0, R"({"battleBgm": {"name": "March", "volume": 70, "pitch": 120}})");
        game.scratch.write("game/www/audio/bgm/March.ogg",
                           bytesOf(BATTLEWRIGHT_SOURCE_DIR "/tests/app/rpgmaker/looped.ogg"));
        const content::Content content = imported(game).source.content;
        const auto& music = *content.find<content::Asset>(content::settingsOf(content).battleMusic.key);
        QCOMPARE(std::pair(music.volume, music.pitch), std::pair(70, 120));
        QCOMPARE(music.loopStart, 2205.0 / 22050);
        QCOMPARE(music.loopEnd, 4410.0 / 22050);
    }

    void aTroopIsFoughtWhereItsMapSaysByTheTestParty()
    {
        GameFixture game;
        game.change(
            "System", 0,
            R"({"battleback1Name": "Test", "testBattlers": [{"actorId": 0}, {"actorId": 2, "level": 2, "equips": [1, 0]}]})");
        game.change("Troops", 2, R"({"name": "Boss", "members": [{"enemyId": 2}]})");
        game.change("Troops", 3, R"({"name": "Stray", "members": [{"enemyId": 2}]})");
        game.scratch.write("game/www/data/Map001.json", R"({"specifyBattleback": true, "battleback1Name": "Moor",
            "encounterList": [{"troopId": 1}], "events": [null, {"pages": [{"list": [
                {"code": 283, "parameters": ["Throne", ""]}, {"code": 301, "parameters": [0, 2, false, true]}]}]}]})");
        game.scratch.write("game/www/data/Map002.json", "{");
        const content::Content content = imported(game).source.content;
        QCOMPARE(jsonAt(content, "troops.moths.background"), R"("moor")");
        QCOMPARE(jsonAt(content, "troops.boss.background"), R"("throne")");
        QCOMPARE(jsonAt(content, "troops.stray.background"), R"("test")");
        QCOMPARE(jsonAt(content, "troops.boss.can_escape") + jsonAt(content, "troops.boss.story_loss"), "falsetrue");
        QVERIFY(reportOf(game).contains("Map002.json"));
        QCOMPARE(fightIn(game).stat("odon", "atk"), 45);
    }

    void aVariableThatNoMapSetsMakesAFormulaZero()
    {
        GameFixture game;
        game.change("Skills", 1, R"({"damage": {"type": 1, "formula": "30 + v[1]"}})");
        const auto dealt = [&game] {
            return fightIn(game).use("strike").events(EventType::Damage, "mira").at(0).amount;
        };
        QCOMPARE(dealt(), 30);
        game.scratch.write("game/www/data/Map001.json", R"({"events": []})");
        QCOMPARE(dealt(), 0);
        game.scratch.write("game/www/data/Map002.json",
                           R"({"events": [{"pages": [{"list": [{"code": 122, "parameters": [1, 1]}]}]}]})");
        QCOMPARE(dealt(), 30);
    }
};

const bool importedLookRegistered = registerSuite<ImportedLookTest>();

} // namespace bw::testing

#include "look_test.moc"
