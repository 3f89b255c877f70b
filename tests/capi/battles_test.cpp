#include "engine/schema/digest.h"
#include "tests/capi/support.h"

#include <set>

namespace bw::testing {

class LibraryBattlesTest : public QObject {
    Q_OBJECT

    static Scenario ambush()
    {
        Scenario scenario;
        scenario.hero("ada", "{name: 'Ada'}")
            .enemy("slime", "{name: 'Slime', money: 7, experience: 3}")
            .enemy("bat", "{name: 'Bat'}")
            .state("burn", "{name: 'Burn'}")
            .variable("toll")
            .item("bomb", 2, "{name: 'Bomb', targets: {group: foes}, steps: [{type: damage, amount: 500}]}")
            .skill("flare",
                   "{name: 'Flare', description: 'Hot', costs: [{type: pool, pool: sp, amount: 12}], "
                   "steps: [{type: damage, amount: 30}, {type: add_state, state: burn}]}");
        return scenario;
    }

    static const bw_option& optionFor(bw_battle* battle, std::string_view key)
    {
        for (std::vector<std::int32_t> menus{BW_NONE}; !menus.empty();) {
            const auto options = got<bw_options>(bw_battle_options, battle, menus.back());
            menus.pop_back();
            for (const bw_option* option : itemsOf(options)) {
                if (option->key == key)
                    return *option;
                if (option->choice.verb == BW_VERB_OPEN_MENU)
                    menus.push_back(option->submenu);
            }
        }
        qFatal("No such option");
    }

    static const bw_event& firstOf(bw_events events, bw_event_type type)
    {
        for (const bw_event* event : itemsOf(events)) {
            if (event->type == type)
                return *event;
        }
        qFatal("No event of type %d", type);
    }

private slots:
    void aHostChoosesFromOptionsAndReadsWhatHappened()
    {
        const Held<bw_battle> battle = battleOf(packOf(ambush().content()));
        QCOMPARE(advanceToChoice(battle), BW_AWAITING_COMMAND);
        QCOMPARE(infoOf(battle).deciding, 0);
        QCOMPARE(got<bw_places>(bw_battle_forecast, battle, nullptr).at[0]->battler, 0);
        QCOMPARE(optionFor(battle, "bomb").stock, 2);
        const bw_option& flare = optionFor(battle, "flare");
        QCOMPARE(flare.label, "Flare");
        QCOMPARE(flare.description, "Hot");
        QCOMPARE(flare.prices.at[0]->key, "sp");
        QCOMPARE(flare.prices.at[0]->value, 12);
        QVERIFY(flare.needs_aim && flare.targets.count == 2);
        bw_choice choice = flare.choice;
        choice.target = flare.targets.at[1];
        got<bw_events>(bw_battle_take_events, battle);
        ok(bw_battle_submit(battle, &choice));
        advanceToChoice(battle);

        const bw_event& hit = firstOf(got<bw_events>(bw_battle_take_events, battle), BW_EVENT_DAMAGE);
        QVERIFY(hit.actor == 0 && hit.target == 2 && hit.amount == 30 && hit.value == 70);
        QCOMPARE(hit.key, "hp");
        QVERIFY(QString(hit.line).contains("Bat") && QString(hit.json).contains("\"target\":\"bat\""));
        QCOMPARE(got<bw_events>(bw_battle_take_events, battle).count, 0);
        const bw_battler& bat = *got<bw_battlers>(bw_battle_battlers, battle).at[2];
        QVERIFY(!bat.hero && bat.life == 70 && bat.most_life == 100 && bat.states.count == 1);
        QCOMPARE(bat.states.at[0]->name, "Burn");

        QCOMPARE(optionFor(battle, "flare").blocked, "cannot_pay");
        const std::string before = textFrom(bw_battle_save, battle);
        VERIFY_STATUS(bw_battle_submit(battle, &choice), BW_ERROR_REFUSED, "Ada has 8");
        QCOMPARE(textFrom(bw_battle_save, battle), before);
    }

