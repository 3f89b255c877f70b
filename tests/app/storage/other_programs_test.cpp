#include "app/storage/backups.h"
#include "app/storage/disk.h"
#include "app/storage/files.h"
#include "engine/content/looks/looks.h"
#include "tests/app/storage/editing.h"

#include <future>

namespace bw::testing {

// What differs on Windows, where an open file cannot be replaced.
class OtherProgramsTest : public QObject {
    Q_OBJECT

    // Keeps a file open for a moment, as a virus scanner does.
    static std::future<void> scan(const QString& path)
    {
        auto file = std::make_shared<QFile>(path);
        if (!file->open(QIODevice::ReadOnly))
            qFatal("Could not open %s", qPrintable(path));
        return std::async(std::launch::async, [file] {
            std::this_thread::sleep_for(std::chrono::milliseconds(300));
            file->close();
        });
    }

private slots:
    void aRenameWaitsForAScannerOfEitherFile()
    {
        const Scratch scratch;
        const QString path = scratch.write("out", "old");
        std::future<void> scanning = scan(path);
        must(storage::writeFile(path, "new"));
        QCOMPARE(bytesOf(path), "new");

        must(storage::replaceFile(path, [&](const QString& draft) {
            return storage::writeBytes(draft, {"newer"}).map([&] { scanning = scan(draft); });
        }));
        QCOMPARE(bytesOf(path), "newer");
        QCOMPARE(scratch.entries(), QStringList{"out"});
    }

    void aFileThatStaysOpenIsWholeEitherWay()
    {
        const Scratch scratch;
        QFile held(scratch.write("out", "old"));
        QVERIFY(held.open(QIODevice::ReadOnly));
        const schema::Result<void> written = storage::writeFile(held.fileName(), "new");
        QCOMPARE(written.has_value(), platform::canReplaceOpenFiles);
        QCOMPARE(bytesOf(held.fileName()), written ? "new" : "old");
        QCOMPARE(scratch.entries(), QStringList{"out"});
    }

    void aProjectThatIsReleasedCanBeReplacedOrEditedAgain()
    {
        const RemysGame game;
        const auto document = editing(game.file);
        const std::string hash = document->content().find<content::Asset>("remy")->hash;
        document->releaseFile();
        QVERIFY(document->assetBytes()(hash));
        RemysGame::setLevel(*document, 5);
        QCOMPARE(RemysGame::levelIn(game.file), 5);

        document->releaseFile();
        must(storage::restoreBackup(storage::backupsOf(game.file).back().path, game.file));
        QCOMPARE(RemysGame::levelIn(game.file), 1);
    }

    void aProjectIsEditedAtAPathOfOver260Characters()
    {
        const Scratch scratch;
        const QString folder = scratch.path(QString("a folder with a long name/").repeated(11));
        QVERIFY(QDir().mkpath(folder));
        must(exchange::newProject(folder + "game.battle", "menus"));
        RemysGame::setLevel(*editing(folder + "game.battle"), 5);
        QCOMPARE(RemysGame::levelIn(folder + "game.battle"), 5);
    }
};

const bool otherProgramsRegistered = registerSuite<OtherProgramsTest>();

} // namespace bw::testing

#include "other_programs_test.moc"
