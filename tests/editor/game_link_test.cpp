#include "tests/app/rpgmaker/fixture.h"
#include "tests/editor/driver.h"

namespace bw::testing {

class GameLinkTest : public QObject {
    Q_OBJECT

    static void importAndEdit(Driver& ui, const GameFixture& game)
    {
        ui.menu("File", "importGame");
        ui.chooseFolder(game.folder());
        ui.chooseFile(ui.file("Lantern.battle"));
        QTRY_VERIFY(ui.prompt().contains("The game is imported"));
        ui.click("dismiss");
        ui.open("enemies", "Moth");
        ui.click("tab:Spoils");
        ui.enter("money", "40");
    }

    static QByteArray enemiesOf(const GameFixture& game) { return bytesOf(game.folder() + "/www/data/Enemies.json"); }

private slots:
    void writingBackShowsTheChangesFirst()
    {
        const GameFixture game;
        Driver ui;
        importAndEdit(ui, game);
        const QByteArray before = enemiesOf(game);
        ui.open("skills", "Strike");
        ui.menu("File", "writeBack");
        QTRY_VERIFY(ui.prompt().contains("Records to write: 1."));
        ui.click("reportRow:0");
        QCOMPARE(ui.selected(), "enemies.moth");
        QCOMPARE(enemiesOf(game), before);

        ui.menu("File", "writeBack");
        QTRY_VERIFY(ui.shows("accept"));
        ui.click("accept");
        QTRY_VERIFY(ui.prompt().contains("The game has your edits"));
        QVERIFY(enemiesOf(game).contains("\"gold\": 40"));
        ui.click("dismiss");

        // Undo takes back the edit, and not the knowledge that the game has it.
        ui.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(ui.json("enemies.moth.money"), "0");
        ui.restart();
        ui.menu("File", "writeBack");
        QTRY_VERIFY(ui.shows("accept"));
        ui.click("accept");
        QTRY_VERIFY(enemiesOf(game).contains("\"gold\": 0"));
    }

    void bringingInIsOneUndoStep()
    {
        GameFixture game;
        Driver ui;
        importAndEdit(ui, game);
        const content::Content before = ui.content();
        game.change("Enemies", 1, R"({"gold": 12, "exp": 70})");
        game.change("States", 3, R"({"name": "Lit", "traits": []})");
        ui.menu("File", "bringIn");
        QTRY_VERIFY(ui.shows("preferProject"));
        QVERIFY(!ui.shows("accept"));
        ui.click("preferProject");
        QTRY_VERIFY(ui.shows("accept"));
        ui.click("accept");
        QCOMPARE(ui.json("enemies.moth.money") + ' ' + ui.json("enemies.moth.experience"), "40 70");
        QCOMPARE(ui.json("states.lit.name"), "\"Lit\"");
        ui.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(ui.content() == before);

        ui.menu("File", "bringIn");
        QTRY_VERIFY(ui.shows("preferGame"));
        ui.click("preferGame");
        QTRY_VERIFY(ui.shows("accept"));
        ui.click("accept");
        QCOMPARE(ui.json("enemies.moth.money"), "12");
    }

    void aCopyGetsARowOfItsOwn()
    {
        const GameFixture game;
        Driver ui;
        importAndEdit(ui, game);
        ui.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(ui.json(ui.selected() + ".origin"), "\"\"");
        ui.menu("File", "writeBack");
        QTRY_VERIFY(ui.prompt().contains("Records to write: 2."));
        ui.click("accept");
        QTRY_COMPARE(ui.json(ui.selected() + ".origin"), "\"Enemies 3\"");
    }

    void anotherGameIsOnlyUsedOnTheDesignersWord()
    {
        const GameFixture game;
        GameFixture other;
        other.change("System", 0, R"({"gameTitle": "Candle"})");
        Driver ui;
        importAndEdit(ui, game);
        ui.menu("File", "writeBack");
        QTRY_VERIFY(ui.shows("accept"));
        ui.click("otherGameFolder");
        ui.chooseFile(other.folder());
        QTRY_VERIFY(ui.prompt().contains("holds the game “Candle”"));
        ui.click("accept");
        QTRY_VERIFY(ui.prompt().contains("Records to write: 1."));
        QVERIFY(!enemiesOf(other).contains("40"));
    }
};

const bool gameLinkRegistered = registerSuite<GameLinkTest>();

} // namespace bw::testing

#include "game_link_test.moc"
