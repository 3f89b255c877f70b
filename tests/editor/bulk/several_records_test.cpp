#include "engine/schema/json.h"
#include "tests/editor/driver.h"

namespace bw::testing {

class SeveralRecordsTest : public QObject {
    Q_OBJECT

    // The starter has no bots of its own, and nothing uses these.
    static void showFiveBots(Driver& ui)
    {
        std::vector<content::Edit> edits;
        for (const char* key : {"a", "b", "c", "d", "e"})
            edits.push_back(content::Edit::insert({"bots"}, -1, schema::Value::Object{{"key", key}, {"name", key}}));
        QVERIFY(ui.editor().project()->apply("Add", edits));
        ui.open("bots", "a");
    }

    static std::string order(Driver& ui)
    {
        std::string keys;
        for (const content::RecordPtr& record : ui.content().records(content::Kind::Bot))
            keys += record->key;
        return keys;
    }

    static std::string selection(Driver& ui)
    {
        std::string keys;
        for (const content::RecordId& record : ui.editor().selection()->records())
            keys += record.key;
        return keys;
    }

private slots:
    void clicksAndKeysSelectSeveral()
    {
        Driver ui;
        showFiveBots(ui);
        ui.click("record:d", Qt::ControlModifier);
        ui.click("record:b", Qt::ControlModifier);
        QCOMPARE(selection(ui), "abd");
        QCOMPARE(ui.text("selectedCount"), "3 selected");
        QVERIFY(ui.find("record:d")->property("tinted").toBool() && !ui.find("record:c")->property("tinted").toBool());
        ui.click("record:b", Qt::ControlModifier);
        QCOMPARE(selection(ui), "ad");

        ui.click("record:c");
        ui.click("record:e", Qt::ShiftModifier);
        QCOMPARE(selection(ui), "cde");
        ui.click("record:b", Qt::ShiftModifier);
        QCOMPARE(selection(ui), "bc");
        ui.press(Qt::SHIFT | Qt::Key_Up);
        QCOMPARE(selection(ui), "abc");
        ui.press(Qt::CTRL | Qt::Key_A);
        QCOMPARE(selection(ui), "abcde");
        ui.press(Qt::Key_Escape);
        QCOMPARE(selection(ui), "a");
        QVERIFY(!ui.shows("selectedCount"));
    }

    void rowsThatAreOutOfSightAreNotSelected()
    {
        Driver ui;
        showFiveBots(ui);
        ui.press(Qt::CTRL | Qt::Key_A);
        ui.click("kind:skills");
        ui.click("kind:bots");
        QCOMPARE(selection(ui), "a");

        ui.click("kind:skills");
        ui.menu("Edit", "selectAll");
        ui.retype("recordFilter", "arrow");
        QCOMPARE(ui.editor().selection()->count(), 1);
        ui.menu("Edit", "selectAll");
        QCOMPARE(ui.editor().selection()->count(), 3);
    }

    void movingKeepsTheirOrderAndIsOneUndoStep()
    {
        Driver ui;
        showFiveBots(ui);
        ui.click("record:b");
        ui.click("record:d", Qt::ControlModifier);
        ui.press(Qt::ALT | Qt::Key_Up);
        QCOMPARE(order(ui), "badce");
        ui.press(Qt::ALT | Qt::Key_Up);
        QCOMPARE(order(ui), "bdace");
        ui.press(Qt::ALT | Qt::Key_End);
        QCOMPARE(order(ui), "acebd");
        ui.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(order(ui), "bdace");
        QCOMPARE(selection(ui), "bd");

        ui.click("record:d", {}, Qt::RightButton);
        ui.click("menu:Move");
        QTRY_VERIFY(ui.shows("menu:moveDown"));
        ui.click("menu:moveDown");
        QCOMPARE(order(ui), "abdce");
        ui.restart();
        QCOMPARE(order(ui), "abdce");
    }

    void tableRowsStaySelectedAsTheyMove()
    {
        Driver ui;
        showFiveBots(ui);
        ui.click("view:table");
        ui.click("cell:a:name");
        ui.click("cell:b:name", Qt::ShiftModifier);
        for (const char* expected : {"cabde", "cdabe"}) {
            ui.menu("Edit", "Move");
            QTRY_VERIFY(ui.shows("menu:moveDown"));
            ui.click("menu:moveDown");
            QCOMPARE(order(ui), expected);
        }
        QCOMPARE(selection(ui), "ab");
    }

    void deletingSeveralIsOneUndoStep()
    {
        Driver ui;
        showFiveBots(ui);
        const content::Content before = ui.content();
        ui.click("record:c", Qt::ControlModifier);
        ui.click("record:e", Qt::ControlModifier);
        ui.press(Qt::Key_Delete);
        QCOMPARE(order(ui), "bd");
        QCOMPARE(ui.editor().selection()->count(), 1);
        ui.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(ui.content() == before);
    }

    void aTagThatSomeHaveIsAddedToTheRestOrTakenOff()
    {
        Driver ui;
        showFiveBots(ui);
        QVERIFY(ui.editor().project()->apply("Base", {content::Edit::set({"bots", "c", "base"}, "b")}));
        const auto tag = [&ui](int rowsDown) {
            ui.press(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
            ui.type("calm");
            for (int row = 0; row < rowsDown; ++row)
                ui.press(Qt::Key_Down);
            ui.press(Qt::Key_Return);
        };
        tag(0);
        ui.click("record:c", Qt::ShiftModifier);
        tag(0);
        QCOMPARE(ui.json("bots.a.tags"), R"(["calm"])");
        QCOMPARE(ui.json("bots.b.tags"), R"(["calm"])");
        QCOMPARE(ui.json("bots.c.overrides"), "[]");
        QCOMPARE(ui.json("bots.d.tags"), "[]");

        ui.press(Qt::CTRL | Qt::Key_A);
        tag(1);
        QCOMPARE(ui.json("bots.a.tags"), "[]");
        QCOMPARE(ui.json("bots.b.tags"), "[]");
    }

    void copiesLinkToEachOther()
    {
        Driver ui;
        const auto skill = [](const char* json) {
            return content::Edit::insert({"skills"}, 0, schema::parseJson(json).value());
        };
        QVERIFY(ui.editor().project()->apply(
            "Add",
            {skill(R"({"key": "c", "name": "C", "base": "b"})"),
             skill(R"({"key": "b", "name": "B", "steps": [{"type": "link", "skill": "flare"}]})"),
             skill(R"({"key": "a", "name": "A", "steps": [{"type": "link", "skill": "b"}]})")}));
        const content::Content before = ui.content();
        ui.open("skills", "A");
        ui.click("record:C", Qt::ShiftModifier);
        ui.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(selection(ui), "a-copyb-copyc-copy");
        QCOMPARE(ui.content().indexOf(content::Kind::Skill, "a-copy"), 3);
        QCOMPARE(ui.json("skills.a-copy.steps.0.skill"), R"("b-copy")");
        QCOMPARE(ui.json("skills.b-copy.steps.0.skill"), R"("flare")");
        QCOMPARE(ui.json("skills.c-copy.base"), R"("b-copy")");
        QCOMPARE(ui.json("skills.a.steps.0.skill"), R"("b")");
        ui.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(ui.content() == before);
    }
};

const bool severalRecordsTestRegistered = registerSuite<SeveralRecordsTest>();

} // namespace bw::testing

#include "several_records_test.moc"
