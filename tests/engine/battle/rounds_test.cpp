#include "tests/engine/support/scenario.h"

namespace bw::testing {

class RoundsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { fromProjectAndPack(); }

    void orderIsBySpeedWithTiesInListOrder()
    {
        Scenario scenario = Scenario()
                                .hero("ada", "{stats: {agi: 5}}")
                                .enemy("bat", "{stats: {agi: 9}}")
                                .enemy("rat", "{stats: {agi: 5}}");
        QCOMPARE(scenario.start().attack().actors(), "bat ada rat bat");
        QCOMPARE(scenario.rules("{order: list}").start().attack().actors(), "ada bat rat");
    }

    void commandsBeforeTheRoundLetPriorityGoFirst()
    {
        Fight fight = Scenario()
                          .rules("{commands: before_round}")
                          .hero("ada", "{stats: {agi: 3}}")
                          .hero("tam", "{stats: {agi: 1}}")
                          .enemy("bat")
                          .skill("jab", "{priority: 50, steps: [{type: damage}]}")
                          .start();
        QCOMPARE(fight.attack().actions(), "");
        QCOMPARE(fight.order(fight.battle.forecast(fight.choice("jab"))), "tam bat ada");
        QCOMPARE(fight.use("jab").actors(), "tam bat ada");
    }

    void plannedAttackIsDroppedByAFallEvenAfterARevival()
    {
        Fight fight =
            Scenario()
                .rules("{commands: before_round}")
                .hero("ada", "{stats: {agi: 1}}")
                .hero("tam", "{stats: {agi: 5}}")
                .enemy("ogre", "{stats: {atk: 100}, ai: [{aim: first}]}")
                .skill("prayer", "{targets: {group: allies, pick: all, standing: either}, steps: [{type: revive}]}")
                .start();
        QCOMPARE(fight.attack().use("prayer").actions(), "ogre:attack tam:prayer");
        QCOMPARE(fight.life("ada"), 1);
    }

    void freeActionBeforeTheRoundHappensAtOnce()
    {
        Fight fight = Scenario()
                          .rules("{commands: before_round}")
                          .hero("ada")
                          .enemy("bat")
                          .skill("dart", "{turn_cost: 0, steps: [{type: damage}]}")
                          .start();
        QCOMPARE(fight.use("dart").actions(), "ada:dart");
        QCOMPARE(fight.attack().actions(), "ada:dart ada:attack bat:attack");
    }

    void extraActionsArePlannedTogether()
    {
        Fight fight = Scenario()
                          .rules("{commands: before_round}")
                          .hero("ada", "{traits: [{type: extra_action}]}")
                          .enemy("bat")
                          .start();
        QCOMPARE(fight.attack().actions(), "");
        QCOMPARE(fight.attack().actors(), "ada ada bat");
    }

    void bySideThePlayerPicksWhoGoesNext()
    {
        Fight fight =
            Scenario().rules("{order: side}").hero("ada").hero("tam").enemy("bat", "{stats: {agi: 99}}").start();
        QCOMPARE(fight.menu(), "attack (skills) (items) escape tam");
        QCOMPARE(fight.submit(fight.battle.options().back().choice).deciding(), "tam");
        QCOMPARE(fight.attack().menu(), "attack (skills) (items) escape");
        QCOMPARE(fight.attack().actors(), "tam ada bat");
        QCOMPARE(fight.battle.battler(0).ownTurns, 2);
    }

    void chargeGoesOffThatManyRoundsLater()
    {
        Fight fight = Scenario().hero("ada").enemy("bat").skill("slam", "{charge: 2, steps: [{type: damage}]}").start();
        QCOMPARE(fight.use("slam").events(EventType::Action, "ada").at(0).turn, 3);
    }

    void eachRoundAddsToTheClock()
    {
        Fight fight = Scenario().rules("{frames_per_turn: 50}").hero("ada").enemy("bat").start();
        QCOMPARE(fight.pass(2).battle.frame(), 150);
    }

    void pushMovesAPlaceWithinTheRound()
    {
        Fight fight = Scenario()
                          .hero("ada", "{stats: {agi: 20}}")
                          .hero("tam", "{stats: {agi: 1}}")
                          .enemy("bat")
                          .enemy("bat")
                          .skill("hurry", "{targets: {group: allies}, steps: [{type: push_gauge, percent: 100}]}")
                          .start();
        QCOMPARE(fight.use("hurry", "tam").attack().actors(), "ada tam bat bat:2");
    }
};

const bool roundsRegistered = registerSuite<RoundsTest>();

} // namespace bw::testing

#include "rounds_test.moc"
