#include "app/exchange/samples.h"
#include "app/player/window/player_window.h"
#include "app/view/stage_item.h"
#include "engine/battle/model/engine.h"
#include "engine/content/edit.h"
#include "engine/pack/replay_file.h"
#include "tests/app/samples/emberfall_journey.h"
#include "tests/player/frame_faults.h"
#include "tests/player/shipped_looks.h"
#include "tests/runner/scratch.h"
#include "tests/runner/suite.h"

#include <QDir>
#include <QRegularExpression>

namespace bw::testing {

// The party screen, retries and saved progress, in the player.
class JourneyTest : public QObject {
    Q_OBJECT

    // The starter's party meets slimes on cell 1, and on cell 3 a warden that it cannot beat.
    static pack::Pack lane(const char* assignment = "routes.lane.name=Lane")
    {
        using schema::Value;
        exchange::Source source = exchange::loadSample("starter").value();
        const Value::List troops{Value::Object{{"troop", "ruins-patrol"}, {"column", 2}},
                                 Value::Object{{"troop", "doom"}, {"column", 4}}};
        content::Content& content = source.content;
        const auto added = [&content](content::Kind kind, Value::Object record) {
            return content.add(kind, std::move(record)).has_value();
        };
        const Value::Object stats{{"mhp", 99999}, {"atk", 9999}, {"agi", 99}};
        if (!added(content::Kind::Enemy, {{"key", "doom"}, {"stats", stats}})
            || !added(content::Kind::Troop,
                      {{"key", "doom"}, {"members", Value::List{Value::Object{{"enemy", "doom"}}}}})
            || !added(content::Kind::Route,
                      {{"key", "lane"}, {"name", "Lane"}, {"tiles", Value::List{"S.R.G"}}, {"encounters", troops}})
            || !content::applyAssignment(content, assignment))
            qFatal("Could not make the lane");
        return {.content = content, .assetBytes = source.assetBytes};
    }

    static bool playUntil(player::Player& player, const std::function<bool()>& done, bool presses = true)
    {
        for (int tick = 0; tick < 20000 && !done(); ++tick) {
            const bool walks = player.route()->walk().status() == route::Status::Walking;
            if (presses)
                player.runner()->show()->press(walks ? stage::Key::Right : stage::Key::Confirm);
            player.runner()->show()->tick(20);
            player.runner()->refresh();
        }
        return done();
    }

    static QStringList textsOf(const stage::Show& show)
    {
        QStringList texts;
        for (const stage::Item& item : show.draw().items) {
            if (item.shape == stage::Shape::Text)
                texts << QString::fromStdString(item.text);
        }
        return texts;
    }

    // Just after Thornback, with its mail still spare.
    static playthrough::RoutePlaythrough withLoot(const content::Content& emberfall)
    {
        playthrough::RouteReplay replay = emberfallJourney(emberfall).replay();
        replay.steps.resize(replay.changes.at(0).steps);
        replay.changes.clear();
        return {route::prepare(emberfall, {}).value(), replay};
    }

private slots:
    void init() { QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)")); }

    void emberfallsLootAndARetryComeOutTheSameFromTheReplay()
    {
        const exchange::Source game = exchange::loadSample("emberfall").value();
        const playthrough::RoutePlaythrough journey = emberfallJourney(game.content);
        QVERIFY(battle::contains(journey.walk().party().heroes[0].equipment, std::string("bramble-mail")));
        QCOMPARE(journey.walk().retriesHere(), 1);
        QVERIFY(journey.walk().status() == route::Status::Walking);

        player::Player player({.content = game.content, .assetBytes = game.assetBytes}, {});
        QVERIFY(player.watch(pack::replayFromJson(pack::replayToJson(replayOf(journey, nullptr))).value()).empty());
        const route::Walk& walk = player.route()->walk();
        QVERIFY(playUntil(
            player, [&] { return walk.fights() == journey.walk().fights(); }, false));
        QCOMPARE(walk.hash(), journey.walk().hash());
        QVERIFY(walk.party() == journey.walk().party() && player.lines().isEmpty());
    }

    void lootIsEquippedByKeysAndByClicksWithItsChangeShown()
    {
        const exchange::Source game = exchange::loadSample("emberfall").value();
        view::ImageCache images;
        images.setSource(game.assetBytes);
        stage::RouteShow show(withLoot(game.content), view::hostFor(images));
        const auto clickOn = [&show](const std::string& text) {
            const std::vector<stage::Item> items = show.draw().items;
            const auto topmost = std::find_if(items.rbegin(), items.rend(),
                                              [&text](const stage::Item& item) { return item.text == text; });
            QVERIFY2(topmost != items.rend(), text.c_str());
            show.click(topmost->rect.centre());
        };
        const auto worn = [&show] { return show.walk().party().heroes[0].equipment.back(); };
        for (const stage::Key key : {stage::Key::Inspect, stage::Key::Confirm, stage::Key::Confirm})
            show.press(key);
        QVERIFY(textsOf(show).contains("Bramble Mail"));
        QCOMPARE(textsOf(show).filter("(+3)").size(), 2);
        show.press(stage::Key::Right);
        show.press(stage::Key::Confirm);
        QCOMPARE(worn(), "bramble-mail");
        show.press(stage::Key::Inspect);
        QVERIFY(!show.partyScreen());

        for (const char* text : {"Party (I)", "Wren", "Equip", "Watch Plate", "Back", "Back", "Back"})
            clickOn(text);
        QCOMPARE(worn(), "watch-plate");
        QVERIFY(!show.partyScreen());
        QCOMPARE(show.replay().changes.size(), 2U);
    }

