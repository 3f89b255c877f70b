#include "tests/engine/support/scenario.h"

namespace bw::testing {
namespace {

Scenario sparring()
{
    return Scenario().hero("ada").enemy("slime", "{stats: {atk: 0}}").variable("n");
}

Scenario counting(const std::string& trigger, const std::string& span = "every_time")
{
    return sparring().event("{trigger: " + trigger + ", span: " + span
                            + ", steps: [{type: set_variable, variable: n, operation: add}]}");
}

QString turnsOfEvents(const Fight& fight)
{
    QStringList turns;
    for (const battle::Event& event : fight.events(EventType::EventStarted))
        turns << QString::number(event.turn);
    return turns.join(u' ');
}

} // namespace

class TroopTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { underEveryTurnSystem(); }

    void turnTriggersRunOnAPlusBTimesN()
    {
        QCOMPARE(turnsOfEvents(counting("{type: battle_start}").start().idleUntilTurn(4)), "0");
        QCOMPARE(turnsOfEvents(counting("{type: turn_start, turn: 0}").start().idleUntilTurn(4)), "0");
        QCOMPARE(turnsOfEvents(counting("{type: turn_start, turn: 2, every: 3}").start().idleUntilTurn(9)), "2 5 8");
        QCOMPARE(turnsOfEvents(counting("{type: turn_end, turn: 2, every: 3}", "once").start().idleUntilTurn(9)), "2");
    }

    void clockEventRunsWhenItsTimeComes()
    {
        const Fight fight = counting("{type: clock, seconds: 5}").start().idleUntilTurn(9);
        QCOMPARE(fight.variable("n"), 1);
        QCOMPARE(fight.events(EventType::EventStarted).at(0).frame, 300);
    }

    void thresholdRunsOnceOnceATurnOrEachTimeItIsCrossed()
    {
        const auto runs = [](const std::string& span) {
            Fight fight = counting("{type: life, percent: 90}", span).skill("mend", "{steps: [{type: heal}]}").start();
            return fight.attack().pass().use("mend").attack().variable("n");
        };
        QCOMPARE(runs("once"), 1);
        QCOMPARE(runs("every_time"), 2);
        QVERIFY(runs("once_a_turn") >= 3);
    }

    void eventBeforeAnActionComesFirstAndCanStopIt()
    {
        Fight fight = sparring()
                          .hero("tam")
                          .event("{trigger: {type: before_action, who: {group: heroes}}, steps: [{type: set_pool, who: "
                                 "{group: user}, amount: 0}]}")
                          .start();
        QCOMPARE(fight.attack().life("slime"), 100);
        QCOMPARE(fight.life("ada"), 0);
    }

    void formulaTriggerSeesTheCounts()
    {
        Fight fight = counting("{type: formula, formula: 'alive(enemies) == 1 && fallen(everyone) == 1'}")
                          .enemy("rat", "{stats: {mhp: 1}}")
                          .start();
        QCOMPARE(fight.variable("n"), 0);
        QCOMPARE(fight.attack("rat").pass(3).variable("n"), 1);
    }

    void battleEndEventRunsForItsOutcomeAlone()
    {
        QCOMPARE(counting("{type: battle_end, ends_in: victory}").start().finish().variable("n"), 1);
        QCOMPARE(counting("{type: battle_end, ends_in: defeat}").start().finish().variable("n"), 0);
    }

    void sharedEventsApplyToEveryTroopOrByTag()
    {
        const auto adding = [](const std::string& where, int amount) {
            return "{" + where + ", steps: [{type: set_variable, variable: n, operation: add, value: "
                + std::to_string(amount) + "}]}";
        };
        const Scenario scenario =
            sparring()
                .troop("{tags: [cave]}")
                .add(content::Kind::SharedEvent, "all", adding("runs: every_troop", 1))
                .add(content::Kind::SharedEvent, "caves", adding("runs: tagged_troops, troop_tag: cave", 10))
                .add(content::Kind::SharedEvent, "seas", adding("runs: tagged_troops, troop_tag: sea", 100))
                .add(content::Kind::SharedEvent, "called", adding("runs: when_called", 1000));
        QCOMPARE(scenario.start().variable("n"), 11);
        QCOMPARE(Fight(scenario.compile({.events = false})).count(EventType::EventStarted), 0);
    }

    void timerWarnsAndThenEndsTheBattle()
    {
        const Fight fight = counting("{type: timer, timer: fuse, seconds: 5}")
                                .variable("fuse", "{holds: timer}")
                                .troop("{timers: [{timer: fuse, seconds: 10}], endings: [{type: timer, timer: fuse}]}")
                                .start()
                                .idleUntilTurn(99);
        QCOMPARE(fight.events(EventType::EventStarted).at(0).frame, 300);
        QCOMPARE(fight.outcome(), Outcome::Defeat);
        QCOMPARE(fight.battle.frame(), 600);
    }

