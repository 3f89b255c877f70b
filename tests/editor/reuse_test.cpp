#include "tests/editor/driver.h"

#include "app/editor/reuse/paste_plan.h"
#include "app/editor/reuse/templates.h"
#include "app/exchange/samples.h"
#include "engine/content/looks/looks.h"
#include "engine/content/records/enemy.h"
#include "engine/content/references.h"
#include "engine/content/validate/validate.h"

namespace bw::testing {

class ReuseTest : public QObject {
    Q_OBJECT

    static void show(Driver& ui, const char* dottedPath)
    {
        ui.editor().selection()->reveal(schema::parsePath(dottedPath), editor::Reveal::Focus);
        ui.settle();
    }

    static double statOf(Driver& ui, const std::string& enemy, const std::string& stat)
    {
        return static_cast<const content::Enemy&>(*content::resolved(ui.content(), {content::Kind::Enemy, enemy}))
            .stats.at(stat);
    }

    static void makeKingSlime(Driver& ui)
    {
        ui.open("enemies", "Slime");
        ui.pick("templates", "New variant of Slime");
        ui.type("King Slime");
        ui.press(Qt::Key_Return);
    }

    static std::string errorsIn(const content::Content& content)
    {
        std::string errors;
        for (const schema::Problem& problem : content::validate(content))
            errors += problem.severity == schema::Severity::Error ? schema::toText(problem) + '\n' : "";
        return errors;
    }

private slots:
    void recordPastedAtHomeSharesWhatItLinksTo()
    {
        Driver ui;
        const content::Content before = ui.content();
        ui.open("enemies", "Wolf");
        ui.press(Qt::CTRL | Qt::Key_C);
        ui.click("kind:states");
        ui.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(ui.selected(), "enemies.wolf-copy");
        QCOMPARE(ui.json("enemies.wolf-copy.ai"), ui.json("enemies.wolf.ai"));
        QCOMPARE(ui.text("notice"), "Pasted Wolf copy.");
        ui.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(ui.content() == before);
    }

    void troopPastedElsewhereBringsItsEnemiesSkillsAndArt()
    {
        Driver ui;
        ui.open("troops", "Ruin Warden");
        ui.menu("Edit", "copy");
        const std::string hash = ui.content().find<content::Asset>("warden")->hash;
        const auto art = ui.editor().project()->document()->assetBytes()(hash);
        ui.editor().files()->trySample("duel");
        const content::Content before = ui.content();
        QCOMPARE(ui.json("skills.eruption"), "absent");

        ui.menu("Edit", "paste");
        QCOMPARE(ui.selected(), "troops.ruin-warden");
        QVERIFY(ui.json("skills.eruption") != "absent");
        QCOMPARE(ui.editor().problems()->errors(), 0);
        ui.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(ui.content() == before);
        ui.press(Qt::CTRL | Qt::Key_Y);
        ui.restart();
        QVERIFY(art && ui.editor().project()->document()->assetBytes()(hash) == art);
    }

    void stepsAndEventsAreCopiedCutAndPasted()
    {
        Driver ui;
        show(ui, "skills.lull.steps.2");
        ui.press(Qt::CTRL | Qt::Key_C);
        show(ui, "skills.flare.steps.0");
        ui.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(ui.json("skills.flare.steps.1"), ui.json("skills.lull.steps.2"));
        ui.press(Qt::CTRL | Qt::Key_X);
        QCOMPARE(ui.json("skills.flare.steps.1.type"), R"("animation")");
        ui.click("paste:steps");
        QCOMPARE(ui.json("skills.flare.steps.3.state"), R"("sleep")");

        show(ui, "troops.ruin-warden.events.0");
        QVERIFY(!ui.shows("paste:events"));
        const std::string event = ui.json("troops.ruin-warden.events.0");
        ui.pick("grip:events.0", "Copy");
        ui.editor().files()->trySample("duel");
        const std::string troop = ui.selected();
        show(ui, (troop + ".events").c_str());
        ui.click("paste:events");
        QVERIFY(ui.json(troop + ".events").ends_with(event + "]"));
        QCOMPARE(ui.editor().problems()->errors(), 0);
    }

    void linkedRecordWhoseKeyIsTakenArrivesUnderAnother()
    {
        const exchange::Source starter = exchange::loadSample("starter").value();
        content::Content project = starter.content;
        QVERIFY(content::applyAssignment(project, "states.sleep.name=Coma"));
        const auto copied =
            editor::CopiedContent::take(starter.content, starter.assetBytes, {"skills", "lull", "steps", "2"});
        const editor::PastePlan pastePlan = editor::planPaste(copied, project).value();
        QCOMPARE(pastePlan.value["state"].text(), "sleep-2");
        QCOMPARE(pastePlan.edits.size(), 1U);
        QCOMPARE(pastePlan.edits[0].value["name"].text(), "Sleep");
        QVERIFY(!editor::CopiedContent::fromBytes(copied.toBytes().left(40)));
    }

