#include "tests/capi/support.h"

#include <QJsonDocument>

namespace bw::testing {

class LibrarySavesTest : public QObject {
    Q_OBJECT

    const Held<bw_pack> m_starter = samplePack("starter");

    static Held<bw_battle> restored(const bw_pack* pack, const std::string& save)
    {
        return made<bw_battle>(bw_battle_restore, pack, save.data(), save.size());
    }

    static bw_status restoring(const bw_pack* pack, const std::string& save)
    {
        bw_battle* battle = nullptr;
        const bw_status status = bw_battle_restore(pack, save.data(), save.size(), &battle);
        bw_battle_free(battle);
        return status;
    }

    static std::string untakenEvents(bw_battle* battle)
    {
        std::string all;
        for (const bw_event* event : itemsOf(got<bw_events>(bw_battle_take_events, battle)))
            all += std::string(event->json) + event->line;
        return all;
    }

    static Held<bw_battle> afterChoices(const bw_pack* pack, int count)
    {
        Held<bw_battle> battle = battleOf(pack, {.seed = UINT64_MAX});
        for (int made = 0; made < count && advanceToChoice(battle) != BW_AWAITING_NOTHING; ++made) {
            const auto choice = got<bw_choice>(bw_battle_suggest, battle, BW_BOT_FIRST_ATTACK);
            ok(bw_battle_submit(battle, &choice));
        }
        return battle;
    }

    // Acts as a host with an uneven clock, which waits in menus and saves at any moment.
    static void saveAnywhere(const bw_pack* pack, const bw_setup& setup, QRandomGenerator& random)
    {
        const Held<bw_battle> battle = battleOf(pack, setup);
        for (int awaiting = BW_AWAITING_TIME; awaiting != BW_AWAITING_NOTHING;) {
            if (awaiting != BW_AWAITING_TIME && random.bounded(3) == 0) {
                const auto choice = got<bw_choice>(bw_battle_suggest, battle, BW_BOT_RANDOM);
                ok(bw_battle_submit(battle, &choice));
            } else {
                got<bw_awaiting>(bw_battle_advance, battle, std::array{0, 1, 7, 200}.at(random.bounded(4)));
            }
            awaiting = infoOf(battle).awaiting;
            if (random.bounded(40) != 0 && awaiting != BW_AWAITING_NOTHING)
                continue;
            const std::string save = textFrom(bw_battle_save, battle);
            bw_battle* handle = nullptr;
            QVERIFY2(bw_battle_restore(pack, save.data(), save.size(), &handle) == BW_OK, save.c_str());
            const Held again(handle);
            QCOMPARE(textFrom(bw_battle_save, again), save);
            QCOMPARE(untakenEvents(again), untakenEvents(battle));
            QCOMPARE(playOut(again), playOut(made<bw_battle>(bw_battle_copy, battle)));
        }
    }

private slots:
    void aBattleGoesOnFromAnyPoint_data()
    {
        QTest::addColumn<int>("turns");
        QTest::addColumn<bool>("active");
        for (int turns = BW_TURNS_ROUNDS; turns <= BW_TURNS_CHARGE; ++turns)
            QTest::addRow("turns %d", turns) << turns << false;
        QTest::addRow("active time") << int(BW_TURNS_ATB) << true;
    }

    void aBattleGoesOnFromAnyPoint()
    {
        QFETCH(int, turns);
        QFETCH(bool, active);
        const int seeds = std::max(1, qEnvironmentVariableIntValue("BATTLEWRIGHT_SEEDS"));
        QRandomGenerator random(turns);
        exchange::Source source = sample("emberfall");
        for (const content::RecordPtr& rules : content::Records(source.content.records(content::Kind::Rules)))
            must(content::applyAssignment(source.content,
                                          "rules." + rules->key + (active ? ".menu_time=active" : ".menu_time=wait")));
        const Held<bw_pack> pack = packOf(source.content, source.assetBytes);
        QCOMPARE(infoOf(battleOf(pack, {.turns = turns})).active_time != 0, active);
        for (const char* troop : itemsOf(got<bw_texts>(bw_pack_keys, pack, "troops"))) {
            for (int seed = 0; seed < seeds && !QTest::currentTestFailed(); ++seed)
                saveAnywhere(pack, {.turns = turns, .seed = random.generate64(), .troop = troop, .max_turns = 5},
                             random);
        }
    }

