#include "tests/stage/stage_fixture.h"

#include "engine/wording/phrases.h"
#include "engine/wording/refusals.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace bw::testing {

class WordingTest : public QObject {
    Q_OBJECT

private slots:
    void numbersReadAsPeopleWriteThem()
    {
        QCOMPARE(wording::number(100), "100");
        QCOMPARE(wording::number(1.5), "1.5");
        QCOMPARE(wording::number(-0.001), "0");
        QCOMPARE(wording::number(1e9), "1000000000");
        QCOMPARE(wording::clockTime(65 * 60 + 59), "1:05");
    }

    void aNameThatLooksLikeABlankStaysText()
    {
        QCOMPARE(wording::fill("{actor} hits {target} {", {{"actor", "{target}"}, {"target", "B"}}),
                 "{target} hits B {");
    }

    void theLogIsInTheProjectsWords()
    {
        StageFixture play;
        play.set("settings.settings.words.uses", R"("{name} par {actor}")").start();
        play.press({Key::Confirm, Key::Down, Key::Confirm});
        play.settle();
        QCOMPARE(play.log(), QStringList({"The battle begins", "Attack par Ada", "Slime B takes 12 damage"}));
    }

    void aBuffAtItsLimitIsNotLoggedAsAFall()
    {
        StageFixture play;
        const std::string buff = R"({"type": "buff", "stat": "atk", "stages": "9", "who": {"group": "user"}})";
        play.set("skills.attack.steps", "[" + buff + ", " + buff + "]").start();
        play.press({Key::Confirm, Key::Confirm});
        play.settle();
        QCOMPARE(play.log().filter("Ada's").size(), 1);
        QVERIFY(play.log().filter("Ada's").front().endsWith("rises"));
    }

    void everyWordOnTheStageIsAField()
    {
        StageFixture play;
        play.add("classes", R"({"key": "squire"})").set("heroes.ada.class", R"("squire")");
        play.set("enemies.slime.money", "4").set("enemies.slime.experience", "35").set("skills.attack.accuracy", "70");
        play.set("troops.slimes.opening", R"("ambush")").set("troops.slimes.can_escape", "false");
        play.set("skills.flare.description", R"("")").set("skills.flare.charge", "1");
        for (const schema::Field& word : content::describe(static_cast<const content::Words*>(nullptr)).fields) {
            if (word.translated)
                play.set("settings.settings.words." + std::string(word.key), R"("語")");
        }
        for (const content::KindInfo& kind : content::kinds()) {
            for (const content::RecordPtr& record : content::Records(play.content().records(kind.kind)))
                play.set(std::string(kind.key) + "." + record->key + ".name", R"("名")");
        }
        stage::Stage& stage = play.startStill();
        QRandomGenerator rng(5);
        const QRegularExpression letter("[A-Za-z]");
        for (int step = 0; step < 5000 && !stage.dismissed(); ++step) {
            stage.tick(12);
            for (const stage::Item& item : stage.draw().items)
                QVERIFY2(!QString::fromStdString(item.text).contains(letter), item.text.c_str());
            stage.press(rng.bounded(2) == 0 ? Key::Confirm : static_cast<Key>(rng.bounded(7)));
        }
        QCOMPARE(stage.battle().outcome(), battle::Outcome::Victory);
    }

    void namesFollowTransformationsAndSummons()
    {
        StageFixture play;
        play.add("enemies", R"({"key": "king", "name": "King"})");
        play.opening(R"({"type": "transform", "who": {"group": "enemy", "enemy": "slime", "nth": 2}, "enemy": "king"},
                        {"type": "summon", "enemy": "slime"}, {"type": "summon", "enemy": "king"})");
        play.start();
        QCOMPARE(play.log().mid(1),
                 QStringList({"Slime B becomes King", "Slime C enters the battle", "King B enters the battle"}));
        QCOMPARE(wording::Names::now(play.battle()).of(slimeB), "King A");
    }

    void oneWhoIsYetToAppearGivesNobodyALetter()
    {
        StageFixture play;
        play.add("heroes", R"({"key": "tamed", "name": "Slime"})").set("enemies.slime.recruit", R"("tamed")");
        play.set("troops.slimes.members.1.hidden", "true");
        play.set("skills.attack.steps", R"([{"type": "reveal"}])").start();
        QVERIFY(play.texts(Part::TurnBar).contains("Slime"));
        const wording::Names names = wording::Names::now(play.battle());
        QSet<QString> all;
        for (int battler = 0; battler < play.battle().battlerCount(); ++battler)
            all << QString::fromStdString(names.of(battler));
        QCOMPARE(all.size(), 5);

        play.press({Key::Confirm, Key::Confirm});
        play.settle();
        QVERIFY(play.log().contains("Slime B enters the battle"));
        QVERIFY(play.texts(Part::TurnBar).contains("Slime A"));
    }

    void aCounterAtAShieldedFoeSaysNothingOfReach()
    {
        StageFixture play;
        play.set("heroes.ada.traits", R"([{"type": "counter"}])");
        play.add("enemies", R"({"key": "wall", "name": "Wall", "stats": {"mhp": 900}})");
        play.add("troops.slimes.members", R"({"enemy": "wall", "obstacle": true, "shields": ["slime"]})").start();
        for (int hero = 0; hero < 2; ++hero) {
            play.press({Key::Confirm, Key::Confirm});
            play.settle();
        }
        QVERIFY2(play.log().contains("Ada cannot use Attack. That target cannot be chosen"),
                 qPrintable(play.log().join('\n')));
    }

    void aMessageEmbedsNamesAndNumbers()
    {
        StageFixture play;
        play.set("skills.attack.steps",
                 R"([{"type": "message", "speaker": {"group": "user"}, "text": "{b} has {b.hp / 4} quarters."}])");
        play.start();
        play.press({Key::Confirm, Key::Confirm});
        play.settle();
        QCOMPARE(play.texts(Part::Message), QStringList({"Ada", "Slime A has 7.5 quarters."}));
        QCOMPARE(play.log().back(), "Ada: Slime A has 7.5 quarters.");
    }

    void aStoppedReplaySaysWhatChanged()
    {
        StageFixture play;
        play.start();
        play.press({Key::Down, Key::Confirm, Key::Confirm, Key::Confirm});
        play.settle();
        play.set("menus.magic.skills.0.cost", R"("12")").replay();
        QVERIFY(play.stage().playthrough().refusedInput());
        QCOMPARE(wording::refusedInputText(play.battle(), *play.stage().playthrough().refusedInput()),
                 "Flare now costs 12 SP; Ada has 9");
        QCOMPARE(play.stage().scene().menu.hero(), ada);
    }
};

const bool wordingRegistered = registerSuite<WordingTest>();

} // namespace bw::testing

#include "wording_test.moc"
