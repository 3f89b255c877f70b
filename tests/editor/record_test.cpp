#include "tests/editor/driver.h"

namespace bw::testing {

class RecordTest : public QObject {
    Q_OBJECT

private slots:
    void keyFollowsTheNameInOneGesture()
    {
        Driver ui;
        ui.open("enemies", "Slime");
        // A pause enters what has been typed so far.
        ui.retype("name", "King ");
        QTRY_COMPARE(ui.selected(), "enemies.king");
        ui.type("<b>Slime</b>");
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.selected(), "enemies.king-b-slime-b");
        QCOMPARE(ui.json("troops.ruins-patrol.members.0.enemy"), R"("king-b-slime-b")");
        QCOMPARE(ui.focused(), "name");
        ui.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(ui.selected(), "enemies.slime");
        QCOMPARE(ui.text("name"), "Slime");
    }

    void chosenFormulaNameStaysAndRewritesFormulas()
    {
        Driver ui;
        ui.open("stats", "Attack");
        ui.enter("name", "Might");
        QCOMPARE(ui.selected(), "stats.atk");
        ui.enter("key", "def");
        QVERIFY(ui.text("problem:key").contains("already"));
        ui.enter("key", "pow");
        QVERIFY(ui.json("skills.attack.steps.2.amount").find("a.pow") != std::string::npos);
        QCOMPARE(ui.editor().problems()->errors(), 0);
    }

    void newRecordOfEveryKindHasNoErrors()
    {
        Driver ui;
        for (const content::KindInfo& kind : content::kinds()) {
            if (kind.kind == content::Kind::Asset || kind.kind == content::Kind::Settings)
                continue;
            ui.create(editor::toQt(kind.key), "Fresh " + editor::toQt(kind.singular));
            QCOMPARE(ui.content().records(kind.kind).back()->name, "Fresh " + std::string(kind.singular));
            QVERIFY2(ui.editor().problems()->errors() == 0, kind.key.data());
        }
    }

    void settingsCannotBeMadeTwiceOrDeleted()
    {
        Driver ui;
        ui.click("kind:settings");
        ui.click("newRecord");
        ui.click("duplicateRecord");
        ui.click("deleteRecord");
        QVERIFY(ui.shows("stage_width"));
        QVERIFY(!ui.editor().project()->canUndo());
    }

    void deletingSaysWhatUsesTheRecord()
    {
        Driver ui;
        ui.open("enemies", "Slime");
        ui.press(Qt::Key_Delete);
        QVERIFY(ui.shows("option:Ruins Patrol"));
        ui.click("dismiss");
        QCOMPARE(ui.selected(), "enemies.slime");

        ui.click("deleteRecord");
        ui.click("accept");
        QCOMPARE(ui.json("enemies.slime"), "absent");
        QCOMPARE(ui.selected(), "enemies.bat");
        ui.menu("Edit", "undo");
        QCOMPARE(ui.selected(), "enemies.slime");
    }

    void undoNamesTheChangeAndGoesToIt()
    {
        Driver ui;
        ui.open("enemies", "Wolf");
        ui.click("tab:Spoils");
        ui.enter("money", "99");
        ui.click("tab:Stats");
        ui.click("kind:states");
        ui.click("menuBar:Edit");
        QCOMPARE(ui.text("menu:undo"), "Undo Change Money");
        ui.click("menu:undo");
        QCOMPARE(ui.selected(), "enemies.wolf");
        QCOMPARE(ui.text("money"), "14");
        ui.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QCOMPARE(ui.text("money"), "99");
    }

    void filterNarrowsTheListAndAnEmptyKindSaysWhatToDo()
    {
        Driver ui;
        ui.click("kind:skills");
        ui.press(Qt::CTRL | Qt::Key_F);
        ui.type("arrow");
        QCOMPARE(ui.editor().records()->rowCount(), 3);
        ui.click("kind:bots");
        ui.click("createFirst");
        QCOMPARE(ui.selected(), "bots.new-bot");
        QCOMPARE(ui.focused(), "name");
    }

    void keysAloneMakeASkillWithAStep()
    {
        Driver ui;
        const auto tabTo = [&](const QString& name) {
            for (int presses = 0; presses < 80 && ui.focused() != name; ++presses)
                ui.press(Qt::Key_Tab);
            QCOMPARE(ui.focused(), name);
        };
        tabTo("sideBar");
        for (int row = 0; row < 6; ++row)
            ui.press(Qt::Key_Up);
        ui.press(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        ui.type("Taunt");
        tabTo("add:steps");
        ui.press(Qt::Key_Space);
        ui.type("message");
        ui.press(Qt::Key_Return);
        ui.type("Come on!");
        ui.press(Qt::SHIFT | Qt::Key_Tab);
        QCOMPARE(ui.json("skills.taunt.steps.1.text"), R"("Come on!")");
        ui.press(Qt::ALT | Qt::Key_E);
        QVERIFY(ui.shows("menu:undo"));
    }

    void pageThatIsLeftIsFreed()
    {
        Driver ui;
        const QPointer troop = ui.editor().form()->root();
        ui.click("kind:skills");
        QTRY_VERIFY(!troop);
    }

    void problemLeadsThroughTabsAndFoldsToItsField_data()
    {
        QTest::addColumn<QString>("record");
        QTest::addColumn<QString>("field");
        QTest::newRow("rare field") << "enemies.wolf"
                                    << "recruit_chance";
        QTest::newRow("behind more") << "enemies.wolf"
                                     << "ai.2.weight";
        QTest::newRow("in a condition") << "enemies.bat"
                                        << "ai.2.condition.clauses.0.amount";
        QTest::newRow("far down, in a selector") << "troops.ruin-warden"
                                                 << "events.3.steps.1.speaker.filter";
        QTest::newRow("member") << "troops.ruins-patrol"
                                << "members.2.enemy";
    }

    void problemLeadsThroughTabsAndFoldsToItsField()
    {
        QFETCH(QString, record);
        QFETCH(QString, field);
        Driver ui;
        ui.window().resize(1280, 720);
        const schema::Path path = schema::parsePath((record + u'.' + field).toStdString());
        QVERIFY(ui.editor().project()->apply("Break", {content::Edit::set(path, "nonsense")}));
        ui.click("kind:states");
        ui.click("problemCounts");
        ui.click("problemRow:0");
        QCOMPARE(ui.selected(), record.toStdString());
        QCOMPARE(ui.focused(), field);
        QTRY_VERIFY(ui.inView(field));
    }
};

const bool recordTestRegistered = registerSuite<RecordTest>();

} // namespace bw::testing

#include "record_test.moc"