    void stoppedTimerKeepsItsTime()
    {
        const Fight fight =
            sparring()
                .variable("fuse", "{holds: timer}")
                .event("{steps: [{type: start_timer, timer: fuse, seconds: 10}]}")
                .event("{trigger: {type: turn_start, turn: 2}, steps: [{type: stop_timer, timer: fuse}]}")
                .start()
                .idleUntilTurn(9);
        QCOMPARE(fight.variable("fuse"), 400);
    }

    void otherEndingsAreByTurnsFallOrFormula()
    {
        const Fight survived = sparring().troop("{endings: [{type: turns, turns: 3}]}").start().idleUntilTurn(99);
        QCOMPARE(survived.outcome(), Outcome::Victory);
        QCOMPARE(survived.battle.turn(), 3);
        QCOMPARE(sparring()
                     .enemy("chief", "{stats: {mhp: 1}}")
                     .troop("{endings: [{type: fall, who: {enemy: chief}}]}")
                     .start()
                     .attack("chief")
                     .outcome(),
                 Outcome::Victory);
        QCOMPARE(sparring()
                     .troop("{endings: [{type: formula, formula: 'enemy(\"slime\").hp < 95', result: abort}]}")
                     .start()
                     .attack()
                     .outcome(),
                 Outcome::Abort);
    }

    void escapeGetsLikelierAndGivesNothing()
    {
        Fight fight =
            sparring().rules("{escape_chance: 'escapeTries * 100'}").change("enemies.slime", "{money: 9}").start();
        QCOMPARE(fight.submit({Verb::Escape, 0}).count(EventType::EscapeFailed), 1);
        QCOMPARE(fight.submit({Verb::Escape, 0}).outcome(), Outcome::Escape);
        QCOMPARE(fight.battle.carried().money, 0);
        QCOMPARE(sparring().troop("{can_escape: false}").start().battle.submit({Verb::Escape, 0}).reason,
                 Blocked::NoEscape);
    }

    void obstacleShieldsUntilBrokenAndNeedNotFall()
    {
        Fight fight = sparring()
                          .enemy("wall", "{stats: {mhp: 10}}", "{obstacle: true, shields: [slime]}")
                          .enemy("rock", "{}", "{obstacle: true}")
                          .start();
        QCOMPARE(fight.refusal("attack", "slime"), Blocked::BadTarget);
        QCOMPARE(fight.attack("wall").finish().outcome(), Outcome::Victory);
        QCOMPARE(fight.life("rock"), 100);
        QCOMPARE(fight.life("ada"), 100);
    }

    void aiDrawsByWeightAmongTheHighestUsableRules()
    {
        Fight fight = Scenario()
                          .hero("ada")
                          .skill("hiss", "{}")
                          .skill("spit", "{}")
                          .skill("nova", "{costs: [{type: pool, pool: sp, amount: 20}]}")
                          .skill("nap", "{}")
                          .enemy("snake",
                                 "{ai: [{skill: nap, priority: -1}, {skill: hiss, weight: 3}, {skill: spit}, {skill: "
                                 "nova, priority: 1}]}")
                          .start();
        const QString actions = fight.pass(400).actions("snake");
        QVERIFY(actions.startsWith("nova"));
        QCOMPARE(actions.count("nova") + actions.count("nap"), 1);
        const double share = static_cast<double>(actions.count("hiss")) / fight.count(EventType::Action);
        QVERIFY2(share > 0.68 && share < 0.82, qPrintable(QString::number(share)));
    }

    void aiAimsAtTheWeakestOrTheBestAndPassesWithNothingUsable()
    {
        const auto victim = [](const std::string& rule) {
            Fight fight = Scenario()
                              .change("pools.hp", "{start: 50}")
                              .hero("ada")
                              .hero("tam", "{stats: {mhp: 200}}")
                              .hero("ilse", "{stats: {atk: 99}}")
                              .enemy("wolf", "{ai: [" + rule + "]}")
                              .start()
                              .pass(3);
            return fight.count(EventType::Pass, "wolf") > 0
                ? "nobody"
                : fight.battle.handle(fight.events(EventType::Damage).at(0).target);
        };
        QCOMPARE(victim("{aim: weakest}"), "tam");
        QCOMPARE(victim("{aim: best, score: 'b.atk'}"), "ilse");
        QCOMPARE(victim("{filter: 'b.hp > 50'}"), "nobody");
    }

    void phaseChangesRulesAndTraitsAndRunsSteps()
    {
        Fight fight = Scenario()
                          .hero("ada", "{stats: {atk: 50}}")
                          .variable("n")
                          .skill("rage", "{steps: [{type: damage, amount: 'a.atk'}]}")
                          .enemy("boss",
                                 "{phases: [{ai: [{skill: rage}], traits: [{type: stat_rate, stat: atk, rate: 3}], "
                                 "steps: [{type: set_variable, variable: n, value: 'a.hp'}]}]}")
                          .start();
        QCOMPARE(fight.attack().actions("boss"), "rage");
        QCOMPARE(fight.life("ada"), 70);
        QCOMPARE(fight.variable("n"), 50);
    }
};

const bool troopRegistered = registerSuite<TroopTest>();

} // namespace bw::testing

#include "troop_test.moc"
