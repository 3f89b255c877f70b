#include "engine/battle/model/engine.h"
#include "tests/stage/stage_fixture.h"

namespace bw::testing {

class StageFieldTest : public QObject {
    Q_OBJECT

    static void layField(StageFixture& play, int columns)
    {
        play.set("troops.slimes.has_field", "true").set("troops.slimes.columns", std::to_string(columns));
        play.set("troops.slimes.hero_cells", R"([{"column": 6, "row": 2}, {"column": 8, "row": 5}])");
        play.set("troops.slimes.terrain", R"([{"column": 5, "row": 2}])");
        play.set("troops.slimes.members",
                 R"([{"enemy": "slime", "column": 2, "row": 2}, {"enemy": "slime", "column": 2, "row": 3}])");
        play.add("menus.root.entries", R"({"type": "move"})");
    }

    static stage::Rect cellRect(StageFixture& play, int cell)
    {
        for (const stage::Hotspot& hotspot : play.stage().draw().hotspots) {
            if (hotspot.kind == stage::Hotspot::Kind::Cell && hotspot.index == cell)
                return hotspot.rect;
        }
        return {};
    }

private slots:
    void aSkillThatNeedsSightShowsWhatCanBeSeen()
    {
        StageFixture play;
        layField(play, 10);
        play.set("skills.attack.needs_sight", "true").start();
        const std::vector<int>& seen = play.stage().scene().menu.range();
        QVERIFY(battle::contains(seen, 16) && !battle::contains(seen, 11) && !battle::contains(seen, 13));
    }

    void aLaidHazardShowsFromItsEventAndIsToldOnce()
    {
        StageFixture play;
        layField(play, 10);
        const auto json = [](QString text) { return text.replace(u'\'', u'"').toStdString(); };
        play.add("hazards", json("{'key': 'ooze', 'name': 'Ooze', 'color': '#123456'}"));
        play.opening(json("{'type': 'lay_hazard', 'hazard': 'ooze', 'on': 'battlers', 'radius': 1,"
                          " 'who': {'group': 'hero', 'hero': 'ada'}}"));
        play.start();
        const std::vector<stage::Item> items = play.items(Part::Field);
        const auto isOoze = [](const stage::Item& item) { return item.edge == stage::Rgba{0x12, 0x34, 0x56, 255}; };
        QCOMPARE(std::count_if(items.begin(), items.end(), isOoze), 4);
        QCOMPARE(play.log().count("Ooze covers the ground"), 1);
    }

    void aMoveShowsItsRangeAndPathFirst()
    {
        StageFixture play;
        layField(play, 10);
        play.start();
        QVERIFY(cellRect(play, 15).contains(play.itemOf(Part::Shadow, ada).rect.centre()));
        const std::size_t bare = play.items(Part::Field).size();
        play.click(Part::Menu, "Move");
        const std::size_t ranged = play.items(Part::Field).size();
        QVERIFY(ranged > bare + 10);

        play.stage().click(cellRect(play, 14).centre());
        QVERIFY(play.texts(Part::Menu).contains("Out of reach"));
        play.stage().hover(cellRect(play, 3).centre());
        QCOMPARE(play.stage().scene().footprint, (std::vector{5, 4, 3}));
        QCOMPARE(play.items(Part::Field).size(), ranged + 3);
        QCOMPARE(play.battle().battler(ada).cell, 15);

        play.press({Key::Right, Key::Confirm});
        play.settle();
        QVERIFY(cellRect(play, 4).contains(play.itemOf(Part::Shadow, ada).rect.centre()));
        QCOMPARE(play.stage().scene().menu.hero(), ada);
    }

    void anAreaPointsAtEveryoneInIt()
    {
        StageFixture play;
        layField(play, 10);
        play.set("skills.flare.area", "1").start();
        play.press({Key::Down, Key::Confirm, Key::Confirm});
        QCOMPARE(play.stage().scene().footprint.size(), 5U);
        QCOMPARE(play.items(Part::Pointer).size(), 2U);
        play.press({Key::Up});
        QCOMPARE(play.items(Part::Pointer).size(), 1U);
        play.press({Key::Confirm});
        play.settle();
        QCOMPARE(play.battle().life(slimeA), 5);
        QCOMPARE(play.battle().life(slimeB), 30);
    }

    void aLargeFieldScrollsWithTheCursor()
    {
        StageFixture play;
        layField(play, 200);
        play.start();
        play.click(Part::Menu, "Move");
        QCOMPARE(cellRect(play, 245), stage::Rect());
        for (int step = 0; step < 40; ++step)
            play.press({Key::Right});
        QVERIFY(cellRect(play, 245).width >= 40);
    }
};

const bool stageFieldRegistered = registerSuite<StageFieldTest>();

} // namespace bw::testing

#include "stage_field_test.moc"
