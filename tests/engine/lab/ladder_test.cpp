#include "engine/lab/analysis/field_gap.h"
#include "engine/lab/balance/balance_tables.h"
#include "engine/lab/balance/forecast.h"
#include "tests/engine/lab/puzzles.h"

namespace bw::testing {
namespace {

lab::Balance balanceOf(const Scenario& scenario, bool deep)
{
    parallel::Progress progress;
    return lab::measureBalance(scenario.content(), {.runs = 20, .levels = {1}, .deep = deep}, progress);
}

} // namespace

class LadderTest : public QObject {
    Q_OBJECT

private slots:
    void aFightThatItsScriptBreaksOffIsNoLoss()
    {
        const auto summaryWith = [](const char* steps) {
            const Scenario scenario =
                Scenario()
                    .hero("ada")
                    .enemy("king", "{stats: {mhp: 9999}}")
                    .event(std::string("{trigger: {type: turn_start, turn: 2}, steps: [") + steps + "]}");
            return balanceOf(scenario, false).troops.front().targetResults.front().summary;
        };
        const lab::Summary scripted = summaryWith("{type: end_battle, result: abort}");
        QCOMPARE(scripted.winRate(), 1.0);
        QCOMPARE(scripted.brokenOff, scripted.runs);
        QCOMPARE(summaryWith("{type: repeat, times: '', steps: []}").winRate(), 0.0);
    }

    void itSaysWhatTheRatesMean_data()
    {
        QTest::addColumn<QList<int>>("wins");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("all win") << QList{97, 100, 100} << "trivial";
        QTest::newRow("care wins") << QList{40, 90, 100} << "fair";
        QTest::newRow("only learning wins") << QList{0, 25, 99} << "needs_its_trick";
        QTest::newRow("a coin") << QList{30, 50, 52} << "down_to_luck";
        QTest::newRow("nobody wins") << QList{0, 0, 2} << "unwinnable";
    }

    void itSaysWhatTheRatesMean()
    {
        QFETCH(QList<int>, wins);
        QFETCH(QString, verdict);
        const lab::Ladder ladder{{{{100, wins[0]}, {100, wins[1]}, {100, wins[2]}}}};
        QCOMPARE(wordsFor(ladder.difficulty().value()).key, verdict);
    }

    void itWaitsForTheExpert() { QVERIFY(!lab::Ladder({{{{1000, 0}, {1000, 0}, {2, 0}}}}).difficulty()); }

    void anExpertsTargetIsJudgedOnlyByADeepRun()
    {
        const Scenario scenario = hostage()
                                      .append("troops.troop.targets", "{bot: expert, most_wins: 50}")
                                      .skill("sulk", "{targets: {group: user}, steps: [{type: damage, amount: 30}]}");
        const lab::Balance plain = balanceOf(scenario, false);
        QCOMPARE(plain.troops[0].targetResults[0].verdict(), lab::TargetStatus::NotJudged);
        QVERIFY(plain.passes() && !plain.troops[0].ladder);
        QCOMPARE(lab::headlineOf(plain), "No goal is judged. The expert's one is not judged without a deep run.");

        const lab::Balance deep = balanceOf(scenario, true);
        QCOMPARE(deep.troops[0].targetResults[0].verdict(), lab::TargetStatus::Missed);
        QCOMPARE(deep.troops[0].ladder.value().difficulty(), lab::Difficulty::NeedsItsTrick);
        QCOMPARE(deep.neverBest.size(), 1U);
        QCOMPARE(deep.neverBest[0].key, "sulk");
    }

    void aWeakSkillIsNeverBestEvenWhereNothingIsAtStake()
    {
        const Scenario scenario = Scenario()
                                      .rules("{stages: [{formula: 'value * (0.8 + random() * 0.4)'}]}")
                                      .hero("ada")
                                      .hero("tam")
                                      .enemy("rat", "{stats: {mhp: 25}}")
                                      .skill("poke", "{steps: [{type: damage, amount: 1}]}");
        const lab::Balance balance = balanceOf(scenario, true);
        QCOMPARE(balance.neverBest.size(), 1U);
        QCOMPARE(balance.neverBest[0].key, "poke");
    }

    void theForecastPlaysTheQuickBotsFirst()
    {
        lab::Forecast forecast;
        forecast.switchTo(
            lab::prepare(Scenario().hero("ada").enemy("rat", "{stats: {mhp: 10}}").content(), {}, "sensible").value(),
            false);
        parallel::Progress progress;
        while (forecast.refine(progress)) {
            const auto [novice, sensible, expert] = forecast.ladder().rungs;
            QVERIFY(expert.runs == 0 || (novice.runs == lab::targetRuns && sensible.runs >= lab::targetRuns));
        }
        QCOMPARE(forecast.ladder().rungs[2].runs, lab::expertRuns);
        QCOMPARE(forecast.ladder().difficulty(), lab::Difficulty::Trivial);
    }

    void aVeryLongFightGetsFewerBattlesAndSaysSo()
    {
        const Scenario endless =
            Scenario().rules("{max_turns: 400}").hero("ada", "{stats: {atk: 0}}").enemy("rat", "{stats: {atk: 0}}");
        parallel::Progress progress;
        lab::BattleSeries series(lab::prepare(endless.content(), {}, "sensible").value(), 1);
        series.extendTo(1, progress);
        const std::int64_t workOfOne = series.summary().work;
        QCOMPARE(series.affordableRuns(1000, 56 * workOfOne, 1, progress), 7);
        QCOMPARE(series.affordableRuns(1000, 2000 * workOfOne, 1, progress), 1000);

        const lab::TroopBalance troop{.targetResults = {{.runsWanted = 1000, .summary = series.summary()}}};
        QCOMPARE(lab::whyFewerBattles(troop),
                 "It got 20 of 1,000, because one takes long to play: 800 actions in 400 turns.");
    }

    void aFieldWhoseSidesCannotMeetIsWarnedOf()
    {
        const auto warnings = [](int reach, int wallHeight) {
            return lab::fieldWarnings(
                Scenario()
                    .change("skills.attack", "{reach: " + std::to_string(reach) + "}")
                    .hero("ada")
                    .enemy("rat")
                    .troop(
                        "{has_field: true, columns: 9, rows: 3, terrain: [{column: 4, width: 2, blocked: true, height: "
                        + std::to_string(wallHeight) + "}]}")
                    .content());
        };
        QVERIFY(warnings(2, 3).at(0).message.starts_with(
            "The two sides can never meet: blocked cells keep them 3 cells apart"));
        QVERIFY(warnings(3, 3).empty());
        QVERIFY(warnings(0, 3).empty());
        QVERIFY(warnings(1, 2).empty());
    }
};

const bool ladderRegistered = registerSuite<LadderTest>();

} // namespace bw::testing

#include "ladder_test.moc"
