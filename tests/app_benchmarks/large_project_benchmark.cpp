#include "app/editor/application.h"
#include "app/exchange/samples.h"
#include "app/storage/project_file.h"
#include "tests/app_benchmarks/large_project.h"
#include "tests/runner/scratch.h"
#include "tests/runner/suite.h"

#include <QProcess>

namespace bw::testing {
namespace {

using content::Kind;

void writeLargeProject(const QString& path, int records)
{
    const exchange::Source starter = exchange::loadSample(exchange::starterSample.toString()).value();
    QVERIFY(storage::writeProject(path, largeContent(starter.content, records), starter.assetBytes));
}

double peakMegabytes()
{
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf("VmHWM:") + 6).trimmed().split(' ').first().toDouble() / 1024;
}

} // namespace

// The real editor on a project of 10,000 records, then on one of 100,000. BATTLEWRIGHT_RECORDS sets the smaller count.
// Each time runs from the gesture to the end of the next frame, which has the preview in it.
class LargeProjectBenchmark : public QObject {
    Q_OBJECT

    using Figures = QMap<QString, double>;

    Figures m_small;
    Figures m_large;

    static double median(editor::Application& application, const std::function<void(int)>& gesture)
    {
        std::vector<double> times(11);
        for (int round = 0; round < std::ssize(times); ++round)
            times[round] = millisecondsUntilShown(application, [&] { gesture(round); });
        std::sort(times.begin(), times.end());
        return times[times.size() / 2];
    }

    static void measureEdits(editor::Application& application, Figures& figures)
    {
        editor::Project& project = *application.editor().project();
        editor::Selection& selection = *application.editor().selection();
        const auto show = [&](const schema::Path& path) {
            millisecondsUntilShown(application, [&] { selection.reveal(path); });
        };
        const auto edit = [&](const QString& name, const char* dotted, const std::function<schema::Value(int)>& value) {
            const schema::Path path = schema::parsePath(dotted);
            show({path[0], path[1]});
            figures["edit: " + name] = median(application, [&](int round) {
                QVERIFY(project.apply(name, {content::Edit::set(path, value(round))}));
            });
        };
        edit("a troop's formation", "troops.ruins-patrol.members.0.x", [](int round) { return 10 + round; });
        edit("an enemy in the fight", "enemies.slime.stats.mhp", [](int round) { return 500 + round; });
        edit("a skill that is not in it", "skills.flare-7.steps.2.amount",
             [](int round) { return "a.mag * " + std::to_string(round + 1); });
        edit("a stat that every enemy has", "stats.atk.max", [](int round) { return 900 + round; });

        show({"skills", "flare-7"});
        figures["edit: a name, and so a key"] = median(application, [&](int round) {
            const content::RecordId id = selection.record();
            QVERIFY(project.apply("Rename",
                                  editor::namingEdits(project.content(), id, "Blaze " + std::to_string(round),
                                                      project.otherUsersOf(id))));
        });
        figures["edit: an undo"] = median(application, [&](int) { project.undo(); });
        // The skill is not selected, since building its page is not part of the edit.
        figures["edit: a new skill"] = median(application, [&](int) {
            QVERIFY(project.apply("New", {editor::startingRecord(project.content(), Kind::Skill).edit}));
        });
    }

    static void measure(int records, Figures& figures)
    {
        const Scratch scratch;
        // In another process, so that the memory that making it takes is not counted.
        qputenv("BATTLEWRIGHT_WRITE", QByteArray::number(records) + ' ' + scratch.path("large.battle").toUtf8());
        QProcess writer;
        writer.start(QCoreApplication::applicationFilePath(), {"LargeProjectBenchmark"});
        qunsetenv("BATTLEWRIGHT_WRITE");
        QVERIFY(writer.waitForFinished(-1) && writer.exitCode() == 0);

        QVERIFY(exchange::newProject(scratch.path("small.battle")));
        editor::Application application(scratch.path("small.battle"));
        QVERIFY(QTest::qWaitForWindowExposed(application.window()));
        editor::Editor& editor = application.editor();
        figures["open"] =
            millisecondsUntilShown(application, [&] { QVERIFY(editor.files()->open(scratch.path("large.battle"))); });
        QCOMPARE(editor.problems()->errors(), 0);
        measureEdits(application, figures);

        for (const char* words : {"e", "warden 5", "wolf money", "let it all burn"}) {
            figures[QString("search: Ctrl+K for “%1”").arg(words)] =
                median(application, [&](int) { QVERIFY(!editor.findTools()->finder()->search(words, {}).isEmpty()); });
        }
        figures["search: the list's filter"] =
            median(application, [&](int round) { editor.records()->setFilter(round % 2 == 0 ? "arrow" : "ar"); });
        figures["memory"] = peakMegabytes();
    }

private slots:
    void initTestCase()
    {
        if (const QString order = qEnvironmentVariable("BATTLEWRIGHT_WRITE"); !order.isEmpty()) {
            writeLargeProject(order.section(u' ', 1), order.section(u' ', 0, 0).toInt());
            QSKIP("This run only writes a project.");
        }
        const int records = qEnvironmentVariable("BATTLEWRIGHT_RECORDS", "10000").toInt();
        measure(records, m_small);
        measure(records * 10, m_large);
        qInfo("%-36s %10d %10d records", "", records, records * 10);
        for (const QString& name : m_small.keys())
            qInfo("%-36s %10.1f %10.1f %s", qPrintable(name), m_small[name], m_large[name],
                  name == u"memory" ? "MB" : "ms");
    }

    void eachFigureIsWithinItsLimit_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : m_small.keys())
            QTest::newRow(qPrintable(name)) << name;
    }

    void eachFigureIsWithinItsLimit()
    {
        QFETCH(QString, name);
        QVERIFY(m_small[name] < (name == u"open" ? 1000 : name == u"memory" ? 400 : 50));
        QVERIFY(m_large[name] < m_small[name] * (name.startsWith("edit") ? 2 : 12));
    }
};

const bool largeProjectBenchmarkRegistered = registerSuite<LargeProjectBenchmark>();

} // namespace bw::testing

#include "large_project_benchmark.moc"
