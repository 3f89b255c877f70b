#include "app/exchange/export/export_pack.h"
#include "app/exchange/samples.h"
#include "app/player/window/player_window.h"
#include "app/view/display.h"
#include "app/view/stage_item.h"
#include "tests/runner/scratch.h"
#include "tests/runner/suite.h"

#include <QProcess>
#include <QRegularExpression>

namespace bw::testing {

class PlayerTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QString m_pack = m_scratch.path("starter.battlepack");

    static void activate(QQuickWindow* window)
    {
        QVERIFY(window);
        window->requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(window));
    }

private slots:
    void initTestCase()
    {
        const auto starter = exchange::loadSample("starter");
        QVERIFY(starter);
        QVERIFY(exchange::exportPack(starter->content, starter->assetBytes, m_pack, {}));
    }

    void init() { QTest::failOnWarning(QRegularExpression(".*")); }

    void theWindowHasAnIcon()
    {
        player::Player player(*pack::openPack(m_pack.toStdString()), 3);
        const player::PlayerWindow shown(player);
        QVERIFY(!shown.window()->icon().pixmap(32).isNull());
    }

    void aFightIsChosenWonAndPlayedAgainByKeys()
    {
        player::Player player(*pack::openPack(m_pack.toStdString()), 3);
        player.offerTroops();
        const player::PlayerWindow shown(player);
        QQuickWindow* window = shown.window();
        activate(window);
        QVERIFY(player.lines().size() > 1);
        QTest::keyClick(window, Qt::Key_Down);
        QTest::keyClick(window, Qt::Key_Up);
        QTest::keyClick(window, Qt::Key_Return);
        QVERIFY(player.stage());
        QCOMPARE(player.stage()->battle().rules().troop->key, "ruins-patrol");

        for (int presses = 0; presses < 5000 && player.lines().isEmpty(); ++presses) {
            player.runner()->show()->tick(20);
            QTest::keyClick(window, presses % 2 == 0 ? Qt::Key_Return : Qt::Key_Space);
        }
        QCOMPARE(player.stage()->battle().outcome(), battle::Outcome::Victory);
        QCOMPARE(player.lines(), QStringList({"Play again", "Choose another battle", "Save a replay", "Quit"}));

        QTest::keyClick(window, Qt::Key_Return);
        QCOMPARE(player.stage()->battle().outcome(), battle::Outcome::Victory);
        QTest::keyClick(window, Qt::Key_Down);
        QTest::keyClick(window, Qt::Key_Return);
        QCOMPARE(player.stage()->battle().actionCount(), 0);
        QVERIFY(player.lines().isEmpty());
    }

    void theMouseReachesALetterboxedStage()
    {
        player::Player player(*pack::openPack(m_pack.toStdString()), 3);
        QVERIFY(player.fight("ruins-patrol").empty());
        const player::PlayerWindow shown(player);
        QQuickWindow* window = shown.window();
        activate(window);
        window->resize(640, 600);
        const stage::CommandMenu& menu = player.stage()->scene().menu;
        for (int frame = 0; frame < 1000 && !menu.isOpen(); ++frame)
            player.runner()->show()->tick(10);
        auto* item = window->findChild<view::StageItem*>("stage");
        QTRY_COMPARE(item->mapFromStage({0, 0}), QPointF(0, 120));
        const QImage picture = window->grabWindow();
        QCOMPARE(picture.pixelColor(320, 118), QColor(Qt::black));
        QVERIFY(picture.pixelColor(320, 122) != QColor(Qt::black));

        const auto hotspots = player.stage()->draw().hotspots;
        const auto attack = std::find_if(hotspots.begin(), hotspots.end(), [](const stage::Hotspot& hotspot) {
            return hotspot.kind == stage::Hotspot::Kind::Line;
        });
        QVERIFY(attack != hotspots.end());
        QTest::mouseClick(window, Qt::LeftButton, {}, item->mapFromStage(attack->rect.centre()).toPoint());
        QCOMPARE(menu.mode(), stage::CommandMenu::Mode::Target);
        QTest::mouseClick(window, Qt::RightButton);
        QCOMPARE(menu.mode(), stage::CommandMenu::Mode::Lines);
    }

    void theProgramExplainsWhatIsWrong_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");
        QTest::newRow("help") << QStringList{"--help"} << 0 << "--troop";
        QTest::newRow("no pack") << QStringList{} << 2 << "PACK";
        QTest::newRow("no pack beside it") << QStringList{} << 2 << "battlewright-player.battlepack";
        QTest::newRow("unknown flag") << QStringList{m_pack, "--fast"} << 2 << "--fast";
        QTest::newRow("bad seed") << QStringList{m_pack, "--seed", "1.5"} << 2 << "whole number";
        QTest::newRow("missing") << QStringList{m_scratch.path("gone.battlepack")} << 1 << "gone.battlepack";
        QTest::newRow("not a pack") << QStringList{m_scratch.write("notes.txt", "hello")} << 1 << "notes.txt";
        QTest::newRow("mistyped troop") << QStringList{m_pack, "--troop", "wolf-pak"} << 1 << "wolf-pack";
        QTest::newRow("unknown route") << QStringList{m_pack, "--route", "moon"} << 1 << "moon";
        if (!view::alwaysHasDisplay)
            QTest::newRow("no display") << QStringList{m_pack} << 1 << "no display";
    }

    void theProgramExplainsWhatIsWrong()
    {
        QFETCH(QStringList, arguments);
        QFETCH(int, status);
        QFETCH(QString, says);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(BATTLEWRIGHT_PLAYER, arguments);
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), status);
        const QString said = status == 0 ? program.readAllStandardOutput() : program.readAllStandardError();
        QVERIFY2(said.contains(says), qPrintable(said));
    }
};

const bool playerRegistered = registerSuite<PlayerTest>();

} // namespace bw::testing

#include "player_test.moc"
