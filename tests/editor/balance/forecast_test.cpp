#include "tests/editor/balance/balance_driver.h"

namespace bw::testing {

class ForecastTest : public QObject {
    Q_OBJECT

    static double rateShown(BalanceDriver& ui) { return ui.text("forecastRate").remove(u'%').toDouble(); }
    static double shiftShown(BalanceDriver& ui)
    {
        return ui.text("forecastShift").section(u' ', 0, 0).replace(u'−', u'-').toDouble();
    }

private slots:
    void matchesOddsWorkedOutByHandAndThenRests()
    {
        BalanceDriver ui;
        ui.click("forecastPause");
        QVERIFY(ui.awaitIdle());
        QVERIFY2(std::abs(rateShown(ui) - 200.0 / 3) < 1.5, qPrintable(ui.text("forecastRate")));
        QCOMPARE(ui.text("forecastMargin"), "± 1");
        QCOMPARE(ui.text("forecastTurns"), "1.3 turns");
        QCOMPARE(ui.text("forecastFight"), "Heroes against Duel");
        QCOMPARE(ui.text("forecastBot"), "sensible bot");

        // A purely visual change does not rerun any battle.
        const std::size_t played = ui.balanceTools().forecast()->outlook().now.runs.size();
        ui.assign("troops.duel.members.0.x", "30");
        QVERIFY(ui.awaitIdle());
        QCOMPARE(ui.balanceTools().forecast()->outlook().now.runs.size(), played);
        QVERIFY(!ui.balanceTools().forecast()->outlook().shift());
    }

    void showsTheChangeSinceBeforeEachEdit()
    {
        BalanceDriver ui;
        ui.click("forecastPause");
        ui.open("enemies", "Ogre");
        QVERIFY(ui.awaitIdle());
        ui.enter("stats.atk", "100");
        QVERIFY(ui.awaitIdle());
        QVERIFY2(std::abs(shiftShown(ui) - (50 - 200.0 / 3)) < 1.5, qPrintable(ui.text("forecastShift")));

        // A drag is one edit, however many values it passes through.
        const int drag = ui.editor().project()->newMergeId();
        for (const int attack : {20, 0}) {
            ui.editor().project()->apply("Drag", {content::Edit::set({"enemies", "ogre", "stats", "atk"}, attack)},
                                         drag);
            QVERIFY(ui.awaitIdle());
        }
        QCOMPARE(ui.text("forecastRate"), "100%");
        QVERIFY2(std::abs(shiftShown(ui) - 50) < 4, qPrintable(ui.text("forecastShift")));
        QVERIFY(!ui.shows("watchLoss"));
    }

    void watchALossPlaysABattleThatIsLost()
    {
        BalanceDriver ui;
        ui.assign("troops.duel.targets", R"([{"least_wins": 70, "level": 3, "bot": "first-attack"}])");
        ui.click("forecastPause");
        QVERIFY(ui.awaitIdle());
        QCOMPARE(ui.text("forecastWins"), "wins · goal at least 70%");
        QCOMPARE(ui.text("forecastFight"), "Heroes at level 3 against Duel");
        std::set<std::uint64_t> seeds;
        for (int loss = 0; loss < 2; ++loss) {
            ui.click("watchLoss");
            QTRY_VERIFY_WITH_TIMEOUT(ui.editor().preview()->setup().level == 3
                                         && !seeds.contains(ui.editor().preview()->seed()),
                                     ui.patience);
            const auto battle = [&]() -> const battle::Battle& {
                return ui.editor().preview()->playthrough()->battle();
            };
            QVERIFY(ui.playUntil([&] { return battle().outcome() != battle::Outcome::Undecided; }));
            QCOMPARE(battle().outcome(), battle::Outcome::Defeat);
            QCOMPARE(battle().battler(0).level, 3);
            seeds.insert(battle().state().seed);
            QVERIFY(ui.awaitIdle());
        }
        QCOMPARE(seeds.size(), 2U);
    }

    void anErrorIsNamedAndAPauseIsRemembered()
    {
        BalanceDriver ui;
        ui.click("forecastPause");
        ui.assign("skills.attack.steps.0.amount", R"("a.attk")");
        QVERIFY(ui.awaitIdle());
        QVERIFY2(ui.text("forecastTrouble").contains("attk"), qPrintable(ui.text("forecastTrouble")));
        ui.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(ui.awaitIdle());
        QVERIFY(!ui.shows("forecastTrouble"));
        ui.pick("forecastBot", "first-attack");
        QVERIFY(ui.awaitIdle());
        QCOMPARE(ui.text("forecastBot"), "first-attack bot");

        ui.click("forecastPause");
        ui.restart();
        QCOMPARE(ui.text("forecastFight"), "Paused");
        QVERIFY(!ui.balanceTools().forecast()->job()->running());
    }
};

const bool forecastRegistered = registerSuite<ForecastTest>();

} // namespace bw::testing

#include "forecast_test.moc"
