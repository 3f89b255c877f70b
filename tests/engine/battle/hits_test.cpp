#include "tests/engine/support/scenario.h"

namespace bw::testing {
namespace {

constexpr const char* harmless = "{stats: {atk: 0}}";

} // namespace

class HitsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { fromProjectAndPack(); }

    void stagesRunInOrderAndTheResultIsRounded()
    {
        Fight fight = Scenario()
                          .rules("{critical_chance: 100, stages: [{formula: 'critical ? value * 3 : value'}, {formula: "
                                 "'value - 0.5'}, {applies: healing, formula: 0}]}")
                          .change("skills.attack", "{can_crit: true}")
                          .hero("ada")
                          .enemy("slime")
                          .start();
        QCOMPARE(fight.attack().life("slime"), 70);
        QVERIFY(fight.events(EventType::Damage).at(0).has(battle::Event::Critical));
    }

    void elementsWeakenResistAndAbsorb()
    {
        Fight fight = Scenario()
                          .element("fire")
                          .element("ice")
                          .element("dark")
                          .hero("ada")
                          .enemy("imp",
                                 "{traits: [{type: element_rate, element: ice}, {type: element_rate, element: fire, "
                                 "rate: 0.5}, {type: element_rate, element: dark, rate: -1}]}")
                          .skill("ice", "{element: ice, steps: [{type: damage}]}")
                          .skill("fire", "{element: fire, steps: [{type: damage}]}")
                          .skill("dark", "{element: ice, steps: [{type: damage, element: dark}]}")
                          .start();
        QCOMPARE(fight.use("ice").life("imp"), 80);
        QCOMPARE(fight.use("fire").life("imp"), 75);
        QCOMPARE(fight.use("dark").life("imp"), 85);
    }

    void plainAttackTakesTheMostHarmfulAttackElementAndAddsAttackStates()
    {
        Fight fight = Scenario()
                          .element("fire")
                          .element("ice")
                          .state("burn", "{}")
                          .enemy("imp", "{traits: [{type: element_rate, element: ice, rate: 3}]}")
                          .hero("ada",
                                "{traits: [{type: attack_element, element: fire}, {type: attack_element, element: "
                                "ice}, {type: attack_state, state: burn, chance: 100}]}")
                          .start();
        QCOMPARE(fight.attack().life("imp"), 70);
        QCOMPARE(fight.stacks("imp", "burn"), 1);
    }

    void missSparesTheTargetEveryEffectButNotTheUser()
    {
        Fight fight = Scenario()
                          .hero("ada")
                          .enemy("slime", harmless)
                          .state("burn", "{}")
                          .skill("wild",
                                 "{accuracy: 0, steps: [{type: damage}, {type: add_state, state: burn}, {type: damage, "
                                 "who: {group: user}, amount: 3}]}")
                          .start();
        QCOMPARE(fight.use("wild").life("slime"), 100);
        QCOMPARE(fight.stacks("slime", "burn"), 0);
        QCOMPARE(fight.life("ada"), 97);
        QCOMPARE(fight.count(EventType::Missed), 1);
    }

    void certainHitsCannotBeEvaded()
    {
        Fight fight = Scenario()
                          .rules("{evade_chance: 100}")
                          .hero("ada")
                          .enemy("slime")
                          .skill("true-shot", "{hit_kind: certain, steps: [{type: damage}]}")
                          .start();
        QVERIFY(fight.attack().events(EventType::Missed).at(0).has(battle::Event::Evaded));
        QCOMPARE(fight.use("true-shot").life("slime"), 90);
    }

    void eachPassOfARepeatRollsAfresh()
    {
        Fight fight =
            Scenario()
                .hero("ada")
                .enemy("wall", "{stats: {mhp: 9999}}")
                .skill("flurry",
                       "{accuracy: 50, steps: [{type: repeat, times: 400, steps: [{type: damage, amount: 1}]}]}")
                .start();
        const int hits = 9999 - fight.use("flurry").life("wall");
        QVERIFY2(hits > 160 && hits < 240, qPrintable(QString::number(hits)));
    }

    void drainGivesWhatWasReallyTaken()
    {
        Fight fight = Scenario()
                          .change("pools.hp", "{start: 30}")
                          .hero("ada")
                          .enemy("slime", harmless)
                          .enemy("slime")
                          .skill("leech", "{steps: [{type: drain, amount: 80, share: 50}]}")
                          .start();
        QCOMPARE(fight.use("leech").life("ada"), 45);
        QCOMPARE(fight.events(EventType::Damage).at(0).amount, 80);
    }