    void signalsMessagesAndQuestionsReachTheHost()
    {
        const Held<bw_battle> battle = battleOf(packOf(
            ambush()
                .event("{steps: [{type: signal, name: gate, value: '2 + 3'}, {type: message, text: 'Pay {4 * 2}'}, "
                       "{type: choice, text: 'Well', answers: [{label: 'No'}, {label: 'Yes', steps: "
                       "[{type: ask_number, text: 'Coins', variable: toll, least: 3, most: 6}]}]}]}")
                .content()));
        QCOMPARE(advanceToChoice(battle), BW_AWAITING_ANSWER);
        const auto events = got<bw_events>(bw_battle_take_events, battle);
        QCOMPARE(firstOf(events, BW_EVENT_SIGNAL).key, "gate");
        QCOMPARE(firstOf(events, BW_EVENT_SIGNAL).value, 5);
        QCOMPARE(firstOf(events, BW_EVENT_MESSAGE).text, "Pay 8");
        QCOMPARE(infoOf(battle).question, "Well");
        QCOMPARE(infoOf(battle).answers.at[1], "Yes");

        bw_choice answer = BW_ANSWER(1);
        ok(bw_battle_submit(battle, &answer));
        QCOMPARE(advanceToChoice(battle), BW_AWAITING_ANSWER);
        QVERIFY(infoOf(battle).answers.count == 0 && infoOf(battle).least_answer == 3);
        QCOMPARE(bw_battle_submit(battle, &answer), BW_ERROR_REFUSED);
        answer.answer = 4;
        ok(bw_battle_submit(battle, &answer));
        advanceToChoice(battle);
        QCOMPARE(got<double>(bw_battle_variable, battle, "toll", BW_NONE), 4);
    }

    void aFieldOffersCells()
    {
        const Held<bw_battle> battle =
            battleOf(packOf(Scenario()
                                .hero("ada")
                                .enemy("slime", "{}", "{column: 6, row: 1}")
                                .troop("{has_field: true, columns: 6, rows: 1, hero_cells: [{column: 1, row: 1}]}")
                                .content()));
        advanceToChoice(battle);
        const bw_option& move = *got<bw_options>(bw_battle_options, battle, BW_NONE).at[0];
        QVERIFY(move.choice.verb == BW_VERB_MOVE && move.needs_aim && move.cells.count >= 2);
        bw_choice choice = move.choice;
        choice.cell = 2;
        QCOMPARE(got<bw_numbers>(bw_battle_footprint, battle, &choice).count, 2);
        ok(bw_battle_submit(battle, &choice));
        advanceToChoice(battle);
        QCOMPARE(got<bw_battlers>(bw_battle_battlers, battle).at[0]->cell, 2);
    }

    void theResultListsTheSpoilsAndThePartyCarriesThem()
    {
        const Held<bw_pack> pack = packOf(ambush().content());
        const Held<bw_battle> battle = battleOf(pack);
        const bw_result* result = nullptr;
        VERIFY_STATUS(bw_battle_result(battle, &result), BW_ERROR_STATE, "not ended");
        while (advanceToChoice(battle) != BW_AWAITING_NOTHING)
            ok(bw_battle_submit(battle, &optionFor(battle, "bomb").choice));
        ok(bw_battle_result(battle, &result));
        QCOMPARE(result->outcome, BW_OUTCOME_VICTORY);
        QCOMPARE(firstOf(result->spoils, BW_EVENT_MONEY_CHANGED).amount, 7);
        QCOMPARE(firstOf(result->spoils, BW_EVENT_EXPERIENCE).amount, 3);

        const double life = got<bw_battlers>(bw_battle_battlers, battle).at[0]->life;
        QVERIFY(life < 100);
        const Held<bw_battle> next = battleOf(pack, {.carried = made<bw_party>(bw_battle_party, battle)});
        QCOMPARE(got<bw_battlers>(bw_battle_battlers, next).at[0]->life, life);
        QCOMPARE(infoOf(next).money, 7);
    }

