#include "app/exchange/samples.h"
#include "app/storage/project_file.h"
#include "engine/schema/json.h"
#include "tests/app_benchmarks/large_project.h"
#include "tests/runner/scratch.h"
#include "tests/runner/suite.h"

#include <QSignalSpy>

namespace bw::testing {

// Gestures that read or change many of a project's 10,000 records, in the real editor. Each time includes the write to
// the file and the next frame.
class BulkEditBenchmark : public QObject {
    Q_OBJECT

    static constexpr int userCount = 1000;

    Scratch m_scratch;
    std::unique_ptr<editor::Application> m_application;

    editor::Editor& editor() { return m_application->editor(); }

    double timed(const char* name, const std::function<void()>& gesture)
    {
        const double milliseconds = millisecondsUntilShown(*m_application, gesture);
        qInfo("%-56s %8.1f ms", name, milliseconds);
        return milliseconds;
    }

    void show(const schema::Path& path)
    {
        millisecondsUntilShown(*m_application, [&] { editor().selection()->reveal(path); });
    }

private slots:
    void initTestCase()
    {
        const exchange::Source starter = exchange::loadSample(exchange::starterSample.toString()).value();
        content::Content large = largeContent(starter.content, 10000);
        QVERIFY(large.add(content::Kind::State, schema::Value::Object{{"key", "hex"}}));
        for (std::size_t user = 0; user < userCount / 2; ++user) {
            for (const auto& [kind, list, item] :
                 {std::tuple(content::Kind::Skill, "steps", R"({"type": "add_state", "state": "hex"})"),
                  std::tuple(content::Kind::Enemy, "traits", R"({"type": "immunity", "state": "hex"})")}) {
                const schema::Path path = content::RecordId{kind, large.records(kind)[user]->key}.path() / list;
                QVERIFY(content::apply(large, content::Edit::insert(path, -1, schema::parseJson(item).value())));
            }
        }
        QVERIFY(storage::writeProject(m_scratch.path("large.battle"), large, starter.assetBytes));
        m_application = std::make_unique<editor::Application>(m_scratch.path("large.battle"));
        QVERIFY(QTest::qWaitForWindowExposed(m_application->window()));
    }

    void cleanupTestCase() { m_application.reset(); }

    void removingAStateThatAThousandRecordsUse()
    {
        editor::Project& project = *editor().project();
        editor::Removal& removal = *editor().findTools()->removal();
        const content::Content before = project.content();
        QCOMPARE(std::ssize(project.otherUsersOf({content::Kind::State, "hex"})), userCount);
        show({"states", "hex"});
        timed("List what removing it everywhere would do", [&] { QVERIFY(!removal.outcomes().isEmpty()); });
        const double removing = timed("Remove it everywhere", [&] { removal.removeEverywhere(); });
        QVERIFY(project.otherUsersOf({content::Kind::State, "hex"}).empty());
        timed("Undo that", [&] { project.undo(); });
        QVERIFY(project.content() == before);
        QVERIFY(removing < 1000);
    }

    void searchingAndReplacingText()
    {
        editor::Finder& finder = *editor().findTools()->finder();
        timed("Ctrl+K for a line of dialogue, the first time",
              [&] { QVERIFY(!finder.search("all burn", {}).isEmpty()); });
        QVERIFY(timed("Ctrl+K again", [&] { QVERIFY(!finder.search("who walks", {}).isEmpty()); }) < 50);

        editor::Replacer& replacer = *editor().findTools()->replacer();
        const auto await = [&replacer] {
            while (replacer.isSearching())
                QVERIFY(QSignalSpy(&replacer, &editor::Replacer::statusChanged).wait(60000));
        };
        QVERIFY(timed("A keystroke in find and replace", [&] { replacer.search("e", "", false, false); }) < 50);
        timed("The list of changes for one word", [&] {
            replacer.search("arrow", "Bolt", false, true);
            await();
        });
        replacer.rest();
        timed(qPrintable(QString("Make those %1 changes").arg(replacer.ticked())), [&] { replacer.replace(); });
        QCOMPARE(editor().project()->undoLabel(), "Replace “arrow”");
        editor().project()->undo();
    }

    void commandsOnAThousandRecords()
    {
        editor::Project& project = *editor().project();
        const content::Content before = project.content();
        const std::vector<std::pair<const char*, std::function<void()>>> commands{
            {"Tag 1,000 skills", [this] { editor().findTools()->tags()->choose("+late"); }},
            {"Move them to the bottom", [this] { editor().commands()->moveToBottom(); }},
            {"Duplicate them", [this] { editor().commands()->duplicate(); }},
            {"Remove them everywhere", [this] { editor().findTools()->removal()->removeEverywhere(); }}};
        for (const auto& [name, command] : commands) {
            show({"skills", "attack"});
            editor().records()->selectRow(0);
            millisecondsUntilShown(*m_application, [this] { editor().records()->extendTo(userCount - 1); });
            timed(name, command);
            QVERIFY(project.content() != before);
            project.undo();
            QVERIFY(project.content() == before);
        }
    }
};

const bool bulkEditBenchmarkRegistered = registerSuite<BulkEditBenchmark>();

} // namespace bw::testing

#include "bulk_edit_benchmark.moc"
