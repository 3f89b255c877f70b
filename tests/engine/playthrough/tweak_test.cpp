#include "engine/playthrough/playthrough.h"
#include "engine/wording/reason.h"
#include "tests/engine/support/scenario.h"

namespace bw::testing {

class TweakTest : public QObject {
    Q_OBJECT

    using Kind = battle::Tweak::Kind;
    using Playthrough = playthrough::Playthrough;

    static Scenario bossFight()
    {
        return Scenario()
            .hero("ada", "{stats: {mhp: 500}}")
            .hero("tam", "{stats: {mhp: 500}}")
            .enemy("boss", "{stats: {mhp: 1000}, phases: [{threshold: 50}]}")
            .state("sleep", "{restriction: cannot_act}")
            .variable("rage");
    }

    static void toMenu(Playthrough& play)
    {
        while (play.advance(1000) == Awaiting::Time) { }
    }

    static void attack(Playthrough& play, int times)
    {
        for (toMenu(play); times > 0; --times, toMenu(play))
            QVERIFY(
                !play.submit(playthrough::choiceFor(play.battle(), {.verb = Verb::Use, .skill = "attack"}).value()));
    }

private slots:
    void initTestCase_data() { underEveryTurnSystem(); }

    void lifeGoesPastAPhasesThresholdAndThePhaseStartsBeforeTheSameMenu()
    {
        Playthrough play(bossFight().compile(), 1);
        attack(play, 2);
        const int hero = play.battle().deciding();
        const int actions = play.battle().actionCount();
        QVERIFY(play.tweak({Kind::Pool, "boss", "hp", 10, true}));
        toMenu(play);
        QCOMPARE(play.battle().life(2), 100);
        QCOMPARE(play.battle().battler(2).phase, 0);
        QCOMPARE(play.battle().deciding(), hero);
        QCOMPARE(play.battle().actionCount(), actions);
    }

    void fellingTheHeroAtTheMenuPassesItOnAndLifeRevives()
    {
        for (const char* commands : {"{commands: at_each_place}", "{commands: before_round}"}) {
            Playthrough play(bossFight().rules(commands).compile(), 1);
            toMenu(play);
            QVERIFY(play.tweak({Kind::Pool, "ada", "hp", 0}));
            toMenu(play);
            QVERIFY(play.battle().battler(0).fallen);
            QCOMPARE(play.battle().deciding(), 1);
            QVERIFY(play.tweak({Kind::Pool, "ada", "hp", 7}));
            QVERIFY(!play.battle().battler(0).fallen);
            QCOMPARE(play.battle().life(0), 7);
        }
    }

    void aStateOrVariableThatNothingUsesCanBeBroughtInWithoutChangingTheBattle()
    {
        Playthrough play(bossFight().compile(), 1);
        attack(play, 2);
        const std::uint64_t hash = play.battle().hash();
        QVERIFY(!play.tweak({Kind::AddState, "boss", "sleep"}));
        play.replayOn(bossFight().compile({.states = {"sleep", "gone"}, .variables = {"rage"}}));
        QCOMPARE(play.battle().hash(), hash);
        QVERIFY(play.tweak({Kind::AddState, "boss", "sleep"}));
        QVERIFY(play.tweak({Kind::Variable, "", "rage", 3}));
        QCOMPARE(play.battle().battler(2).restriction, content::Restriction::CannotAct);
        QCOMPARE(play.battle().variable(0), 3);
    }

    void theLogGivesWhatAVariableCanHoldOfAHugeTweak()
    {
        Playthrough play(bossFight().change("variables.rage", "{holds: timer}").compile({.variables = {"rage"}}), 1);
        const auto logged = [&play](double seconds) {
            play.tweak({Kind::Variable, "", "rage", seconds});
            return wording::tweakText(play.battle().rules(), wording::Names(play.battle()), play.tweaks().back());
        };
        QVERIFY(logged(-1e308).ends_with("set to 0:00"));
        QVERIFY(logged(1e308).ends_with("set to 277777777777:46"));
        QCOMPARE(play.battle().variable(0), 1e15);
    }

    void aTweakKeepsItsPlaceAndItsShareThroughAnEdit()
    {
        Playthrough play(bossFight().compile(), 1);
        attack(play, 2);
        QVERIFY(play.tweak({Kind::Pool, "boss", "hp", 80, true}));
        attack(play, 1);
        play.replayOn(bossFight()
                          .change("enemies.boss.stats", "{mhp: 2000}")
                          .append("skills.attack.steps", "{type: damage, amount: 1}")
                          .compile());
        QCOMPARE(play.battle().life(2), 1600 - 11);
    }

    void aRewindStopsAtTheMenuAndAnotherChoiceThereForgetsTheRest()
    {
        Playthrough play(bossFight().compile(), 1);
        attack(play, 4);
        const auto events = play.battle().events();
        const auto tamActs = std::find_if(events.begin(), events.end(), [](const battle::Event& event) {
            return event.type == EventType::Action && event.actor == 1;
        });
        Playthrough back = play.rewound(tamActs - events.begin());
        QCOMPARE(back.advance(0), Awaiting::Command);
        QCOMPARE(back.battle().deciding(), 1);
        QVERIFY(back.holdsBack());
        QVERIFY(!back.submit({Verb::EndTurn, 1}));
        back.playRecorded();
        QCOMPARE(back.battle().life(2), 990);
    }
};

const bool tweakRegistered = registerSuite<TweakTest>();

} // namespace bw::testing

#include "tweak_test.moc"
