#include "tests/editor/driver.h"

#include <QRawFont>

namespace bw::testing {

class FieldTest : public QObject {
    Q_OBJECT

private slots:
    void numberTakesADecimalCommaAndRefusesNonsense()
    {
        Driver ui;
        ui.open("enemies", "Slime");
        ui.enter("stats.atk", "1,5");
        QCOMPARE(ui.json("enemies.slime.stats.atk"), "1.5");

        ui.enter("stats.atk", "lots");
        QCOMPARE(ui.json("enemies.slime.stats.atk"), "1.5");
        QCOMPARE(ui.text("stats.atk"), "1.5");
        QVERIFY(ui.text("problem:stats").contains("lots"));

        ui.enter("level", "5000");
        QCOMPARE(ui.json("enemies.slime.level"), "1");
        QCOMPARE(ui.text("problem:level"), "The most is 999.");
        ui.enter("level", "7");
        QVERIFY(!ui.shows("problem:level"));
    }

    void typingAfterTabReplacesTheValue()
    {
        Driver ui;
        ui.open("troops", "Wolf Pack");
        ui.click("tab:Goals");
        ui.click("add:targets");
        ui.retype("targets.0.least_wins", "70");
        ui.press(Qt::Key_Tab);
        ui.type("90");
        ui.press(Qt::SHIFT | Qt::Key_Backtab);
        ui.type("60");
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.json("troops.wolf-pack.targets.0.least_wins"), "60");
        QCOMPARE(ui.json("troops.wolf-pack.targets.0.most_wins"), "90");
    }

    void draggingANumberIsOneUndoStep()
    {
        Driver ui;
        ui.open("enemies", "Slime");
        ui.dragBy("level", {60, 0});
        QCOMPARE(ui.json("enemies.slime.level"), "21");
        ui.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(ui.json("enemies.slime.level"), "1");
        QVERIFY(!ui.editor().project()->canUndo());
    }

    void everyStatShowsWithItsDefaultUntilItIsSet()
    {
        Driver ui;
        ui.open("enemies", "Slime");
        QCOMPARE(ui.text("stats.hit"), "");
        QCOMPARE(ui.find("stats.hit")->property("placeholderText").toString().toStdString(),
                 ui.json("stats.hit.default"));
        ui.enter("stats.hit", "80");
        QCOMPARE(ui.json("enemies.slime.stats.hit"), "80");
        ui.click("unset:stats.hit");
        QCOMPARE(ui.json("enemies.slime.stats.hit"), "absent");

        ui.open("heroes", "Ada");
        QCOMPARE(ui.find("stats.mhp")->property("placeholderText").toString(), "by class");
    }

    void escapeCancelsTyping()
    {
        Driver ui;
        ui.open("skills", "Attack");
        ui.retype("description", "Half a thou");
        QTRY_COMPARE(ui.json("skills.attack.description"), R"("Half a thou")");
        ui.press(Qt::Key_Escape);
        QCOMPARE(ui.json("skills.attack.description"), R"("A plain blow.")");
    }

    void typingIsKeptWhenTheRecordChangesOrTheWindowCloses()
    {
        Driver ui;
        ui.open("enemies", "Slime");
        ui.retype("level", "12");
        ui.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(ui.json("enemies.slime.level"), "12");
        QCOMPARE(ui.json("enemies.slime-copy.level"), "12");
        ui.retype("level", "13");
        ui.restart();
        QCOMPARE(ui.json("enemies.slime-copy.level"), "13");
    }

    void formulaErrorShowsAtItsStepWithItsColumn()
    {
        Driver ui;
        ui.open("skills", "Attack");
        ui.enter("steps.2.amount", "2 * a.atck");
        QVERIFY2(ui.text("problem:steps.2").contains(QRegularExpression("^Column [57]: .*“atk”")),
                 qPrintable(ui.text("problem:steps.2")));
        ui.enter("steps.2.amount", "2 * a.atk");
        QVERIFY(!ui.shows("problem:steps.2"));
    }

    void selectorPanelStaysOpenWhileItIsEdited()
    {
        Driver ui;
        ui.open("skills", "Attack");
        ui.click("targets");
        const QPointer group = ui.find("targets.group");
        QVERIFY(!ui.shows("targets.count"));
        ui.pick("targets.pick", "At random");
        ui.enter("targets.count", "3");
        QCOMPARE(ui.find("targets.group"), group.data());
        QCOMPARE(ui.focused(), "targets.count");
        ui.press(Qt::Key_Escape);
        QCOMPARE(ui.text("targets"), "3 random foes");
    }

