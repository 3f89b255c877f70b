#include "engine/content/keys.h"
#include "engine/content/validate/validate.h"
#include "engine/lab/balance/balance_tables.h"
#include "engine/lab/simulation/simulate.h"
#include "tests/engine/lab/duel.h"

namespace bw::testing {
namespace {

lab::Balance measured(const Scenario& scenario, const lab::BalancePlan& plan = {.runs = 20}, int threads = 1)
{
    parallel::Progress progress{threads};
    return lab::measureBalance(scenario.content(), plan, progress);
}

std::string namesOfIdle(const std::vector<lab::UnusedPart>& idle)
{
    std::string names;
    for (const lab::UnusedPart& each : idle)
        names += each.what.name + ": " + each.remark + "; ";
    return names;
}

// Ada needs four blows, and takes three of 10: she always wins in 4 turns with 70% of her life.
Scenario certainWin()
{
    return Scenario().hero("ada").enemy("rat", "{stats: {mhp: 40}}");
}

} // namespace

class BalanceTest : public QObject {
    Q_OBJECT

private slots:
    void aSeriesMatchesOddsWorkedOutByHand()
    {
        parallel::Progress progress;
        lab::BattleSeries series(lab::prepare(suddenDeath(50, 50).content(), {}, "first-attack").value(), 1);
        QVERIFY(series.extendTo(10000, progress));
        const lab::Summary summary = series.summary();
        QVERIFY(summary.interval().first < 2.0 / 3 && summary.interval().second > 2.0 / 3);
        // 1.96 × √(⅔ × ⅓ ÷ 10,000)
        QVERIFY(std::abs(summary.margin() - 0.00924) < 0.0001);
        QVERIFY(std::abs(summary.turnsMean - 4.0 / 3) < 0.02);
        QCOMPARE(summary.lifeLeft, 1.0);
    }

    void aSeriesInStepsOnAnyThreadsPlaysTheBattlesThatSimulateDoes()
    {
        const lab::SimulationSetup simulationSetup = lab::prepare(suddenDeath(30, 40).content(), {}, "random").value();
        parallel::Progress progress{3};
        lab::BattleSeries series(simulationSetup, 5);
        for (const int runs : {7, 7, 3, 93, 205})
            series.extendTo(runs, progress);
        const lab::Simulation whole = lab::simulate(simulationSetup.rules, {simulationSetup.bot, 5, 205, 1});
        QCOMPARE(series.summary().wins, whole.count(battle::Outcome::Victory));
        QCOMPARE(series.summary().actions, whole.actions);
        QCOMPARE(progress.done.load(), 205);
    }

    void eachBoundIsJudged_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<bool>("met");
        QTest::newRow("on every bound")
            << "{least_wins: 100, least_turns: 4, most_turns: 4, least_life: 70, most_life: 70}" << true;
        QTest::newRow("too easy") << "{most_wins: 99}" << false;
        QTest::newRow("too short") << "{least_turns: 4.1}" << false;
        QTest::newRow("too long") << "{most_turns: 3.9}" << false;
        QTest::newRow("too costly") << "{least_life: 71}" << false;
        QTest::newRow("too cheap") << "{most_life: 69}" << false;
        QTest::newRow("another party loses") << "{party: weak, least_wins: 1}" << false;
        QTest::newRow("no victory leaves no life") << "{party: weak, least_life: 1}" << false;
        QTest::newRow("a fight meant to be lost") << "{party: weak, most_wins: 0, most_life: 50}" << true;
    }

    void eachBoundIsJudged()
    {
        QFETCH(QString, target);
        QFETCH(bool, met);
        const lab::Balance balance = measured(certainWin()
                                                  .add(content::Kind::Hero, "tam", "{stats: {atk: 1}}")
                                                  .add(content::Kind::Party, "weak", "{members: [{hero: tam}]}")
                                                  .append("troops.troop.targets", target.toStdString()),
                                              {.runs = 3, .levels = {1}});
        QCOMPARE(balance.troops[0].targetResults[0].verdict(),
                 met ? lab::TargetStatus::Met : lab::TargetStatus::Missed);
        QCOMPARE(balance.passes(), met);
    }

