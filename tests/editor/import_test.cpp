#include "tests/app/rpgmaker/fixture.h"
#include "tests/editor/driver.h"

namespace bw::testing {

class ImportTest : public QObject {
    Q_OBJECT

    static void import(Driver& ui, const QString& folder)
    {
        ui.menu("File", "importGame");
        ui.chooseFolder(folder);
        ui.chooseFile(ui.file("Lantern.battle"));
    }

private slots:
    void reportLeadsToTheRecord()
    {
        GameFixture game;
        game.change("Enemies", 1, R"({"note": "<b>Glow</b>"})");
        Driver ui;
        import(ui, game.folder());
        QTRY_VERIFY(ui.prompt().contains("Warnings: 1."));
        QCOMPARE(ui.editor().project()->fileName(), "Lantern.battle");
        ui.click("reportRow:0");
        QCOMPARE(ui.selected(), "enemies.moth");
        ui.menu("File", "showImportReport");
        QVERIFY(ui.shows("reportRow:0"));
    }

    void folderThatIsNoGameLeavesTheProjectOpen()
    {
        const Scratch empty;
        Driver ui;
        import(ui, empty.path());
        QTRY_VERIFY(ui.prompt().contains("is not an RPG Maker MV or MZ game"));
        QCOMPARE(ui.editor().project()->fileName(), "Starter.battle");
    }
};

const bool importRegistered = registerSuite<ImportTest>();

} // namespace bw::testing

#include "import_test.moc"
