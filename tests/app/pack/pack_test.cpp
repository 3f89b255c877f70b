#include "engine/content/looks/looks.h"
#include "engine/pack/manifest.h"
#include "engine/pack/pack.h"
#include "engine/pack/zip.h"
#include "tests/app/support.h"

#include <QtEndian>

namespace bw::testing {

class PackTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    const exchange::Source m_duel = sample("duel");
    const std::string m_path = m_scratch.path("a.battlepack").toStdString();

    QByteArray duelPack() const
    {
        must(pack::writePack(m_path, m_duel.content, m_duel.assetBytes));
        return bytesOf(QString::fromStdString(m_path));
    }

    schema::Result<pack::Pack> opened(const QByteArray& bytes) const
    {
        return pack::openPack(m_scratch.write("b.battlepack", bytes).toStdString());
    }

    QByteArray zipOf(const std::map<std::string, std::string>& entries) const
    {
        pack::ZipWriter zip(m_path);
        for (const auto& [name, bytes] : entries)
            zip.add(name, bytes, true);
        zip.finish();
        return bytesOf(QString::fromStdString(m_path));
    }

    QByteArray packOf(const std::string& json) const
    {
        return zipOf({{"manifest.json", pack::manifestFor(json)}, {"content.json", json}});
    }

    // The zip with other sizes claimed for the last entries of its directory.
    static QByteArray claiming(QByteArray zip, const QList<quint32>& sizes)
    {
        qsizetype header = zip.size();
        for (const quint32 size : sizes) {
            header = zip.lastIndexOf("PK\x01\x02", header - 1);
            qToLittleEndian(size, zip.data() + header + 24);
        }
        return zip;
    }

private slots:
    void sizesAndOffsetsMayBeInZip64Records()
    {
        // One entry, "a", that holds "hi". Its sizes and offset follow an extra field of another kind.
        const QByteArray entry =
            QByteArray::fromHex("504b0304 2d00 0000 0000 0000 2100 ac2a93d8 ffffffff ffffffff 0100 0000 61 6869");
        const QByteArray row =
            QByteArray::fromHex("504b0102 2d00 2d00 0000 0000 0000 2100 ac2a93d8 ffffffff ffffffff 0100 2100"
                                "0000 0000 0000 00000000 ffffffff 61 5554 0100 00"
                                "0100 1800 0200000000000000 0200000000000000 0000000000000000");
        const QByteArray end =
            QByteArray::fromHex("504b0606 2c00000000000000 2d00 2d00 0000000000000000 0100000000000000"
                                "0100000000000000 5000000000000000 2100000000000000"
                                "504b0607 00000000 7100000000000000 01000000"
                                "504b0506 00000000 ffff ffff ffffffff ffffffff 0000");
        const auto zip = pack::ZipReader::inMemory((entry + row + end).toStdString());
        QVERIFY(zip);
        QCOMPARE(zip->read("a").value_or(""), "hi");
        QCOMPARE(zip->unpackedBytes(), 2U);
    }

    void aZipMayHaveMoreEntriesThanSixteenBitsCount()
    {
        for (const int count : {65534, 65535, 65540}) {
            pack::ZipWriter writer(m_path);
            for (int index = 0; index < count; ++index)
                writer.add(std::to_string(index), "x", false);
            QVERIFY(writer.finish());
            QByteArray bytes = bytesOf(QString::fromStdString(m_path));
            const qsizetype record = bytes.indexOf("PK\6\6", bytes.size() - 98);
            QCOMPARE(record >= 0, count >= 65535);
            QCOMPARE(std::ssize(pack::ZipReader::open(m_path)->names()), count);
            if (record < 0)
                continue;
            QCOMPARE(qFromLittleEndian<qint64>(bytes.constData() + record + 32), count);
            // The first release did not write this record.
            const auto without = pack::ZipReader::inMemory(bytes.remove(record, 76).toStdString());
            QCOMPARE(without->read(std::to_string(count - 1)).value_or(""), "x");
        }
    }

    void keepsContentAndAssetsInTheSameBytes()
    {
        const QByteArray bytes = duelPack();
        QCOMPARE(duelPack(), bytes);
        QCOMPARE(bytes.mid(10, 4), QByteArray("\0\0\x21\0", 4)); // The first entry's time: 1 January 1980.
        const pack::Pack pack = must(opened(bytes));
        QVERIFY(pack.content == m_duel.content);
        const std::string hash = m_duel.content.find<content::Asset>("slime")->hash;
        QCOMPARE(pack.assetBytes(hash).value_or(""), m_duel.assetBytes(hash).value());
        QVERIFY(!pack.assetBytes("../manifest.json"));
    }

    void refusesWhatIsNotAPack()
    {
        VERIFY_FAILS(pack::openPack(m_path + "x"), "does not exist");
        VERIFY_FAILS(pack::openPack(m_scratch.path().toStdString()), "is not a Battlewright pack");
        VERIFY_FAILS(opened(""), "b.battlepack” is not a Battlewright pack");
        VERIFY_FAILS(opened(zipOf({{"readme.txt", "hello"}})), "is not a Battlewright pack");
        VERIFY_FAILS(opened(zipOf({{"manifest.json", R"({"version": 3})"}})), "is not a Battlewright pack");
    }

    void refusesANewerPack()
    {
        VERIFY_FAILS(opened(zipOf({{"manifest.json", R"({"format": "battlewright-pack", "version": 99})"}})),
                     "newer Battlewright (format 99");
    }

    void refusesADamagedPack()
    {
        const QByteArray bytes = duelPack();
        for (qsizetype size = 2; size < bytes.size(); size += 997)
            VERIFY_FAILS(opened(bytes.left(size)), "cut short");
        VERIFY_FAILS(opened(QByteArray(bytes).replace(bytes.indexOf("content.json") + 90, 4, "oops")), "is damaged");
        VERIFY_FAILS(opened(zipOf({{"manifest.json", pack::manifestFor("{}")}, {"content.json", "{ }"}})),
                     "does not match its manifest");
        VERIFY_FAILS(opened(packOf(R"({"heroes": [{"key": "a", "level": "x"}]})")), "heroes.a.level");
        VERIFY_FAILS(opened(packOf(R"({"assets": [{"key": "a", "hash": "../../b"}]})")), "it lacks assets/../../b");
    }

    void aDamagedAssetIsRefusedOrCountsAsMissing()
    {
        const std::string hash = m_duel.content.find<content::Asset>("slime")->hash;
        QByteArray bytes = duelPack();
        bytes.replace(bytes.indexOf(QByteArray::fromStdString(m_duel.assetBytes(hash).value())), 4, "oops");
        VERIFY_FAILS(opened(bytes), "the asset “slime” cannot be unpacked");
        const auto rules = pack::readPackBytes(bytes.toStdString(), pack::Reading::RulesOnly);
        QVERIFY(rules && !rules->assetBytes(hash));
    }

    void refusesAnOversizedPackUnread()
    {
        VERIFY_FAILS(opened(claiming(duelPack(), {300U << 20U})), "256 MB");
        VERIFY_FAILS(opened(claiming(duelPack(), {3000U << 20U, 3000U << 20U})), "4 GB");
    }
};

const bool packRegistered = registerSuite<PackTest>();

} // namespace bw::testing

#include "pack_test.moc"
