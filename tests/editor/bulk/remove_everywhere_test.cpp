#include "app/editor/find/link_removal.h"
#include "app/exchange/samples.h"
#include "engine/content/validate/validate.h"
#include "engine/schema/conform.h"
#include "engine/schema/json.h"
#include "tests/editor/driver.h"

namespace bw::testing {

class RemoveEverywhereTest : public QObject {
    Q_OBJECT

    using Outcome = editor::RemovalOutcome::Type;

    static schema::Value parsed(QString json)
    {
        return schema::parseJson(json.replace(u'\'', u'"').toStdString()).value();
    }

    static int countLeft(const editor::LinkRemoval& plan)
    {
        return static_cast<int>(std::ranges::count(plan.outcomes, Outcome::Left, &editor::RemovalOutcome::type));
    }

private slots:
    void eachUseIsRemovedClearedOrLeft_data()
    {
        QTest::addColumn<QString>("going");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after"); // "=" if it stays as it is.
        QTest::addColumn<int>("left");
        const auto row = [](const char* name, const char* going, const char* kind, const QString& before,
                            const QString& after,
                            int left = 0) { QTest::newRow(name) << going << kind << before << after << left; };
        const QString has = "{'type': 'state', 'state': 'poison'}";
        const QString lacks = "{'type': 'state', 'state': 'poison', 'holding': 'lacks'}";
        const QString chance = "{'type': 'chance'}";
        const auto rule = [](const QString& match, const QString& clauses) {
            return "'ai': [{'condition': {'match': '" + match + "', 'clauses': [" + clauses + "]}}]";
        };
        row("a list of links", "states.poison", "enemies", "'states': ['poison', 'haste']", "'states': ['haste']");
        row("a nested step", "states.poison", "skills",
            "'steps': [{'type': 'repeat', 'steps': [{'type': 'add_state', 'state': 'poison'}]}]",
            "'steps': [{'type': 'repeat'}]");
        row("a link that is turned off", "states.poison", "skills",
            "'steps': [{'type': 'remove_state', 'state': 'poison', 'every': true}]",
            "'steps': [{'type': 'remove_state', 'every': true}]");
        row("blank would be any state", "states.poison", "enemies",
            "'traits': [{'type': 'reaction', 'moment': 'state_added', 'state': 'poison'}]", "'traits': []");
        row("blank would be the plain attack", "skills.flare", "enemies",
            "'ai': [{'skill': 'flare'}, {'skill': 'mend'}]", "'ai': [{'skill': 'mend'}]");
        row("an item in place of a skill", "items.potion", "enemies", "'ai': [{'item': 'potion'}]", "'ai': []");
        row("blank would be life", "pools.sp", "skills", "'steps': [{'type': 'damage', 'pool': 'sp'}]", "'steps': []");
        row("an element", "elements.fire", "skills",
            "'element': 'fire', 'steps': [{'type': 'damage', 'element': 'fire'}]", "'steps': [{'type': 'damage'}]");
        row("a map's entry", "stats.atk", "enemies", "'stats': {'atk': 3, 'def': 4}", "'stats': {'def': 4}");
        row("a variant's entry", "stats.atk", "enemies",
            "'base': 'wolf', 'overrides': ['stats.atk', 'money'], 'stats': {'atk': 3}",
            "'base': 'wolf', 'overrides': ['money']");
        row("a hero's own entry", "skills.flare", "menus",
            "'kind': 'hero_list', 'lines': [{'others': {'type': 'skill', 'skill': 'flare'}}]",
            "'kind': 'hero_list', 'lines': [{}]");
        row("a test that all depends on", "states.poison", "enemies", rule("all", has + ',' + chance), "'ai': []");
        row("the only test", "states.poison", "enemies", rule("any", has), "'ai': []");
        row("one test of several", "states.poison", "enemies", rule("any", has + ',' + chance), rule("any", chance));
        row("a test that would always hold", "states.poison", "enemies", rule("all", lacks), "=", 1);
        row("a record's own condition", "states.poison", "skills", "'usable_when': {'clauses': [" + has + "]}", "=", 1);
        row("an if", "states.poison", "skills",
            "'steps': [{'type': 'if', 'condition': {'clauses': [" + has
                + "]}, 'then': [{'type': 'heal'}], 'else': [{'type': 'damage'}, {'type': 'add_state', 'state': "
                  "'poison'}]}]",
            "'steps': [{'type': 'damage'}]");
        row("a formula", "stats.atk", "skills", "'steps': [{'type': 'damage', 'amount': 'a.atk'}]", "=", 1);
        row("a formula in what goes", "stats.atk", "enemies",
            "'traits': [{'type': 'stat_add', 'stat': 'atk', 'amount': 'a.atk'}]", "'traits': []");
        row("a link that is needed", "pools.hp", "rules", "'life': 'hp'", "=", 1);
        row("a trigger that would be any action", "skills.flare", "shared_events",
            "'runs': 'in_every_troop', 'trigger': {'type': 'after_action', 'skill': 'flare'}", "=", 1);
        row("a troop's last enemy", "enemies.wolf", "troops", "'members': [{'enemy': 'wolf'}]", "'members': []", 1);
        row("a goal's bot", "bots.mine", "troops", "'targets': [{'bot': 'mine'}, {'bot': 'novice'}]",
            "'targets': [{'bot': 'novice'}]");
    }