    void aDamagedSaveIsRefused()
    {
        const std::string save = textFrom(bw_battle_save, afterChoices(m_starter, 3));
        for (std::size_t at = 0; at < save.size(); ++at) {
            std::string flipped = save;
            flipped[at] = static_cast<char>(flipped[at] ^ 1);
            QCOMPARE(restoring(m_starter, save.substr(0, at)), BW_ERROR_DAMAGED);
            // The save's version is not covered by its checksum, and a higher one is refused as too new.
            const bool isVersion = at == save.find_first_of("0123456789");
            QVERIFY2(restoring(m_starter, flipped) == (isVersion ? BW_ERROR_TOO_NEW : BW_ERROR_DAMAGED),
                     flipped.c_str());
        }
        QCOMPARE(restoring(m_starter, "\xef\xbb\xbf" + save + "\r\n"), BW_OK);
        QCOMPARE(restoring(m_starter, QJsonDocument::fromJson(save.c_str()).toJson().toStdString()), BW_OK);
        VERIFY_STATUS(restoring(m_starter, R"({"format": "battlewright-save", "version": 99})"), BW_ERROR_TOO_NEW,
                      "newer");
        VERIFY_STATUS(restoring(m_starter, std::string(65U << 20U, '[')), BW_ERROR_TOO_LARGE, "64 MB");
        const std::string party = textFrom(bw_party_save, made<bw_party>(bw_battle_party, afterChoices(m_starter, 0)));
        VERIFY_STATUS(restoring(m_starter, party), BW_ERROR_DAMAGED, "does not hold a battle");
    }

    void aSaveOutlivesAPatchUnlessItsEventsChange()
    {
        const auto duel = [](const char* slime) {
            return packOf(Scenario().hero("ada").enemy("slime", slime).content());
        };
        const Held<bw_battle> battle = afterChoices(duel("{}"), 3);
        const std::string save = textFrom(bw_battle_save, battle);
        QCOMPARE(infoOf(restored(duel("{name: 'Ooze', money: 50}"), save)).hash, std::string(infoOf(battle).hash));
        VERIFY_STATUS(restoring(duel("{stats: {atk: 11}}"), save), BW_ERROR_MISMATCH, "other rules");
        VERIFY_STATUS(restoring(m_starter, save), BW_ERROR_MISMATCH, "no troop");
    }

    void aReplayPlaysItselfWhileItIsLegal()
    {
        const Held<bw_battle> battle = afterChoices(m_starter, 1000);
        std::string replay = textFrom(bw_battle_replay, battle);
        const auto again = made<bw_battle>(bw_battle_from_replay, m_starter, replay.data(), replay.size());
        QCOMPARE(advanceToChoice(again), BW_AWAITING_NOTHING);
        QCOMPARE(infoOf(again).hash, std::string(infoOf(battle).hash));

        replay.insert(replay.find("\"skill\": \"") + 10, "gone-");
        const auto stopped = made<bw_battle>(bw_battle_from_replay, m_starter, replay.data(), replay.size());
        QCOMPARE(advanceToChoice(stopped), BW_AWAITING_COMMAND);
        QVERIFY(QString(infoOf(stopped).replay_stopped).contains("can no longer use gone-"));
    }

    void aRestoredPartyLeavesBehindWhatAPatchRemoved()
    {
        Scenario scenario;
        scenario.hero("ada").enemy("slime");
        const auto patched = packOf(scenario.content());
        scenario.item("gem", 2, "{}").state("curse", "{lasts: true}").variable("visits", "{lifetime: game}");
        const std::string full = schema::toJson(
            notation("{heroes: [{key: ada, states: [curse]}], items: {gem: 2}, variables: {visits: 1}, money: 5}"));
        const std::string save = textFrom(
            bw_party_save, made<bw_party>(bw_party_from_json, packOf(scenario.content()), full.data(), full.size()));

        const std::string json =
            textFrom(bw_party_to_json, made<bw_party>(bw_party_restore, patched, save.data(), save.size()));
        QCOMPARE(textFrom(bw_party_to_json, made<bw_party>(bw_party_from_json, patched, json.data(), json.size())),
                 json);
        QCOMPARE(QJsonDocument::fromJson(QByteArray::fromStdString(json))["money"], 5);
    }

