#include "app/exchange/export/export_pack.h"
#include "app/exchange/text/dump.h"
#include "app/storage/disk.h"
#include "app/storage/files.h"
#include "engine/content/looks/looks.h"
#include "tests/app/exchange/folders.h"
#include "tests/app/storage/editing.h"
#include "tests/runner/faults.h"

namespace bw::testing {

class FaultTest : public QObject {
    Q_OBJECT

    // Edits a record and an asset, which must stay in memory and reach a copy.
    static void verifyRescue(
        document::Document& document, const Scratch& elsewhere, const char* words,
        const std::function<void()>& endFault = [] {})
    {
        const QString copy = elsewhere.path("copy.battle");
        RemysGame::setLevel(document, 9);
        const std::string hash = must(document.addBytes("new art"));
        must(document.apply("Art", {setting("assets.remy.hash", hash)}));
        VERIFY_FAILS(document.save(), words);
        VERIFY_FAILS(document.save(), "game.battle");
        QVERIFY(document.isAtRisk());

        endFault();
        must(storage::writeProject(copy, document.content(), document.assetBytes()));
        const storage::OpenProject rescued = must(storage::openProject(copy));
        QCOMPARE(RemysGame::levelIn(copy), 9);
        for (const content::RecordPtr& asset : rescued.content.records(content::Kind::Asset))
            QVERIFY(rescued.store->bytes(static_cast<const content::Asset&>(*asset).hash));
    }

    static void verifyCatchesUp(document::Document& document, const RemysGame& game)
    {
        must(document.save());
        QVERIFY(!document.isAtRisk());
        const storage::OpenProject stored = must(storage::openProject(game.file));
        QVERIFY(stored.content == document.content());
        QCOMPARE(stored.store->bytes(stored.content.find<content::Asset>("remy")->hash).value_or(""), "new art");
    }

private slots:
    void aFullDisk()
    {
        SKIP_ON_WINDOWS(noFullDisk);
        const RemysGame game;
        const auto document = editing(game.file);
        const QByteArray before = bytesOf(game.file);
        std::optional<FullDisk> full(std::in_place);
        verifyRescue(*document, Scratch(), "could not be written: File too large", [&] { full.reset(); });
        QCOMPARE(bytesOf(game.file), before);
        verifyCatchesUp(*document, game);
    }

    void aDiskThatFillsInTheMiddleOfACommit()
    {
        SKIP_ON_WINDOWS(noFullDisk);
        const RemysGame game;
        const auto document = editing(game.file);
        {
            const FullDisk full(QFileInfo(game.file).size() + 8192);
            must(document->apply(
                "Both", {setting("heroes.remy.level", 9), setting("skills.bomb.note", std::string(99999, 'x'))}));
            QVERIFY(document->isAtRisk());
            QCOMPARE(RemysGame::levelIn(game.file), 1);
        }
        must(document->save());
        QVERIFY(must(storage::openProject(game.file)).content == document->content());
    }

    void aReadOnlyFile()
    {
        const RemysGame game;
        std::optional<ReadOnly> readOnly(game.file);
        const auto document = editing(game.file);
        QVERIFY(document->writeBlocker() && !document->isAtRisk());
        verifyRescue(*document, Scratch(), "it is read-only");
        QCOMPARE(RemysGame::levelIn(game.file), 1);
        readOnly.reset();
        verifyCatchesUp(*document, game);
    }

    void aReadOnlyFolder()
    {
        SKIP_ON_WINDOWS(noReadOnlyFolders);
        const RemysGame game;
        const auto document = editing(game.file);
        QFile::setPermissions(game.file, QFile::Permissions(0x6666));
        {
            const ReadOnly folder(game.path());
            std::optional<AsPlainUser> user(std::in_place);
            VERIFY_FAILS(storage::writeFile(game.path("new.txt"), "text"), "its folder is read-only");
            verifyRescue(*document, Scratch(), "its folder is read-only", [&] { user.reset(); });
        }
        verifyCatchesUp(*document, game);
    }

    void aDeletedFile()
    {
        SKIP_ON_WINDOWS(noMovingOpenFiles);
        const RemysGame game;
        const auto document = editing(game.file);
        QVERIFY(QFile::remove(game.file));
        QVERIFY(!document->save() && document->isAtRisk());
        verifyRescue(*document, Scratch(), "moved, replaced or deleted");
        QCOMPARE(game.entries(), QStringList());
    }

    void aMovedFileHasEveryEditUpToTheMove()
    {
        SKIP_ON_WINDOWS(noMovingOpenFiles);
        const RemysGame game;
        const auto document = editing(game.file);
        RemysGame::setLevel(*document, 5);
        QVERIFY(QFile::rename(game.file, game.path("moved.battle")));
        verifyRescue(*document, Scratch(), "moved, replaced or deleted");
        QCOMPARE(RemysGame::levelIn(game.path("moved.battle")), 5);
        QVERIFY(QFile::rename(game.path("moved.battle"), game.file));
        verifyCatchesUp(*document, game);
    }