    void mistakesHaveCodesAndMessages()
    {
        const Held<bw_pack> pack = packOf(ambush().content());
        const auto start = [](const bw_pack* from, const bw_setup& setup) {
            bw_battle* battle = nullptr;
            const bw_status status = bw_battle_new(from, &setup, &battle);
            bw_battle_free(battle);
            return status;
        };
        constexpr std::uint32_t size = sizeof(bw_setup);
        VERIFY_STATUS(start(pack, {}), BW_ERROR_ARGUMENT, "sizeof(bw_setup)");
        VERIFY_STATUS(start(pack, {.size = size, .turns = 9}), BW_ERROR_ARGUMENT, "turns is 9");
        VERIFY_STATUS(start(pack, {.size = size, .heroes = "ada, adda"}), BW_ERROR_NOT_FOUND, "Did you mean “ada”");
        VERIFY_STATUS(
            start(packOf(ambush().change("skills.flare", "{steps: [{type: damage, amount: '1 +'}]}").content()),
                  BW_SETUP_INIT),
            BW_ERROR_CONTENT, "skills.flare.steps.0.amount");

        struct {
            bw_setup known;
            std::int64_t added;
        } later{{.size = sizeof later}, 0};
        QCOMPARE(start(pack, later.known), BW_OK);
        later.added = 1;
        VERIFY_STATUS(start(pack, later.known), BW_ERROR_TOO_NEW, "newer libbattlewright");

        const Held<bw_battle> battle = battleOf(pack);
        bw_choice choice{};
        VERIFY_STATUS(bw_battle_suggest(battle, BW_BOT_SENSIBLE, &choice), BW_ERROR_STATE, "no choice");
        advanceToChoice(battle);
        VERIFY_STATUS(bw_battle_suggest(battle, BW_BOT_WRITTEN, &choice), BW_ERROR_STATE, "names a bot");
        for (auto member : {&bw_choice::verb, &bw_choice::actor, &bw_choice::action, &bw_choice::menu,
                            &bw_choice::target, &bw_choice::cell}) {
            for (const int wild : {-2, 1000}) {
                choice = optionFor(battle, "flare").choice;
                choice.*member = wild;
                QCOMPARE(bw_battle_submit(battle, &choice), BW_ERROR_ARGUMENT);
            }
        }
    }

    void everySampleTroopPlaysAsInTheEngineAndReadsAtEveryChoice()
    {
        std::set<int> types;
        for (const char* name : {"emberfall", "mechanics", "starter"}) {
            const exchange::Source source = sample(name);
            const Held<bw_pack> pack = packOf(source.content, source.assetBytes);
            for (const char* troop : itemsOf(got<bw_texts>(bw_pack_keys, pack, "troops"))) {
                battle::Battle inEngine(compiled(source.content, {.troop = troop, .maxTurns = 12}), 3);
                bots::playOut(inEngine, bots::Bot::Random);
                const Held<bw_battle> battle = battleOf(pack, {.seed = 3, .troop = troop, .max_turns = 12});
                ok(bw_battle_ask_presses(battle, 1));
                while (advanceToChoice(battle) != BW_AWAITING_NOTHING) {
                    for (const bw_option* option : itemsOf(got<bw_options>(bw_battle_options, battle, BW_NONE))) {
                        if (option->choice.verb == BW_VERB_USE)
                            QCOMPARE(bw_battle_check(battle, &option->choice) == BW_OK, !*option->blocked);
                    }
                    const auto choice = got<bw_choice>(bw_battle_suggest, battle, BW_BOT_RANDOM);
                    QVERIFY(got<bw_battlers>(bw_battle_battlers, battle).count >= 2);
                    got<bw_places>(bw_battle_forecast, battle, &choice);
                    ok(bw_battle_submit(battle, &choice));
                }
                QCOMPARE(got<const bw_result*>(bw_battle_result, battle)->hash, schema::hexText(inEngine.hash()));
                for (const bw_event* event : itemsOf(got<bw_events>(bw_battle_take_events, battle))) {
                    types.insert(event->type);
                    if (event->type >= BW_EVENT_HAZARD_LAID && event->type <= BW_EVENT_HAZARD_ACTS)
                        QVERIFY(source.content.find(content::Kind::Hazard, event->key));
                }
            }
        }
        QVERIFY(types.size() > 30);
        QVERIFY(types.contains(BW_EVENT_END));
        QCOMPARE(*types.rbegin(), BW_EVENT_HAZARD_ACTS);
    }
};

const bool libraryBattlesRegistered = registerSuite<LibraryBattlesTest>();

} // namespace bw::testing

#include "battles_test.moc"
