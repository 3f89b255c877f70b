#include "tests/engine/support/scenario.h"

namespace bw::testing {

class TurnResourceTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { underEveryTurnSystem(); }

    void grantedTurnComesBeforeAnyoneElses()
    {
        Fight fight =
            Scenario().hero("ada").enemy("bat").skill("rush", "{steps: [{type: grant_turn, turns: 2}]}").start();
        QVERIFY(fight.order(fight.battle.forecast(fight.choice("rush"))).startsWith("ada ada bat"));
        QCOMPARE(fight.use("rush").attack().attack().actors(), "ada ada ada bat");
    }

    void turnCostOfZeroKeepsTheTurn()
    {
        Fight fight =
            Scenario().hero("ada").enemy("bat").skill("dart", "{turn_cost: 0, steps: [{type: damage}]}").start();
        QVERIFY(fight.order(fight.battle.forecast(fight.choice("dart"))).startsWith("ada bat"));
        QCOMPARE(fight.use("dart").use("dart").attack().actors(), "ada ada ada bat");
        QCOMPARE(fight.battle.battler(0).ownTurns, 2);
    }

    void turnCostOfTwoAlsoSpendsTheNext()
    {
        Fight fight =
            Scenario().hero("ada").enemy("bat").skill("heave", "{turn_cost: 2, steps: [{type: damage}]}").start();
        QCOMPARE(fight.use("heave").actors(), "ada bat bat");
    }

    void spentTurnsAreSkipped()
    {
        Fight fight = Scenario()
                          .hero("ada")
                          .enemy("bat")
                          .skill("daze", "{steps: [{type: spend_turn, who: {group: targets}, turns: 2}]}")
                          .start();
        QVERIFY(fight.order(fight.battle.forecast(fight.choice("daze"))).startsWith("ada"));
        QCOMPARE(fight.use("daze").attack().attack().actors(), "ada ada ada bat");
    }

    void delayPutsATurnOff()
    {
        Fight fight =
            Scenario().hero("ada").enemy("bat").skill("trip", "{steps: [{type: delay_turn, turns: 3}]}").start();
        QCOMPARE(fight.use("trip").actors(), "ada");
    }

    void heroInReserveTakesTheTurnAndThePlace()
    {
        Fight fight = Scenario()
                          .hero("ada")
                          .hero("tam", "{}", "{reserve: true}")
                          .enemy("bat")
                          .skill("swap", "{targets: {group: reserve}, steps: [{type: hand_over}]}")
                          .start();
        QVERIFY(fight.order(fight.battle.forecast(fight.choice("swap"))).startsWith("tam bat"));
        QCOMPARE(fight.use("swap", "tam").attack().actors(), "ada tam bat");
        QCOMPARE(fight.life("ada"), 100);
        QCOMPARE(fight.life("tam"), 90);
    }

    void interruptLosesTheCharge()
    {
        Fight fight = Scenario()
                          .hero("ada")
                          .skill("meteor", "{charge: 3, steps: [{type: damage}]}")
                          .skill("kick", "{steps: [{type: interrupt}]}")
                          .enemy("mage", "{ai: [{skill: meteor, condition: {clauses: [{type: turn, first: 1}]}}]}")
                          .start();
        fight.pass().use("kick").pass(6);
        QCOMPARE(fight.count(EventType::Interrupted), 1);
        QCOMPARE(fight.life("ada"), 100);
    }

    void extraActionGivesASecondChoiceInOneTurn()
    {
        Fight fight = Scenario().hero("ada", "{traits: [{type: extra_action}]}").enemy("bat").start();
        QCOMPARE(fight.attack().attack().actors(), "ada ada bat");
    }

    void openingsGiveOneSideAHeadStart()
    {
        QCOMPARE(Scenario().hero("ada").enemy("bat").troop("{opening: ambush}").start().actors(), "bat");
        Fight fight = Scenario().hero("ada", "{stats: {agi: 9}}").enemy("bat").troop("{opening: pre_emptive}").start();
        QVERIFY(fight.attack().actors().startsWith("ada"));
    }
};

const bool turnResourceRegistered = registerSuite<TurnResourceTest>();

} // namespace bw::testing

#include "turn_resource_test.moc"
