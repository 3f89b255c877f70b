#include "app/storage/backups.h"
#include "tests/app/storage/editing.h"
#include "tests/runner/child.h"
#include "tests/runner/faults.h"

namespace bw::testing {

// Simulates a later release, which has two more formats than this one.
class MigrationTest : public QObject {
    Q_OBJECT

    static storage::Migrations later(const std::function<void(const storage::Database&)>& second)
    {
        storage::Migrations steps = storage::releasedMigrations();
        steps.emplace_back(
            [](const storage::Database& database) { database.run("UPDATE heroes SET level = level + 2"); });
        steps.push_back(second);
        return steps;
    }

    static storage::Migrations later(const std::string& second = "UPDATE heroes SET level = level * 5")
    {
        return later([second](const storage::Database& database) { database.run(second); });
    }

    static int levelOf(const storage::OpenProject& project)
    {
        return project.content.find<content::Hero>("remy")->level;
    }

private slots:
    void editingBacksUpAndThenTakesEachStepOnce()
    {
        const RemysGame game;
        const QByteArray before = bytesOf(game.file);
        QCOMPARE(levelOf(must(storage::editProject(game.file, later()))), 15);
        QCOMPARE(game.sql("PRAGMA user_version").number(), storage::newestFormat() + 2);
        const storage::Backup old = storage::backupsOf(game.file).back();
        QCOMPARE(bytesOf(old.path), before);
        QCOMPARE(old.keptAs, QString("format %1").arg(storage::newestFormat()));

        storage::OpenProject again = must(storage::editProject(game.file, later()));
        QCOMPARE(levelOf(again), 15);
        document::Document document(std::move(again.content), std::move(again.store));
        RemysGame::setLevel(document, 20);
        QCOMPARE(levelOf(must(storage::openProject(game.file, later()))), 20);
    }

    void aFileThatIsPartWayTakesOnlyTheRest()
    {
        const RemysGame game;
        game.sql("PRAGMA user_version = " + std::to_string(storage::newestFormat() + 1));
        QCOMPARE(levelOf(must(storage::editProject(game.file, later()))), 5);
    }

    void readingOrAReadOnlyFileMigratesACopy()
    {
        const RemysGame game;
        const QByteArray before = bytesOf(game.file);
        const storage::OpenProject read = must(storage::openProject(game.file, later()));
        QCOMPARE(levelOf(read), 15);
        QVERIFY(read.store->bytes(game.sql("SELECT hash FROM asset_bytes").text()));

        std::optional<ReadOnly> readOnly(game.file);
        const storage::OpenProject edited = must(storage::editProject(game.file, later()));
        QCOMPARE(levelOf(edited), 15);
        readOnly.reset();
        QVERIFY(!edited.store->addBytes("hash", "bytes"));
        QCOMPARE(bytesOf(game.file), before);
    }

    void aStepThatFailsLeavesTheFileAsItWas()
    {
        const RemysGame game;
        const QByteArray before = bytesOf(game.file);
        for (const char* step : {"UPDATE nothing SET level = 1", "UPDATE heroes SET stats = '{'"}) {
            VERIFY_FAILS(storage::editProject(game.file, later(step)), "could not be brought up to format");
            QCOMPARE(bytesOf(game.file), before);
        }
    }

    void withoutABackupThereIsNoMigration()
    {
        SKIP_ON_WINDOWS(noFullDisk);
        const RemysGame game;
        const QByteArray before = bytesOf(game.file);
        const FullDisk full;
        VERIFY_FAILS(storage::editProject(game.file, later()), "No backup was made");
        QCOMPARE(bytesOf(game.file), before);
    }

    void aKillBetweenStepsLeavesTheOldFormat()
    {
        if (const QStringList given = Child::arguments(); !given.isEmpty()) {
            must(storage::editProject(given[0], later([](const storage::Database& database) {
                                          // More than SQLite keeps in memory, so that the file itself has changed.
                                          database.run("INSERT INTO asset_bytes VALUES ('big', zeroblob(9000000))");
                                          std::_Exit(1);
                                      })));
        }
        const RemysGame game;
        const QByteArray before = bytesOf(game.file);
        QVERIFY(Child(this, {game.file}).process.waitForFinished(-1));
        QVERIFY(bytesOf(game.file) != before);
        QCOMPARE(RemysGame::levelIn(game.file), 1);
        QCOMPARE(bytesOf(game.file), before);
    }

    void thisReleaseLeavesTheLaterFormatUntouched()
    {
        const RemysGame game;
        must(storage::editProject(game.file, later()));
        const QByteArray newer = bytesOf(game.file);
        VERIFY_FAILS(storage::editProject(game.file), "newer Battlewright");
        QCOMPARE(bytesOf(game.file), newer);
    }
};

const bool migrationRegistered = registerSuite<MigrationTest>();

} // namespace bw::testing

#include "migration_test.moc"
