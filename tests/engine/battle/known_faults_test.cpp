#include "tests/engine/support/scenario.h"

namespace bw::testing {

class KnownFaultsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { underEveryTurnSystem(); }

    void eventOnTheLastFallMakesItAStoryLoss()
    {
        Scenario scenario =
            Scenario()
                .hero("ada")
                .enemy("tyrant", "{stats: {atk: 100}}")
                .event(
                    "{trigger: {type: fall, who: {group: heroes}}, steps: [{type: end_battle, result: story_loss}]}");
        const Fight fight = scenario.start().finish();
        QCOMPARE(fight.outcome(), Outcome::Defeat);
        QVERIFY(fight.battle.events().back().has(battle::Event::StoryLoss));

        const Fight endingFirst = scenario.rules("{events_before_ending: false}").start().finish();
        QCOMPARE(endingFirst.outcome(), Outcome::Defeat);
        QVERIFY(!endingFirst.battle.events().back().has(battle::Event::StoryLoss));
    }

    void lethalHitCannotSkipAPhase()
    {
        Fight fight = Scenario()
                          .hero("ada", "{stats: {atk: 40}}")
                          .enemy("boss", "{phases: [{threshold: 50}]}")
                          .skill("doom", "{steps: [{type: damage, amount: 999}]}")
                          .start();
        QCOMPARE(fight.attack().life("boss"), 60);
        QCOMPARE(fight.use("doom").life("boss"), 50);
        QCOMPARE(fight.count(EventType::PhaseStarted), 1);
        QCOMPARE(fight.outcome(), Outcome::Undecided);
        QCOMPARE(fight.use("doom").outcome(), Outcome::Victory);
    }

    void eventCountsOnlyItsHerosAttacks()
    {
        Fight fight =
            Scenario()
                .hero("ada")
                .enemy("wasp", "{stats: {agi: 35, atk: 1}}")
                .variable("attacks")
                .event("{trigger: {type: after_action, who: {group: hero, hero: ada}, skill: attack}, span: every_time,"
                       " steps: [{type: set_variable, variable: attacks, operation: add}]}")
                .start();
        const int before = fight.count(EventType::Action, "wasp");
        fight.attack().idleUntil([&] { return fight.count(EventType::Action, "wasp") >= before + 3; });
        QCOMPARE(fight.variable("attacks"), 1);
    }

    void ofTwoEventsThatClearTheirSwitchOneRuns()
    {
        const char* clearing =
            "{trigger: {type: switch, variable: alarm}, steps: [{type: set_switch, variable: alarm, to: off}]}";
        const char* guarded = "{condition: {clauses: [{type: switch, variable: bell}]}, steps: [{type: set_switch, "
                              "variable: bell, to: off}]}";
        const char* on = "{holds: switch, starts_on: true}";
        const Fight fight = Scenario()
                                .hero("ada")
                                .enemy("slime")
                                .variable("alarm", on)
                                .variable("bell", on)
                                .event(clearing)
                                .event(clearing)
                                .event(guarded)
                                .event(guarded)
                                .start()
                                .finish();
        const std::vector<battle::Event> started = fight.events(EventType::EventStarted);
        QCOMPARE(started.size(), 2U);
        QCOMPARE(started[0].subject, 2);
        QCOMPARE(started[1].subject, 0);
    }

    void ownTurnTwoIsTheSecondActionAtAnySpeed()
    {
        for (const std::string agility : {"5", "10", "20"}) {
            for (const std::string commands : {"before_round", "at_each_place"}) {
                Fight fight = Scenario()
                                  .rules("{commands: " + commands + "}")
                                  .hero("ada", "{stats: {agi: 10, mhp: 999}}")
                                  .skill("blind", "{steps: [{type: end}]}")
                                  .enemy("imp",
                                         "{stats: {agi: " + agility
                                             + "}, ai: [{}, {skill: blind, priority: 1, condition: {clauses: [{type: "
                                               "turn, first: 2}]}}]}")
                                  .start();
                fight.idleUntil([&] { return fight.count(EventType::Action, "imp") >= 3; });
                QVERIFY2(fight.actions("imp").startsWith("attack blind attack"), qPrintable(fight.actions("imp")));
            }
        }
    }

    void fallingDropsWhatWasQueuedEvenIfRevived()
    {
        Fight fight = Scenario()
                          .hero("ada",
                                "{traits: [{type: reaction, moment: fallen, steps: [{type: revive, who: {group: user}, "
                                "amount: 50}]}]}")
                          .skill("slam", "{charge: 3, steps: [{type: damage}]}")
                          .enemy("ogre", "{stats: {atk: 100}, ai: [{condition: {clauses: [{type: turn, first: 1}]}}]}")
                          .start();
        fight.use("slam").idleUntilTurn(9);
        QCOMPARE(fight.count(EventType::Revived), 1);
        QCOMPARE(fight.actions("ada"), "");
        QCOMPARE(fight.life("ogre"), 100);
    }

