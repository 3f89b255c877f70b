#include "tests/engine/support/scenario.h"

namespace bw::testing {
namespace {

Scenario casting(std::string_view state)
{
    return Scenario()
        .hero("ada", "{stats: {mhp: 999}}")
        .enemy("wolf")
        .state("hex", state)
        .skill("curse", "{steps: [{type: add_state, state: hex}]}");
}

} // namespace

class StatesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { underEveryTurnSystem(); }

    void statValueIsBasePlusAddsTimesRatesTimesBuff()
    {
        Fight fight =
            Scenario()
                .hero("ada",
                      "{traits: [{type: stat_rate, stat: atk, rate: 2}, {type: stat_add, stat: atk, amount: 'a.atk / "
                      "2'}]}")
                .enemy("wolf")
                .skill("roar", "{targets: {group: user}, steps: [{type: buff, stat: atk, stages: 5, turns: 2}]}")
                .start();
        QCOMPARE(fight.stat("ada", "atk"), 30);
        QCOMPARE(fight.use("roar").stat("ada", "atk"), 45);
        QCOMPARE(fight.pass().stat("ada", "atk"), 45);
        QCOMPARE(fight.pass().stat("ada", "atk"), 30);
    }

    void traitFormulaFollowsWhatItReads()
    {
        Fight fight = Scenario()
                          .hero("ada", "{traits: [{type: stat_add, stat: atk, amount: 'a.hpMax - a.hp'}]}")
                          .enemy("wolf")
                          .start();
        QCOMPARE(fight.pass(2).attack().life("wolf"), 70);
    }

    void poolShrinksWithItsMaximum()
    {
        Fight fight = casting("{traits: [{type: stat_rate, stat: mhp, rate: 0.25}]}").start();
        QCOMPARE(fight.use("curse").life("wolf"), 25);
    }

    void appliedAgainItRefreshesStacksOrIsIgnored()
    {
        QCOMPARE(casting("{duration: 2}").start().use("curse").use("curse").stacks("wolf", "hex"), 1);
        QCOMPARE(casting("{duration: 2, reapply: ignore}").start().use("curse").use("curse").stacks("wolf", "hex"), 0);
        QCOMPARE(casting("{reapply: stack, max_stacks: 2}")
                     .start()
                     .use("curse")
                     .use("curse")
                     .use("curse")
                     .stacks("wolf", "hex"),
                 2);
    }

    void ticksReadTheSourceAndTheStacks()
    {
        Fight fight = casting("{reapply: stack, tick: own_turn_end, on_tick: [{type: damage, amount: 'source.agi * "
                              "stacks', exact: true}]}")
                          .start();
        QCOMPARE(fight.use("curse").use("curse").life("wolf"), 67);
    }

    void tickNamesItsStateAndEndsWithItsHolder()
    {
        const char* lethal = "{clock: forever, on_tick: [{type: damage, amount: 100, exact: true}]}";
        Fight fight = Scenario()
                          .state("venom", lethal)
                          .state("blight", lethal)
                          .hero("ada")
                          .enemy("wolf", "{states: [venom, blight]}")
                          .start();
        const std::vector<battle::Event> ticks = fight.pass(2).events(EventType::StateActs, "wolf");
        QCOMPARE(ticks.size(), 1U);
        QCOMPARE(fight.battle.rules().states[ticks[0].subject].record->key, "venom");
    }

    void expiryStepsRunOnlyWhenTimeRunsOut()
    {
        Scenario doom = casting("{on_expiry: [{type: set_pool, amount: 0}]}")
                            .skill("lift", "{steps: [{type: remove_state, state: hex}]}");
        const Fight doomed = doom.start().use("curse").pass(9);
        QCOMPARE(doomed.outcome(), Outcome::Victory);
        QCOMPARE(doomed.count(EventType::Action, "wolf"), 3);
        QCOMPARE(doom.start().use("curse").use("lift").pass(9).life("wolf"), 100);
    }

    void battleTurnDurationsCountTurnEnds()
    {
        Fight fight = casting("{clock: battle_turns, duration: 3}").start().use("curse").pass(6);
        QCOMPARE(fight.events(EventType::StateRemoved).at(0).turn, fight.events(EventType::StateAdded).at(0).turn + 2);
    }

    void guardLastsUntilItsHoldersNextTurn()
    {
        Fight fight = Scenario()
                          .rules("{stages: [{formula: 'b.hasState(\"braced\") ? value / 2 : value'}]}")
                          .hero("ada")
                          .enemy("wolf")
                          .state("braced", "{clock: until_own_turn, duration: 1}")
                          .skill("brace", "{targets: {group: user}, steps: [{type: add_state, state: braced}]}")
                          .start();
        QCOMPARE(fight.use("brace").life("ada"), 95);
        QCOMPARE(fight.pass().life("ada"), 85);
    }

