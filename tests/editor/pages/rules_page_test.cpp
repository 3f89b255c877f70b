#include "tests/editor/pages/page_support.h"

namespace bw::testing {

class RulesPageTest : public QObject {
    Q_OBJECT

private slots:
    void diagramFollowsTheSpeed_data()
    {
        QTest::addColumn<QString>("system");
        for (const char* system : {"Rounds", "Conditional turns", "Charge order"})
            QTest::newRow(system) << system;
    }
    void diagramFollowsTheSpeed()
    {
        QFETCH(QString, system);
        PageDriver ui;
        ui.click("kind:rules");
        ui.pick("turns", system);
        ui.enter("speed", "a == hero(\"ilse\") ? 30 : 10");
        ui.enter("fill", "a == hero(\"ilse\") ? 900 : 100");
        ui.click("fold:Turns");
        ui.enter("turn_order", "a == hero(\"ilse\") ? 30 : 10");
        QTRY_VERIFY(ui.text("lane:Ilse").startsWith("1 "));
        QVERIFY(!ui.text("lane:Ada").isEmpty());
        QCOMPARE(ui.text("lane:Ilse").count(u' ') > ui.text("lane:Ada").count(u' '), system != "Rounds");
        QVERIFY(ui.undoesIn(4));
    }

    void stagesShowTheHitAsItGoes()
    {
        PageDriver ui;
        ui.click("kind:rules");
        ui.click("tab:Damage");
        ui.enter("stages.0.formula", "40");
        ui.enter("stages.3.formula", "value / 4");
        QTRY_COMPARE(ui.text("after:stages.3"), "= 10");
        QCOMPARE(ui.text("after:stages.2"), "= 40");
        ui.press(Qt::ALT | Qt::Key_Up);
        QTRY_COMPARE(ui.text("after:stages.2"), "= 10");
        ui.pick("choose:action", "Potion");
        QCOMPARE(ui.text("after:stages.0"), "skipped");
        QVERIFY(ui.undoesIn(3));
    }

    void statsAndPoolsAreEditedInPlace()
    {
        PageDriver ui;
        ui.click("kind:rules");
        ui.click("tab:Stats");
        ui.enter("stats.atk.default", "lots");
        QVERIFY(ui.text("problem:stats.atk").contains("lots"));
        ui.enter("stats.atk.default", "12,5");
        QCOMPARE(ui.number("stats.atk.default"), 12.5);
        ui.enter("pools.hp.maximum", "a.mhp * 2");
        QCOMPARE(ui.json("pools.hp.maximum"), R"("a.mhp * 2")");
        ui.click("new:elements");
        QVERIFY(ui.selected().starts_with("elements."));
        QVERIFY(ui.undoesIn(3));
    }

    void elementListsWhoIsWeakToItAndWhatDealsIt()
    {
        PageDriver ui;
        ui.open("elements", "Ice");
        QCOMPARE(ui.text("rate:Ruin Warden"), "×1.5");
        QCOMPARE(ui.text("rate:Blizzard"), "skill");
        ui.click("affinity:Ruin Warden");
        QCOMPARE(ui.selected(), "enemies.ruin-warden");
        ui.create("elements", "Wind");
        QVERIFY(ui.text("footnote:affinities").startsWith("Nothing uses it yet"));
    }

    void noKindHasATabWithoutATitle()
    {
        PageDriver ui;
        ui.open("pools", "HP");
        QVERIFY(ui.shows("key") && ui.shows("maximum"));
        for (int kind = 0; kind < static_cast<int>(content::kindCount); ++kind) {
            const auto& records = ui.content().records(static_cast<content::Kind>(kind));
            if (records.empty())
                continue;
            ui.editor().selection()->select({static_cast<content::Kind>(kind), records.front()->key});
            for (const editor::StructLayout::Section& section : ui.editor().form()->root()->layout().sections)
                QVERIFY2(!section.title.isEmpty(), records.front()->key.c_str());
        }
    }
};

const bool rulesPageTestRegistered = registerSuite<RulesPageTest>();

} // namespace bw::testing

#include "rules_page_test.moc"
