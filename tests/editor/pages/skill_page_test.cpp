#include "tests/editor/pages/page_support.h"

#include "engine/bots/bot.h"
#include "engine/content/records/skill.h"

namespace bw::testing {

class SkillPageTest : public QObject {
    Q_OBJECT

private slots:
    void damageFollowsTheFormulaAndTheTarget()
    {
        PageDriver ui;
        ui.open("skills", "Flare");
        QCOMPARE(ui.text("choose:user"), "Ilse");
        ui.enter("steps.2.amount", "100 + b.level");
        ui.pick("choose:target", "Ruin Warden");
        // The target is at level 8, and resists fire.
        QTRY_COMPARE(ui.text("hitAmount"), "54");
        QCOMPARE(ui.text("stage:Element"), "Element → 54");
        QVERIFY(ui.text("hitOutcome").endsWith("falls in 32 uses"));

        ui.enter("steps.2.amount", "100 +");
        QTRY_VERIFY(!ui.shows("hitAmount"));
        QVERIFY(ui.shows("problem:steps.2"));
        QVERIFY(ui.undoesIn(2));
    }

    void stagesShowTheUserAndTheTargetThatThePageNames()
    {
        PageDriver ui;
        const auto performed = [](const stage::Stage& stage) {
            battle::Battle battle(stage.battle().sharedRules(), 1);
            bots::playOut(battle, bots::Bot::FirstAttack);
            const auto events = battle.events();
            const auto action = std::ranges::find(events, battle::EventType::Action, &battle::Event::type);
            const auto name = [&](int battler) {
                return QString::fromStdString(battle.fighter(battler).record->title());
            };
            return action == events.end() ? QString() : name(action->actor) + " > " + name(action->target);
        };
        const auto check = [&] {
            const QString named = ui.text("choose:user") + " > " + ui.text("choose:target");
            ui.click("span:1");
            const auto* runner = ui.find("timelineStage")->property("runner").value<view::ShowRunner*>();
            QTRY_COMPARE(performed(dynamic_cast<const stage::Stage&>(*runner->show())), named);
            if (!ui.editor().preview()->demonstrated().isEmpty())
                QTRY_COMPARE(performed(*ui.editor().preview()->stage()), named);
        };
        for (const char* skill : {"Flare", "Renew", "Mend", "Eruption"}) {
            ui.open("skills", skill);
            check();
        }
        QVERIFY(!ui.editor().preview()->demonstrated().isEmpty());
        ui.pick("choose:target", "Ilse");
        QTRY_COMPARE(ui.text("choose:target"), "Ilse");
        check();
    }

    void itemHealsAnAlly()
    {
        PageDriver ui;
        ui.open("items", "Potion");
        QCOMPARE(ui.text("choose:target"), "Ada");
        const QString last = QString::number(ui.content().find<content::Item>("potion")->steps.size() - 1);
        ui.enter("steps." + last + ".amount", "isItem ? 77 : 1");
        QTRY_COMPARE(ui.text("hitAmount"), "77");
        QVERIFY(ui.undoesIn(1));
    }

    void formulaIsCompleted()
    {
        PageDriver ui;
        ui.open("skills", "Attack");
        ui.retype("steps.2.amount", "a.at");
        ui.press(Qt::Key_Tab);
        ui.type(" * b.hasS");
        ui.press(Qt::Key_Return);
        ui.type("poi");
        ui.click("completion:poison");
        ui.type(" + b.hp");
        QVERIFY(!ui.shows("completion:hpMax"));
        ui.type("M");
        QVERIFY(ui.shows("completion:hpMax"));
        ui.press(Qt::Key_Escape);
        QVERIFY(!ui.shows("completion:hpMax"));
        ui.press(Qt::Key_Backspace);
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.json("skills.attack.steps.2.amount"), "\"a.atk * b.hasState(\\\"poison\\\") + b.hp\"");
        QVERIFY(ui.undoesIn(1));
    }

    void completionKeepsToTheFieldsScope()
    {
        PageDriver ui;
        ui.open("classes", "Knight");
        ui.retype("curves.atk.formula", "");
        ui.press(Qt::CTRL | Qt::Key_Space);
        QVERIFY(ui.shows("completion:level"));
        QVERIFY(!ui.shows("completion:a"));
    }

    void timelineIsScrubbedAndGrowsWithAWait()
    {
        PageDriver ui;
        ui.open("skills", "Flare");
        const double before = ui.text("timelineClock").chopped(2).toDouble();
        ui.pick("add:steps", "Wait");
        ui.enter("steps.3.frames", "120");
        QTRY_VERIFY(std::abs(ui.text("timelineClock").chopped(2).toDouble() - before - 2) < 0.04);

        ui.drag("span:1", "span:3", {0.5, 0.5});
        QVERIFY(ui.shows("timelineStage") && ui.shows("running:steps.3"));
        ui.click("span:1");
        QVERIFY(ui.shows("running:steps.1") && !ui.shows("running:steps.3"));
        ui.press(Qt::Key_Escape);
        QVERIFY(!ui.shows("timelineStage"));
        QVERIFY(ui.undoesIn(2));
    }

    void stepIsDraggedIntoAnotherListAndOut()
    {
        PageDriver ui;
        ui.open("skills", "Attack");
        ui.pick("add:steps", "Repeat");
        ui.drag("grip:steps.2", "add:steps.3.steps", {0, 0.5});
        QCOMPARE(ui.json("skills.attack.steps.2.steps.0.type"), R"("damage")");
        // A step cannot be dropped into itself.
        ui.drag("grip:steps.2", "grip:steps.2.steps.0", {0.5, 0.5});
        QCOMPARE(ui.json("skills.attack.steps.2.type"), R"("repeat")");
        ui.drag("grip:steps.2.steps.0", "grip:steps.0", {0.5, 0});
        QCOMPARE(ui.json("skills.attack.steps.0.type"), R"("damage")");
        QCOMPARE(ui.json("skills.attack.steps.3.steps"), "[]");
        QVERIFY(ui.undoesIn(3));
    }

    void dragScrollsThePage()
    {
        PageDriver ui;
        ui.create("shared_events", "Long");
        schema::Value::List steps(40, schema::Value::Object{{"type", "break"}});
        steps.front() = schema::Value::Object{{"type", "wait"}};
        QVERIFY(ui.editor().project()->apply("Fill", {content::Edit::set({"shared_events", "long", "steps"}, steps)}));
        ui.settle();
        const QQuickItem* page = ui.find("pageScroller");
        const QPoint edge = page->mapToScene({40, page->height() + 10}).toPoint();
        QTest::mousePress(&ui.window(), Qt::LeftButton, {}, ui.middleOf("grip:steps.0"));
        QTest::mouseMove(&ui.window(), edge);
        QTRY_VERIFY_WITH_TIMEOUT(page->property("atYEnd").toBool(), 30000);
        QTest::mouseRelease(&ui.window(), Qt::LeftButton, {}, edge);
        QCOMPARE(ui.json("shared_events.long.steps.39.type"), R"("wait")");
    }
};

const bool skillPageTestRegistered = registerSuite<SkillPageTest>();

} // namespace bw::testing

#include "skill_page_test.moc"