    void aPartyIsSavedOrEditedAsJson()
    {
        const auto party = made<bw_party>(bw_battle_party, afterChoices(m_starter, 1000));
        const std::string json = textFrom(bw_party_to_json, party);
        std::string save = textFrom(bw_party_save, party);
        QCOMPARE(textFrom(bw_party_to_json, made<bw_party>(bw_party_restore, m_starter, save.data(), save.size())),
                 json);
        QCOMPARE(textFrom(bw_party_save, made<bw_party>(bw_party_from_json, m_starter, json.data(), json.size())),
                 save);

        bw_party* refused = nullptr;
        VERIFY_STATUS(bw_party_restore(samplePack("duel"), save.data(), save.size(), &refused), BW_ERROR_MISMATCH,
                      "hero");
        save.insert(save.find("\"level\":") + 8, "1");
        VERIFY_STATUS(bw_party_restore(m_starter, save.data(), save.size(), &refused), BW_ERROR_DAMAGED, "checksum");

        const auto written = [this, &refused](std::string_view text) {
            const std::string strict = schema::toJson(notation(text));
            return bw_party_from_json(m_starter, strict.data(), strict.size(), &refused);
        };
        VERIFY_STATUS(written("{}"), BW_ERROR_ARGUMENT, "needs a hero");
        VERIFY_STATUS(written("{heroes: [{key: ada, level: 0}]}"), BW_ERROR_ARGUMENT, "ada's level is 0");
        VERIFY_STATUS(written("{heroes: [{key: ada}], items: {potoin: 1}}"), BW_ERROR_NOT_FOUND,
                      "Did you mean “potion”");
        ok(written("{heroes: [{key: ada, level: 9, pools: {hp: 5}}], money: 40}"));
        const Held<bw_battle> battle = battleOf(m_starter, {.carried = Held(refused)});
        const bw_battler& ada = *got<bw_battlers>(bw_battle_battlers, battle).at[0];
        QVERIFY(ada.level == 9 && ada.life == 5 && infoOf(battle).money == 40);
    }

    void aRouteIsWalkedFromSaveToSave()
    {
        const Held<bw_pack> pack = samplePack("emberfall");
        const bw_setup setup = BW_SETUP_INIT;
        auto route = made<bw_route>(bw_route_new, pack, &setup);
        const auto read = [&route] { return got<const bw_route_info*>(bw_route_read, route); };
        QCOMPARE(read()->tiles[read()->cell], 'S');
        QCOMPARE(textFrom(bw_party_to_json, made<bw_party>(bw_route_party, route)).find("\"heroes\":[{"), 1);
        VERIFY_STATUS(bw_route_step(route, read()->cell), BW_ERROR_REFUSED, "open cell");
        while (read()->fights < 3) {
            while (read()->status == BW_ROUTE_WALKING)
                ok(bw_route_step(route, got<bw_numbers>(bw_route_path, route, BW_NONE).at[0]));
            const std::string troop = read()->troop;
            const auto fight = made<bw_battle>(bw_route_battle, route);
            VERIFY_STATUS(bw_route_finish_battle(route, fight), BW_ERROR_STATE, "not ended");
            VERIFY_STATUS(bw_route_finish_battle(route, battleOf(pack, {.troop = troop.c_str()})), BW_ERROR_ARGUMENT,
                          "not the battle");
            playOut(fight, BW_BOT_SENSIBLE);

            const std::string save = textFrom(bw_route_save, route);
            auto again = made<bw_route>(bw_route_restore, pack, save.data(), save.size());
            ok(bw_route_finish_battle(route, fight));
            ok(bw_route_finish_battle(again, restored(pack, textFrom(bw_battle_save, fight))));
            QCOMPARE(textFrom(bw_route_save, again), textFrom(bw_route_save, route));
            route = std::move(again);
        }
        const std::string save = textFrom(bw_route_save, route);
        bw_route* refused = nullptr;
        VERIFY_STATUS(bw_route_restore(m_starter, save.data(), save.size(), &refused), BW_ERROR_MISMATCH, "no route");
    }
};

const bool librarySavesRegistered = registerSuite<LibrarySavesTest>();

} // namespace bw::testing

#include "saves_test.moc"
