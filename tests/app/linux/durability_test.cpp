#include "app/exchange/text/dump.h"
#include "app/storage/disk.h"
#include "tests/app/storage/editing.h"

#include <mutex>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

// What this program has asked the system to sync, in order, while a test listens.
std::optional<QStringList> syncedPaths;
std::mutex syncedPathsGuard;

int noteAndSync(long call, int descriptor)
{
    if (const std::scoped_lock guard(syncedPathsGuard); syncedPaths)
        *syncedPaths << (call == SYS_syncfs ? "everything"
                                            : QFile::symLinkTarget(QString("/proc/self/fd/%1").arg(descriptor)));
    return static_cast<int>(syscall(call, descriptor));
}

} // namespace

// These replace the C library's functions, for SQLite too.
extern "C" [[gnu::visibility("default")]] int fsync(int descriptor)
{
    return noteAndSync(SYS_fsync, descriptor);
}

extern "C" [[gnu::visibility("default")]] int fdatasync(int descriptor)
{
    return noteAndSync(SYS_fdatasync, descriptor);
}

extern "C" [[gnu::visibility("default")]] int syncfs(int descriptor) noexcept
{
    return noteAndSync(SYS_syncfs, descriptor);
}

namespace bw::testing {

class DurabilityTest : public QObject {
    Q_OBJECT

    static QStringList syncedBy(const std::function<void()>& work)
    {
        syncedPaths.emplace();
        work();
        return std::exchange(syncedPaths, std::nullopt).value();
    }

private slots:
    void aCommitEndsBySyncingTheFolderThatItsJournalLeft()
    {
        const RemysGame game;
        const auto document = editing(game.file);
        const QStringList synced = syncedBy([&] { RemysGame::setLevel(*document, 2); });
        QVERIFY(synced.contains(storage::linkTarget(game.file)));
        QCOMPARE(synced.last(), storage::linkTarget(game.path()));
    }

    void aTextFoldersFilesAreSyncedBeforeTheyAreMovedAndItsFoldersAfter()
    {
        const Scratch scratch;
        const QString folder = storage::linkTarget(scratch.path("game"));
        exchange::Source starter = sample("starter");
        const auto dump = [&] { must(exchange::dumpTextForm(starter.content, starter.assetBytes, folder)); };
        const QStringList first = syncedBy(dump);
        QCOMPARE(first.filter("/new/heroes/").size(), QDir(folder + "/heroes").entryList(QDir::Files).size());
        QCOMPARE(first.last(), storage::linkTarget(scratch.path()));
        must(content::apply(starter.content, setting("heroes.ada.level", 50)));
        const QStringList synced = syncedBy(dump);
        QVERIFY(synced.contains(folder + "/.battlewright-draft/new/heroes/ada.json"));
        QVERIFY(synced.contains(folder + "/.battlewright-draft/new/heroes"));
        QVERIFY(synced.indexOf(folder + "/heroes") > synced.indexOf(folder) && synced.contains(folder));

        for (int count = 0; count < 2500; ++count)
            must(starter.content.add(content::Kind::Element, schema::Value::Object{{"key", std::to_string(count)}}));
        QCOMPARE(syncedBy(dump).first(), "everything");
    }
};

const bool durabilityRegistered = registerSuite<DurabilityTest>();

} // namespace bw::testing

#include "durability_test.moc"