    void noTextOfThePartyScreenOverlapsOrIsCut_data()
    {
        QTest::addColumn<QString>("look");
        QTest::addColumn<QSize>("window");
        for (const char* look : {"standard", "16-bit", "portraits"}) {
            QTest::addRow("%s, wide", look) << look << QSize(1280, 720);
            QTest::addRow("%s, upright", look) << look << QSize(1170, 2310);
        }
    }

    void noTextOfThePartyScreenOverlapsOrIsCut()
    {
        QFETCH(QString, look);
        QFETCH(QSize, window);
        const exchange::Source game = gameIn(look);
        view::ImageCache images;
        images.setSource(game.assetBytes);
        stage::RouteShow show(look == "16-bit"
                                  ? playthrough::RoutePlaythrough(route::prepare(game.content, {}).value(), 1)
                                  : withLoot(game.content),
                              view::hostFor(images));
        show.setViewport({{1.0 * window.width(), 1.0 * window.height()}});
        show.press(stage::Key::Inspect);
        QStringList faults;
        int frames = 0;
        const std::function<void()> browse = [&] {
            for (std::size_t line = 0; line < show.partyScreen()->lines().size(); ++line, ++frames) {
                for (const std::string& fault : faultsIn(show.draw(), false))
                    faults << QString::fromStdString(fault);
                if (const auto& current = show.partyScreen()->line(); current.opens && current.refusal.empty()) {
                    show.press(stage::Key::Confirm);
                    browse();
                    show.press(stage::Key::Back);
                }
                show.press(stage::Key::Down);
            }
        };
        browse();
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        QVERIFY(frames > 20);
    }

    void aDefeatOffersTheFightAgainAndTheLastRest()
    {
        player::Player player(lane(), 3);
        QVERIFY(player.walk("lane").empty());
        const player::PlayerWindow shown(player);
        shown.window()->requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(shown.window()));
        const route::Walk& walk = player.route()->walk();
        const auto loseAndChoose = [&](int line) {
            QVERIFY(playUntil(player, [&] { return !player.lines().isEmpty(); }));
            QCOMPARE(player.lines().mid(0, 3),
                     (QStringList{"Try the fight again", "Go on from the last rest", "Start over: Lane"}));
            for (int down = 0; down <= line; ++down)
                QTest::keyClick(shown.window(), Qt::Key_Down);
            QTest::keyClick(shown.window(), Qt::Key_Return);
        };
        loseAndChoose(0);
        QVERIFY(walk.status() == route::Status::Fighting);
        loseAndChoose(1);
        QVERIFY(walk.status() == route::Status::Walking);
        QCOMPARE(walk.cell(), 2);
        QCOMPARE(walk.fights(), 3);
    }

    void aRouteCarriesOnAfterThePlayerIsClosedEvenInAFight()
    {
        const Scratch scratch;
        const QString folder = scratch.path("saves");
        std::pair<std::uint64_t, std::uint64_t> left;
        const auto placeOf = [](const player::Player& player) {
            return std::pair(player.route()->walk().hash(), player.stage() ? player.stage()->battle().hash() : 0);
        };
        {
            player::Player first(lane(), {}, folder);
            first.carryOn("lane");
            QVERIFY(playUntil(first, [&] {
                return first.route()->walk().fights() == 1 && first.stage()
                    && first.stage()->battle().actionCount() > 0;
            }));
            left = placeOf(first);
        }
        {
            player::Player watcher(lane(), {}, folder);
            QVERIFY(watcher.watch(playthrough::RouteReplay{.setup = {"lane"}}).empty());
        }
        {
            player::Player changed(lane("enemies.slime.stats.mhp=7"), {}, folder);
            changed.carryOn("lane");
            QVERIFY(!changed.route() && changed.property("trouble").toString().contains("has changed"));
        }
        player::Player second(lane(), {}, folder);
        second.offerTroops();
        second.choose(static_cast<int>(second.lines().indexOf("Lane")));
        QVERIFY(placeOf(second) == left);
        second.offerTroops();
        second.choose(static_cast<int>(second.lines().indexOf("Start over: Lane")));
        QCOMPARE(second.route()->walk().steps(), 0);
        second.offerTroops();
        QVERIFY(QDir(folder).isEmpty());
    }
};

const bool journeyRegistered = registerSuite<JourneyTest>();

} // namespace bw::testing

#include "journey_test.moc"
