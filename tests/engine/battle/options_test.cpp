#include "tests/engine/support/scenario.h"

namespace bw::testing {

// The rules' rarer options, and the fields and words that go with them.
class OptionsTest : public QObject {
    Q_OBJECT

    static Scenario duel()
    {
        return Scenario().hero("ada", "{stats: {mhp: 9999}}").enemy("wolf", "{stats: {mhp: 9999}}");
    }

private slots:
    void durationsCountByRounds()
    {
        for (const bool byRounds : {false, true}) {
            Fight fight =
                duel()
                    .rules(byRounds ? "{counts_at_round_end: true}" : "{}")
                    .state("hex", "{duration: 1}")
                    .skill("curse",
                           "{steps: [{type: add_state, state: hex}, {type: buff, stat: atk, stages: 2, turns: 1}]}")
                    .start();
            QCOMPARE(fight.use("curse").stacks("wolf", "hex"), byRounds ? 1 : 0);
            QCOMPARE(fight.stat("wolf", "atk"), byRounds ? 15 : 10);
            QCOMPARE(fight.pass().stacks("wolf", "hex"), 0);
            QCOMPARE(fight.stat("wolf", "atk"), 10);
        }
    }

    void upkeepComesWithOwnTurns()
    {
        Fight fight(Scenario()
                        .hero("ada", "{stats: {agi: 50}}")
                        .enemy("wolf")
                        .rules("{own_turn_upkeep: true}")
                        .change("pools.sp", "{start: 0, regeneration: 1}")
                        .compile({.turns = content::TurnSystem::Ctb}));
        QCOMPARE(fight.pass(7).pool("ada", "sp"), 8);
        QCOMPARE(fight.pool("wolf", "sp"), 1);
    }

    void priorityWindowWeighsLowerRules()
    {
        Fight fight =
            duel()
                .rules("{priority_window: 3}")
                .skill("high", "{}")
                .skill("low", "{}")
                .skill("never", "{}")
                .change("enemies.wolf",
                        "{ai: [{skill: high, priority: 5}, {skill: low, priority: 3}, {skill: never, priority: 2}]}")
                .start();
        const QString actions = fight.pass(800).actions("wolf");
        QVERIFY(std::abs(actions.count("low") - 200) < 50);
        QCOMPARE(actions.count("never"), 0);
    }

    void lateAimWastesAnActionWithNoTarget()
    {
        Scenario scenario =
            duel()
                .skill("raise",
                       "{targets: {group: allies, standing: fallen}, costs: [{type: pool, pool: sp, amount: 5}]}")
                .change("enemies.wolf", "{ai: [{skill: raise}]}");
        QCOMPARE(scenario.start().pass().pool("wolf", "sp"), 20);
        QCOMPARE(scenario.rules("{aims_late: true}").start().pass().pool("wolf", "sp"), 15);
    }

    void evenConfusionHitsEitherSide()
    {
        Fight fight = duel()
                          .hero("ilse", "{stats: {mhp: 9999}}")
                          .rules("{even_confusion: true}")
                          .state("dazed", "{clock: forever, restriction: confused}")
                          .change("enemies.wolf", "{states: [dazed]}")
                          .start();
        QVERIFY(std::abs(9999 - fight.pass(800).life("wolf") - 2000) < 400);
    }

    void heroesHaveTheirOwnLimit()
    {
        const Fight fight = duel().change("stats.mhp", "{hero_max: 500}").start();
        QCOMPARE(fight.life("ada"), 500);
        QCOMPARE(fight.life("wolf"), 9999);
    }

    void directHitMissesButIsNotReflected()
    {
        Fight fight = duel()
                          .change("enemies.wolf", "{traits: [{type: reflect, against: both}]}")
                          .skill("sure", "{hit_kind: direct, steps: [{type: damage, amount: 9}]}")
                          .skill("wild", "{hit_kind: direct, accuracy: 0, steps: [{type: damage, amount: 9}]}")
                          .start();
        QCOMPARE(fight.use("sure").use("wild").life("wolf"), 9990);
    }

    void attackStatesComeByAStepAndEveryStateGoes()
    {
        Fight fight = duel()
                          .state("hex", "{clock: forever}")
                          .change("heroes.ada",
                                  "{traits: [{type: attack_state, state: hex, chance: 50}, {type: attack_state, state: "
                                  "hex, chance: 150}]}")
                          .change("skills.attack", "{adds_attack_states: false}")
                          .skill("smear", "{steps: [{type: add_state, attack_states: true, chance: 50}]}")
                          .skill("wash", "{steps: [{type: remove_state, every: true}]}")
                          .start();
        QCOMPARE(fight.attack().stacks("wolf", "hex"), 0);
        QCOMPARE(fight.use("smear").stacks("wolf", "hex"), 1);
        QCOMPARE(fight.use("wash").stacks("wolf", "hex"), 0);
    }

    void forcedActionTakesThePlaceAndPoolIsSetQuietly()
    {
        Fight fight = duel()
                          .skill("taunt",
                                 "{steps: [{type: force_action, who: {group: enemies}, takes_place: true}, {type: "
                                 "set_pool, pool: sp, quiet: true}]}")
                          .start();
        QCOMPARE(fight.use("taunt").actions("wolf"), "attack");
        QVERIFY((fight.events(EventType::PoolChanged).at(0).flags & battle::Event::Quiet) != 0);
        QCOMPARE(fight.pass().actions("wolf"), "attack attack");
    }

    void wordsForGroupsPlacesAndAttacks()
    {
        Fight fight = duel()
                          .enemy("bear", "{stats: {mhp: 9999, atk: 30}}")
                          .change("skills.attack",
                                  "{steps: [{type: damage, amount: 'isAttack * 1000 + b.place * 100 + b.canAct + "
                                  "highest(enemies, \"atk\") + mean(enemies, \"atk\")'}]}")
                          .start();
        QCOMPARE(9999 - fight.attack("bear").life("bear"), 1251);
    }
};

const bool optionsRegistered = registerSuite<OptionsTest>();

} // namespace bw::testing

#include "options_test.moc"
