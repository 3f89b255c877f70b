#include "engine/schema/json.h"
#include "tests/editor/balance/balance_driver.h"

namespace bw::testing {

class ExpertPanelsTest : public QObject {
    Q_OBJECT

    // Felling the bat loses, and felling the ogre wins.
    static void addHostage(BalanceDriver& ui)
    {
        ui.assign("skills.attack.steps.0.amount", R"("a.atk")");
        ui.assign("enemies.ogre.stats.atk", "1");
        ui.assign("enemies.bat.stats", R"({"mhp": 10, "atk": 0})");
        ui.assign("troops.duel.members", R"([{"enemy": "bat"}, {"enemy": "ogre"}])");
        ui.assign("troops.duel.endings", R"([{"type": "formula", "formula": "enemy('bat').hp <= 0", "result": "defeat"},
                                             {"type": "formula", "formula": "enemy('ogre').hp <= 0", "result": "victory"}])");
    }

    static const battle::Battle& wholeBattle(BalanceDriver& ui)
    {
        return ui.editor().preview()->shownFight().whole().battle();
    }

private slots:
    void theForecastShowsTheLadderAndOneOfTheExpertsWins()
    {
        BalanceDriver ui;
        addHostage(ui);
        ui.click("forecastPause");
        QVERIFY(ui.awaitIdle());
        QCOMPARE(ui.text("rung:Sensible"), "0%");
        QCOMPARE(ui.text("rung:Expert"), "100%");
        QVERIFY(ui.text("rung:Novice").endsWith(u'%'));
        QCOMPARE(ui.text("difficulty"), "Needs its trick");
        ui.click("watchExpert");
        QTRY_COMPARE_WITH_TIMEOUT(wholeBattle(ui).outcome(), battle::Outcome::Victory, ui.patience);
    }

    void theNarrowestPreviewCutsNothingOffTheForecast()
    {
        BalanceDriver ui;
        addHostage(ui);
        ui.click("forecastPause");
        QVERIFY(ui.awaitIdle());
        const QQuickItem* card = ui.find("forecast");
        const QPoint edge = card->mapToScene({-15, 0}).toPoint();
        ui.dragBetween(edge, {card->window()->width() - 1, edge.y()});
        QTRY_VERIFY(card->width() < 400);
        for (const char* name : {"rung:Expert", "difficulty", "watchExpert", "forecastShift"}) {
            const QQuickItem* item = ui.find(name);
            QTRY_VERIFY2(card->boundingRect().contains(item->mapRectToItem(card, item->boundingRect())), name);
            QTRY_VERIFY2(item->width() >= item->implicitWidth(), name);
        }
    }

    void theGraphMarksWhereALossWentWrong()
    {
        BalanceDriver ui;
        addHostage(ui);
        ui.click("forecastPause");
        QVERIFY(ui.awaitIdle());
        QTRY_COMPARE_WITH_TIMEOUT(ui.text("winChance"), "100% to win", ui.patience);
        ui.click("watchLoss");
        QTRY_VERIFY_WITH_TIMEOUT(ui.shows("turningPoint"), ui.patience);
        ui.click("turningPoint");
        QTRY_COMPARE_WITH_TIMEOUT(ui.text("winChance"), "100% to win", ui.patience);
        editor::Timeline& timeline = *ui.editor().preview()->timeline();
        QVERIFY2(timeline.describe(timeline.position()).contains("Ada"),
                 qPrintable(timeline.describe(timeline.position())));
        timeline.seek(timeline.count());
        QTRY_COMPARE_WITH_TIMEOUT(ui.text("winChance"), "0% to win", ui.patience);
    }

    void aHintGivesTheExpertsChoiceAndTheOddsOfTheOthers()
    {
        BalanceDriver ui;
        addHostage(ui);
        QVERIFY(ui.playUntil([&] { return wholeBattle(ui).awaiting() == battle::Awaiting::Command; }));
        ui.click("tab:Hint");
        QVERIFY(ui.awaitIdle());
        QCOMPARE(ui.text("hintChoice:0"), "attack on Ogre");
        QCOMPARE(ui.text("hintChance:0"), "100%");
        QCOMPARE(ui.text("hintChoice:2"), "attack on Bat");
        QCOMPARE(ui.text("hintChance:2"), "0%");
    }

    void anExpertsTargetIsJudgedOnRequest()
    {
        BalanceDriver ui;
        addHostage(ui);
        ui.assign("troops.duel.targets", R"([{"least_wins": 90, "bot": "expert"}])");
        ui.click("forecastPause");
        ui.click("tab:Goals");
        QTRY_VERIFY_WITH_TIMEOUT(ui.shows("judge:0") && ui.find("judge:0")->isEnabled(), ui.patience);
        QCOMPARE(ui.text("verdict:0"), "Not judged");
        ui.click("judge:0");
        QTRY_COMPARE_WITH_TIMEOUT(ui.text("verdict:0"), "Met", ui.patience);
    }

    void aDeepRunListsAnExploitThatOpensAsABattle()
    {
        BalanceDriver ui;
        ui.assign("skills.attack.steps.0.amount", R"("a.atk / 2")");
        ui.assign("enemies.ogre.stats.mhp", "150");
        const auto nova =
            schema::parseJson(R"({"key": "nova", "name": "Nova", "steps": [{"type": "damage", "amount": "80"}]})");
        QVERIFY(ui.editor().project()->apply("Add", {content::Edit::insert({"skills"}, -1, nova.value())}));
        const auto menu = schema::parseJson(
            R"({"key": "root", "entries": [{"type": "attack"}, {"type": "skill", "skill": "nova"}]})");
        QVERIFY(ui.editor().project()->apply("Add", {content::Edit::insert({"menus"}, -1, menu.value())}));
        ui.assign("rules.default.menu", R"("root")");
        ui.click("balanceButton");
        QVERIFY(ui.awaitIdle());
        QVERIFY(!ui.shows("report:exploits"));
        ui.click("balanceDeep");
        QVERIFY(ui.awaitIdle());
        QVERIFY(ui.shows("report:ladder:Duel"));
        ui.click("report:exploits:Duel");
        QVERIFY(!ui.shows("balancePage"));
        QCOMPARE(wholeBattle(ui).outcome(), battle::Outcome::Victory);
        QCOMPARE(wholeBattle(ui).rules().actions[wholeBattle(ui).battler(0).lastAction].record->key, "nova");
    }
};

const bool expertPanelsRegistered = registerSuite<ExpertPanelsTest>();

} // namespace bw::testing

#include "expert_panels_test.moc"
