#include "tests/stage/rehearsal.h"

#include <QSize>

namespace bw::testing {

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void spritesTakeTheirSizePlaceAndFacing()
    {
        Rehearsal play;
        play.addImage("slime", 200, 100, 2).addImage("giant", 1000, 2000);
        play.set("enemies.slime.sprite", R"("slime")").set("enemies.slime.scale", "150");
        play.set("heroes.ada.sprite", R"("giant")").set("troops.slimes.members.1.flipped", "true").start();
        const stage::Item slime = play.itemOf(Part::Battler, slimeA);
        QCOMPARE(slime.rect.width, 150);
        QCOMPARE(slime.rect.centre().x, 192);
        QVERIFY(std::abs(slime.rect.bottom() - 378) < 4);
        QVERIFY(!slime.image.flipped);
        QVERIFY(play.itemOf(Part::Battler, slimeB).image.flipped);
        QCOMPARE(play.itemOf(Part::Battler, ada).rect.height, 324);
        QCOMPARE(play.itemOf(Part::Battler, tam).shape, stage::Shape::Box);

        const auto images = play.items(Part::Battler, stage::Shape::Image);
        QCOMPARE(images.front().battler, slimeB);
        QCOMPARE(images.back().battler, slimeA);
    }

    void theSummonedAreNotHiddenBehindABoss()
    {
        Rehearsal play;
        play.addImage("boss", 220, 250).add("enemies", R"({"key": "boss", "sprite": "boss"})");
        play.set("troops.slimes.members", R"([{"enemy": "boss", "x": 24, "y": 70}])");
        play.opening(R"({"type": "summon", "enemy": "slime", "count": "4"})").start();
        const stage::Rect boss = play.itemOf(Part::Battler, 2).rect;
        for (int summoned = 3; summoned < 7; ++summoned) {
            const stage::Point feet = play.itemOf(Part::Shadow, summoned).rect.centre();
            QVERIFY(feet.x > 0 && !boss.contains(feet));
        }
    }

