#include "tests/engine/support/scenario.h"

namespace bw::testing {
namespace {

Scenario activeTime()
{
    return Scenario().rules("{turns: atb, menu_time: active}");
}

void letFramesPass(battle::Battle& battle, int frames)
{
    for (const std::int64_t until = battle.frame() + frames;
         battle.frame() < until && battle.awaiting() != Awaiting::Nothing;)
        battle.advance(static_cast<int>(until - battle.frame()));
}

} // namespace

class GaugesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { fromProjectAndPack(); }

    void inWaitModeTimeStandsStillInMenus()
    {
        Fight fight = Scenario().rules("{turns: atb}").hero("ada").enemy("bat").start();
        QCOMPARE(fight.battle.frame(), 91);
        QCOMPARE(fight.battle.advance(500), Awaiting::Command);
        QCOMPARE(fight.battle.frame(), 91);
    }

    void inActiveModeEnemiesActBehindTheMenu()
    {
        Fight fight = activeTime().hero("ada").enemy("bat").start();
        letFramesPass(fight.battle, 250);
        QCOMPARE(fight.actors(), "bat bat bat");
        QCOMPARE(fight.deciding(), "ada");
    }

    void heroStunnedWhileAimingLosesTheMenuAndSpendsNothing()
    {
        Fight fight = activeTime()
                          .hero("ada")
                          .state("stun", "{restriction: cannot_act}")
                          .skill("bash", "{steps: [{type: add_state, state: stun}]}")
                          .skill("flare", "{costs: [{type: pool, pool: sp}], steps: [{type: damage}]}")
                          .enemy("ogre", "{ai: [{skill: bash}]}")
                          .start();
        const battle::Choice late = fight.choice("flare", "ogre");
        letFramesPass(fight.battle, 20);
        QCOMPARE(fight.deciding(), "");
        QCOMPARE(fight.battle.submit(late).reason, Blocked::NotAwaited);
        QCOMPARE(fight.pool("ada", "sp"), 20);
    }

    void heroesWaitingForTheMenuKeepTheirOrderOfArrival()
    {
        Fight fight = activeTime()
                          .hero("ada", "{stats: {agi: 20}}")
                          .hero("tam", "{stats: {agi: 12}}")
                          .hero("ilse", "{stats: {agi: 15}}")
                          .enemy("bat")
                          .start();
        letFramesPass(fight.battle, 45);
        QCOMPARE(fight.attack().deciding(), "ilse");
    }

    void chargeIsACastTimeInBattleTurns()
    {
        Fight fight = Scenario()
                          .rules("{turns: atb}")
                          .hero("ada")
                          .enemy("bat")
                          .skill("slam", "{charge: 2, steps: [{type: damage}]}")
                          .start();
        fight.use("slam");
        QCOMPARE(fight.events(EventType::Action, "ada").at(0).frame, 291);
        QCOMPARE(fight.battle.frame(), 382);
    }

    void hasteAndBattleSpeedActThroughTheFill()
    {
        Scenario scenario = Scenario()
                                .rules("{turns: atb}")
                                .state("haste", "{clock: forever, traits: [{type: stat_rate, stat: agi, rate: 2}]}")
                                .hero("ada", "{stats: {agi: 10}, states: [haste]}")
                                .enemy("bat");
        QCOMPARE(scenario.start().battle.frame(), 50);
        QCOMPARE(scenario.rules("{battle_speed: 200}").start().battle.frame(), 25);
    }

    void aThirdOfAGaugeAFrameTakesThreeFrames()
    {
        QCOMPARE(Scenario()
                     .rules("{turns: atb, full_gauge: 100, fill: '100 / 3'}")
                     .hero("ada")
                     .enemy("bat")
                     .start()
                     .battle.frame(),
                 3);
    }

    void conditionalTurnsNeedNoFramesFromTheHost()
    {
        battle::Battle battle(Scenario().rules("{turns: ctb, menu_time: active}").hero("ada").enemy("bat").compile(),
                              1);
        QCOMPARE(battle.advance(0), Awaiting::Command);
        QCOMPARE(battle.advance(100), Awaiting::Command);
        QCOMPARE(battle.frame(), 91);
    }

    void barLooksThreeTurnsAheadForEveryone()
    {
        const Fight fight = Scenario().rules("{turns: ctb}").hero("ada", "{stats: {agi: 50}}").enemy("snail").start();
        QCOMPARE(fight.order().count("snail"), 3);
        QVERIFY(fight.order().startsWith("ada ada ada ada ada snail"));
    }

    void barShowsWhatTheHighlightedSkillWouldChange()
    {
        Fight fight = Scenario()
                          .rules("{turns: ctb}")
                          .hero("ada")
                          .enemy("bat")
                          .skill("trip", "{steps: [{type: delay_turn, turns: 2}]}")
                          .start();
        QVERIFY(fight.order(fight.battle.forecast(fight.choice("attack"))).startsWith("bat ada bat"));
        QVERIFY(fight.order(fight.battle.forecast(fight.choice("trip"))).startsWith("ada ada bat"));
        QCOMPARE(fight.use("trip").attack().attack().actors(), "ada ada ada bat");
    }
};

const bool gaugesRegistered = registerSuite<GaugesTest>();

} // namespace bw::testing

#include "gauges_test.moc"
