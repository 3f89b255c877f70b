#include "app/exchange/export/drawing_cache.h"
#include "app/exchange/export/export_pack.h"
#include "app/media/images.h"
#include "app/media/sounds.h"
#include "app/storage/user_folders.h"
#include "engine/schema/digest.h"
#include "tests/app/support.h"
#include "tests/runner/wav.h"

namespace bw::testing {

class ExportTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;
    exchange::Source m_source;
    QString m_pack;

    auto exported() const { return exchange::exportPack(m_source.content, m_source.assetBytes, m_pack, {}); }

    // Exports these as an asset of the game, and gives what the pack holds for it.
    std::pair<content::Asset, std::string> packed(const char* media, const std::string& bytes)
    {
        const exchange::Source duel = sample("duel");
        m_source = {duel.content,
                    [duel, bytes](const std::string& hash) { return duel.assetBytes(hash).value_or(bytes); }};
        must(m_source.content.add(
            content::Kind::Asset,
            schema::Value::Object{{"key", "extra"}, {"media", media}, {"hash", schema::sha256(bytes)}}));
        exported().value();
        const exchange::Source pack = must(exchange::loadSource(m_pack));
        const content::Asset asset = *pack.content.find<content::Asset>("extra");
        return {asset, pack.assetBytes(asset.hash).value_or("")};
    }

private slots:
    void init()
    {
        m_pack = m_scratch.emplace().path("game.battlepack");
        m_source = sample("duel");
    }

    void drawingsBecomePngAtTwiceTheSize()
    {
        QVERIFY(exported().value().empty());
        const exchange::Source pack = must(exchange::loadSource(m_pack));
        const auto* slime = pack.content.find<content::Asset>("slime");
        const std::string png = pack.assetBytes(slime->hash).value();
        QVERIFY(png.starts_with("\x89PNG"));
        QCOMPARE(must(media::imageSize(png)), QSize(180, 140));
        QCOMPARE(must(media::decodeImage(png)).pixelColor(90, 90).alpha(), 255);
        QCOMPARE(slime->density, 2);
        QCOMPARE(slime->file, "slime.png");
    }

    void aLargeDrawingIsNotDoubled()
    {
        const auto [asset, png] = packed("image", "<svg width='4200' height='2000'/>");
        QCOMPARE(asset.density, 1);
        QCOMPARE(must(media::imageSize(png)), QSize(4200, 2000));
    }

    void thePackIsTheSameOnAnyNumberOfCoresAndWithAnyCache()
    {
        const QDir cache(storage::cacheFolder("drawings"));
        exchange::trimDrawingCache(0);
        QVERIFY(cache.isEmpty());
        parallel::Progress progress{1};
        QVERIFY(exchange::exportPack(m_source.content, m_source.assetBytes, m_pack, {}, {.progress = &progress}));
        const QByteArray first = bytesOf(m_pack);
        const QFileInfoList kept = cache.entryInfoList(QDir::Files);
        QCOMPARE(kept.size(), std::ssize(m_source.content.records(content::Kind::Asset)));
        QCOMPARE(progress.done.load(), kept.size());
        QVERIFY(QFile::resize(kept[0].filePath(), kept[0].size() / 2));
        QVERIFY(exported());
        QVERIFY(bytesOf(m_pack) == first);
    }

    void anExportThatIsStoppedWritesNothing()
    {
        parallel::Progress progress;
        progress.cancelled = true;
        QVERIFY(!exchange::exportPack(m_source.content, m_source.assetBytes, m_pack, {}, {.progress = &progress}));
        QCOMPARE(m_scratch->entries(), QStringList());
    }

    void wavThatABrowserLacksBecomesPcm_data()
    {
        QTest::addColumn<QByteArray>("wav");
        QTest::addColumn<int>("samples");
        QTest::addColumn<double>("level");
        const auto doubles = [](double level) {
            return QByteArray(reinterpret_cast<const char*>(&level), 8).repeated(100);
        };
        QTest::newRow("IMA ADPCM") << adpcmWav(2) << 1010 << 0.25;
        QTest::newRow("u-law") << wavFile(7, 8, 1, QByteArray(100, '\x80')) << 100 << 0.98;
        QTest::newRow("64-bit floats") << wavFile(3, 64, 8, doubles(-0.5)) << 100 << -0.5;
        QTest::newRow("beyond full scale") << wavFile(3, 64, 8, doubles(1.5)) << 100 << 1.0;
        QTest::newRow("GSM") << wavFile(0x31, 0, 65, QByteArray(130, '\0'), QByteArray::fromHex("4001")) << 640 << 0.0;
    }

