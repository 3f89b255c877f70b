#include "engine/pack/replay_file.h"
#include "engine/playthrough/route_replay.h"
#include "engine/route/route_bot.h"
#include "tests/engine/route/trail.h"

namespace bw::testing {

// The party screen's changes, and going on after a defeat.
class PartyChangesTest : public QObject {
    Q_OBJECT

    using Change = route::PartyChange;
    using Why = route::ChangeRefusal::Why;
    using Journey = playthrough::RoutePlaythrough;

    // The slime waits on cell 1 and drops an axe. Cell 2 is a rest, and an ogre that nobody can beat waits on cell 4.
    static Scenario scenario()
    {
        Scenario scenario =
            trailScenario("{tiles: ['S.R..G'], encounters: [{troop: troop, column: 2}, {troop: ogre, column: 5}]}");
        return scenario.add(content::Kind::Equipment, "knife", "{stats: {atk: 1}}")
            .add(content::Kind::Equipment, "axe", "{stats: {atk: 9}, heroes: [ada]}")
            .add(content::Kind::Enemy, "ogre", "{stats: {mhp: 9999, atk: 80}}")
            .add(content::Kind::Troop, "ogre", "{members: [{enemy: ogre}]}")
            .change("heroes.ada", "{equipment: [knife]}")
            .change("enemies.slime", "{drops: [{equipment: axe}], experience: 0}")
            .hero("bo", "{}", "{reserve: true}")
            .skill("mend",
                   "{targets: {group: allies}, costs: [{type: pool, pool: sp, amount: 8}], steps: [{type: heal, "
                   "amount: 15}]}")
            .skill("breathe", "{targets: {group: allies}, steps: [{type: heal, amount: 15}]}")
            .item("salve", 2, "{steps: [{type: heal, amount: 5}]}");
    }

    static void fight(Journey& journey)
    {
        playthrough::Playthrough fought(journey.walk().compileFight().value(), journey.walk().meeting().seed);
        for (Awaiting awaited; (awaited = fought.advance(1000)) != Awaiting::Nothing;) {
            if (awaited != Awaiting::Time)
                fought.submit(bots::choose(fought.battle(), bots::Bot::FirstAttack));
        }
        journey.finishFight(fought);
    }

    static Journey afterTheSlime(const Scenario& played = scenario())
    {
        Journey journey(preparedTrail(played.content()), 1);
        journey.step(1);
        fight(journey);
        return journey;
    }

    static void loseToTheOgre(Journey& journey)
    {
        while (journey.step(journey.walk().cell() + 1)) { }
        fight(journey);
    }

    static int refusalOf(Journey journey, const Change& change)
    {
        const auto made = journey.changeParty(change);
        return made ? -1 : static_cast<int>(made.error().why);
    }

    static double poolOf(const Journey& journey, const char* pool)
    {
        return journey.walk().party().heroes[0].pools.at(pool);
    }

private slots:
    void whatWasWonIsEquippedAndWhatItReplacesIsSpare()
    {
        Journey journey = afterTheSlime();
        QCOMPARE(refusalOf(journey, {Change::Kind::Equip, "bo", "axe"}), int(Why::CannotWear));
        QCOMPARE(refusalOf(journey, {Change::Kind::Equip, "bo", "knife"}), int(Why::NotHeld));
        QVERIFY(journey.changeParty({Change::Kind::Equip, "ada", "axe"}));
        QCOMPARE(journey.walk().party().spareEquipment, (std::map<std::string, int>{{"knife", 1}}));
        while (journey.step(journey.walk().cell() + 1)) { }
        QCOMPARE(Fight(journey.walk().compileFight().value()).stat("ada", "atk"), 19);
        QCOMPARE(refusalOf(journey, {Change::Kind::Unequip, "ada", "axe"}), int(Why::NotNow));
    }

    void healingIsPaidForAndNeverWasted()
    {
        Journey journey = afterTheSlime();
        QCOMPARE(poolOf(journey, "hp"), 80);
        QCOMPARE(refusalOf(journey, {Change::Kind::UseSkill, "ada", "breathe", "ada"}), int(Why::OnlyInFights));
        QCOMPARE(refusalOf(journey, {Change::Kind::UseSkill, "ada", "attack", "ada"}), int(Why::OnlyInFights));
        QCOMPARE(refusalOf(journey, {Change::Kind::UseItem, "ada", "salve", "bo"}), int(Why::NoEffect));
        QVERIFY(journey.changeParty({Change::Kind::UseSkill, "ada", "mend", "ada"}));
        QCOMPARE(poolOf(journey, "hp"), 95);
        QCOMPARE(poolOf(journey, "sp"), 12);
        QVERIFY(journey.changeParty({Change::Kind::UseItem, "bo", "salve", "ada"}));
        QCOMPARE(journey.walk().party().items.at("salve"), 1);
        QVERIFY(journey.walk().party().heroes[1].reserve);
        QCOMPARE(refusalOf(journey, {Change::Kind::UseSkill, "ada", "mend", "ada"}), int(Why::NoEffect));
    }

