#include "tests/editor/pages/page_support.h"

#include "engine/content/records/troop.h"

namespace bw::testing {

class TroopPageTest : public QObject {
    Q_OBJECT

    static void shiftClick(PageDriver& ui, const QString& name)
    {
        QTest::mouseClick(&ui.window(), Qt::LeftButton, Qt::ShiftModifier, ui.middleOf(name));
        ui.settle();
    }

private slots:
    void enemiesSnapAlignFlipAndHide()
    {
        PageDriver ui;
        ui.open("troops", "Behind the Wall");
        const auto member = [&](int index, const char* field) {
            return "troops.behind-the-wall.members." + std::to_string(index) + "." + field;
        };
        const QQuickItem* stage = ui.find("formationStage");

        // From 63 to near the wall's 66.
        ui.dragBy("figure:1", {-qRound(stage->width() * 0.07), qRound(stage->height() * 0.025)});
        QCOMPARE(ui.number(member(1, "y")), 66);
        QCOMPARE(ui.number(member(1, "x")), 10);

        shiftClick(ui, "figure:0");
        shiftClick(ui, "figure:2");
        ui.pick("align", "In a row");
        QCOMPARE(ui.number(member(2, "y")), 66);
        ui.pick("align", "Spread across");
        QCOMPARE(ui.number(member(2, "x")), 25.5);
        ui.click("flip");
        QCOMPARE(ui.json(member(0, "flipped")), "true");
        QCOMPARE(ui.json(member(2, "flipped")), "true");

        ui.click("figure:1");
        ui.press(Qt::Key_H);
        QCOMPARE(ui.json(member(1, "hidden")), "true");
        QCOMPARE(ui.json(member(2, "hidden")), "false");
        ui.press(Qt::CTRL | Qt::Key_A);
        ui.press(Qt::Key_Up);
        QCOMPARE(ui.number(member(0, "y")), 65);
        QCOMPARE(ui.number(member(2, "y")), 65);
        ui.press(Qt::Key_Delete);
        QCOMPARE(ui.json("troops.behind-the-wall.members"), "[]");
        QVERIFY(ui.undoesIn(7));
    }

    void aHazardIsPaintedAndOutlivesOtherStrokes()
    {
        PageDriver ui;
        ui.click("tab:Field");
        ui.click("has_field");
        QVERIFY(!ui.find("brush:hazard")->isEnabled());
        ui.create("hazards", "Lava");
        ui.open("troops", "Ruins Patrol");
        ui.click("tab:Field");
        ui.click("brush:hazard");
        QCOMPARE(ui.text("paintedHazard"), "Lava");
        ui.click("fieldGrid");
        ui.click("brush:blocked");
        ui.press(Qt::Key_Down);
        ui.press(Qt::Key_Space);
        QCOMPARE(ui.json("troops.ruins-patrol.terrain.0.hazard"), "\"lava\"");
        QCOMPARE(ui.number("troops.ruins-patrol.terrain.0.cost"), 1);
        QCOMPARE(ui.json("troops.ruins-patrol.terrain.1.blocked"), "true");
    }

    void fieldIsPaintedAndPeopled()
    {
        PageDriver ui;
        ui.click("tab:Field");
        ui.click("has_field");
        // The middle of a field of 10 by 5 is in its sixth column and third row.
        ui.drag("fieldGrid", "fieldGrid", {0.51, 0.9});
        QCOMPARE(ui.number("troops.ruins-patrol.terrain.0.row"), 3);
        QCOMPARE(ui.number("troops.ruins-patrol.terrain.0.column"), 6);
        QCOMPARE(ui.number("troops.ruins-patrol.terrain.0.height"), 3);
        QCOMPARE(ui.json("troops.ruins-patrol.terrain.1"), "absent");

        ui.click("brush:slow");
        ui.press(Qt::Key_Left);
        ui.press(Qt::Key_Space);
        QCOMPARE(ui.json("troops.ruins-patrol.terrain.1.blocked"), "false");
        QCOMPARE(ui.number("troops.ruins-patrol.terrain.1.column"), 5);

        ui.drag("heroToken:1", "fieldGrid", {0.65, 0.1});
        QCOMPARE(ui.number("troops.ruins-patrol.hero_cells.1.column"), 7);
        QCOMPARE(ui.number("troops.ruins-patrol.hero_cells.1.row"), 1);
        ui.drag("enemyToken:0", "fieldGrid", {0.45, 0.5});
        ui.press(Qt::Key_Right);
        QCOMPARE(ui.number("troops.ruins-patrol.members.0.column"), 5);
        QCOMPARE(ui.text("problemCounts"), "0 errors · 0 warnings");
        QVERIFY(ui.undoesIn(5));
    }

    void endingsAreSummedUp()
    {
        PageDriver ui;
        ui.click("tab:Ending");
        QVERIFY(ui.shows("ways:escape"));
        ui.click("can_escape");
        QTRY_VERIFY(!ui.shows("ways:escape"));
        ui.pick("add:endings", "Turns pass");
        ui.enter("endings.0.turns", "7");
        QTRY_VERIFY(ui.text("ways:victory").endsWith("After 7 turns"));
        QVERIFY(ui.undoesIn(3));
    }

    void targetIsTypedPickedAndDragged()
    {
        PageDriver ui;
        ui.click("tab:Goals");
        const std::size_t count = ui.content().first<content::Troop>()->targets.size();
        const QString target = "targets." + QString::number(count);
        const std::string path = "troops.ruins-patrol." + target.toStdString();
        ui.click("add:targets");
        ui.enter(target + ".least_wins", "65");
        ui.pick(target + ".bot", "first-attack");
        QCOMPARE(ui.json(path + ".bot"), R"("first-attack")");
        ui.dragBy("handle:" + target + ".most_wins", {-150, 0});
        QCOMPARE(ui.number(path + ".most_wins"), 65);
        ui.press(Qt::SHIFT | Qt::Key_Right);
        QCOMPARE(ui.number(path + ".most_wins"), 75);
        QVERIFY(ui.undoesIn(5));
    }

    void zonesAndNewPlacesFollowTheView()
    {
        PageDriver ui;
        ui.open("troops", "Wolf Pack");
        QVERIFY(ui.middleOf("zone:Heroes").y() < ui.middleOf("zone:Menu").y());
        QVERIFY(ui.middleOf("zone:Heroes").x() < ui.middleOf("zone:Turns").x());

        const std::string settings = ui.content().records(content::Kind::Settings).front()->key;
        QVERIFY(ui.editor().project()->apply("Turn", {content::Edit::set({"settings", settings, "view"}, "front")}));
        ui.create("troops", "Facing");
        QCOMPARE(ui.middleOf("zone:Heroes").y(), ui.middleOf("zone:Menu").y());
        QCOMPARE(ui.number("troops.facing.members.0.x"), 50);
        ui.click("palette:Bat");
        ui.click("palette:Bat");
        QVERIFY(ui.number("troops.facing.members.2.x") > 50);
    }
};

const bool troopPageTestRegistered = registerSuite<TroopPageTest>();

} // namespace bw::testing

#include "troop_page_test.moc"