    void layersLieInOrderAndScroll()
    {
        Rehearsal play;
        play.addImage("mist", 100, 100).add("backgrounds", R"({"key": "moor", "layers": [
            {"type": "color", "top": 90, "in_front": true}, {"type": "image", "image": "mist", "fit": "tile", "scroll_x": 30}]})");
        play.set("troops.slimes.background", R"("moor")").startStill().tick(60);
        QCOMPARE(play.items(Part::Background, stage::Shape::Tiles).at(0).tile, (stage::Rect{30, 0, 100, 100}));
        QCOMPARE(play.items(Part::Foreground).at(0).rect, (stage::Rect{0, 486, 960, 54}));
        const auto items = play.stage().draw().items;
        const auto first = [&](Part part) {
            return std::find_if(items.begin(), items.end(),
                                [part](const stage::Item& item) { return item.part == part; });
        };
        QVERIFY(first(Part::Shadow) < first(Part::Battler) && first(Part::Battler) < first(Part::Foreground));
        QVERIFY(first(Part::Foreground) < first(Part::Party));
    }

    void theDisplaysLagUntilTheHitIsShown()
    {
        Rehearsal play;
        play.set("enemies.slime.stats.atk", "37").start();
        for (int hero = 0; hero < 2; ++hero) {
            play.settle();
            play.press({Key::Up, Key::Confirm});
        }
        QVERIFY(play.tickUntil([&] { return play.battle().life(ada) == 63; }));
        QVERIFY(!play.texts(Part::Party).contains("63"));
        QCOMPARE(play.texts(Part::Banner), QStringList{"Attack"});
        QVERIFY(play.tickUntil([&] { return !play.texts(Part::Float).isEmpty(); }));
        QCOMPARE(play.texts(Part::Float), QStringList{"37"});
        QVERIFY(play.texts(Part::Party).contains("63"));
    }

    void statesShowTheirAurasAndCounts()
    {
        Rehearsal play;
        play.add("states", R"({"key": "doom", "aura": "count", "clock": "battle_turns", "duration": "7"})");
        play.add("states", R"({"key": "venom", "reapply": "stack"})");
        play.opening(R"({"type": "add_state", "state": "doom", "who": {"group": "hero", "hero": "tam"}},
                        {"type": "add_state", "state": "venom", "stacks": "3", "who": {"group": "hero", "hero": "tam"}})");
        play.start();
        QStringList counts = play.texts(Part::Aura);
        counts.sort();
        QCOMPARE(counts, QStringList({"7", "×3"}));
        QCOMPARE(play.items(Part::Aura, stage::Shape::Ellipse).at(0).battler, tam);
    }

    void anAnimationPlaysEveryKindOfEffect()
    {
        Rehearsal play;
        play.addImage("sheet", 200, 50).addSound("boom").add("animations", R"({"key": "blast", "effects": [
            {"type": "particles", "count": 5}, {"type": "image", "image": "sheet", "columns": 4}, {"type": "flash"},
            {"type": "shake", "strength": 40}, {"type": "sound", "sound": "boom", "start": 5, "volume": 60}]})");
        play.opening(R"({"type": "animation", "animation": "blast", "who": {"group": "enemies"}})").startStill();
        const double resting = play.itemOf(Part::Shadow, ada).rect.x;
        QVERIFY(play.tickUntil([&] { return !play.items(Part::Animation).empty(); }));
        QVERIFY(play.stage().takeSounds().empty());
        play.stage().tick(13);
        QCOMPARE(play.items(Part::Animation, stage::Shape::Ellipse).size(), 10U);
        QCOMPARE(play.items(Part::Animation, stage::Shape::Image).at(0).image.cell, 2);
        QCOMPARE(play.items(Part::Animation, stage::Shape::Image).at(0).rect.width, 50);
        QCOMPARE(play.items(Part::Flash).size(), 1U);
        QVERIFY(play.itemOf(Part::Shadow, ada).rect.x != resting);
        const std::vector<stage::Sound> sounds = play.stage().takeSounds();
        QCOMPARE(sounds.size(), 1U);
        QCOMPARE(sounds[0].volume, 60);
    }

    void showStepsChangeTheScene()
    {
        Rehearsal play;
        play.addImage("sign", 80, 40).addSound("theme");
        play.add("backgrounds", R"({"key": "red", "layers": [{"type": "color"}]})");
        play.set("backgrounds.red.layers.0.color", "\"#ff0000\"");
        play.add("variables", R"({"key": "fuse", "name": "Fuse", "holds": "timer"})");
        play.opening(R"({"type": "background", "background": "red"}, {"type": "music", "music": "theme"},
            {"type": "picture", "image": "sign", "x": "25", "y": "50"}, {"type": "start_timer", "timer": "fuse", "seconds": "90"},
            {"type": "move_sprite", "who": {"group": "hero", "hero": "tam"}, "x": "30", "y": "-100"},
            {"type": "wait", "frames": "500"}, {"type": "message", "text": "Go"})");
        play.startStill();
        const stage::Rect before = play.itemOf(Part::Battler, tam).rect;
        play.stage().tick(480);
        QVERIFY(play.texts(Part::Message).isEmpty());
        play.settle();
        QCOMPARE(play.items(Part::Background).back().fill, (stage::Rgba{255, 0, 0, 255}));
        QCOMPARE(play.items(Part::Picture).at(0).rect, (stage::Rect{200, 250, 80, 40}));
        QCOMPARE(play.stage().music().volume, 80);
        QCOMPARE(play.texts(Part::Timer), QStringList({"Fuse", "1:30"}));
        QCOMPARE(play.itemOf(Part::Battler, tam).rect.x, before.x - 30);
        QVERIFY(std::abs(play.itemOf(Part::Battler, tam).rect.y - (before.y - 100)) < 4);
    }

    void theTurnBarShowsWhereTheHighlightedChoiceLeads()
    {
        Rehearsal play;
        play.set("rules.default.turns", R"("charge")").set("skills.flare.charge", "1").start();
        const auto order = [&] {
            std::vector<int> battlers;
            for (const auto& panel : play.stage().scene().order.panels)
                battlers.push_back(panel.place.battler);
            return battlers;
        };
        QCOMPARE(order(), (std::vector{ada, tam, slimeA, slimeB, ada}));
        play.press({Key::Down});
        QCOMPARE(order(), (std::vector{ada, tam, slimeA, slimeB}));
        play.press({Key::Confirm});
        play.stage().tick(30);
        QCOMPARE(order(), (std::vector{ada, tam, ada, slimeA, slimeB}));
        QCOMPARE(play.textItem(Part::TurnBar, "Flare").battler, ada);
        QVERIFY(play.textItem(Part::TurnBar, "Flare").rect.y > play.itemOf(Part::TurnBar, tam).rect.bottom());
    }

    void aCrowdWithLongNamesStaysOnAnyStage_data()
    {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(960, 540), QSize(320, 240), QSize(816, 624), QSize(1920, 800)})
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
    }

    void aCrowdWithLongNamesStaysOnAnyStage()
    {
        QFETCH(QSize, size);
        Rehearsal play;
        play.set("settings.settings.stage_width", std::to_string(size.width()));
        play.set("settings.settings.stage_height", std::to_string(size.height()));
        const std::string name = '"' + QString("é").repeated(150).toStdString() + '"';
        play.set("heroes.ada.name", name).set("skills.attack.name", name).set("skills.attack.description", name);
        for (int index = 0; index < 12; ++index)
            play.add("troops.slimes.members", R"({"enemy": "slime"})");
        const stage::DrawList list = play.start().draw();
        QCOMPARE(play.stage().scene().order.panels.size(), 12U);
        for (const stage::Item& item : list.items) {
            QVERIFY(item.rect.x >= 0 && item.rect.right() <= list.size.width + 0.01 && item.rect.y >= 0);
            QVERIFY(item.shape != stage::Shape::Text || item.font.size >= 16);
            QVERIFY(!QString::fromStdString(item.text).contains(QChar::ReplacementCharacter));
            QVERIFY(item.part != Part::TurnBar || item.rect.bottom() < play.items(Part::Party).front().rect.y);
        }
    }

    void theEndScreenListsSpoilsOrTheLoss()
    {
        Rehearsal play;
        play.add("classes", R"({"key": "squire"})")
            .set("heroes.ada.class", R"("squire")")
            .set("heroes.tam.class", R"("squire")");
        play.set("enemies.slime.money", "4").set("enemies.slime.experience", "35");
        play.add("troops.slimes.events",
                 R"({"steps": [{"type": "damage", "amount": "99", "who": {"group": "enemies"}}]})")
            .start();
        QStringList lines = play.texts(Part::Ending);
        lines.sort();
        QCOMPARE(lines,
                 QStringList({"Ada reaches level 3", "Each hero gains 70 experience", "Tam reaches level 3",
                              "The party gains 8 Gold", "Victory"}));
        QVERIFY(!play.stage().dismissed());
        play.press({Key::Confirm});
        QVERIFY(play.stage().dismissed());

        play.set("troops.slimes.events.0.steps.0.who.group", R"("heroes")")
            .set("troops.slimes.events.0.steps.0.amount", R"("999")")
            .start();
        QCOMPARE(play.texts(Part::Ending), QStringList{"Game over"});
        QCOMPARE(play.itemOf(Part::Battler, ada).rotation, 90);
        play.set("troops.slimes.story_loss", "true").start();
        QCOMPARE(play.texts(Part::Ending), QStringList{"Defeated, but the story goes on"});
    }
};

const bool drawingRegistered = registerSuite<DrawingTest>();

} // namespace bw::testing

#include "drawing_test.moc"