    void healingStopsAtTheMaximumAndSparingAtOne()
    {
        Fight fight = Scenario()
                          .hero("ada")
                          .enemy("slime", harmless)
                          .skill("cure", "{targets: {group: allies}, steps: [{type: heal, amount: 500}]}")
                          .skill("mercy", "{steps: [{type: damage, amount: 500, spares: true}]}")
                          .start();
        QCOMPARE(fight.use("cure").life("ada"), 100);
        QCOMPARE(fight.use("mercy").life("slime"), 1);
    }

    void coverTakesTheHitForAWeakAlly()
    {
        Fight fight = Scenario()
                          .hero("ada", "{stats: {mhp: 30}}")
                          .hero("tam", "{traits: [{type: cover, when: 'b.hp <= 20'}]}")
                          .enemy("wolf", "{ai: [{aim: first}]}")
                          .start();
        fight.pass(4);
        QCOMPARE(fight.life("ada"), 20);
        QCOMPARE(fight.life("tam"), 90);
    }

    void counterMayReplaceTheHit()
    {
        Fight fight = Scenario().hero("ada", "{traits: [{type: counter, replaces_hit: true}]}").enemy("wolf").start();
        QCOMPARE(fight.pass().life("ada"), 100);
        QCOMPARE(fight.life("wolf"), 90);
    }

    void reactionsChangeAndCancelHits()
    {
        Fight fight = Scenario()
                          .hero("ada",
                                "{traits: [{type: reaction, moment: before_dealing, steps: [{type: change_hit, amount: "
                                "'damage * 3'}]},"
                                " {type: reaction, moment: before_taking, steps: [{type: cancel_hit}]}]}")
                          .enemy("wolf",
                                 "{traits: [{type: reaction, moment: before_taking, steps: [{type: change_hit, amount: "
                                 "'damage - 4'}]}]}")
                          .start();
        QCOMPARE(fight.attack().life("wolf"), 74);
        QCOMPARE(fight.life("ada"), 100);
        QCOMPARE(fight.count(EventType::HitCancelled), 1);
    }

    void reactionAfterAHitReadsThatHit()
    {
        Fight fight = Scenario()
                          .hero("ada", "{stats: {atk: 30}}")
                          .hero("tam")
                          .enemy("briar",
                                 "{stats: {atk: 0}, traits: [{type: reaction, moment: after_taking, steps: [{type: "
                                 "damage, who: {group: foes}, amount: 'damage / 3', exact: true}]}]}")
                          .start();
        QCOMPARE(fight.attack().life("ada"), 90);
        QCOMPARE(fight.life("tam"), 90);
    }

    void unrevivableStaysFallen()
    {
        Fight fight = Scenario()
                          .hero("ada")
                          .hero("ghost", "{revivable: false}")
                          .enemy("slime")
                          .event("{steps: [{type: set_pool, who: {group: hero, hero: ghost}, amount: 0}, {type: "
                                 "revive, who: {group: heroes}}]}")
                          .start();
        QCOMPARE(fight.life("ghost"), 0);
    }

    void randomTargetsGoByTheirWeight()
    {
        Fight fight = Scenario()
                          .rules("{target_weight: 'a.atk'}")
                          .hero("ada")
                          .enemy("shade", "{stats: {atk: 0}}")
                          .enemy("lure", "{stats: {atk: 1}}")
                          .skill("hail", "{targets: {pick: random, count: 6}, steps: [{type: damage}]}")
                          .start();
        QCOMPARE(fight.use("hail").life("lure"), 40);
        QCOMPARE(fight.life("shade"), 100);
    }

    void selectorsFilterAndPick()
    {
        Fight fight =
            Scenario()
                .hero("ada")
                .enemy("rat", "{stats: {agi: 1, atk: 0}}")
                .enemy("bat", "{stats: {agi: 2, atk: 0}}")
                .enemy("cat", "{stats: {agi: 3, atk: 0}}")
                .skill(
                    "sweep",
                    "{targets: {group: everyone, pick: all, filter: 'b.agi > 1 && b.isEnemy'}, steps: [{type: damage},"
                    " {type: damage, who: {pick: best, score: 'b.agi'}}, {type: damage, who: {group: foes, pick: "
                    "weakest}}]}")
                .start();
        fight.use("sweep");
        QCOMPARE(fight.life("rat"), 100);
        QCOMPARE(fight.life("bat"), 90);
        QCOMPARE(fight.life("cat"), 70);
    }
};

const bool hitsRegistered = registerSuite<HitsTest>();

} // namespace bw::testing

#include "hits_test.moc"