    void aNarrowMissShowsItsDigits()
    {
        const lab::MeasureResult reading =
            lab::read(lab::Measure::Wins, {1000, 648}, {.leastWins = 65, .mostWins = 80});
        QCOMPARE(reading.sentence(), "Wins 64.8%; the goal is 65–80%.");
        QCOMPARE(lab::read(lab::Measure::Wins, {1000, 999}, {}).valueText(), "99.9%");
        QCOMPARE(lab::read(lab::Measure::Wins, {1000, 702}, {}).valueText(), "70%");
    }

    void theHeatMapFollowsTheLevel()
    {
        // At level 3 Ada needs the ten blows that she can just survive.
        const lab::Balance balance =
            measured(Scenario()
                         .add(content::Kind::Class, "knight", "{curves: {atk: {type: formula, formula: 'level * 10'}}}")
                         .hero("ada", "{class: knight, level: 4}")
                         .enemy("ogre", "{stats: {mhp: 300}}"));
        QCOMPARE(balance.levels, (std::vector{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}));
        QCOMPARE(balance.troops[0].byLevel[1].winRate(), 0.0);
        QCOMPARE(balance.troops[0].byLevel[2].winRate(), 1.0);
        QVERIFY(lab::tablesOf(balance)[1].rows[0].cells[4].marked);
    }

    void skillsAndEventsAreCounted()
    {
        const lab::Balance balance =
            measured(Scenario()
                         .hero("ada")
                         .enemy("rat", "{stats: {mhp: 60, atk: 3}}")
                         .skill("flare", "{steps: [{type: damage, amount: 30}]}")
                         .skill("poke", "{steps: [{type: damage, amount: 1}]}")
                         .add(content::Kind::Skill, "lost")
                         .event("{name: hello, steps: [{type: pose}]}")
                         .event("{name: late, trigger: {type: turn_start, turn: 9}, steps: [{type: pose}]}"));
        QCOMPARE(balance.actions.size(), 2U);
        const lab::ActionBalance& flare = balance.actions[0];
        QCOMPARE(flare.action.name, "flare");
        QCOMPARE(flare.usesPerBattle(), 2.0);
        QCOMPARE(flare.damagePerUse(), 30.0);
        QCOMPARE(flare.damageShare, 1.0);
        QVERIFY(flare.byHeroes && !balance.actions[1].byHeroes);
        QCOMPARE(balance.actions[1].damagePerUse(), 3.0);
        QCOMPARE(namesOfIdle(balance.unusedActions), "poke: Never chosen; lost: In no fight; ");
        QCOMPARE(namesOfIdle(balance.unrunEvents), "late: troop; ");
    }

    void onlyLifeThatWasLostCountsAsDamage()
    {
        const lab::Balance balance =
            measured(Scenario().hero("ada", "{stats: {atk: 500}}").enemy("rat", "{stats: {mhp: 60}}"));
        QCOMPARE(balance.actions.at(0).damagePerUse(), 60.0);
    }