    void actionForcedOnTheFallenIsSkippedAndLogged()
    {
        const Fight fight = Scenario()
                                .hero("ada")
                                .hero("tam")
                                .enemy("slime")
                                .event("{steps: [{type: set_pool, who: {group: hero, hero: tam}, amount: 0}, {type: "
                                       "force_action, who: {group: hero, hero: tam}}]}")
                                .start();
        QCOMPARE(fight.actions(), "");
        QCOMPARE(fight.events(EventType::ActionFailed, "tam").at(0).reason, Blocked::CannotAct);
    }

    void poisonedLastEnemyGetsItsPartingAttack()
    {
        Fight fight = Scenario()
                          .hero("ada")
                          .state("poison", "{clock: forever, on_tick: [{type: damage, amount: 5, exact: true}]}")
                          .skill("burst", "{steps: [{type: damage, amount: 30}]}")
                          .enemy("bomb",
                                 "{stats: {mhp: 1, atk: 0}, states: [poison], traits: [{type: reaction, moment: "
                                 "about_to_fall, steps: [{type: force_action, skill: burst}]}]}")
                          .start();
        fight.idleUntil([&] { return fight.life("bomb") == 0; });
        QCOMPARE(fight.outcome(), Outcome::Victory);
        QCOMPARE(fight.actions("bomb").count("burst"), 1);
        QCOMPARE(fight.life("ada"), 70);
    }

    void sleepForTwoOwnTurnsCostsExactlyTwo()
    {
        for (const std::string agility : {"10", "12"}) {
            Fight fight = Scenario()
                              .hero("ada", "{stats: {mhp: 999}}")
                              .enemy("wolf", "{stats: {agi: " + agility + "}}")
                              .state("sleep", "{duration: 2, restriction: cannot_act}")
                              .skill("lull", "{steps: [{type: add_state, state: sleep}]}")
                              .start();
            fight.use("lull").pass(8);
            QCOMPARE(fight.count(EventType::Pass, "wolf"), 2);
        }
    }

    void casterDrainedWhileChargingFailsAndPaysNothing()
    {
        Fight fight =
            Scenario()
                .hero("ada")
                .skill("flare", "{charge: 2, costs: [{type: pool, pool: sp, amount: 15}], steps: [{type: damage}]}")
                .skill("sap", "{steps: [{type: set_pool, pool: sp, amount: 9}]}")
                .enemy("leech", "{ai: [{skill: sap}]}")
                .start();
        fight.use("flare");
        QCOMPARE(fight.events(EventType::ActionFailed, "ada").at(0).reason, Blocked::CannotPay);
        QCOMPARE(fight.pool("ada", "sp"), 9);
        QCOMPARE(fight.life("leech"), 100);
    }

    void heroCanPassWhileTheOnlyEnemyIsUntargetable()
    {
        Fight fight = Scenario()
                          .hero("ada", "{stats: {agi: 50}}")
                          .state("burrowed", "{clock: frames, duration: 250, traits: [{type: untargetable}]}")
                          .enemy("mole", "{states: [burrowed]}")
                          .start();
        QCOMPARE(fight.menu(), "(attack) (skills) (items) escape end-turn");
        fight.idleUntil([&] { return fight.refusal("attack") == Blocked::No; });
        QVERIFY(fight.battle.frame() >= 250);
        QCOMPARE(fight.menu(), "attack (skills) (items) escape");
    }

    void reflectBouncesOnceAndCounterStrikesOnce()
    {
        const char* both = "{traits: [{type: reflect}, {type: counter}], ai: [{weight: 0}]}";
        Fight fight = Scenario()
                          .hero("ada", "{traits: [{type: reflect}, {type: counter}]}")
                          .enemy("mirror", both)
                          .skill("bolt", "{hit_kind: magical, steps: [{type: damage, amount: 7}]}")
                          .start();
        fight.use("bolt");
        QCOMPARE(fight.count(EventType::Reflected), 1);
        QCOMPARE(fight.life("ada"), 93);
        QCOMPARE(fight.life("mirror"), 100);
        QCOMPARE(fight.attack().actions(), "ada:bolt ada:attack mirror:attack");
    }

    void anyOtherCycleHitsTheWorkLimitAndNamesItsRecords()
    {
        const char* thorns =
            "{stats: {atk: 0}, traits: [{type: reaction, moment: after_taking, steps: [{type: damage, amount: 0}]}]}";
        const Fight fight = Scenario().hero("ada", thorns).enemy("briar", thorns).start().attack();
        QCOMPARE(fight.outcome(), Outcome::Abort);
        const std::string& message = fight.battle.faults().at(0).message;
        QVERIFY2(message.find("hero “ada”") != std::string::npos && message.find("enemy “briar”") != std::string::npos,
                 message.c_str());
    }

