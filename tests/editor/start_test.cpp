#include "tests/editor/driver.h"

namespace bw::testing {

class StartTest : public QObject {
    Q_OBJECT

private slots:
    void thePreviewStaysInsideTheSmallestWindow_data()
    {
        QTest::addColumn<bool>("wideLists");
        QTest::newRow("usual lists") << false;
        QTest::newRow("widest lists") << true;
    }

    void thePreviewStaysInsideTheSmallestWindow()
    {
        QFETCH(bool, wideLists);
        Driver ui;
        if (wideLists) {
            ui.editor().remember("panes/sideBar", 220);
            ui.editor().remember("panes/records", 360);
            ui.restart();
        }
        ui.window().resize(ui.window().minimumSize());
        ui.settle();
        const QQuickItem* card = ui.find("forecast");
        QTRY_VERIFY(card->mapToScene({card->width(), 0}).x() < ui.window().width());
    }

    void laterRunsBeginAtTheStartScreenUnlessToldOtherwise()
    {
        Driver ui;
        QVERIFY(!ui.shows("startScreen"));
        ui.editor().files()->setReopensLast(false);
        ui.restart();
        QVERIFY(!ui.editor().project()->isOpen());
        QCOMPARE(ui.focused(), "recent:Starter");
        ui.click("reopensLast");
        ui.click("recent:Starter");
        QVERIFY(!ui.shows("startScreen"));
        ui.restart();
        QCOMPARE(ui.editor().project()->fileName(), "Starter.battle");
    }

    void blankCardMakesANewProjectThatCanBeFought()
    {
        Driver ui;
        ui.menu("File", "startScreen");
        QCOMPARE(ui.find("sample:blank")->property("modelData").toMap()["title"], "Blank");
        ui.click("sample:blank");
        ui.chooseFile(ui.file("mine.battle"));
        QCOMPARE(ui.editor().project()->fileName(), "mine.battle");
        QVERIFY(!ui.shows("startScreen"));
        QCOMPARE(ui.selected(), "troops.first-fight");
        QCOMPARE(ui.editor().problems()->rowCount(), 0);
    }

    void everyEmptyPageSaysWhatToAddAndAddsIt()
    {
        Driver ui;
        std::vector<content::Edit> edits;
        for (const content::KindInfo& kind : content::kinds())
            edits.insert(edits.end(), ui.content().records(kind.kind).size(),
                         content::Edit::remove({std::string(kind.key)}, 0));
        QVERIFY(ui.editor().project()->apply("Empty", edits));

        // A route needs a troop, which needs an enemy.
        for (const char* made : {"enemies.new-enemy", "troops.new-troop", "routes.new-route"}) {
            ui.click("kind:routes");
            ui.click("createFirst");
            QCOMPARE(ui.selected(), made);
        }
        QSet<QString> advice;
        for (const content::KindInfo& kind : content::kinds()) {
            if (!ui.content().records(kind.kind).empty())
                continue;
            ui.click("kind:" + QString::fromUtf8(kind.key));
            const QString message = ui.find("firstRecordPage")->property("message").toString();
            QVERIFY2(message.endsWith(u'.') && !advice.contains(message), qPrintable(message));
            advice << message;
            if (kind.kind == content::Kind::Asset) {
                QCOMPARE(ui.text("createFirst"), "Import a file…");
                continue;
            }
            ui.click("createFirst");
            QCOMPARE(ui.content().records(kind.kind).size(), 1U);
        }
    }

    void anEmptyTableOffersItsFirstRecord()
    {
        Driver ui;
        ui.click("kind:bots");
        ui.click("view:table");
        ui.click("createFirst");
        QCOMPARE(ui.selected(), "bots.new-bot");
        QVERIFY(!ui.shows("createFirst"));
    }

    void sampleOpensInOneClickAndKeepsItsEdits()
    {
        Driver ui;
        ui.menu("File", "startScreen");
        ui.click("sample:duel");
        QCOMPARE(ui.editor().project()->fileName(), "Duel.battle");
        ui.enter("name", "Mine");

        ui.menu("File", "startScreen");
        ui.press(Qt::Key_Down);
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.editor().project()->fileName(), "Starter.battle");
        ui.menu("File", "startScreen");
        ui.click("forget:Duel");
        QVERIFY(!ui.shows("recent:Duel"));
        ui.click("sample:duel");
        QCOMPARE(ui.selected(), "troops.mine");
    }

    void startScreenLeadsToANewProjectAnImportAndBack()
    {
        Driver ui;
        ui.menu("File", "startScreen");
        ui.press(Qt::Key_Escape);
        QVERIFY(!ui.shows("startScreen") && ui.find("sideBar")->isEnabled());
        ui.menu("File", "startScreen");
        ui.click("startImport");
        ui.cancelFileDialog();
        ui.click("startNew");
        ui.chooseFile(ui.file("Quest"));
        QCOMPARE(ui.editor().project()->fileName(), "Quest.battle");
        QVERIFY(!ui.shows("startScreen") && ui.find("sideBar")->isEnabled());
    }

    void lightThemeIsRemembered()
    {
        Driver ui;
        QVERIFY(ui.window().color().lightness() < 50);
        ui.menu("View", "theme");
        ui.restart();
        QVERIFY(ui.window().color().lightness() > 200);
        ui.menu("View", "theme");
        QVERIFY(ui.window().color().lightness() < 50);
    }

    void closingTheProblemsLeavesNoLine()
    {
        Driver ui;
        const auto lines = [&ui] {
            int count = 0;
            const std::function<void(QQuickItem*)> look = [&](QQuickItem* item) {
                count += item->objectName() == u"splitHandle" && item->isVisible() ? 1 : 0;
                for (QQuickItem* child : item->childItems())
                    look(child);
            };
            look(ui.window().contentItem());
            return count;
        };
        const int usual = lines();
        ui.click("problemCounts");
        QCOMPARE(lines(), usual + 1);
        ui.click("problemCounts");
        QCOMPARE(lines(), usual);
    }

    void everyKindIsInViewInTheSmallWindow()
    {
        Driver ui;
        ui.window().resize(1280, 720);
        ui.settle();
        for (const content::KindInfo& kind : content::kinds())
            QVERIFY2(ui.inView("kind:" + editor::toQt(kind.key)), kind.key.data());
    }
};

const bool startTestRegistered = registerSuite<StartTest>();

} // namespace bw::testing

#include "start_test.moc"