    void damageWakesASleeper()
    {
        Fight fight = casting("{duration: 9, restriction: cannot_act, ends_on_damage: 100}").start();
        QCOMPARE(fight.use("curse").pass().actions("wolf"), "");
        QCOMPARE(fight.attack().actions("wolf"), "attack");
    }

    void immunityAndRatesTurnAStateAway()
    {
        for (const char* trait : {"{type: immunity, state: hex}", "{type: state_rate, state: hex, rate: 0}"}) {
            Fight fight = casting("{}").append("enemies.wolf.traits", trait).start();
            QCOMPARE(fight.use("curse").stacks("wolf", "hex"), 0);
            QCOMPARE(fight.count(EventType::StateResisted), 1);
        }
    }

    void newImmunityOrRestrictionEndsAState()
    {
        Fight fight = casting("{restriction: berserk, traits: [{type: immunity, state: poison}]}")
                          .state("poison", "{clock: forever}")
                          .state("focus", "{clock: forever, ends_on_restriction: true}")
                          .change("enemies.wolf", "{states: [poison, focus]}")
                          .start();
        QCOMPARE(fight.use("curse").stacks("wolf", "poison") + fight.stacks("wolf", "focus"), 0);
    }

    void berserkTakesTheMenuAway()
    {
        const Fight fight = Scenario()
                                .state("rage", "{duration: 2, restriction: berserk}")
                                .hero("ada", "{states: [rage]}")
                                .enemy("wolf")
                                .start();
        QCOMPARE(fight.actions("ada"), "attack attack");
        QCOMPARE(fight.life("wolf"), 80);
    }

    void charmedEnemyFightsForTheHeroes()
    {
        Fight fight = casting("{restriction: charmed}").enemy("sheep", "{stats: {atk: 0}}").start();
        fight.use("curse", "wolf").pass();
        QCOMPARE(fight.life("ada"), 999);
        QVERIFY(fight.life("sheep") + fight.life("wolf") < 200);
    }

    void confusionStrikesEitherSide()
    {
        Fight fight =
            casting("{clock: forever, restriction: confused}").enemy("sheep", "{stats: {atk: 0, mhp: 999}}").start();
        fight.use("curse", "wolf").pass(30);
        QVERIFY(fight.life("ada") < 999);
        QVERIFY(fight.life("sheep") < 999);
        QCOMPARE(fight.life("wolf"), 100);
    }

    void fallEndsStatesUnlessTheySurviveIt()
    {
        Fight fight = Scenario()
                          .state("poison", "{clock: forever}")
                          .state("brand", "{clock: forever, survives_fall: true}")
                          .hero("ada", "{stats: {atk: 100}}")
                          .enemy("wolf", "{states: [poison, brand]}")
                          .enemy("wolf")
                          .start();
        QCOMPARE(fight.attack().stacks("wolf", "poison"), 0);
        QCOMPARE(fight.stacks("wolf", "brand"), 1);
    }

    void everyMomentSetsOffItsReaction()
    {
        Scenario scenario =
            Scenario()
                .hero("ada")
                .enemy("ogre", "{stats: {atk: 100}, ai: [{condition: {clauses: [{type: pool, amount: 99}]}}]}")
                .state("aura", "{}")
                .skill("rite",
                       "{charge: 1, steps: [{type: add_state, state: aura, who: {group: user}}, {type: remove_state, "
                       "state: aura, who: {group: user}}, {type: damage}]}");
        const std::vector<std::string> moments{"battle_start",   "turn_start",    "turn_end",      "charge_start",
                                               "before_dealing", "after_dealing", "before_taking", "about_to_fall",
                                               "fallen",         "state_added",   "state_removed"};
        const auto noting = [](const std::string& moment) {
            return "{type: reaction, moment: " + moment + ", steps: [{type: set_variable, variable: " + moment + "}]}";
        };
        for (const std::string& moment : moments)
            scenario.variable(moment).append("heroes.ada.traits", noting(moment));
        const Fight fight = scenario.start().use("rite").finish();
        for (const std::string& moment : moments)
            QVERIFY2(fight.variable(moment) == 1, moment.c_str());
    }
};

const bool statesRegistered = registerSuite<StatesTest>();

} // namespace bw::testing

#include "states_test.moc"
