#include "app/view/backdrop.h"
#include "app/view/painting.h"
#include "app/view/projector.h"
#include "engine/content/content.h"
#include "engine/stage/showcase.h"
#include "tests/runner/suite.h"

#include <QPainter>
#include <QRegularExpression>
#include <QSignalSpy>

namespace bw::testing {

class PaintingTest : public QObject {
    Q_OBJECT

    int m_reads = 0;
    // Red on the left, and blue on the right.
    content::AssetBytes m_bytes = [this](const std::string&) {
        ++m_reads;
        return std::string(
            "<svg xmlns='http://www.w3.org/2000/svg' width='20' height='10'>"
            "<rect width='10' height='10' fill='red'/><rect x='10' width='10' height='10' fill='blue'/></svg>");
    };

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".*")); }

    void anImageIsDecodedOnceAndIsSharpAtTwiceTheDensity()
    {
        view::ImageCache images;
        images.setSource(m_bytes);
        stage::Item item{
            .shape = stage::Shape::Image, .rect = {10.2, 10.2, 40, 20}, .image = {.hash = "a", .flipped = true}};
        QImage target(200, 200, QImage::Format_RGB32);
        target.setDevicePixelRatio(2);
        m_reads = 0;
        for (int frame = 0; frame < 3; ++frame) {
            target.fill(Qt::white);
            QPainter painter(&target);
            view::Painting({.size = {100, 100}, .items = {item}}, images, {100, 100}, 2).paint(painter);
        }
        QCOMPARE(m_reads, 1);
        QCOMPARE(target.pixelColor(19, 30), QColor(Qt::white));
        QCOMPARE(target.pixelColor(59, 30), QColor(Qt::blue));
        QCOMPARE(target.pixelColor(60, 30), QColor(Qt::red));
    }

    void aBackgroundBecomesAPicture()
    {
        content::Asset flag;
        flag.key = "flag";
        flag.hash = "a";
        content::Background hall;
        hall.key = "hall";
        hall.layers.emplace_back(content::ImageLayer{{}, {"flag"}, content::Fit::Stretch});
        hall.layers.emplace_back(content::ColorLayer{{.top = 50, .inFront = true}, {"#00ff00"}});
        content::Content content;
        content.insert(content::Kind::Asset, 0, std::make_shared<content::Asset>(flag));
        content.insert(content::Kind::Background, 0, std::make_shared<content::Background>(hall));
        const QImage picture = view::backgroundImage(content, m_bytes, "hall", {60, 60});
        QCOMPARE(picture.size(), QSize(60, 60));
        QCOMPARE(picture.pixelColor(0, 0), QColor(Qt::red));
        QCOMPARE(picture.pixelColor(59, 29), QColor(Qt::blue));
        QCOMPARE(picture.pixelColor(59, 59), QColor(Qt::green));
    }

    void aPausedProjectorDoesNothing()
    {
        view::Projector projector;
        stage::Showcase show({}, {}, projector.host());
        projector.setShow(&show);
        QSignalSpy frames(&projector, &view::Projector::frameChanged);
        QVERIFY(frames.wait());
        projector.setPaused(true);
        QVERIFY(!frames.wait(150));
        projector.setPaused(false);
        QVERIFY(frames.wait());
    }
};

const bool paintingRegistered = registerSuite<PaintingTest>();

} // namespace bw::testing

#include "painting_test.moc"
