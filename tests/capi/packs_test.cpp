#include "engine/content/looks/looks.h"
#include "engine/pack/manifest.h"
#include "tests/capi/support.h"

#include <thread>

namespace bw::testing {

class LibraryPacksTest : public QObject {
    Q_OBJECT

    const exchange::Source m_duel = sample("duel");
    const std::string m_slime = m_duel.content.find<content::Asset>("slime")->hash;
    const QByteArray m_bytes = packBytes(m_duel.content, m_duel.assetBytes);

    static bw_status open(const QByteArray& bytes, std::uint32_t flags = 0)
    {
        bw_pack* pack = nullptr;
        const bw_status status = bw_pack_open_memory(bytes.constData(), bytes.size(), flags, &pack);
        bw_pack_free(pack);
        return status;
    }

private slots:
    void aFileMemoryAndUnzippedEntriesGiveOneBattle()
    {
        const Scratch scratch;
        const std::string json = schema::toJson(content::toValue(m_duel.content));
        const std::string manifest = pack::manifestFor(json);
        const auto unzipped =
            made<bw_pack>(bw_pack_open_unzipped, manifest.data(), manifest.size(), json.data(), json.size());
        const auto file = made<bw_pack>(bw_pack_open_file, scratch.write("a.battlepack", m_bytes).toUtf8().data(), 0);
        // The battle outlives its pack here.
        const Held<bw_battle> fromMemory = battleOf(samplePack("duel"));
        const std::string hash = playOut(fromMemory);
        QCOMPARE(playOut(battleOf(file)), hash);
        QCOMPARE(playOut(battleOf(unzipped)), hash);
        char* bytes = nullptr;
        std::size_t size = 0;
        VERIFY_STATUS(bw_pack_asset(unzipped, "slime", &bytes, &size), BW_ERROR_STATE, m_slime.c_str());
    }

    void givesRecordsAndAssets()
    {
        const Held<bw_pack> pack = samplePack("duel");
        const auto troops = got<bw_texts>(bw_pack_keys, pack, "troops");
        QCOMPARE(troops.count, 1);
        QCOMPARE(troops.at[0], "blob");
        QCOMPARE(got<const char*>(bw_pack_name, pack, "heroes", "freddy"), "Freddy");
        QCOMPARE(must(schema::parseJson(textFrom(bw_pack_record, pack, "settings", nullptr)))["stage_width"].number(),
                 960);
        for (const char* name : {"slime", m_slime.c_str()}) {
            char* bytes = nullptr;
            std::size_t size = 0;
            ok(bw_pack_asset(pack, name, &bytes, &size));
            const std::string file(bytes, size);
            bw_free(bytes);
            QCOMPARE(file, m_duel.assetBytes(m_slime).value());
        }
        char* text = nullptr;
        std::size_t size = 0;
        VERIFY_STATUS(bw_pack_asset(pack, "../content.json", &text, &size), BW_ERROR_NOT_FOUND, "no asset");
        VERIFY_STATUS(bw_pack_record(pack, "heros", "freddy", &text), BW_ERROR_NOT_FOUND, "Did you mean “heroes”");
        VERIFY_STATUS(bw_pack_record(pack, "routes", nullptr, &text), BW_ERROR_NOT_FOUND, "no routes");
    }

    void eachKindOfBadPackHasItsCode()
    {
        bw_pack* pack = nullptr;
        const std::string newer = R"({"format": "battlewright-pack", "version": 99})";
        VERIFY_STATUS(bw_pack_open_file("no such.battlepack", 0, &pack), BW_ERROR_FILE, "does not exist");
        VERIFY_STATUS(open(""), BW_ERROR_DAMAGED, "not a Battlewright pack");
        VERIFY_STATUS(open(m_bytes.chopped(9)), BW_ERROR_DAMAGED, "cut short");
        VERIFY_STATUS(open(m_bytes, 2), BW_ERROR_ARGUMENT, "flag");
        VERIFY_STATUS(bw_pack_open_unzipped(newer.data(), newer.size(), "", 0, &pack), BW_ERROR_TOO_NEW, "format 99");
        VERIFY_STATUS(bw_pack_open_unzipped("", 0, "", 300U << 20U, &pack), BW_ERROR_TOO_LARGE, "256 MB");
        VERIFY_STATUS(bw_pack_open_memory("", 5ULL << 30U, 0, &pack), BW_ERROR_TOO_LARGE, "4 GB");
        VERIFY_STATUS(bw_pack_open_memory(nullptr, 0, 0, &pack), BW_ERROR_ARGUMENT,
                      "bw_pack_open_memory was given NULL");
        QVERIFY(!pack);
    }

    void aDamagedAssetIsFoundOnOpeningOrOnReading()
    {
        QByteArray bytes = m_bytes;
        bytes.replace(bytes.indexOf(QByteArray::fromStdString(m_duel.assetBytes(m_slime).value())), 4, "oops");
        VERIFY_STATUS(open(bytes), BW_ERROR_DAMAGED, "the asset “slime”");
        const auto pack = made<bw_pack>(bw_pack_open_memory, bytes.data(), bytes.size(), BW_OPEN_RULES_ONLY);
        char* file = nullptr;
        std::size_t size = 0;
        VERIFY_STATUS(bw_pack_asset(pack, "slime", &file, &size), BW_ERROR_DAMAGED, "the asset “slime”");
    }

    // Some bytes of a zip, such as dates, mean nothing.
    void aChangedByteIsRefusedOrHarmless()
    {
        const std::string hash = playOut(battleOf(samplePack("duel"), {.max_turns = 2}));
        int refused = 0;
        for (qsizetype at = m_bytes.size() - 1; at >= 0; at -= at > m_bytes.size() - 300 ? 1 : 53) {
            QByteArray bytes = m_bytes;
            bytes[at] = static_cast<char>(~bytes[at]);
            bw_pack* pack = nullptr;
            if (bw_pack_open_memory(bytes.data(), bytes.size(), 0, &pack) != BW_OK)
                ++refused;
            else
                QCOMPARE(playOut(battleOf(Held(pack), {.max_turns = 2})), hash);
        }
        QVERIFY(refused > 100);
    }

    void threadsShareAPackAndKeepTheirOwnMessages()
    {
        const Held<bw_pack> pack = samplePack("starter");
        const auto hashes = [&pack](int thread) {
            const std::string troop = "missing-" + std::to_string(thread);
            const bw_setup wrong{.size = sizeof wrong, .troop = troop.c_str()};
            bw_battle* none = nullptr;
            bw_battle_new(pack, &wrong, &none);
            std::string all;
            for (std::uint64_t seed = 0; seed < 8; ++seed) {
                const Held<bw_battle> battle = battleOf(pack, {.turns = thread + 1, .seed = seed});
                all += playOut(battle, BW_BOT_RANDOM);
                for (const bw_event* event : itemsOf(got<bw_events>(bw_battle_take_events, battle)))
                    all += event->json;
            }
            return all + bw_error_message();
        };
        std::array<std::string, 4> together;
        std::vector<std::thread> threads(together.size());
        for (int thread = 0; thread < 4; ++thread)
            threads[thread] = std::thread([&, thread] { together[thread] = hashes(thread); });
        for (std::thread& thread : threads)
            thread.join();
        for (int thread = 0; thread < 4; ++thread)
            QVERIFY(together[thread] == hashes(thread));
    }
};

const bool libraryPacksRegistered = registerSuite<LibraryPacksTest>();

} // namespace bw::testing

#include "packs_test.moc"
