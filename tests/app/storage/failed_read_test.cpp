#include "app/exchange/check.h"
#include "app/exchange/export/export_pack.h"
#include "app/exchange/text/dump.h"
#include "app/storage/backups.h"
#include "engine/content/looks/looks.h"
#include "tests/app/storage/editing.h"

namespace bw::testing {

class FailedReadTest : public QObject {
    Q_OBJECT

    static void verifyNothingIsMadeOf(const exchange::Source& source, const char* words)
    {
        const Scratch out;
        VERIFY_FAILS(storage::writeProject(out.path("a.battle"), source.content, source.assetBytes), words);
        VERIFY_FAILS(exchange::dumpTextForm(source.content, source.assetBytes, out.path("text")), words);
        const exchange::Exported pack =
            exchange::exportPack(source.content, source.assetBytes, out.path("a.battlepack"), {});
        QVERIFY(!pack && pack.error().front().message.find(words) != std::string::npos);
        QVERIFY(schema::hasErrors(exchange::check(source)));
        QCOMPARE(out.entries(), QStringList());
    }

    static QByteArray anotherProject()
    {
        const Scratch scratch;
        must(storage::writeProject(scratch.path("a.battle"), content::Content(), {}));
        return bytesOf(scratch.path("a.battle"));
    }

private slots:
    void underAnotherProgramsLock()
    {
        const RemysGame game;
        const exchange::Source source = must(exchange::loadSource(game.file));
        const storage::Database reader(game.file, storage::Database::Mode::Existing);
        const storage::Database other(game.file, storage::Database::Mode::Existing);
        other.run("BEGIN EXCLUSIVE");
        verifyNothingIsMadeOf(source, "another program is using it");
        QVERIFY_THROWS_EXCEPTION(storage::DatabaseError, reader.temporaryCopy());
        VERIFY_FAILS(exchange::newProject(game.file, "duel"), "another program is using it");
    }

    void afterTheFileWasOverwritten()
    {
        const RemysGame game;
        const exchange::Source source = must(exchange::loadSource(game.file));
        game.write("game.battle", anotherProject());
        verifyNothingIsMadeOf(source, "could not be read");
    }

    void afterAFoldersArtWasChangedOrRemoved()
    {
        const Scratch scratch;
        const exchange::Source duel = sample("duel");
        must(exchange::dumpTextForm(duel.content, duel.assetBytes, scratch.path("game")));
        const exchange::Source source = must(exchange::loadSource(scratch.path("game")));
        const QString art = scratch.write("game/assets/slime.svg", "<svg width='9' height='9'/>");
        verifyNothingIsMadeOf(source, "changed while the folder was being read");
        QVERIFY(QFile::remove(art));
        verifyNothingIsMadeOf(source, "does not exist");
    }

    void afterAPackWasCutShort()
    {
        const Scratch scratch;
        const exchange::Source duel = sample("duel");
        QVERIFY(exchange::exportPack(duel.content, duel.assetBytes, scratch.path("a.battlepack"), {}));
        const exchange::Source source = must(exchange::loadSource(scratch.path("a.battlepack")));
        QVERIFY(QFile::resize(scratch.path("a.battlepack"), 100));
        verifyNothingIsMadeOf(source, "cannot be unpacked");
    }

    void aCopyHasAllTheArtAfterTheOpenFileWasOverwritten()
    {
        const RemysGame game;
        const auto document = editing(game.file);
        must(document->apply("Art", {setting("assets.remy.hash", must(document->addBytes("new art")))}));
        game.write("game.battle", anotherProject());
        must(storage::saveCopy(game.path("copy.battle"), document->content(), document->assetBytes(), {}));
        const exchange::Source copy = must(exchange::loadSource(game.path("copy.battle")));
        const exchange::Source original = sample("menus");
        QVERIFY(copy.content.records(content::Kind::Asset).size() > 1);
        for (const content::RecordPtr& record : copy.content.records(content::Kind::Asset)) {
            const std::string& hash = static_cast<const content::Asset&>(*record).hash;
            QCOMPARE(copy.assetBytes(hash).value_or(""), original.assetBytes(hash).value_or("new art"));
        }
    }

    void bytesThatWereNeverThereAreOnlyMissing()
    {
        const RemysGame game;
        game.sql("DELETE FROM asset_bytes");
        const schema::Problems problems = exchange::check(must(exchange::loadSource(game.file)));
        QVERIFY(!problems.empty() && !schema::hasErrors(problems));
    }
};

const bool failedReadRegistered = registerSuite<FailedReadTest>();

} // namespace bw::testing

#include "failed_read_test.moc"
