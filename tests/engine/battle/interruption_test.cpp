#include "tests/engine/support/scenario.h"

namespace bw::testing {
namespace {

std::string reactingWith(const std::string& step)
{
    return "{ai: [{weight: 0}], traits: [{type: reaction, moment: after_taking, steps: [" + step + "]}]}";
}

// Ada's flurry is three strikes of 10. Bo keeps the battle going.
Scenario flurryAgainst(const std::string& enemy)
{
    return Scenario()
        .hero("ada", "{stats: {agi: 12}}")
        .hero("bo")
        .skill("flurry",
               "{steps: [{type: repeat, times: 2, steps: [{type: damage, amount: 10}]}, {type: damage, amount: 10}]}")
        .state("sleep", "{restriction: cannot_act}")
        .state("mute", "{traits: [{type: seal_skill, skill: flurry}]}")
        .state("vanished", "{traits: [{type: untargetable}]}")
        .enemy("thorn", enemy);
}

} // namespace

class InterruptionTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { underEveryTurnSystem(); }

    void flurryStopsWhenAReactionTakesItsUserOut()
    {
        for (const char* step : {"{type: damage, amount: 999, exact: true}", "{type: flee, who: {group: targets}}",
                                 "{type: add_state, state: sleep}", "{type: add_state, state: mute}"}) {
            Fight fight = flurryAgainst(reactingWith(step)).start();
            QCOMPARE(fight.use("flurry").life("thorn"), 90);
            QCOMPARE(fight.count(EventType::ActionDone, "ada"), 1);
        }
    }

    void flurryStopsWhenACounterFellsItsUser()
    {
        Fight fight =
            flurryAgainst("{ai: [{weight: 0}], stats: {atk: 999}, traits: [{type: counter, replaces_hit: true}]}")
                .start();
        QCOMPARE(fight.use("flurry").count(EventType::Action, "thorn"), 1);
    }

    void flurryFinishesIfTheRulesSaySo()
    {
        Scenario scenario = flurryAgainst(reactingWith("{type: damage, amount: 999, exact: true}"));
        QCOMPARE(scenario.rules("{finishes_actions: true}").start().use("flurry").life("thorn"), 70);
    }

    void flurryStopsWhenItsTargetVanishes()
    {
        Fight fight = flurryAgainst(reactingWith("{type: add_state, state: vanished, who: {group: user}}")).start();
        QCOMPARE(fight.use("flurry").life("thorn"), 90);
    }

    void skillThatFellsItsOwnUserGoesOn()
    {
        Fight fight =
            flurryAgainst(idler)
                .skill("sacrifice",
                       "{steps: [{type: set_pool, who: {group: user}, amount: 0}, {type: damage, amount: 30}]}")
                .start();
        QCOMPARE(fight.use("sacrifice").life("thorn"), 70);
        QCOMPARE(fight.life("ada"), 0);
    }

    void skillThatHidesItsOwnTargetStillHitsIt()
    {
        Fight fight = flurryAgainst(idler)
                          .skill("banish", "{steps: [{type: add_state, state: vanished}, {type: damage, amount: 30}]}")
                          .start();
        QCOMPARE(fight.use("banish").life("thorn"), 70);
    }

    void counterNeedsASkillThatCanBeUsed_data()
    {
        QTest::addColumn<QString>("skill");
        QTest::addColumn<QString>("trait");
        QTest::addColumn<int>("counters");
        QTest::newRow("free") << ""
                              << "" << 1;
        QTest::newRow("sealed") << ""
                                << ", {type: seal_skill, skill: riposte}" << 0;
        QTest::newRow("sealed by tag") << "tags: [art],"
                                       << ", {type: seal_tag, tag: art}" << 0;
        QTest::newRow("condition") << "usable_when: {clauses: [{type: formula, formula: 'a.hp < 5'}]},"
                                   << "" << 0;
    }