    void recoilThatFellsBothSidesIsADefeatWithoutSpoils()
    {
        for (const std::string steps :
             {"{type: damage, amount: 100}, {type: damage, who: {group: user}, amount: 100}",
              "{type: damage, who: {group: user}, amount: 100}, {type: damage, amount: 100}"}) {
            Scenario scenario =
                Scenario().hero("ada").enemy("slime", "{money: 5}").skill("crash", "{steps: [" + steps + "]}");
            const Fight fight = scenario.start().use("crash");
            QCOMPARE(fight.outcome(), Outcome::Defeat);
            QCOMPARE(fight.battle.carried().money, 0);
            QCOMPARE(scenario.rules("{both_fall: victory}").start().use("crash").outcome(), Outcome::Victory);
        }
    }

    void actionMovesToTheFirstLivingTargetWhenItsOwnHasFallen()
    {
        Fight fight = Scenario()
                          .hero("ada", "{stats: {agi: 12}}")
                          .hero("tam", "{stats: {atk: 100}}")
                          .enemy("slime", "{stats: {atk: 0}}")
                          .enemy("slime")
                          .enemy("slime")
                          .skill("slam", "{charge: 3, steps: [{type: damage, amount: 7}]}")
                          .start();
        fight.use("slam", "slime:3").attack("slime:3").passUntil("ada");
        QCOMPARE(fight.life("slime"), 93);
        QCOMPARE(fight.life("slime:2"), 100);
    }

    void revivalAimedAtTheNowLivingFails()
    {
        const std::string raise = "targets: {group: allies, standing: fallen}, costs: [{type: pool, pool: sp}], steps: "
                                  "[{type: revive, amount: 50}]";
        Fight fight = Scenario()
                          .hero("ada", "{stats: {agi: 12}}")
                          .hero("tam")
                          .hero("ilse")
                          .hero("remy")
                          .enemy("slime", "{stats: {atk: 0}}")
                          .event("{steps: [{type: set_pool, who: {group: heroes, filter: 'b == hero(\"ilse\") || b == "
                                 "hero(\"remy\")'}, amount: 0}]}")
                          .skill("raise", "{" + raise + "}")
                          .skill("slow-raise", "{charge: 3, " + raise + "}")
                          .start();
        fight.use("slow-raise", "remy").use("raise", "remy").passUntil("ada");
        QCOMPARE(fight.events(EventType::ActionFailed, "ada").at(0).reason, Blocked::NoTarget);
        QCOMPARE(fight.life("ilse"), 0);
        QCOMPARE(fight.pool("ada", "sp"), 20);
    }

    void sidesThatCannotHurtEachOtherReachAStalemate()
    {
        const Fight fight =
            Scenario().change("pools.hp", "{regeneration: 50}").hero("ada").enemy("troll").start().finish();
        QCOMPARE(fight.outcome(), Outcome::Stalemate);
        QCOMPARE(fight.battle.turn(), 1000);
    }

    void everyoneStoppedIsAStalemate()
    {
        const Fight fight =
            Scenario()
                .state("stop",
                       "{clock: forever, restriction: cannot_act, traits: [{type: stat_rate, stat: agi, rate: 0}]}")
                .hero("ada", "{states: [stop]}")
                .enemy("slime", "{states: [stop]}")
                .start();
        QCOMPARE(fight.outcome(), Outcome::Stalemate);
        QCOMPARE(fight.actions(), "");
    }

    void withOneFrameATurnEveryTurnStartsAndEndsOnce()
    {
        const Fight fight = Scenario()
                                .rules("{frames_per_turn: 1, max_turns: 300}")
                                .hero("ada", "{stats: {atk: 0}}")
                                .enemy("slime", "{stats: {atk: 0}}")
                                .start()
                                .finish();
        const std::vector<battle::Event> starts = fight.events(EventType::TurnStart);
        const std::vector<battle::Event> ends = fight.events(EventType::TurnEnd);
        QCOMPARE(starts.size(), ends.size());
        QCOMPARE(ends.back().turn, 300);
        for (std::size_t index = 0; index < starts.size(); ++index) {
            QCOMPARE(starts[index].turn, starts[0].turn + static_cast<int>(index));
            QCOMPARE(ends[index].turn, starts[index].turn);
            QCOMPARE(ends[index].frame, starts[index].turn);
        }
    }
};

const bool knownFaultsRegistered = registerSuite<KnownFaultsTest>();

} // namespace bw::testing

#include "known_faults_test.moc"
