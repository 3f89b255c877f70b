#include "tests/editor/pages/page_support.h"

#include "engine/lab/analysis/explain_hit.h"

namespace bw::testing {

class EnemyPageTest : public QObject {
    Q_OBJECT

    static int percent(PageDriver& ui, const QString& action) { return ui.text("odds:" + action).chopped(1).toInt(); }

private slots:
    void hitsToKillFollowItsLife()
    {
        PageDriver ui;
        ui.open("enemies", "Slime");
        const auto damage = [&](const char* user, const char* target, int level) {
            return lab::tryHit(ui.content(), {"attack", user, target, level}).value().value;
        };
        ui.enter("stats.mhp", QString::number(7 * damage("hero:ada", "enemy:slime", 0) + 1));
        QTRY_COMPARE(ui.text("kills:Ada:0"), "8");
        QCOMPARE(ui.text("blow:dies:Ada:0"), QString("Attack for %1").arg(damage("enemy:slime", "hero:ada", 0)));

        ui.enter("choose:level", "30");
        QCOMPARE(ui.text("blow:kills:Ada:0"), QString("Attack for %1").arg(damage("hero:ada", "enemy:slime", 30)));
        ui.open("enemies", "Wolf");
        QCOMPARE(ui.text("choose:level"), "30");
        QVERIFY(ui.undoesIn(1));
    }

    void aNewSkillIsTaughtFromItsOwnPageAndItsCostIsNamed()
    {
        PageDriver ui;
        ui.create("skills", "Wallop");
        ui.click("add:costs");
        ui.pick("Pool");
        ui.pick("SP");
        ui.pick("giveTo", "Slime");
        QVERIFY(!ui.shows("giveTo"));
        ui.open("enemies", "Slime");
        ui.enter("stats.msp", "0");
        ui.click("tab:AI");
        QCOMPARE(percent(ui, "Wallop"), 0);
        ui.click("add:rotation");
        ui.press(Qt::Key_Escape);
        ui.click("add:rotation");
        ui.pick("Wallop");
        QTRY_COMPARE(ui.text("barred:Wallop, entry 2"), "Costs 5 SP; Slime has 0");

        ui.create("heroes", "Lark");
        ui.click("giveTo");
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.text("usedBy"), "used by 1 party");
    }

    void eachNewPhaseStartsAfterTheLast()
    {
        PageDriver ui;
        ui.open("enemies", "Slime");
        ui.click("tab:Phases");
        ui.click("add:phases");
        ui.click("add:phases");
        QCOMPARE(ui.number("enemies.slime.phases.0.threshold"), 50);
        QCOMPARE(ui.json("enemies.slime.phases.0.name"), "\"Phase 2\"");
        QCOMPARE(ui.number("enemies.slime.phases.1.threshold"), 25);
        QCOMPARE(ui.json("enemies.slime.phases.1.name"), "\"Phase 3\"");
    }

    void aNewEnemyIsListedWithTheStatsThatItStartsWith()
    {
        PageDriver ui;
        ui.create("enemies", "Ogre");
        QCOMPARE(ui.text("detail:Ogre"), "Max HP 100 · Max SP 0");
        ui.enter("stats.mhp", "900");
        QCOMPARE(ui.text("detail:Ogre"), "Max HP 900");
    }

    void aClickJustBeforeAShortTitleOpensItsTab()
    {
        PageDriver ui;
        ui.open("enemies", "Slime");
        const auto* title = ui.find("tab:AI")->property("contentItem").value<QQuickItem*>();
        QTest::mouseClick(&ui.window(), Qt::LeftButton, {}, title->mapToScene({-4, 10}).toPoint());
        QTRY_VERIFY(ui.shows("add:rotation"));
    }

    void itIsMeasuredAgainstItsTroopsParty()
    {
        PageDriver ui;
        ui.create("parties", "Latecomers");
        ui.open("troops", "Ruin Warden");
        ui.pick("party", "Latecomers");
        ui.open("enemies", "Ruin Warden");
        QCOMPARE(ui.text("choose:party"), "Latecomers");
    }

