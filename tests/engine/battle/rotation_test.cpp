#include "engine/battle/ai/ai_rules.h"
#include "engine/lab/analysis/arena.h"
#include "engine/lab/analysis/matchup.h"
#include "tests/engine/support/scenario.h"

namespace bw::testing {
namespace {

const std::string oneTwoThree = "rotation: [{skill: one}, {skill: two}, {skill: three}]";

Scenario withBoss(const std::string& fields)
{
    Scenario scenario = Scenario().hero("ada").enemy("boss", "{" + fields + "}").variable("n");
    for (const char* key : {"one", "two", "three", "other"})
        scenario.skill(key, "{steps: []}");
    return scenario;
}

// The boss's first actions, while the hero does nothing more.
QString first(int count, Fight& fight)
{
    fight.idleUntil([&] { return fight.count(EventType::Action, "boss") >= count || fight.battle.turn() > 40; });
    return fight.actions("boss").section(' ', 0, count - 1);
}

QString first(int count, const Scenario& scenario)
{
    Fight fight = scenario.start();
    return first(count, fight);
}

} // namespace

class RotationTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { underEveryTurnSystem(); }

    void itRepeatsInOrderAheadOfPlainRules()
    {
        QCOMPARE(first(5, withBoss(oneTwoThree)), "one two three one two");
        QCOMPARE(first(4, withBoss(oneTwoThree + ", ai: [{skill: other}]")), "one two three one");
        QCOMPARE(first(3, withBoss("rotation: [{}, {skill: one}]")), "attack one attack");
    }

    void aHigherPriorityInterruptsItAndItGoesOn()
    {
        Scenario counting = withBoss(oneTwoThree + ", ai: [{skill: other, priority: 1, weight: 'v.n'}]");
        counting.change("skills.one", "{steps: [{type: set_variable, variable: n, value: 1}]}")
            .change("skills.other", "{steps: [{type: set_variable, variable: n, value: 0}]}");
        QCOMPARE(first(5, counting), "one other two three one");
    }

    void anEntryThatCannotBeUsedIsPassedOverInTheSameTurn()
    {
        Fight fight = withBoss(oneTwoThree).change("skills.two", "{cooldown: 99}").start();
        QCOMPARE(first(6, fight), "one two three one three one");
        QCOMPARE(fight.count(EventType::Pass, "boss"), 0);
    }

    void withNoUsableEntryTheOtherRulesCount()
    {
        const std::string never = "rotation: [{skill: one, filter: 0}]";
        QCOMPARE(first(2, withBoss(never)), "attack attack");
        QCOMPARE(first(2, withBoss(never + ", ai: [{skill: other}]")), "other other");
    }

    void anEntryThatIsSealedAfterItWasPlannedIsPassedOver()
    {
        Fight fight = withBoss(oneTwoThree)
                          .state("sealed", "{traits: [{type: seal_skill, skill: one}]}")
                          .skill("seal", "{steps: [{type: add_state, state: sealed}]}")
                          .start();
        QCOMPARE(first(2, fight.use("seal")), "two three");
    }

    void aLostTurnLosesNoEntry()
    {
        Fight fight = withBoss(oneTwoThree)
                          .state("stun", "{restriction: cannot_act, duration: 1}")
                          .skill("stun", "{steps: [{type: add_state, state: stun}]}")
                          .start();
        QCOMPARE(first(3, fight.use("stun")), "one two three");
        QVERIFY(fight.count(EventType::Pass, "boss") > 0);
    }

    void twoActionsInATurnAndFreeOnesEachTakeAnEntry()
    {
        Scenario twice = withBoss(oneTwoThree + ", traits: [{type: extra_action, chance: 100}]");
        QCOMPARE(first(6, twice), "one two three one two three");
        QCOMPARE(first(6, withBoss(oneTwoThree).change("skills.two", "{turn_cost: 0}")), "one two three one two three");
    }

    void aPhaseStartsItsOwnFromTheTopOrKeepsTheOneBefore()
    {
        const auto withPhase = [](const std::string& fields) {
            return withBoss(oneTwoThree + ", phases: [{threshold: 50, " + fields + "}]")
                .change("skills.one", "{targets: {group: user}, steps: [{type: damage, amount: 50}]}");
        };
        QCOMPARE(first(4, withPhase("rotation: [{skill: other}, {skill: three}]")), "one other three other");
        QCOMPARE(first(3, withPhase("ai: [{skill: other}]")), "one two three");
        QCOMPARE(first(3, withPhase("ai: [{skill: other, priority: 1}]")), "one other other");
    }

    void theNextMoveIsTheOneThatComes()
    {
        Fight fight = withBoss(oneTwoThree).change("skills.two", "{cooldown: 99}").start();
        for (int done = 0; done < 6; ++done) {
            const int next = battle::nextMoveOf(fight.battle.rules(), fight.battle.state(), fight.index("boss"));
            first(done + 1, fight);
            QCOMPARE(fight.events(EventType::Action, "boss").at(done).subject, next);
        }
        QCOMPARE(battle::nextMoveOf(fight.battle.rules(), fight.battle.state(), fight.index("ada")), battle::none);
    }

    void theOddsOnTheEnemysPageFollowIt()
    {
        const Scenario scenario = withBoss(oneTwoThree + ", ai: [{skill: other}]");
        const battle::Battle arena = lab::arena(scenario.content(), {"ada"}, {"boss"}, 1).value();
        QList<double> percents;
        for (const lab::AiOdds::Share& share : lab::aiOdds(arena, 1, 5, 100).rules)
            percents << share.percent;
        QCOMPARE(percents, (QList<double>{0, 0, 100, 0}));
    }
};

const bool rotationTestRegistered = registerSuite<RotationTest>();

} // namespace bw::testing

#include "rotation_test.moc"
