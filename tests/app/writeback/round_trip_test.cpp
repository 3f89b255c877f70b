#include "app/exchange/writeback/core/key_book.h"
#include "engine/battle/compile.h"
#include "engine/content/curves.h"
#include "engine/content/references.h"
#include "engine/lab/simulation/simulate.h"
#include "tests/app/writeback/designer_edits.h"
#include "tests/app/writeback/linked_game.h"
#include "tests/app/writeback/wild_edits.h"

#include <QElapsedTimer>
#include <fmt/format.h>

namespace bw::testing {

// Runs on the tests' own game, and on a copy of each game in the folder BATTLEWRIGHT_GAMES if that is set.
// BATTLEWRIGHT_SEEDS sets how many times each is edited and written back.
class RoundTripTest : public QObject {
    Q_OBJECT

    using Value = schema::Value;

    static void addGames()
    {
        QTest::addColumn<QString>("source");
        QTest::newRow("own MV") << QString("MV");
        QTest::newRow("own MZ") << QString("MZ");
        const QString folder = qEnvironmentVariable("BATTLEWRIGHT_GAMES");
        if (folder.isEmpty())
            return;
        const QFileInfoList games = QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY2(!games.isEmpty(), "BATTLEWRIGHT_GAMES holds no games.");
        for (const QFileInfo& game : games)
            QTest::newRow(qPrintable(game.fileName())) << game.filePath();
    }

    static QString copyOf(const QString& source, const Scratch& scratch)
    {
        const bool isOwn = source == "MV" || source == "MZ";
        const QMap<QString, QByteArray> files = isOwn ? filesIn(LinkedGame(source == "MZ").folder()) : filesIn(source);
        for (const auto& [name, bytes] : files.asKeyValueRange())
            scratch.write("game/" + name, bytes);
        return scratch.path("game");
    }

    // A field, in a form that leaves out only what cannot matter.
    static std::string meaningOf(const content::Content& content, content::Kind kind, const Value& fields,
                                 const std::string& field)
    {
        Value value = fields[field];
        if (field == "traits") {
            std::sort(value.editList().begin(), value.editList().end(),
                      [](const Value& one, const Value& other) { return schema::toJson(one) < schema::toJson(other); });
        } else if (field == "stats") {
            // A copy has its original's.
            value.erase("enemy_id");
        } else if (field == "steps") {
            // So does the step that keeps the last skill's id, in games whose events read that.
            std::erase_if(value.editList(), [](const Value& step) { return step["type"].text() == "set_variable"; });
        } else if (field == "members") {
            // RPG Maker has only whole pixels.
            for (Value& member : value.editList()) {
                for (const char* axis : {"x", "y"})
                    member.set(axis, std::round(member[axis].number()));
            }
        } else if (field == "curves") {
            const content::RecordPtr record = content::info(kind).decode(fields);
            for (const auto& [stat, curve] : static_cast<const content::Class&>(*record).curves) {
                Value::List values;
                for (const double each : must(content::curveValues(content, curve, 99, 99)))
                    values.emplace_back(std::round(each * 1e6) / 1e6);
                value.set(stat, values);
            }
        }
        return schema::toJson(value);
    }

    static void verifyValues(const content::Content& project, const content::Content& fresh, const DesignerEdits& edits)
    {
        writeback::KeyBook ours(project);
        writeback::KeyBook theirs(fresh);
        for (const schema::Path& path : edits.fields) {
            const content::RecordId id = content::recordOf(path).value_or(content::RecordId());
            const content::RecordPtr imported = fresh.find(id.kind, writeback::Rekeying{project, ours, theirs}.key(id));
            QVERIFY2(imported, schema::dotted(path).c_str());
            const content::KindInfo& kind = content::info(id.kind);
            const std::string found =
                meaningOf(project, id.kind,
                          writeback::Rekeying{fresh, theirs, ours}.fields(id.kind, kind.encode(*imported)), path[2]);
            const std::string wanted =
                meaningOf(project, id.kind, kind.encode(*content::resolved(project, id)), path[2]);
            QVERIFY2(found == wanted, fmt::format("{}\n{}\n{}", schema::dotted(path), wanted, found).c_str());
        }
    }

