#include "app/exchange/export_pack.h"
#include "app/media/images.h"
#include "tests/app/support.h"

namespace bw::testing {

class ExportTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;
    exchange::Source m_source;
    QString m_pack;

    auto exported() const { return exchange::exportPack(m_source.content, m_source.assetBytes, m_pack, {}); }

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
