#include "tests/editor/balance/balance_driver.h"
#include "tests/runner/scratch.h"

namespace bw::testing {

class BalancePageTest : public QObject {
    Q_OBJECT

    static QString rowOf(BalanceDriver& ui, const QString& name)
    {
        QStringList words;
        const QQuickItem* row = ui.find(name);
        for (const QVariant& cell : row ? row->property("cells").toList() : QVariantList())
            words << (cell.toMap()["text"].toString() + u' ' + cell.toMap()["aside"].toString()).trimmed();
        return words.join(u'|');
    }

private slots:
    void showsEachTroopAgainstItsTargetAndLeadsToIt()
    {
        BalanceDriver ui;
        ui.assign("troops.duel.targets", R"([{"most_wins": 50, "bot": "first-attack"}])");
        ui.click("balanceButton");
        QVERIFY(ui.awaitIdle());
        QCOMPARE(ui.text("balanceHeadline"), "The one goal is missed.");
        const QString row = rowOf(ui, "report:targets:Duel");
        QVERIFY2(row.contains(QRegularExpression(R"(^Duel\|Missed\|Heroes first-attack\|6\d% at most 50%\|)")),
                 qPrintable(row));
        QVERIFY(ui.shows("report:levels:Duel"));

        ui.click("report:targets:Duel");
        QVERIFY(!ui.shows("balancePage"));
        QCOMPARE(ui.selected(), "troops.duel");
        QVERIFY(ui.shows("targetStandings"));
    }

    void followsAnUndoAndSavesAReport()
    {
        BalanceDriver ui;
        ui.assign("troops.duel.targets", R"([{"least_wins": 50}])");
        ui.assign("enemies.ogre.stats.atk", "100");
        ui.assign("heroes.ada.stats.atk", "5");
        ui.press(Qt::CTRL | Qt::Key_B);
        QVERIFY(ui.awaitIdle());
        QCOMPARE(ui.text("balanceHeadline"), "The one goal is missed.");

        // An undo shows the field that it changed.
        ui.press(Qt::CTRL | Qt::Key_Z);
        ui.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!ui.shows("balancePage"));
        ui.press(Qt::CTRL | Qt::Key_B);
        QVERIFY(ui.awaitIdle());
        QCOMPARE(ui.text("balanceHeadline"), "The one goal is met.");
        ui.click("balanceSave");
        ui.chooseFile(ui.file("report.html"));
        QVERIFY(bytesOf(ui.file("report.html")).contains("The one goal is met."));
    }

    void aLongRunCanBeCancelled()
    {
        BalanceDriver ui;
        // Nobody ever lands a blow, so every battle runs to the turn limit.
        ui.assign("skills.attack.steps.0.amount", R"("0")");
        ui.assign("rules.default.max_turns", "20000");
        ui.click("balanceButton");
        QCOMPARE(ui.text("balanceRun"), "Cancel");
        ui.click("balanceRun");
        QVERIFY(ui.awaitIdle());
        QVERIFY2((ui.text("balanceHeadline") + ui.text("balanceStatus")).contains("Cancelled"),
                 qPrintable(ui.text("balanceHeadline")));
        QCOMPARE(ui.text("balanceRun"), "Run again");
    }

    void aTroopsStandingShowsInTheListAndBesideItsTargets()
    {
        BalanceDriver ui;
        ui.click("forecastPause");
        QTRY_VERIFY_WITH_TIMEOUT(ui.text("detail:Duel").contains(QRegularExpression("^6\\d% · 1 turn$")), ui.patience);
        ui.click("tab:Goals");
        QTRY_COMPARE_WITH_TIMEOUT(ui.text("verdict:0"), "No goal", ui.patience);

        ui.assign("troops.duel.targets", R"([{"least_wins": 75, "most_wins": 90}])");
        QTRY_COMPARE_WITH_TIMEOUT(ui.text("verdict:0"), "Missed", ui.patience);
        QVERIFY(ui.text("detail:Duel").endsWith("% · goal 75–90"));
        ui.enter("targets.0.least_wins", "60");
        QTRY_COMPARE_WITH_TIMEOUT(ui.text("verdict:0"), "Met", ui.patience);
    }
};

const bool balancePageRegistered = registerSuite<BalancePageTest>();

} // namespace bw::testing

#include "balance_page_test.moc"