    void anotherProgramsChangeIsNeverOverwritten()
    {
        const RemysGame game;
        auto document = editing(game.file);
        RemysGame::setLevel(*document, 5);
        game.sql("UPDATE heroes SET level = 7");
        const QByteArray theirs = bytesOf(game.file);
        verifyRescue(*document, Scratch(), "changed by another program");
        document.reset();
        QCOMPARE(bytesOf(game.file), theirs);
    }

    void aFileThatIsDamagedWhileOpenIsNeverWrittenTo()
    {
        const RemysGame game;
        auto document = editing(game.file);
        RemysGame::setLevel(*document, 5);
        const QByteArray damaged = bytesOf(game.file).left(20000);
        game.write("game.battle", damaged);
        RemysGame::setLevel(*document, 6);
        QVERIFY(document->isAtRisk());
        document.reset();
        QCOMPARE(bytesOf(game.file), damaged);
    }

    void aFileThatWasOnlyTouchedStaysWritable()
    {
        const RemysGame game;
        const auto document = editing(game.file);
        game.sql("VACUUM");
        RemysGame::setLevel(*document, 5);
        QCOMPARE(RemysGame::levelIn(game.file), 5);
    }

    void editsThatWaitAreStoredInOrder()
    {
        const RemysGame game;
        const auto document = editing(game.file);
        QRandomGenerator random(5);
        for (int spell = 0; spell < 10; ++spell) {
            {
                const ReadOnly readOnly(game.file);
                for (int edit = 0; edit < 12; ++edit)
                    std::ignore = document->apply("Edit", randomGesture(document->content(), random));
                QVERIFY(document->isAtRisk());
            }
            must(document->undo());
            QVERIFY(must(storage::openProject(game.file)).content == document->content());
        }
    }

    void aSecondEditorIsReadOnlyUntilTheFirstCloses()
    {
        const RemysGame game;
        auto first = editing(game.file);
        std::filesystem::create_hard_link(storage::nativePath(game.file),
                                          storage::nativePath(game.path("link.battle")));
        const auto second = editing(game.path("link.battle"));
        QVERIFY(second->isReadOnly() && !first->isReadOnly());
        VERIFY_FAILS(second->apply("Level", {setting("heroes.remy.level", 3)}), "open in another Battlewright editor");
        VERIFY_FAILS(exchange::newProject(game.file), "open in another Battlewright editor");
        RemysGame::setLevel(*first, 5);
        first.reset();
        QVERIFY(!editing(game.file)->isReadOnly());
        QCOMPARE(RemysGame::levelIn(game.file), 5);
    }

    void aWriteThatFailsLeavesTheOldFile()
    {
        const Scratch scratch;
        const exchange::Source duel = sample("duel");
        const exchange::Source starter = sample("starter");
        const auto writeAll = [&](const exchange::Source& source) {
            const auto pack = exchange::exportPack(source.content, source.assetBytes, scratch.path("a.battlepack"), {});
            return std::array{
                faultOf(storage::writeProject(scratch.path("a.battle"), source.content, source.assetBytes)),
                faultOf(exchange::dumpTextForm(source.content, source.assetBytes, scratch.path("text"))),
                pack ? std::string() : pack.error().front().message};
        };
        for (const std::string& fault : writeAll(duel))
            QVERIFY2(fault.empty(), fault.c_str());
        const FolderBytes before = bytesBelow(scratch.path());
        if (canFillDisk) {
            const FullDisk full;
            for (const std::string& fault : writeAll(starter))
                QVERIFY2(fault.find("could not be written") != std::string::npos, fault.c_str());
        }
        const ReadOnly project(scratch.path("a.battle"));
        const ReadOnly pack(scratch.path("a.battlepack"));
        const ReadOnly record(scratch.path("text/heroes/freddy.json"));
        for (const std::string& fault : writeAll(starter))
            QVERIFY2(fault.find("it is read-only") != std::string::npos, fault.c_str());
        QCOMPARE(namesThatDiffer(before, bytesBelow(scratch.path())), QStringList());
    }

    void aFileThatAppearsDuringAWriteIsNotReplaced()
    {
        const Scratch scratch;
        const auto write = [&](const QString& draft) {
            scratch.write("out", "theirs");
            return storage::writeBytes(draft, {"mine"});
        };
        VERIFY_FAILS(storage::replaceFile(scratch.path("out"), write), "another program made it");
        QCOMPARE(bytesOf(scratch.path("out")), "theirs");
    }

    void onlyAProjectReplacesAProject()
    {
        const RemysGame game;
        VERIFY_FAILS(storage::writeFile(game.file, "<html>"), "is a project");
        QCOMPARE(RemysGame::levelIn(game.file), 1);
    }
};

const bool faultRegistered = registerSuite<FaultTest>();

} // namespace bw::testing

#include "fault_test.moc"