    void wavThatABrowserLacksBecomesPcm()
    {
        QFETCH(QByteArray, wav);
        QFETCH(int, samples);
        QFETCH(double, level);
        const std::string pcm = packed("sound", wav.toStdString()).second;
        QCOMPARE(QByteArray::fromStdString(pcm).mid(20, 16).toHex(), "01000100401f0000803e000002001000");
        std::vector<float> heard(2000);
        QCOMPARE(must(media::SoundReader::open(pcm)).read(heard), static_cast<std::size_t>(samples));
        QVERIFY(std::abs(heard[0] - level) < 0.01);
    }

    void aSoundThatPlaysIsKeptAndOneThatCannotIsLeftOut()
    {
        const std::string pcm = wavFile(1, 24, 3, QByteArray(300, 'x')).toStdString();
        QCOMPARE(packed("sound", pcm).second, pcm);
        QCOMPARE(packed("sound", "A letter, imported by mistake").first.hash, "");
    }

    void exportingAPackAgainGivesTheSameBytes()
    {
        QVERIFY(exported());
        const QByteArray first = bytesOf(m_pack);
        m_source = must(exchange::loadSource(m_pack));
        m_pack += "2";
        QVERIFY(exported());
        QCOMPARE(bytesOf(m_pack), first);
    }

    void errorsAreListedAndTheOldPackStays()
    {
        m_scratch->write("game.battlepack", "old");
        must(content::apply(m_source.content, setting("skills.attack.steps.2.amount", "a.atck")));
        must(content::apply(m_source.content, setting("troops.blob.members.0.enemy", "nobody")));
        const auto result = exported();
        QVERIFY(!result);
        QCOMPARE(result.error().size(), 2U);
        QCOMPARE(schema::dotted(result.error()[0].path), "skills.attack.steps.2.amount");
        QCOMPARE(bytesOf(m_pack), "old");
        QCOMPARE(m_scratch->entries(), QStringList{"game.battlepack"});
    }

    void missingOrUnreadableArtIsOnlyAWarning()
    {
        must(content::apply(m_source.content, setting("assets.ada.hash", "")));
        must(content::apply(m_source.content, setting("assets.slime.hash", std::string(64, 'a'))));
        must(content::apply(m_source.content, setting("assets.forest.hash", std::string(64, 'b'))));
        m_source.assetBytes = [real = m_source.assetBytes](const std::string& hash) {
            return hash == std::string(64, 'b') ? "not a picture" : real(hash);
        };
        QCOMPARE(exported().value().size(), 3U);
        const content::Content packed = must(exchange::loadSource(m_pack)).content;
        for (const char* key : {"ada", "slime", "forest"})
            QCOMPARE(packed.find<content::Asset>(key)->hash, "");
    }

    void anUnreadableSoundOrFontIsOnlyAWarning()
    {
        must(content::apply(m_source.content, setting("assets.slime.media", "sound")));
        must(content::apply(m_source.content, setting("assets.ada.media", "font")));
        QString said;
        const schema::Problems warnings = exported().value();
        for (const schema::Problem& warning : warnings)
            said += QString::fromStdString(schema::toText(warning));
        QVERIFY2(said.contains("not a WAV or Ogg") && said.contains("not a TrueType"), qPrintable(said));
    }

    void neverWritesOverItsSource()
    {
        const QString project = m_scratch->write("game.battle", "months of work");
        QVERIFY(
            !exchange::exportPack(m_source.content, m_source.assetBytes, m_scratch->path("./game.battle"), project));
        QCOMPARE(bytesOf(project), "months of work");
    }
};

const bool exportRegistered = registerSuite<ExportTest>();

} // namespace bw::testing

#include "export_test.moc"