    void counterNeedsASkillThatCanBeUsed()
    {
        QFETCH(QString, skill);
        QFETCH(QString, trait);
        QFETCH(int, counters);
        for (const std::string replaces : {"false", "true"}) {
            Fight fight = Scenario()
                              .hero("ada")
                              .skill("riposte", "{" + skill.toStdString() + " steps: [{type: damage, amount: 7}]}")
                              .enemy("fencer",
                                     "{ai: [{weight: 0}], traits: [{type: counter, skill: riposte, replaces_hit: "
                                         + replaces + "}" + trait.toStdString() + "]}")
                              .start();
            QCOMPARE(fight.attack().life("ada"), 100 - 7 * counters);
            QCOMPARE(fight.life("fencer"), counters == 1 && replaces == "true" ? 100 : 90);
        }
    }

    void counterIsLostWithTheStateThatGaveIt()
    {
        Fight fight = Scenario()
                          .hero("ada")
                          .state("poised", "{clock: forever, traits: [{type: counter}]}")
                          .enemy("fencer", "{ai: [{weight: 0}], states: [poised]}")
                          .skill("disarm", "{steps: [{type: damage, amount: 1}, {type: remove_state, state: poised}]}")
                          .start();
        QCOMPARE(fight.use("disarm").life("ada"), 100);
    }

    void aReactionHidesATargetThatTheSkillItselfHadHidden()
    {
        Fight fight = Scenario()
                          .hero("ada")
                          .state("banished", "{traits: [{type: untargetable}]}")
                          .state("vanished", "{traits: [{type: untargetable}]}")
                          .skill("banish",
                                 "{steps: [{type: add_state, state: banished}, {type: damage, amount: 10},"
                                 " {type: damage, amount: 10}]}")
                          .enemy("ghost",
                                 "{ai: [{weight: 0}], traits: [{type: reaction, moment: after_taking,"
                                 " steps: [{type: add_state, state: vanished, who: {group: user}}]}]}")
                          .start();
        QCOMPARE(fight.use("banish").life("ghost"), 90);
    }

    void nobodyOutOfTheFightCovers()
    {
        const auto knightsLife = [](const std::string& fields, const char* asMember) {
            Fight fight =
                Scenario()
                    .hero("ada")
                    .state("vanished", "{clock: forever, traits: [{type: untargetable}]}")
                    .state("charm", "{clock: forever, restriction: charmed}")
                    .enemy("page", idler)
                    .enemy("knight", "{ai: [{weight: 0}], traits: [{type: cover, when: '1'}]" + fields + "}", asMember)
                    .start();
            return fight.attack("page").life("knight");
        };
        QCOMPARE(knightsLife("", "{}"), 90);
        QCOMPARE(knightsLife("", "{hidden: true}"), 100);
        QCOMPARE(knightsLife(", states: [vanished]", "{}"), 100);
        QCOMPARE(knightsLife(", states: [charm]", "{}"), 100);
    }

    void transformationEndsTheOldFormsCharge()
    {
        Fight fight = Scenario()
                          .hero("ada", "{stats: {agi: 40}}")
                          .skill("fire", "{charge: 3, steps: [{type: damage, amount: 50}]}")
                          .skill("hex", "{steps: [{type: transform, who: {group: targets}, enemy: frog}]}")
                          .add(content::Kind::Enemy, "frog", idler)
                          .enemy("dragon", "{ai: [{skill: fire}]}")
                          .start();
        fight.idleUntil([&] { return fight.count(EventType::Charge) > 0; }).use("hex");
        QCOMPARE(fight.pass(20).life("ada"), 100);
    }

    void nobodyMissesOrDodgesAFriend()
    {
        Scenario scenario = Scenario()
                                .rules("{hit_chance: 'accuracy * 0', evade_chance: 100}")
                                .hero("ada")
                                .enemy("slime", idler)
                                .state("calm", "{clock: forever}")
                                .skill("focus", "{targets: {group: user}, steps: [{type: add_state, state: calm}]}");
        QCOMPARE(scenario.start().use("focus").stacks("ada", "calm"), 1);
        QCOMPARE(scenario.start().attack().life("slime"), 100);
        QCOMPARE(scenario.rules("{misses_allies: true}").start().use("focus").stacks("ada", "calm"), 0);
    }
};

const bool interruptionRegistered = registerSuite<InterruptionTest>();

} // namespace bw::testing

#include "interruption_test.moc"