    void weaknessIsOneTrait()
    {
        PageDriver ui;
        ui.open("enemies", "Ruin Warden");
        ui.click("tab:Traits");
        QCOMPARE(ui.text("element:ice"), "Weak ×1.5");
        ui.pick("element:ice", "Immune");
        QCOMPARE(ui.json("enemies.ruin-warden.traits.0.rate"), R"("0")");
        QCOMPARE(ui.text("element:ice"), "Immune");
        ui.pick("element:ice", "Normal");
        QCOMPARE(ui.json("enemies.ruin-warden.traits.0.element"), R"("fire")");
        QVERIFY(ui.undoesIn(2));
    }

    void oddsFollowWeightsAndPhases()
    {
        PageDriver ui;
        ui.open("enemies", "Ruin Warden");
        ui.click("tab:AI");
        QVERIFY(std::abs(percent(ui, "Quake") - 33) <= 1);
        ui.click("more:ai.1");
        ui.enter("ai.1.weight", "8");
        QTRY_VERIFY(std::abs(percent(ui, "Quake") - 80) <= 1);

        ui.enter("choose:life", "40");
        QVERIFY(!ui.shows("odds:Quake"));
        QVERIFY(std::abs(percent(ui, "Eruption") - 50) <= 1);

        ui.click("tab:Phases");
        ui.dragBy("handle:phases.0.threshold", {-80, 0});
        QVERIFY(ui.number("enemies.ruin-warden.phases.0.threshold") < 40);
        ui.click("tab:AI");
        QVERIFY(ui.shows("odds:Quake"));
        QVERIFY(ui.undoesIn(2));
    }

    void eachRuleHasItsOwnOddsOrTheReasonThatItHasNone()
    {
        PageDriver ui;
        ui.create("enemies", "Imp");
        ui.click("tab:AI");
        ui.pick("add:ai", "the plain attack");
        ui.pick("add:ai", "Quake");
        ui.click("more:ai.1");
        ui.enter("ai.1.weight", "2");
        QTRY_COMPARE(ui.text("odds:Attack, rule 2"), "50%");
        QCOMPARE(ui.text("odds:Attack, rule 1"), "25%");
        QCOMPARE(ui.text("odds:Quake"), "25%");

        ui.enter("ai.1.priority", "5");
        QTRY_COMPARE(ui.text("odds:Attack, rule 2"), "100%");
        QCOMPARE(ui.text("barred:Quake"), "A higher priority comes first");
        ui.click("rule:Quake");
        QCOMPARE(ui.focused(), "grip:ai.2");
    }

    void dropsAndRulesNameWhatTheyHold()
    {
        PageDriver ui;
        ui.create("enemies", "Imp");
        ui.click("tab:Spoils");
        ui.pick("add:drops", "no item");
        ui.click("more:drops.0");
        const QString piece = QString::fromStdString(ui.content().records(content::Kind::Equipment).front()->title());
        ui.pick("drops.0.equipment", piece);
        const auto reads = [&](const char* list) { return ui.editor().form()->root()->child(list)->summary(); };
        QVERIFY2(reads("drops").startsWith("Drops " + piece + " 100 percent"), qPrintable(reads("drops")));
        ui.pick("drops.0.item", "Potion");
        QVERIFY(reads("drops").startsWith("Drops Potion and " + piece));
        QVERIFY(!ui.shows("more:drops.0"));

        ui.click("tab:AI");
        ui.click("more:ai.0");
        ui.pick("ai.0.item", "Potion");
        QVERIFY(reads("ai").startsWith("Use Potion on"));
    }

    void spoilsSayWhenTheNextLevelComes()
    {
        PageDriver ui;
        ui.open("enemies", "Slime");
        ui.click("tab:Spoils");
        // Level 5 needs 200 in all, and level 6 needs 300.
        ui.enter("experience", "30");
        QTRY_COMPARE(ui.text("gain:Ada"), "+30 experience");
        QCOMPARE(ui.text("outlook:Ada"), "level 6 after 4 victories");
        QVERIFY(ui.undoesIn(1));
    }
};

const bool enemyPageTestRegistered = registerSuite<EnemyPageTest>();

} // namespace bw::testing

#include "enemy_page_test.moc"
