#include "tests/stage/stage_fixture.h"

namespace bw::testing {

// The messages of skills and states, the battle log, and the faces and names that steps give.
class OwnWordsTest : public QObject {
    Q_OBJECT

    static bool shows(StageFixture& play, Part part, const QString& text)
    {
        return play.tickUntil([&] { return play.texts(part).contains(text); });
    }

private slots:
    void aSkillAndAStateAnnounceThemselves()
    {
        StageFixture play;
        play.add("states",
                 R"({"key": "itch", "enemy_message": "{target} itches!", "turn_message": "{target} scratches.",
                               "end_message": "{target} is soothed.", "duration": "1"})")
            .set("skills.attack.message", R"("{actor} swings at {target}!")")
            .add("skills.attack.steps", R"({"type": "add_state", "state": "itch"})")
            .start();
        play.stage().press(Key::Confirm);
        play.stage().press(Key::Confirm);
        QVERIFY(shows(play, Part::Banner, "Ada swings at Slime A!"));
        QVERIFY(shows(play, Part::Banner, "Slime A itches!"));
        play.settle();
        play.press({Key::Confirm, Key::Down, Key::Confirm});
        play.settle();
        QVERIFY(play.log().contains("Slime A scratches."));
        QVERIFY(play.log().contains("Slime A is soothed."));
    }

    void theLogTellsAnActionLineByLine()
    {
        StageFixture play;
        play.add("screens", R"({"key": "own", "widgets": [{"type": "log", "width": 900, "height": 200}]})")
            .set("settings.settings.screen", R"("own")")
            .start();
        play.stage().press(Key::Confirm);
        play.stage().press(Key::Confirm);
        QVERIFY(play.tickUntil([&] { return play.texts(Part::Banner).size() == 2; }));
        QCOMPARE(play.texts(Part::Banner), play.log().last(2));
        play.settle();
        QCOMPARE(play.texts(Part::Banner), QStringList());
    }

    void aMessageHasItsOwnNameAndFace()
    {
        StageFixture play;
        play.addImage("monk", 64, 64)
            .opening(R"({"type": "message", "text": "Hush.", "name": "Monk", "face": "monk"})")
            .start();
        QCOMPARE(play.texts(Part::Message), QStringList({"Monk", "Hush."}));
        QCOMPARE(play.items(Part::Message, stage::Shape::Image).size(), 1);
    }

    void aStepRenamesAndRedrawsABattler()
    {
        StageFixture play;
        play.addImage("frog", 30, 20)
            .opening(
                R"({"type": "change_look", "who": {"group": "hero", "hero": "ada"}, "name": "Frog", "sprite": "frog"})")
            .start();
        QVERIFY(play.texts(Part::Party).contains("Frog"));
        QCOMPARE(play.itemOf(Part::Battler, ada).rect.width, 30.0);
    }

    void heroesStandWhereSettingsSay()
    {
        StageFixture play;
        play.addImage("tall", 40, 500)
            .set("heroes.ada.sprite", R"("tall")")
            .set("settings.settings.hero_spots", R"([{"x": 50, "y": 100}, {"x": 70, "y": 50}])")
            .set("settings.settings.shrinks_battlers", "false")
            .start();
        const stage::Rect body = play.itemOf(Part::Battler, ada).rect;
        QCOMPARE(body.height, 500.0);
        QCOMPARE(body.centre().x, 480.0);
    }

    void celsKeepTheirSizePlaceAndTime()
    {
        StageFixture play;
        play.addImage("sheet", 400, 200)
            .set("assets.sheet.columns", "2")
            .add("animations", R"({"key": "cut", "effects": [{"type": "cels", "image": "sheet", "anchor": "screen",
                "length": 2, "frames": 40, "cels": [{"x": -100, "scale": 250, "additive": true}, {"frame": 2, "cell": 2}]}]})")
            .opening(R"({"type": "animation", "animation": "cut", "who": {"group": "enemies"}})")
            .startStill();
        QVERIFY(play.tickUntil([&] { return !play.items(Part::Animation).empty(); }));
        const std::vector<stage::Item> first = play.items(Part::Animation);
        QCOMPARE(first.size(), 1);
        QCOMPARE(first[0].rect, stage::Rect::around({380, 270}, {500, 500}));
        QVERIFY(first[0].additive);
        play.stage().tick(20);
        QCOMPARE(play.items(Part::Animation).at(0).image.cell, 1);
    }
};

const bool ownWordsRegistered = registerSuite<OwnWordsTest>();

} // namespace bw::testing

#include "own_words_test.moc"