    // After a write-back, the game may change only those records that it said would fall behind.
    static void verifyAnnounced(const writeback::BringIn& incoming, const writeback::WriteBack& written)
    {
        for (const writeback::Change& change : incoming.changes) {
            const auto isAboutIt = [&change](const writeback::Note& note) { return note.record == change.record; };
            QVERIFY2(change.verb == writeback::Change::Verb::Added
                         || std::any_of(written.remarks.begin(), written.remarks.end(), isAboutIt),
                     change.row.c_str());
        }
    }

    // To explain battles that differ.
    static void printDifferences(const content::Content& project, const content::Content& fresh)
    {
        writeback::KeyBook ours(project);
        writeback::KeyBook theirs(fresh);
        const writeback::Rekeying toProject{fresh, theirs, ours};
        for (const content::KindInfo& kind : content::kinds()) {
            for (const content::RecordPtr& record : fresh.records(kind.kind)) {
                const content::RecordPtr own =
                    content::resolved(project, {kind.kind, toProject.key({kind.kind, record->key})});
                if (!own)
                    continue;
                for (const exchange::Difference& each : writeback::fieldDifferences(
                         project, kind.kind, writeback::comparableFields(kind.kind, *own),
                         toProject.fields(kind.kind, writeback::comparableFields(kind.kind, *record))))
                    qInfo("%s, %s: %s → %s", own->key.c_str(), each.label.c_str(), each.before.c_str(),
                          each.after.c_str());
            }
        }
    }

    // Returns how many troops were fought.
    static int verifyBattles(const content::Content& project, const content::Content& fresh)
    {
        writeback::KeyBook ours(project);
        writeback::KeyBook theirs(fresh);
        int fought = 0;
        for (const content::RecordPtr& troop : project.records(content::Kind::Troop)) {
            const std::string key = writeback::Rekeying{project, ours, theirs}.key({content::Kind::Troop, troop->key});
            const auto outcomeOf = [](const content::Content& content, const std::string& fight) {
                const auto rules = battle::compile(content, {.troop = fight, .level = 12, .maxTurns = 30});
                if (!rules)
                    return "errors: " + schema::toText(rules.error().front());
                const lab::Simulation run = lab::simulate(*rules, {bots::Bot::Random, 1, 4, 1});
                return std::to_string(run.hash) + ", " + std::to_string(run.actions) + " actions";
            };
            const std::string here = outcomeOf(project, troop->key);
            const std::string there = outcomeOf(fresh, key);
            if (here != there || here.starts_with("errors"))
                QTest::qFail(fmt::format("{}: {} here, and {} afresh", troop->key, here, there).c_str(), __FILE__,
                             __LINE__);
            ++fought;
        }
        if (QTest::currentTestFailed())
            printDifferences(project, fresh);
        return fought;
    }

private slots:
    void noEditChangesNoByte_data() { addGames(); }
    void noEditChangesNoByte()
    {
        QFETCH(QString, source);
        const Scratch scratch;
        const QString folder = copyOf(source, scratch);
        const QMap<QString, QByteArray> before = filesIn(folder);
        // With its baseline, and as an earlier release imported it.
        for (const content::Content& project :
             {projectOf(folder), must(exchange::rpgmaker::importGame(folder)).source.content}) {
            const writeback::WriteBack plan = must(writeback::planWriteBack(project, folder));
            QCOMPARE(plan.otherGame, "");
            QCOMPARE(linesOf(plan.left) + linesOf(plan.remarks) + linesOf(plan.clashes), "");
            QVERIFY(plan.changes.empty());
            QCOMPARE(must(writeback::writeGame(plan)), "");
            QVERIFY(filesIn(folder) == before);
            QVERIFY(must(writeback::planBringIn(project, folder)).changes.empty());
        }
    }

