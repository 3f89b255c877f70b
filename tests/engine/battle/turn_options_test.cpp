#include "tests/engine/support/scenario.h"

namespace bw::testing {

// The rarer options that say when events run, what a forced action costs, and how gauges treat stuns and casting.
class TurnOptionsTest : public QObject {
    Q_OBJECT

    static Scenario duel(const std::string& rules)
    {
        return Scenario()
            .hero("ada", "{stats: {mhp: 9999}}")
            .enemy("wolf", "{stats: {mhp: 9999}}")
            .variable("seen")
            .rules("{commands: before_round}")
            .rules(rules);
    }

    static Fight onGauges(const Scenario& scenario)
    {
        return Fight(scenario.compile({.turns = content::TurnSystem::Ctb}));
    }

    static std::string note(const std::string& formula)
    {
        return "steps: [{type: set_variable, variable: seen, value: '" + formula + "'}]}";
    }

private slots:
    void aTurnsEventsMayFollowItsCommands()
    {
        for (const bool later : {false, true}) {
            Fight fight = duel(later ? "{events_after_commands: true}" : "{}")
                              .event("{trigger: {type: turn_start}, " + note("1"))
                              .start();
            QCOMPARE(fight.variable("seen"), later ? 0 : 1);
            QCOMPARE(fight.attack().variable("seen"), 1);
        }
    }

    void aTurnsLastEventsMayComeBeforeUpkeep()
    {
        for (const bool before : {false, true}) {
            Fight fight = duel(before ? "{events_before_upkeep: true}" : "{}")
                              .change("pools.sp", "{start: 0, regeneration: 3}")
                              .event("{trigger: {type: turn_end}, " + note(R"(hero("ada").sp)"))
                              .start();
            QCOMPARE(fight.pass().variable("seen"), before ? 0 : 3);
        }
    }

    void triggersThatHoldRunInListOrderAndRepeat()
    {
        for (const bool hold : {false, true}) {
            Fight fight =
                duel(hold ? "{triggers_hold: true}" : "{}")
                    .event("{span: every_time, trigger: {type: formula, formula: 'turn == 1 && v.seen < 11'}, "
                           + note("v.seen * 10 + 1"))
                    .event("{trigger: {type: turn_start}, " + note("v.seen * 10 + 2"))
                    .start();
            QCOMPARE(fight.variable("seen"), hold ? 112 : 2 * 10 + 1);
        }
    }

    void aSharedEventMayWaitForTheEndingToBeTested()
    {
        for (const std::string afterwards : {"false", "true"}) {
            Fight fight =
                duel("{events_before_ending: false}")
                    .add(content::Kind::SharedEvent, "toll", "{" + note("v.seen + 1"))
                    .skill("blow",
                           "{steps: [{type: damage, amount: 5000}, {type: link_event, event: toll, afterwards: "
                               + afterwards + "}]}")
                    .start();
            QCOMPARE(fight.use("blow").variable("seen"), 1);
            QCOMPARE(fight.use("blow").variable("seen"), afterwards == "true" ? 1 : 2);
        }
    }

    void aForcedActionBetweenRoundsMayBeARoundOfItsOwn()
    {
        const auto opening = [](const char* rules) {
            return duel(rules)
                .change("pools.sp", "{start: 0, regeneration: 3}")
                .state("hex", "{clock: battle_turns, duration: 1}")
                .change("heroes.ada", "{states: [hex]}")
                .event("{steps: [{type: force_action, who: {group: enemies}, takes_place: true}]}")
                .start();
        };
        QCOMPARE(opening("{}").pool("ada", "sp"), 0);
        const Fight asTurn = opening("{forced_actions_are_turns: true}");
        QCOMPARE(asTurn.pool("ada", "sp"), 3);
        QCOMPARE(asTurn.stacks("ada", "hex"), 0);
        QCOMPARE(opening("{forced_actions_are_turns: true, forced_actions_pause_durations: true}").stacks("ada", "hex"),
                 1);
    }

