#include "tests/editor/driver.h"

namespace bw::testing {

class LookPagesTest : public QObject {
    Q_OBJECT

    static QColor pictureAt(Driver& ui, double across, double down)
    {
        const QQuickItem* picture = ui.find("pagePicture");
        return ui.window().grabWindow().pixelColor(
            picture->mapToScene({picture->width() * across, picture->height() * down}).toPoint());
    }

private slots:
    void layersAreAddedShapedAndReordered()
    {
        Driver ui;
        ui.create("backgrounds", "Sky");
        const std::string fresh = ui.json("backgrounds.sky");
        ui.click("layer:1");
        ui.press(Qt::Key_Delete);
        ui.pick("add:layers", "Colour");
        ui.enter("layers.1.opacity", "100");
        QCOMPARE(pictureAt(ui, 0.2, 0.8), QColor("#2b2552"));
        ui.drag("edge:layers.1.bottom", "pagePicture", {0.5, 0.4});
        QVERIFY(std::abs(std::stod(ui.json("backgrounds.sky.layers.1.bottom")) - 40) <= 1);
        QVERIFY(pictureAt(ui, 0.2, 0.8) != QColor("#2b2552"));
        ui.enter("layers.1.opacity", "50");
        ui.click("depth:1");
        QCOMPARE(ui.json("backgrounds.sky.layers.1.in_front"), "true");

        ui.drag("layer:1", "layer:0", {0.5, 0.5});
        QCOMPARE(ui.json("backgrounds.sky.layers.0.opacity"), "50");
        ui.press(Qt::ALT | Qt::Key_Up);
        QCOMPARE(ui.json("backgrounds.sky.layers.1.opacity"), "50");
        ui.press(Qt::Key_Down);
        QVERIFY(ui.shows("layers.0.from"));
        ui.press(Qt::Key_Delete);
        QCOMPARE(ui.json("backgrounds.sky.layers.0.type"), "\"color\"");

        for (int step = 0; step < 9; ++step)
            ui.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(ui.json("backgrounds.sky"), fresh);
    }

    void effectsAreTimedOnTheTimelineAndSeenAtThePlayhead()
    {
        Driver ui;
        ui.create("animations", "Zap");
        const std::string fresh = ui.json("animations.zap");
        const QColor unlit = pictureAt(ui, 0.1, 0.1);
        ui.pick("add:effects", "Flash");
        QVERIFY(pictureAt(ui, 0.1, 0.1).lightness() > unlit.lightness());

        const int tenFrames = qRound(ui.find("frameRuler")->width() / 6);
        ui.dragBy("bar:1", {2 * tenFrames, 0});
        QCOMPARE(ui.json("animations.zap.effects.1.start"), "20");
        QCOMPARE(pictureAt(ui, 0.1, 0.1), unlit);
        ui.dragBy("barEnd:1", {-tenFrames, 0});
        QCOMPARE(ui.json("animations.zap.effects.1.frames"), "14");
        ui.press(Qt::Key_Right);
        ui.press(Qt::SHIFT | Qt::Key_Right);
        QVERIFY(ui.text("animationLength").startsWith("36 frames"));

        ui.click("frameRuler");
        ui.press(Qt::Key_Left);
        QCOMPARE(ui.text("playheadFrame"), "Frame 29");
        ui.click("bar:0");
        ui.enter("effects.0.count", "40");
        QCOMPARE(ui.json("animations.zap.effects.0.count"), "40");

        for (int step = 0; step < 6; ++step)
            ui.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(ui.json("animations.zap"), fresh);
    }
};

const bool lookPagesRegistered = registerSuite<LookPagesTest>();

} // namespace bw::testing

#include "look_pages_test.moc"