    void everySamplesTroopsAndTheTemplatesFitEverySample()
    {
        const QStringList names = exchange::sampleNames();
        for (int index = 0; index < names.size(); ++index) {
            const exchange::Source from = exchange::loadSample(names[index]).value();
            content::Content project = exchange::loadSample(names[(index + 1) % names.size()]).value().content;
            for (const editor::RecordTemplate& each : editor::recordTemplates()) {
                for (const editor::NewRecord& record : each.make(project))
                    QVERIFY(content::apply(project, record.edit));
            }
            for (const content::RecordPtr& troop : from.content.records(content::Kind::Troop)) {
                const auto copied = editor::CopiedContent::take(from.content, from.assetBytes, {"troops", troop->key});
                const editor::PastePlan pastePlan = editor::planPaste(copied, project).value();
                QVERIFY(content::apply(project, content::Edit::insert({"troops"}, -1, pastePlan.value)));
                for (const content::Edit& edit : pastePlan.edits)
                    QVERIFY(content::apply(project, edit));
            }
            QCOMPARE(errorsIn(project), "");
        }
    }

    void variantShowsWhatItInheritsAndOverridesOnlyWhatIsEdited()
    {
        Driver ui;
        makeKingSlime(ui);
        QCOMPARE(ui.text("variantBase"), "Slime");
        QCOMPARE(ui.text("stats.atk").toStdString(), ui.json("enemies.slime.stats.atk"));
        ui.enter("stats.mhp", "900");
        QCOMPARE(ui.json("enemies.king-slime.overrides"), R"(["stats.mhp"])");
        QVERIFY(ui.shows("overridden:stats.mhp") && !ui.shows("overridden:stats.atk"));

        ui.click("variantBase");
        ui.enter("stats.atk", "77");
        ui.enter("stats.mhp", "5");
        ui.click("record:King Slime");
        QCOMPARE(ui.text("stats.atk"), "77");
        QCOMPARE(ui.text("stats.mhp"), "900");
        ui.click("clear:override:stats.mhp");
        QCOMPARE(ui.text("stats.mhp"), "5");
        QCOMPARE(ui.json("enemies.king-slime.stats"), "{}");
        ui.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(ui.text("stats.mhp"), "900");
        QVERIFY(!ui.shows("unset:stats.atk"));
        ui.click("unset:stats.mhp");
        QCOMPARE(ui.text("stats.mhp"), "5");
    }

    void editInsideAnInheritedListOverridesTheList()
    {
        Driver ui;
        ui.open("skills", "Flare");
        ui.menu("Edit", "newVariant");
        const content::Content before = ui.content();
        show(ui, "skills.flare-variant.steps.2.amount");
        ui.enter("steps.2.amount", "99");
        QCOMPARE(ui.json("skills.flare-variant.steps.1"), ui.json("skills.flare.steps.1"));
        QCOMPARE(ui.json("skills.flare-variant.steps.2.amount"), R"("99")");
        QVERIFY(ui.shows("override:steps"));
        ui.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(ui.content() == before);
    }

    void variantOutlivesARenamedStatADeletedBaseAndDetaching()
    {
        Driver ui;
        makeKingSlime(ui);
        ui.enter("stats.atk", "50");
        ui.click("detach");
        QVERIFY(!ui.shows("variantBase"));
        QCOMPARE(ui.json("enemies.king-slime.ai"), ui.json("enemies.slime.ai"));
        ui.press(Qt::CTRL | Qt::Key_Z);

        ui.open("stats", "Attack");
        ui.enter("key", "pow");
        QCOMPARE(ui.json("enemies.king-slime.overrides"), R"(["stats.pow"])");
        const double life = statOf(ui, "slime", "mhp");
        ui.open("enemies", "Slime");
        ui.press(Qt::Key_Delete);
        ui.click("replacement");
        ui.type("King");
        ui.press(Qt::Key_Return);
        ui.click("accept");
        QCOMPARE(statOf(ui, "king-slime", "mhp"), life);
        QCOMPARE(statOf(ui, "king-slime", "pow"), 50);
        QCOMPARE(ui.editor().problems()->errors(), 0);
    }

    void templatesMakeRecordsThatDoWhatTheySay()
    {
        Driver ui;
        const auto logs = [&ui](const char* words) {
            return ui.playUntil([&] { return ui.previewLog().join(u'\n').contains(words); });
        };
        ui.click("kind:skills");
        ui.pick("templates", "Attack skill");
        QCOMPARE(ui.json("skills.heavy-blow.costs.0.pool"), R"("sp")");
        QVERIFY(logs("Heavy blow"));
        ui.pick("templates", "Healing skill");
        QCOMPARE(ui.json("skills.healing-touch.steps.1.amount"), "\"Math.ceil(b.hpMax / 3)\"");
        ui.pick("templates", "Status skill");
        QCOMPARE(ui.json("skills.blight.steps.1.state"), R"("blighted")");

        const content::Content before = ui.content();
        ui.menu("Edit", "New from a template");
        ui.click("menu:Two-phase boss");
        QCOMPARE(ui.json("enemies.new-boss.phases.0.ai.1.skill"), R"("rampage")");
        QCOMPARE(ui.editor().problems()->rowCount(), 0);
        ui.editor().preview()->setAutoPlay(true);
        QVERIFY(logs("made me angry"));
        ui.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(ui.content() == before);
    }
};

const bool reuseTestRegistered = registerSuite<ReuseTest>();

} // namespace bw::testing

#include "reuse_test.moc"
