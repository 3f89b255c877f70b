#include "tests/editor/driver.h"

#include "app/exchange/samples.h"
#include "engine/battle/compile.h"
#include "engine/pack/pack.h"

#include <QImage>

namespace bw::testing {

// A designer's main jobs from end to end, by clicks and keys alone.
class WholeJobTest : public QObject {
    Q_OBJECT

    static const stage::Stage& stageOf(Driver& ui) { return *ui.editor().preview()->stage(); }

    static std::vector<battle::Event> eventsOf(const battle::Battle& battle)
    {
        return {battle.events().begin(), battle.events().end()};
    }

    static void makeHeroWithASkillList(Driver& ui)
    {
        ui.create("skills", "Comet");
        ui.enter("steps.0.amount", "a.atk * 2");

        ui.create("menus", "Star Magic");
        ui.pick("kind", "Skill list");
        ui.pick("pool", "SP");
        ui.click("add:skills");
        ui.pick("Comet");
        ui.enter("skills.0.cost", "4");

        ui.create("heroes", "Nova");
        ui.enter("stats.mhp", "900");
        ui.enter("stats.msp", "40");
        ui.enter("stats.atk", "20");
        ui.click("tab:Commands");
        ui.pick("menu", "Star Magic");

        ui.create("parties", "Alone");
        ui.pick("members.0.hero", "Nova");
    }

    static void makeEnemyFromAnImage(Driver& ui)
    {
        QImage picture(120, 90, QImage::Format_ARGB32);
        picture.fill(QColor(255, 0, 255));
        QVERIFY(picture.save(ui.file("My Imp.png")));

        ui.create("enemies", "Imp");
        ui.enter("stats.mhp", "190");
        ui.click("sprite");
        ui.click("linkNew");
        ui.chooseFile(ui.file("My Imp.png"));
        QCOMPARE(ui.text("sprite"), "My Imp");
    }

    static void makeTroopWithAnEvent(Driver& ui)
    {
        ui.create("backgrounds", "Night");
        ui.pick("add:layers", "Image");
        ui.pick("Clouds");

        ui.create("troops", "Imp at Night");
        ui.click("figure:0");
        ui.click("removeMember");
        ui.retype("paletteFilter", "imp");
        ui.drag("palette:Imp", "formationStage", {0.3, 0.6});
        ui.pick("background", "Night");
        ui.pick("party", "Alone");
        ui.click("tab:Events");
        ui.click("add:events");
        ui.type("Taunt");
        ui.pick("events.0.trigger", "Turn starts");
        ui.enter("events.0.trigger.turn", "2");
        ui.pick("add:events.0.steps", "Message");
        ui.type("Is that all?");
    }

    // Presses Enter at every menu and message, as a player who always takes the first choice.
    static void confirmUntil(Driver& ui, const std::function<bool()>& done)
    {
        ui.click("previewRestart");
        ui.press(Qt::Key_F6);
        const auto awaitsKey = [&] { return stageOf(ui).scene().menu.isOpen() || stageOf(ui).scene().reading; };
        for (int presses = 0; presses < 200; ++presses) {
            QVERIFY(ui.playUntil([&] { return done() || awaitsKey(); }));
            if (done())
                return;
            ui.press(Qt::Key_Return);
        }
        QFAIL("The fight did not get there.");
    }

private slots:
    void battleIsAuthoredWonAndExportedAndThePackPlaysTheSame()
    {
        Driver ui;
        ui.menu("File", "newProject");
        ui.chooseFile(ui.file("Stars.battle"));
        makeHeroWithASkillList(ui);
        makeEnemyFromAnImage(ui);
        makeTroopWithAnEvent(ui);
        confirmUntil(ui, [&] { return ui.previewLog().contains("Victory"); });
        QCOMPARE(ui.text("problemCounts"), "0 errors · 0 warnings");

        const battle::Battle& won = stageOf(ui).battle();
        QCOMPARE(won.outcome(), battle::Outcome::Victory);
        QCOMPARE(ui.previewLog().count("Nova uses Comet"), 5);
        QCOMPARE(ui.previewLog().filter("Is that all?").size(), 1);
        const std::vector<battle::Event> events = eventsOf(won);
        const auto has = [&](battle::EventType type, const auto& holds) {
            return std::any_of(events.begin(), events.end(),
                               [&](const auto& each) { return each.type == type && holds(each); });
        };
        QVERIFY(has(battle::EventType::EventStarted, [](const battle::Event& event) { return event.turn == 2; }));
        QVERIFY(has(battle::EventType::Paid, [](const battle::Event& event) { return event.value == 40 - 5 * 4; }));
        const playthrough::Replay replay = stageOf(ui).playthrough().replay();

        ui.click("exportButton");
        ui.chooseFile(ui.file("Stars.battlepack"));
        const auto pack = pack::openPack(ui.file("Stars.battlepack").toStdString());
        QVERIFY(pack);
        const auto sprite = pack->assetBytes(pack->content.find<content::Asset>("my-imp")->hash);
        QCOMPARE(QImage::fromData(QByteArray::fromStdString(sprite.value_or(""))).pixelColor(5, 5),
                 QColor(255, 0, 255));

        const auto rules = battle::compile(pack->content, replay.setup);
        QVERIFY(rules);
        playthrough::Playthrough again(*rules, replay.seed, replay.inputs);
        for (int advances = 0; advances < 10000 && again.battle().outcome() == battle::Outcome::Undecided; ++advances)
            again.advance(1000);
        QVERIFY(eventsOf(again.battle()) == events);
    }

    void enemysAttackChangesInMidFightAndUndoBringsItBack()
    {
        Driver ui;
        QVERIFY(exchange::newProject(ui.file("duel.battle"), "duel"));
        ui.restart(ui.file("duel.battle"));
        const auto fight = [&]() -> const battle::Battle& { return stageOf(ui).battle(); };
        const auto shownLife = [&] {
            return stageOf(ui).scene().picture.figures[0].pools[fight().rules().lifePool].value;
        };
        confirmUntil(ui, [&] { return fight().turn() == 4 && stageOf(ui).scene().menu.isOpen(); });
        const QString clock = ui.text("previewClock");
        const QStringList log = ui.previewLog();
        QCOMPARE(shownLife(), 10000 - 3 * 10);

        ui.open("enemies", "Blob");
        ui.enter("stats.atk", "250");
        QCOMPARE(shownLife(), 10000 - 3 * 250);
        QCOMPARE(ui.previewLog().filter("250").size(), 3);
        QCOMPARE(ui.text("previewClock"), clock);
        QVERIFY(clock.startsWith("turn 4"));

        ui.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(shownLife(), 10000 - 3 * 10);
        QCOMPARE(ui.previewLog(), log);
        QCOMPARE(ui.text("previewClock"), clock);
    }
};

const bool wholeJobTestRegistered = registerSuite<WholeJobTest>();

} // namespace bw::testing

#include "whole_job_test.moc"
