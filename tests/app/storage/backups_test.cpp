#include "app/storage/backups.h"
#include "tests/app/storage/editing.h"
#include "tests/runner/faults.h"

namespace bw::testing {

class BackupsTest : public QObject {
    Q_OBJECT

    static QList<int> levelsBackedUp(const QString& path)
    {
        QList<int> levels;
        for (const storage::Backup& backup : storage::backupsOf(path))
            levels << RemysGame::levelIn(backup.path);
        return levels;
    }

    // Backups an hour apart on each day, newest first.
    static std::vector<storage::Backup> backupsOver(int days, int eachDay, qint64 bytes)
    {
        std::vector<storage::Backup> backups;
        for (int day = days; day >= 1; --day) {
            for (int hour = eachDay; hour >= 1; --hour)
                backups.push_back({QString("%1/%2").arg(day).arg(hour), {{2026, 6, day}, {hour, 0}}, bytes});
        }
        return backups;
    }

    static QString keptOf(const std::vector<storage::Backup>& backups)
    {
        QStringList kept;
        for (const storage::Backup& backup : backups)
            kept << backup.path;
        for (const storage::Backup& backup : storage::rotatedOut(backups))
            kept.removeOne(backup.path);
        return kept.join(u' ');
    }

private slots:
    void openingAndClosingKeepWhatIsNew()
    {
        const RemysGame game;
        must(storage::openProject(game.file));
        QCOMPARE(levelsBackedUp(game.file), QList<int>());
        editing(game.file);
        auto document = editing(game.file);
        RemysGame::setLevel(*document, 2);
        QCOMPARE(levelsBackedUp(game.file), QList<int>{1});
        document.reset();
        editing(game.file);
        QCOMPARE(levelsBackedUp(game.file), (QList<int>{2, 1}));
        QCOMPARE(game.entries(), QStringList{"game.battle"});
        QVERIFY(storage::backupsOf(RemysGame().file).empty());
    }

    void theyFollowARenameAndAMoveToAnotherDiskButNotACopy()
    {
        const RemysGame game;
        const QString renamed = game.path("renamed.battle");
        RemysGame::setLevel(*editing(game.file), 2);
        QVERIFY(QFile::rename(game.file, renamed));
        must(exchange::newProject(game.file, "menus"));
        RemysGame::setLevel(*editing(game.file), 9);
        QCOMPARE(levelsBackedUp(renamed), (QList<int>{2, 1}));
        RemysGame::setLevel(*editing(renamed), 3);
        QCOMPARE(levelsBackedUp(game.file), (QList<int>{9, 1}));

        const QString copy = game.write("copy.battle", bytesOf(renamed));
        QCOMPARE(levelsBackedUp(copy), QList<int>());
        QCOMPARE(levelsBackedUp(renamed), (QList<int>{3, 2, 1}));
        QVERIFY(QFile::remove(renamed));
        QCOMPARE(levelsBackedUp(copy), (QList<int>{3, 2, 1}));
    }

    void theyAreFoundForAProjectThatWasRenamedAndThenDamaged()
    {
        const RemysGame game;
        RemysGame::setLevel(*editing(game.file), 2);
        QVERIFY(QFile::rename(game.file, game.path("renamed.battle")));
        const QString renamed = game.write("renamed.battle", "nothing left");
        VERIFY_FAILS(storage::openProject(renamed), "It has backups");
        must(storage::restoreBackup(storage::backupsOf(renamed).front().path, renamed));
        QCOMPARE(RemysGame::levelIn(renamed), 2);
    }

    void oldOnesAreRemoved()
    {
        const RemysGame game;
        for (int level = 2; level <= 15; ++level)
            RemysGame::setLevel(*editing(game.file), level);
        const QList<int> levels = levelsBackedUp(game.file);
        QCOMPARE(levels.first(10), (QList<int>{15, 14, 13, 12, 11, 10, 9, 8, 7, 6}));
        QCOMPARE(levels.last(), 1);
        // There are twelve if midnight has just passed.
        QVERIFY(levels.size() <= 12);
    }

    void theNewestTenAndTheFirstOfSevenDaysStay()
    {
        std::vector<storage::Backup> backups = backupsOver(9, 8, 1000);
        backups.back().keptAs = "format 1";
        QCOMPARE(keptOf(backups), "9/8 9/7 9/6 9/5 9/4 9/3 9/2 9/1 8/8 8/7 8/1 7/1 6/1 5/1 4/1 3/1 1/1");
    }

    void ofALargeProjectFewerStay()
    {
        QCOMPARE(keptOf(backupsOver(2, 8, 500LL << 20U)), "2/8 2/7 2/6 2/5");
        QCOMPARE(keptOf(backupsOver(2, 8, 3000LL << 20U)), "2/8 2/7 2/6");
    }

    void aProjectOpensEvenIfNoBackupCanBeMade()
    {
        SKIP_ON_WINDOWS(noFullDisk);
        const RemysGame game;
        const FullDisk full;
        QVERIFY(must(storage::editProject(game.file)).warning.starts_with("No backup was made."));
        QVERIFY(storage::backupsOf(game.file).empty());
    }

    void restoringAndReplacingKeepWhatWasThere()
    {
        const RemysGame game;
        editing(game.file);
        game.sql("UPDATE heroes SET level = 4");
        QCOMPARE(must(storage::restoreBackup(storage::backupsOf(game.file).back().path, game.file)), QString());
        QCOMPARE(RemysGame::levelIn(game.file), 1);
        game.sql("UPDATE heroes SET level = 6");
        must(exchange::newProject(game.file, "duel"));
        QCOMPARE(levelsBackedUp(game.file), (QList<int>{6, 4, 1}));
    }

    void aDamagedProjectIsLeftAloneAndItsBackupsAreOffered()
    {
        const RemysGame game;
        RemysGame::setLevel(*editing(game.file), 2);
        const QByteArray damaged = bytesOf(game.file).replace(8192, 4096, QByteArray(4096, 'x'));
        game.write("game.battle", damaged);
        const QString newest = storage::backupsOf(game.file).front().path;
        VERIFY_FAILS(storage::editProject(game.file), "is damaged");
        VERIFY_FAILS(storage::openProject(game.file), newest.toStdString());
        QCOMPARE(bytesOf(game.file), damaged);
        QCOMPARE(levelsBackedUp(game.file), (QList<int>{2, 1}));

        QCOMPARE(must(storage::restoreBackup(newest, game.file)), game.path("game unreadable.battle"));
        QCOMPARE(bytesOf(game.path("game unreadable.battle")), damaged);
        QCOMPARE(RemysGame::levelIn(game.file), 2);
    }

    void aDamagedBackupIsNotRestored()
    {
        const RemysGame game;
        editing(game.file);
        const QString backup = storage::backupsOf(game.file).front().path;
        QVERIFY(QFile::resize(backup, 20000));
        VERIFY_FAILS(storage::restoreBackup(backup, game.file), "is damaged");
        QCOMPARE(RemysGame::levelIn(game.file), 1);
    }
};

const bool backupsRegistered = registerSuite<BackupsTest>();

} // namespace bw::testing

#include "backups_test.moc"