    void eachUseIsRemovedClearedOrLeft()
    {
        QFETCH(QString, going);
        QFETCH(QString, kind);
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(int, left);
        content::Content project = exchange::loadSample("starter").value().content;
        const content::RecordId user{content::kindOfKey(kind.toStdString()).value(), "user"};
        const auto record = [](const QString& fields) { return parsed("{'key': 'user', " + fields + "}"); };
        const auto added = project.add(user.kind, record(before));
        QVERIFY2(added, added ? "" : added.error().message.c_str());

        const editor::LinkRemoval plan = editor::planLinkRemoval(
            project, {content::recordOf(schema::parsePath(going.toStdString())).value()}, {user});
        for (const content::Edit& edit : plan.edits)
            QVERIFY(content::apply(project, edit));
        const schema::Type& type = content::info(user.kind).type();
        const auto brief = [&type](const schema::Value& value) {
            return schema::toJson(schema::withoutDefaults(type, value));
        };
        QCOMPARE(brief(content::locate(project, user.path())->value),
                 brief(schema::conform(type, record(after == u"=" ? before : after)).value()));
        QCOMPARE(countLeft(plan), left);
    }

    // Whatever is deleted, the dialog knows beforehand if errors will follow.
    void noErrorComesUnannounced()
    {
        for (const char* sample : {"starter", "mechanics"}) {
            const content::Content project = exchange::loadSample(sample).value().content;
            const document::ProblemIndex index(project);
            for (const content::KindInfo& kind : content::kinds()) {
                for (const content::RecordPtr& record : project.records(kind.kind)) {
                    const content::RecordId going{kind.kind, record->key};
                    const std::vector<content::RecordId> users = index.usersOf(going);
                    const editor::LinkRemoval plan = editor::planLinkRemoval(project, {going}, users);
                    content::Content after = project;
                    for (const content::Edit& edit : plan.edits)
                        QVERIFY(content::apply(after, edit));
                    after.remove(kind.kind, after.indexOf(kind.kind, record->key));
                    for (const content::RecordId& user : users) {
                        const bool isAnnounced = std::ranges::any_of(plan.outcomes, [&user](const auto& outcome) {
                            return outcome.type == Outcome::Left && content::recordOf(outcome.path) == user;
                        });
                        QVERIFY2(isAnnounced || !schema::hasErrors(content::validate(after, user)),
                                 (record->key + " in " + user.key).c_str());
                    }
                }
            }
        }
    }

    void oneUndoRestoresTheProjectExactly()
    {
        Driver ui;
        const content::Content before = ui.content();
        const std::string stored = schema::toJson(content::toValue(before));
        ui.open("states", "Poison");
        ui.click("record:Sleep", Qt::ControlModifier);
        ui.press(Qt::Key_Delete);
        ui.click("removeEverywhere");
        QVERIFY2(ui.text("removalSummary").contains("Nothing is left to mend."), qPrintable(ui.text("removalSummary")));
        QVERIFY(!ui.find("replacement")->isEnabled());
        ui.click("accept");
        QCOMPARE(ui.json("states.poison"), "absent");
        QVERIFY(ui.json("skills.venom-arrow.steps").find("poison") == std::string::npos);
        QCOMPARE(ui.editor().problems()->errors(), 0);

        ui.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(ui.content() == before);
        QVERIFY(!ui.editor().project()->canUndo());
        ui.restart();
        QCOMPARE(schema::toJson(content::toValue(ui.content())), stored);
    }

    void whatIsLeftIsListedFirstAndLeadsToItsField()
    {
        Driver ui;
        ui.open("stats", "Defence");
        ui.press(Qt::Key_Delete);
        ui.click("removeEverywhere");
        QVERIFY(ui.text("removalSummary").contains("for you to mend"));
        ui.click("option:Attack › Steps › 3 › Amount");
        QCOMPARE(ui.selected(), "skills.attack");
        QCOMPARE(ui.focused(), "steps.2.amount");
        QVERIFY(ui.json("stats.def") != "absent");
    }

    void aVariantKeepsItsValues()
    {
        Driver ui;
        QVERIFY(ui.editor().project()->apply(
            "Add", {content::Edit::insert({"enemies"}, -1, parsed("{'key': 'warg', 'base': 'wolf'}"))}));
        const std::string stats = ui.json("enemies.wolf.stats");
        ui.open("enemies", "Wolf");
        ui.press(Qt::Key_Delete);
        ui.click("removeEverywhere");
        ui.click("accept");
        QCOMPARE(ui.json("enemies.warg.base"), R"("")");
        QCOMPARE(ui.json("enemies.warg.stats"), stats);
    }
};

const bool removeEverywhereTestRegistered = registerSuite<RemoveEverywhereTest>();

} // namespace bw::testing

#include "remove_everywhere_test.moc"