    void aForcedActionMayAimAsItsUserLastDid()
    {
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            Fight fight = duel("{}")
                              .enemy("bat")
                              .event("{trigger: {type: turn_end}, steps: [{type: force_action, who: {group: heroes}, "
                                     "aims_as_last: true}]}")
                              .start(seed);
            QCOMPARE(fight.attack("bat").life("bat"), 80);
        }
    }

    void theConfusedMayHitOneTargetOnly()
    {
        for (const bool one : {false, true}) {
            Fight fight = duel(one ? "{confusion_hits_one: true}" : "{}")
                              .state("rage", "{clock: forever, restriction: berserk}")
                              .change("enemies.wolf", "{states: [rage]}")
                              .change("skills.attack", "{targets: {group: foes, pick: random, count: 2}}")
                              .start();
            QCOMPARE(fight.pass().life("ada"), one ? 9989 : 9979);
        }
    }

    void aCoverMayTakeAnAllysHealing()
    {
        for (const bool allies : {false, true}) {
            Fight fight =
                duel(allies ? "{intercepts_allies: true, commands: at_each_place}" : "{commands: at_each_place}")
                    .hero("tam", "{traits: [{type: cover, against: both, when: 'true'}]}")
                    .change("pools.hp", "{start: 50}")
                    .skill("mend", "{hit_kind: magical, targets: {group: allies}, steps: [{type: heal, amount: 7}]}")
                    .start();
            QCOMPARE(fight.use("mend", "ada").life("tam"), allies ? 57 : 50);
        }
    }

    void aSlowSkillIsCastWhileOthersAct()
    {
        const Scenario scenario = duel("{cast_time: 'value'}").skill("meteor", "{priority: -250}");
        Fight fight = onGauges(scenario);
        QCOMPARE(fight.use("meteor").actions(), "wolf:attack wolf:attack wolf:attack ada:meteor wolf:attack");
        QCOMPARE(onGauges(scenario).attack().actions(), "ada:attack wolf:attack");
    }

    void aStunEndsTheCasting()
    {
        Fight fight = onGauges(duel("{cast_time: 'value'}")
                                   .skill("meteor", "{priority: -250}")
                                   .state("daze", "{restriction: cannot_act, duration: 1}")
                                   .skill("bash", "{cooldown: 99, steps: [{type: add_state, state: daze}]}")
                                   .change("enemies.wolf", "{ai: [{skill: bash}]}"));
        QCOMPARE(fight.use("meteor").actions("ada"), "");
        QCOMPARE(fight.attack().actions("ada"), "attack");
    }

    void aStunMayEmptyTheGaugeAndHoldItThere()
    {
        const auto frameOfBite = [](const char* rules) {
            Fight fight = onGauges(duel(rules)
                                       .state("daze", "{restriction: cannot_act, clock: frames, duration: 5}")
                                       .skill("bash", "{steps: [{type: add_state, state: daze}]}"));
            const std::int64_t struck = fight.battle.frame();
            fight.use("bash").idleUntil([&] { return fight.count(EventType::Action, "wolf") > 0; });
            return fight.events(EventType::Action, "wolf").front().frame - struck;
        };
        QCOMPARE(frameOfBite("{}"), 9);
        QCOMPARE(frameOfBite("{stun_stops_gauge: true}"), 5 + 100);
    }

    void battleTurnsMayFollowTheQuickestEnemy()
    {
        Fight fight =
            onGauges(duel("{turn_follows_enemies: true}").change("enemies.wolf", "{stats: {mhp: 9999, agi: 2}}"));
        fight.pass(12);
        QCOMPARE(fight.count(EventType::Action, "wolf"), 2);
        QCOMPARE(fight.battle.turn(), 2);
    }
};

const bool turnOptionsRegistered = registerSuite<TurnOptionsTest>();

} // namespace bw::testing

#include "turn_options_test.moc"