    void colourIsPickedOrTyped()
    {
        Driver ui;
        ui.create("backgrounds", "Sky");
        ui.click("layer:0");
        ui.click("layers.0.from");
        ui.enter("colorCode", "#ff000080");
        QCOMPARE(ui.json("backgrounds.sky.layers.0.from"), R"("#ff000080")");
        ui.drag("colorSquare", "colorSquare", {-0.1, -0.1});
        QCOMPARE(ui.json("backgrounds.sky.layers.0.from"), R"("#ffffff80")");
        ui.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(ui.json("backgrounds.sky.layers.0.from"), R"("#ff000080")");
    }

    void longFormulaTakesMoreLines()
    {
        Driver ui;
        ui.create("skills", "Long");
        const qreal oneLine = ui.find("steps.0.amount")->height();
        ui.enter("steps.0.amount", "1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 9 + 10 + 11 + 12 + 13 + 14");
        QVERIFY(ui.find("steps.0.amount")->height() > oneLine * 1.5);
        ui.enter("steps.0.amount", "1 + 2");
        QCOMPARE(ui.find("steps.0.amount")->height(), oneLine);
    }

    void slotIsChosenFromThoseInUse()
    {
        Driver ui;
        ui.create("equipment", "Halo");
        ui.enter("slot", "Crown");
        ui.create("equipment", "Tiara");
        ui.pick("suggest:slot", "Crown");
        QCOMPARE(ui.json("equipment.tiara.slot"), R"("Crown")");
    }

    void fieldShowsOnlyWhileItApplies()
    {
        Driver ui;
        ui.click("tab:Field");
        QVERIFY(!ui.shows("columns"));
        ui.click("has_field");
        QVERIFY(ui.shows("columns"));
    }

    void linkMakesARecordInOneGestureAndGoesToIt()
    {
        Driver ui;
        ui.click("background");
        ui.type("Deep Cave");
        ui.click("linkNew");
        QCOMPARE(ui.selected(), "backgrounds.deep-cave");
        QCOMPARE(ui.json("troops.ruins-patrol.background"), R"("deep-cave")");
        ui.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(ui.json("backgrounds.deep-cave"), "absent");
        QCOMPARE(ui.json("troops.ruins-patrol.background"), R"("dusk-ruins")");

        ui.open("troops", "Ruins Patrol");
        ui.click("go:background");
        QCOMPARE(ui.selected(), "backgrounds.dusk-ruins");
    }

    void linkOffersAndMakesOnlyWhatFitsItsField()
    {
        Driver ui;
        ui.create("variables", "Score");
        ui.open("skills", "Attack");
        ui.pick("add:steps", "Start a timer");
        QVERIFY(ui.shows("linkNew") && !ui.shows("option:Score"));
        ui.type("Fuse");
        ui.click("linkNew");
        QCOMPARE(ui.json("variables.fuse.holds"), R"("timer")");
    }

    void soundIsImportedOnceAndAnImageIsNoSound()
    {
        Driver ui;
        const QByteArray wave = QByteArray::fromHex("524946462800000057415645666d7420100000000100010040"
                                                    "1f0000803e000002001000646174610400000000000000");
        QFile file(ui.file("Clang.wav"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(wave) > 0 && file.flush());
        QVERIFY(QImage(4, 4, QImage::Format_Mono).save(ui.file("dot.png")));
        ui.open("skills", "Attack");
        for (const char* name : {"Clang.wav", "Clang.wav", "dot.png"}) {
            ui.pick("add:steps", "Sound");
            QCOMPARE(ui.text("linkNew"), "Import sound…");
            ui.click("linkNew");
            ui.chooseFile(ui.file(name));
        }
        QCOMPARE(ui.json("assets.clang.media"), R"("sound")");
        QCOMPARE(ui.json("skills.attack.steps.4.sound"), R"("clang")");
        QVERIFY(ui.prompt().contains("not a WAV or Ogg"));
    }

    void aFontFileIsImportedAndTheStageUsesIt()
    {
        const QString font = QFileInfo("/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf").absoluteFilePath();
        if (!QFile::exists(font))
            QSKIP("DejaVu Serif is not installed.");
        Driver ui;
        ui.open("settings", "The Ruins at Dusk");
        ui.click("font_file");
        QCOMPARE(ui.text("linkNew"), "Import font…");
        ui.click("linkNew");
        ui.chooseFile(font);
        const QFont drawn(QString::fromStdString(ui.editor().preview()->runner()->show()->draw().fontFamily));
        QVERIFY(QRawFont::fromFont(drawn).fontTable("glyf") == QRawFont(font, 12).fontTable("glyf"));
    }

    void assetTakesAnotherFileAndKeepsItsUsers()
    {
        Driver ui;
        QVERIFY(QImage(4, 4, QImage::Format_Mono).save(ui.file("dot.png")));
        ui.open("assets", "Slime");
        ui.click("replaceFile");
        ui.chooseFile(ui.file("dot.png"));
        QCOMPARE(ui.json("assets.slime.file"), R"("dot.png")");
        ui.pick("usedBy", "Slime");
        QCOMPARE(ui.selected(), "enemies.slime");
        QCOMPARE(ui.focused(), "sprite");
    }

    void fileThatIsNoImageIsRefused()
    {
        Driver ui;
        QFile file(ui.file("notes.png"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("not a picture") > 0 && file.flush());
        ui.open("enemies", "Slime");
        ui.click("sprite");
        ui.click("linkNew");
        ui.chooseFile(file.fileName());
        QVERIFY(ui.prompt().startsWith("notes.png could not be imported"));
        QVERIFY(!ui.editor().project()->canUndo());
    }
};

const bool fieldTestRegistered = registerSuite<FieldTest>();

} // namespace bw::testing

#include "field_test.moc"