    void theDesignerDecidesWhatIsOffered()
    {
        const Change breathe{Change::Kind::UseSkill, "ada", "breathe", "ada"};
        const Change mend{Change::Kind::UseSkill, "ada", "mend", "ada"};
        QCOMPARE(refusalOf(afterTheSlime(scenario().change("skills.breathe", "{between_fights: always}")), breathe),
                 -1);
        QCOMPARE(refusalOf(afterTheSlime(scenario().change("skills.mend", "{between_fights: never}")), mend),
                 int(Why::OnlyInFights));
        QCOMPARE(refusalOf(afterTheSlime(scenario().change("skills.mend.costs.0", "{amount: 99}")), mend),
                 int(Why::Unusable));
        QCOMPARE(refusalOf(afterTheSlime(scenario().change("routes.trail", "{party_screen: false}")), mend),
                 int(Why::NotNow));
    }

    void aSwapBringsInTheReserve()
    {
        Journey journey = afterTheSlime();
        QVERIFY(journey.changeParty({Change::Kind::Swap, "ada", {}, "bo"}));
        while (journey.step(journey.walk().cell() + 1)) { }
        const Fight next(journey.walk().compileFight().value());
        QCOMPARE(next.deciding(), "bo");
        QVERIFY(!next.battle.battler(next.index("ada")).fighting());
    }

    void aBotEquipsAndHealsOnlyOnceNoRestIsLeftBeforeTheFight()
    {
        for (const auto& [tiles, changes] : {std::pair("S.R..G", 2), {"S....G", 3}}) {
            const Scenario hurting = scenario()
                                         .change("enemies.slime", "{stats: {mhp: 30, atk: 25}}")
                                         .change("routes.trail", std::string("{tiles: ['") + tiles + "']}");
            route::Walk walk = afterTheSlime(hurting).walk();
            QVERIFY(route::RouteBot(route::Way::Thorough).walkOn(walk));
            QCOMPARE(walk.party().heroes[0].equipment, std::vector<std::string>{"axe"});
            QCOMPARE(walk.party().heroes[1].equipment, std::vector<std::string>{"knife"});
            QCOMPARE(walk.partyChanges(), changes);
        }
    }

    void aRetryHasThePartyAsItWasAndOtherLuck()
    {
        Journey journey = afterTheSlime();
        QVERIFY(!journey.retry(route::Retry::Fight));
        while (journey.step(journey.walk().cell() + 1)) { }
        const route::Walk before = journey.walk();
        fight(journey);
        QVERIFY(journey.walk().status() == route::Status::Defeated);
        QVERIFY(journey.retry(route::Retry::Fight));
        QVERIFY(journey.walk().status() == route::Status::Fighting && journey.walk().party() == before.party());
        QVERIFY(journey.walk().meeting().seed != before.meeting().seed);
    }

    void goingOnFromTheLastRestKeepsWhatWasWon()
    {
        for (const auto& [tiles, cell] : {std::pair("S.R..G", 2), {"S....G", 0}}) {
            Journey journey =
                afterTheSlime(scenario().change("routes.trail", std::string("{tiles: ['") + tiles + "']}"));
            loseToTheOgre(journey);
            QVERIFY(journey.retry(route::Retry::LastRest));
            const route::Walk& walk = journey.walk();
            QVERIFY(walk.status() == route::Status::Walking && !walk.troopWaitsAt(1) && walk.troopWaitsAt(4));
            QCOMPARE(walk.cell(), cell);
            QCOMPARE(walk.camp()->battle().life(0), 100);
            QCOMPARE(walk.party().spareEquipment.at("axe"), 1);
        }
    }

    void aReplayHoldsEveryChangeAndRetry()
    {
        Journey journey(preparedTrail(scenario().content()), 1);
        const auto goesAgain = [&journey] {
            const std::string file = pack::replayToJson(replayOf(journey, nullptr));
            const auto replay = std::get<playthrough::RouteReplay>(pack::replayFromJson(file).value());
            const Journey again(journey.walk().sharedRoute(), replay);
            return again.walk().hash() == journey.walk().hash() && again.walk().party() == journey.walk().party()
                && again.walk().status() == journey.walk().status()
                && pack::replayToJson(replayOf(again, nullptr)) == file;
        };
        QVERIFY(journey.changeParty({Change::Kind::Unequip, "ada", "knife"}) && goesAgain());
        journey.step(1);
        fight(journey);
        QVERIFY(journey.changeParty({Change::Kind::Equip, "ada", "axe"}) && goesAgain());
        loseToTheOgre(journey);
        QVERIFY(goesAgain());
        QVERIFY(journey.retry(route::Retry::Fight) && goesAgain());
        fight(journey);
        QVERIFY(journey.retry(route::Retry::LastRest) && goesAgain());
        QVERIFY(journey.changeParty({Change::Kind::Swap, "ada", {}, "bo"}));
        loseToTheOgre(journey);
        QVERIFY(goesAgain());
        QCOMPARE(journey.walk().fights(), 4);
    }

    void anEditThatWinsTheLostFightDropsItsRetry()
    {
        Journey journey = afterTheSlime();
        QVERIFY(journey.changeParty({Change::Kind::Equip, "ada", "axe"}));
        loseToTheOgre(journey);
        journey.retry(route::Retry::Fight);
        fight(journey);
        journey.replayOn(preparedTrail(scenario().change("enemies.ogre", "{stats: {mhp: 5}}").content()), {});
        QVERIFY(journey.walk().status() == route::Status::Walking);
        QCOMPARE(journey.walk().fights(), 2);
        QCOMPARE(journey.walk().partyChanges(), 1);
    }
};

const bool partyChangesRegistered = registerSuite<PartyChangesTest>();

} // namespace bw::testing

#include "party_changes_test.moc"
