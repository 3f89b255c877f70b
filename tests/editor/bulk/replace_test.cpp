#include "engine/schema/json.h"
#include "tests/editor/driver.h"

namespace bw::testing {

class ReplaceTest : public QObject {
    Q_OBJECT

    static void addSkill(Driver& ui, const char* json)
    {
        QVERIFY(ui.editor().project()->apply("Add",
                                             {content::Edit::insert({"skills"}, -1, schema::parseJson(json).value())}));
    }

    static void awaitRows(Driver& ui)
    {
        QTRY_VERIFY(!ui.editor().findTools()->replacer()->isSearching());
        ui.settle();
    }

    static void search(Driver& ui, const QString& find, const QString& replacement)
    {
        if (!ui.shows("findText"))
            ui.press(Qt::CTRL | Qt::Key_H);
        ui.retype("findText", find);
        ui.retype("replaceText", replacement);
        awaitRows(ui);
    }

private slots:
    void goToAnythingFindsTextInAnyRecord()
    {
        Driver ui;
        ui.click("kind:items");
        ui.press(Qt::CTRL | Qt::Key_K);
        ui.type("all burn");
        const QVariantMap option = ui.editor().findTools()->finder()->search("all burn", {}).front().toMap();
        QVERIFY(option["label"].toString().startsWith("Ruin Warden › Phases › 1"));
        QCOMPARE(option["detail"], "Enemy · “THEN LET IT ALL BURN.”");
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.selected(), "enemies.ruin-warden");
        QCOMPARE(ui.focused(), "phases.0.steps.3.text");

        ui.press(Qt::CTRL | Qt::Key_K);
        ui.type("ceil(a.mhp / 12)");
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.selected(), "states.poison");
        QCOMPARE(ui.focused(), "on_tick.0.amount");
    }

    void goToAnythingFollowsEdits()
    {
        Driver ui;
        const auto found = [&ui] { return ui.editor().findTools()->finder()->search("zebra crossing", {}).size(); };
        QCOMPARE(found(), 0);
        addSkill(ui, R"({"key": "z", "note": "Crossing a zébra"})");
        addSkill(ui, R"({"key": "y", "note": "A zebra", "description": "A crossing"})");
        QCOMPARE(found(), 1);
        QVERIFY(ui.editor().project()->apply("Delete", {content::Edit::remove({"skills"}, 0)}));
        QCOMPARE(found(), 1);
        QVERIFY(ui.editor().project()->apply("Note", {content::Edit::set({"skills", "z", "note"}, "")}));
        QCOMPARE(found(), 0);
    }

    void tickedChangesAreOneUndoStep()
    {
        Driver ui;
        addSkill(ui, R"({"key": "zap", "name": "Zap", "description": "Zap, zap and zapping", "tags": ["zap"]})");
        const content::Content before = ui.content();
        search(ui, "zap", "Jolt");
        QCOMPARE(ui.text("replaceStatus"), "4 of 4 ticked · 1 cannot be changed");
        QVERIFY(ui.content() == before);
        ui.click("wholeWords");
        awaitRows(ui);
        ui.click("change:1");
        QCOMPARE(ui.text("accept"), "Replace 2");
        ui.retype("replaceText", "Shock");
        awaitRows(ui);
        ui.click("accept");
        QCOMPARE(ui.json("skills.zap.name"), R"("Shock")");
        QCOMPARE(ui.json("skills.zap.description"), R"("Zap, Shock and zapping")");
        QCOMPARE(ui.json("skills.zap.tags"), R"(["zap"])");
        ui.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(ui.content() == before);

        search(ui, "Zap", "Jolt");
        ui.click("matchCase");
        awaitRows(ui);
        QCOMPARE(ui.text("replaceStatus"), "2 of 2 ticked");
        ui.click("tickAll");
        QVERIFY(!ui.find("accept")->isEnabled());
        ui.click("goToChange:1");
        QCOMPARE(ui.selected(), "skills.zap");
        QCOMPARE(ui.focused(), "description");
    }

    void capitalsAreKept()
    {
        Driver ui;
        addSkill(ui, R"({"key": "z", "note": "Zap, zap, ZAP"})");
        search(ui, "zap", "jolt");
        ui.click("accept");
        QCOMPARE(ui.json("skills.z.note"), R"("Jolt, jolt, JOLT")");
    }

    void formulasKeepWhatTheyNameAndNeverBreak()
    {
        Driver ui;
        addSkill(ui, R"({"key": "z", "steps": [{"type": "damage", "amount": "a.atk * 777"},
                                               {"type": "message", "text": "{a.level + 777} of 777"}]})");
        search(ui, "a.atk * 777", "a.mag * 777");
        QCOMPARE(ui.text("replaceStatus"), "0 of 0 ticked · 1 cannot be changed");
        search(ui, "* 777", "*");
        QCOMPARE(ui.find("change:0")->property("refusal"), "Stays: it would cause an error");
        search(ui, "777", "8");
        ui.click("accept");
        QCOMPARE(ui.json("skills.z.steps.0.amount"), R"("a.atk * 8")");
        QCOMPARE(ui.json("skills.z.steps.1.text"), R"("{a.level + 777} of 8")");

        const std::string user = ui.json("skills.venom-arrow.steps");
        search(ui, "poison", "Venom");
        ui.click("accept");
        QCOMPARE(ui.json("states.poison.name"), R"("Venom")");
        QCOMPARE(ui.json("skills.venom-arrow.steps"), user);
        QCOMPARE(ui.editor().problems()->errors(), 0);
    }

    void aVariantGoesOnFollowingItsBase()
    {
        Driver ui;
        addSkill(ui, R"({"key": "base", "description": "A zap"})");
        addSkill(ui, R"({"key": "heir", "base": "base"})");
        addSkill(ui, R"({"key": "own", "base": "base", "overrides": ["description"], "description": "My zap"})");
        search(ui, "zap", "jolt");
        QCOMPARE(ui.text("accept"), "Replace 2");
        ui.click("accept");
        QCOMPARE(ui.json("skills.base.description"), R"("A jolt")");
        QCOMPARE(ui.json("skills.heir.overrides"), "[]");
        QCOMPARE(ui.json("skills.own.description"), R"("My jolt")");
    }

    void theListFollowsAnEditFromElsewhere()
    {
        Driver ui;
        addSkill(ui, R"({"key": "z", "note": "zap"})");
        search(ui, "zap", "jolt");
        QVERIFY(ui.editor().project()->apply("Note", {content::Edit::set({"skills", "z", "note"}, "A new zap")}));
        awaitRows(ui);
        ui.click("accept");
        QCOMPARE(ui.json("skills.z.note"), R"("A new jolt")");
    }
};

const bool replaceTestRegistered = registerSuite<ReplaceTest>();

} // namespace bw::testing

#include "replace_test.moc"