    void aSharedEventIsUnrunUnlessSomethingThatCameUpCallsIt()
    {
        constexpr auto shared = content::Kind::SharedEvent;
        const lab::Balance balance = measured(
            Scenario()
                .hero("ada")
                .enemy("rat", "{stats: {mhp: 60, atk: 3}}")
                .add(shared, "inner", "{steps: [{type: pose}]}")
                .add(shared, "outer", "{steps: [{type: link_event, event: inner}]}")
                .add(shared, "linked", "{steps: [{type: pose}]}")
                .add(shared, "tardy", "{steps: [{type: pose}]}")
                .add(shared, "poked", "{steps: [{type: pose}]}")
                .add(shared, "lost", "{steps: [{type: pose}]}")
                .add(content::Kind::Skill, "part", "{steps: [{type: link_event, event: linked}]}")
                .skill("flare", "{steps: [{type: damage, amount: 30}, {type: link, skill: part}]}")
                .skill("poke", "{steps: [{type: damage, amount: 1}, {type: link_event, event: poked}]}")
                .event("{name: hello, steps: [{type: link_event, event: outer}, {type: if, condition: {clauses: "
                       "[{type: formula, formula: 'turn > 5'}]},"
                       " then: [{type: link_event, event: tardy}]}]}")
                .event(
                    "{name: late, trigger: {type: turn_start, turn: 9}, steps: [{type: link_event, event: tardy}]}"));
        QCOMPARE(namesOfIdle(balance.unrunEvents),
                 "late: troop; tardy: Shared event, never called; poked: Shared event, never called; "
                 "lost: Shared event, in no fight; ");
    }

    void aRouteShowsWhatEachFightLeaves()
    {
        const lab::Balance balance = measured(
            certainWin().add(content::Kind::Route, "road",
                             "{tiles: ['S..G'], encounters: [{troop: troop, column: 2}, {troop: troop, column: 3}]}"));
        const lab::ReportTable table = lab::tablesOf(balance).at(2);
        QCOMPARE(table.title, "What “road” leaves the party with");
        QCOMPARE(table.headings.at(3), "hp");
        QCOMPARE(table.rows.at(0).cells[3].text, "70%");
        QCOMPARE(table.rows.at(1).cells[3].text, "40%");
    }

    void aTroopWithErrorsFailsAndTheOthersAreStillPlayed()
    {
        const lab::Balance balance = measured(certainWin().add(content::Kind::Troop, "empty"));
        QVERIFY(!balance.passes());
        QCOMPARE(balance.troops[0].targetResults[0].summary.wins, 20);
        QCOMPARE(schema::dotted(balance.problems().at(0).path), "troops.empty.members");
    }

    void aCancelledRunJudgesNothingThatItDidNotFinish()
    {
        parallel::Progress progress;
        progress.cancelled = true;
        const lab::Balance balance =
            lab::measureBalance(certainWin().append("troops.troop.targets", "{most_wins: 50}").content(), {}, progress);
        QVERIFY(!balance.passes() && balance.unusedActions.empty());
        QCOMPARE(balance.troops[0].targetResults[0].verdict(), lab::TargetStatus::NotJudged);
        QVERIFY(lab::headlineOf(balance).starts_with("Cancelled"));
    }

    void aTargetThatCannotBeMetIsWarnedOf()
    {
        const Scenario scenario =
            certainWin().append("troops.troop.targets", "{bot: sensibel, least_wins: 80, most_wins: 60}");
        const schema::Problems problems = content::validate(scenario.content(), {content::Kind::Troop, "troop"});
        QCOMPARE(problems.size(), 2U);
        QVERIFY(problems[0].message.ends_with("Did you mean “sensible”?"));
        QCOMPARE(problems[1].path.back(), "least_wins");
        QCOMPARE(schema::dotted(measured(scenario).problems().at(0).path), "troops.troop.targets.0");
    }

    void aTargetFollowsItsBotsKey()
    {
        content::Content content = certainWin()
                                       .add(content::Kind::Bot, "mage", "{ai: [{}]}")
                                       .append("troops.troop.targets", "{bot: mage}")
                                       .content();
        for (const content::Edit& edit : content::renameEdits(content, {content::Kind::Bot, "mage"}, "witch"))
            QVERIFY(content::apply(content, edit));
        QCOMPARE(content.first<content::Troop>()->targets[0].bot, "witch");
    }
};

const bool balanceRegistered = registerSuite<BalanceTest>();

} // namespace bw::testing

#include "balance_test.moc"
