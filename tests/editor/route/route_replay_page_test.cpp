#include "tests/editor/driver.h"

namespace bw::testing {

class RouteReplayPageTest : public QObject {
    Q_OBJECT

private slots:
    void aJourneyIsSavedAndOpened()
    {
        Driver ui;
        ui.create("routes", "Lane");
        editor::Preview& preview = *ui.editor().preview();
        const auto walk = [&preview]() -> const route::Walk& { return preview.routeShow()->walk(); };
        preview.setAutoPlay(true);
        QVERIFY(ui.playUntil([&] { return walk().fights() == 1; }));
        preview.setPaused(true);
        preview.setAutoPlay(false);
        const std::uint64_t hash = walk().hash();
        ui.click("previewReplay");
        ui.click("option:Save this journey as a replay…");
        ui.chooseFile(ui.file("lane.json"));

        ui.open("troops", "Wolf Pack");
        ui.enter("previewSeed", "9");
        ui.click("previewReplay");
        ui.click("option:Open a replay…");
        ui.chooseFile(ui.file("lane.json"));
        QCOMPARE(ui.selected(), "routes.lane");
        QCOMPARE(ui.text("previewSeed"), "1");
        QVERIFY(ui.playUntil([&] { return walk().hash() == hash; }));
    }
};

const bool routeReplayPageRegistered = registerSuite<RouteReplayPageTest>();

} // namespace bw::testing

#include "route_replay_page_test.moc"