    // Most of these edits have no place in the game, and many are mistakes.
    void anyEditIsWrittenOnceOrNotAtAll_data() { addGames(); }
    void anyEditIsWrittenOnceOrNotAtAll()
    {
        QFETCH(QString, source);
        const Scratch scratch;
        const QString folder = copyOf(source, scratch);
        content::Content project = projectOf(folder);
        for (int seed = 1; seed <= std::max(1, qEnvironmentVariableIntValue("BATTLEWRIGHT_SEEDS")); ++seed) {
            QRandomGenerator random(seed);
            for (int count = 0; count < 150; ++count)
                std::ignore = content::apply(project, wildEdit(project, random));
            const writeback::WriteBack plan = must(writeback::planWriteBack(project, folder));
            QCOMPARE(QString::fromStdString(plan.otherGame) + linesOf(plan.clashes), "");
            QVERIFY(!plan.changes.empty() && !plan.left.empty());
            must(writeback::writeGame(plan));
            applyAll(project, plan.edits);

            const writeback::WriteBack again = must(writeback::planWriteBack(project, folder));
            for (const writeback::Change& change : again.changes) {
                const writeback::RowId row = exchange::rpgmaker::rowOf(change.row).value_or(writeback::RowId());
                QFAIL((change.row + "\n" + schema::toJson(again.before.row(row.table, row.id)) + "\n"
                       + schema::toJson(again.after.row(row.table, row.id)))
                          .c_str());
            }
            for (const writeback::Note& note : plan.left) {
                const auto isAboutIt = [&note](const writeback::Note& other) { return other.record == note.record; };
                QVERIFY2(std::any_of(again.left.begin(), again.left.end(), isAboutIt), qPrintable(linesOf({note})));
            }
            const writeback::BringIn derived =
                must(writeback::planBringIn(project, folder, {writeback::Side::Project}));
            verifyAnnounced(derived, plan);
            applyAll(project, derived.edits);
        }
    }

    void editsComeBackFromAFreshImport_data() { addGames(); }
    void editsComeBackFromAFreshImport()
    {
        QFETCH(QString, source);
        const Scratch scratch;
        const QString folder = copyOf(source, scratch);
        content::Content project = projectOf(folder);
        content::Content follower = project;
        std::map<std::string, int> counts;
        int fought = 0;
        qint64 slowest = 0;
        for (int seed = 1; seed <= std::max(2, qEnvironmentVariableIntValue("BATTLEWRIGHT_SEEDS")); ++seed) {
            DesignerEdits edits(project, seed);
            for (int round = 0; round < 6; ++round)
                edits.makeRound();
            for (const auto& [sort, count] : edits.counts)
                counts[sort] += count;
            QElapsedTimer timer;
            timer.start();
            const writeback::WriteBack plan = must(writeback::planWriteBack(project, folder));
            QCOMPARE(linesOf(plan.left) + linesOf(plan.clashes), "");
            must(writeback::writeGame(plan));
            slowest = std::max(slowest, timer.elapsed());
            applyAll(project, plan.edits);
            const content::Content fresh = projectOf(folder);
            verifyValues(project, fresh, edits);
            QVERIFY(must(writeback::planWriteBack(project, folder)).changes.empty());

            // Only what the importer derives from other rows, such as a counterattack's copy of a skill, is behind.
            const writeback::BringIn derived = must(writeback::planBringIn(project, folder));
            QCOMPARE(linesOf(derived.clashes), "");
            verifyAnnounced(derived, plan);
            applyAll(project, derived.edits);
            fought += verifyBattles(project, fresh);
            if (QTest::currentTestFailed())
                return;

            // To a second project, the same edits were made in RPG Maker.
            const writeback::BringIn later = must(writeback::planBringIn(follower, folder));
            QCOMPARE(QString::fromStdString(later.otherGame) + linesOf(later.clashes), "");
            applyAll(follower, later.edits);
            verifyBattles(follower, fresh);
            QVERIFY(must(writeback::planWriteBack(follower, folder)).changes.empty());
            if (QTest::currentTestFailed())
                return;
        }
        QCOMPARE(counts.size(), DesignerEdits::sortCount());
        int total = 0;
        for (const auto& [sort, count] : counts)
            total += count;
        qInfo("%d edits, %d troops fought, and the slowest write-back took %lld ms", total, fought, slowest);
    }
};

const bool roundTripRegistered = registerSuite<RoundTripTest>();

} // namespace bw::testing

#include "round_trip_test.moc"
