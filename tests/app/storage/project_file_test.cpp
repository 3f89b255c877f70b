#include "app/storage/database.h"
#include "app/storage/disk.h"
#include "app/storage/project_file.h"
#include "engine/content/looks/looks.h"
#include "tests/app/support.h"

namespace bw::testing {

class ProjectFileTest : public QObject {
    Q_OBJECT

    static QByteArray projectAfter(const std::string& sql)
    {
        const Scratch scratch;
        must(exchange::newProject(scratch.path("a.battle"), "duel"));
        storage::Database(scratch.path("a.battle"), storage::Database::Mode::Existing).run(sql);
        return bytesOf(scratch.path("a.battle"));
    }

private slots:
    void keepsEveryRecordAndAssetAndReadingWritesNothing()
    {
        const Scratch scratch;
        const QString path =
            scratch.path(QSysInfo::kernelType() == "winnt" ? "it's #%.battle" : "file:it's ?#%.battle");
        const exchange::Source source = sample("starter");
        must(storage::writeProject(path, source.content, source.assetBytes));
        const QByteArray written = bytesOf(path);
        {
            const storage::OpenProject project = must(storage::openProject(path));
            QVERIFY(project.content == source.content);
            const std::string hash = source.content.find<content::Asset>("slime")->hash;
            QCOMPARE(project.store->bytes(hash).value_or(""), source.assetBytes(hash).value());
        }
        QCOMPARE(bytesOf(path), written);
        QCOMPARE(scratch.entries().size(), 1);
    }

    void aBadFileIsRefusedAndUntouched_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("words");
        const QByteArray good = projectAfter("SELECT 1");
        const QByteArray notOurs = "is not a Battlewright project";
        QTest::newRow("empty") << QByteArray() << notOurs;
        QTest::newRow("text") << QByteArray("Dear diary") << notOurs;
        QTest::newRow("another program's") << projectAfter("PRAGMA application_id = 7") << notOurs;
        QTest::newRow("newer") << projectAfter("PRAGMA user_version = 99")
                               << QByteArray("newer Battlewright (format 99");
        QTest::newRow("no format") << projectAfter("PRAGMA user_version = 0") << QByteArray("no format 0");
        QTest::newRow("too many records")
            << projectAfter("WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 100000) "
                            "INSERT INTO elements (key, _position) SELECT 'e' || i, i FROM n")
            << QByteArray("too many elements. A project may hold at most 100000");
        QTest::newRow("cut short") << good.left(good.size() / 2) << QByteArray("is damaged");
        QTest::newRow("overwritten") << QByteArray(good).replace(8192, 4096, QByteArray(4096, 'x'))
                                     << QByteArray("is damaged");
        QTest::newRow("bad JSON") << projectAfter("UPDATE heroes SET stats = '{'") << QByteArray("heroes.freddy.stats");
        QTest::newRow("bad choice") << projectAfter("UPDATE rules SET turns = 'x'")
                                    << QByteArray("rules.default.turns");
    }

    void aBadFileIsRefusedAndUntouched()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, words);
        const Scratch scratch;
        const QString path = scratch.write("bad.battle", bytes);
        VERIFY_FAILS(storage::openProject(path), words.constData());
        VERIFY_FAILS(storage::editProject(path), words.constData());
        VERIFY_FAILS(storage::openProject(path), "bad.battle");
        QCOMPARE(bytesOf(path), bytes);
        QCOMPARE(scratch.entries(), QStringList{"bad.battle"});
    }

    void anAssetPastTheLimitIsRefused()
    {
        const Scratch scratch;
        const QString path = scratch.path("game.battle");
        must(exchange::newProject(path, "duel"));
        storage::Database(path, storage::Database::Mode::Existing)
            .run("INSERT INTO asset_bytes VALUES ('big', zeroblob(256 * 1024 * 1024 + 1))");
        VERIFY_FAILS(storage::openProject(path), "larger than 256 MB");
    }

    void aMissingFileIsNotMade()
    {
        const Scratch scratch;
        VERIFY_FAILS(storage::openProject(scratch.path("gone.battle")), "does not exist");
        VERIFY_FAILS(storage::openProject(scratch.path()), "is a folder");
        VERIFY_FAILS(exchange::newProject(scratch.path("no/such.battle")), "its folder does not exist");
        VERIFY_FAILS(exchange::newProject(scratch.path()), "it is a folder");
        QCOMPARE(scratch.entries(), QStringList());
    }

    void aCopyNeverReplacesTheOpenProject()
    {
        const Scratch scratch;
        const QString path = scratch.path("game.battle");
        must(exchange::newProject(path, "duel"));
        std::filesystem::create_hard_link(storage::nativePath(path), storage::nativePath(scratch.path("link.battle")));
        VERIFY_FAILS(storage::saveCopy(scratch.path("link.battle"), {}, {}, path), "is the open project");
        QVERIFY(must(storage::openProject(path)).content == sample("duel").content);
    }

    void replacingAProjectDropsItsOldJournal()
    {
        const Scratch scratch;
        scratch.write("game.battle", "old");
        scratch.write("game.battle-wal", "old");
        must(exchange::newProject(scratch.path("game.battle"), "duel"));
        QCOMPARE(scratch.entries(), QStringList{"game.battle"});
    }
};

const bool projectFileRegistered = registerSuite<ProjectFileTest>();

} // namespace bw::testing

#include "project_file_test.moc"
