#include "app/exchange/export/export_pack.h"
#include "app/exchange/samples.h"
#include "app/player/window/player_window.h"
#include "engine/content/edit.h"
#include "tests/runner/scratch.h"
#include "tests/runner/suite.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QRegularExpression>

namespace bw::testing {

class ReplayPlayerTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    pack::Pack starterWith(const char* assignment) const
    {
        using schema::Value;
        auto source = exchange::loadSample("starter");
        const Value::Object slimes{{"troop", "ruins-patrol"}, {"column", 2}};
        const Value::Object lane{{"key", "lane"}, {"tiles", Value::List{"S..G"}}, {"encounters", Value::List{slimes}}};
        // On Windows, a pack that is open cannot be replaced.
        const QString path = m_scratch.path(QString::number(m_scratch.entries().size()) + ".battlepack");
        if (!source->content.add(content::Kind::Route, lane) || !content::applyAssignment(source->content, assignment)
            || !exchange::exportPack(source->content, source->assetBytes, path, {}))
            qFatal("Could not export the lane");
        return *pack::openPack(path.toStdString());
    }

    static bool tickUntil(player::Player& player, const std::function<bool()>& done)
    {
        for (int tick = 0; tick < 5000 && !done(); ++tick) {
            player.runner()->show()->tick(20);
            player.runner()->refresh();
        }
        return done();
    }

    // Presses Ctrl and the key, and gives the dialog this file.
    static void withFile(QQuickWindow* window, Qt::Key key, const QString& path)
    {
        window->requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(window));
        QTimer answer;
        connect(&answer, &QTimer::timeout, [path] {
            auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            if (!dialog)
                return;
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            static_cast<QDialog*>(dialog)->accept();
        });
        answer.start(0);
        QTest::keyClick(window, key, Qt::ControlModifier);
    }

    static QString newsIn(QQuickWindow* window)
    {
        return window->findChild<QObject*>("playerNews")->property("text").toString();
    }

private slots:
    void init() { QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)")); }

    void aJourneyIsSavedAndWatchedUntilItCannotGoOn()
    {
        const QString file = m_scratch.path("lane.json");
        player::Player tester(starterWith("routes.lane.name=Lane"), 3);
        QVERIFY(tester.walk("lane").empty());
        const player::PlayerWindow played(tester);
        const route::Walk& walk = tester.route()->walk();
        QVERIFY(tickUntil(tester, [&] {
            tester.runner()->show()->press(tester.stage() ? stage::Key::Confirm : stage::Key::Right);
            return walk.status() == route::Status::Arrived;
        }));
        withFile(played.window(), Qt::Key_S, file);
        QCOMPARE(newsIn(played.window()), "Saved " + file);

        player::Player designer(starterWith("routes.lane.tiles=[\"S.#G\", \"....\"]"), {});
        designer.offerTroops();
        const player::PlayerWindow watched(designer);
        withFile(watched.window(), Qt::Key_O, file);
        QCOMPARE(newsIn(watched.window()), "The game has changed since this replay was recorded.");
        QVERIFY(tickUntil(designer, [&] { return newsIn(watched.window()).endsWith("which is now a wall."); }));
        QCOMPARE(designer.route()->walk().fights(), 1);
    }

    void aBattlesReplayPlaysToWhereItWasSaved()
    {
        const QString file = m_scratch.path("warden.json");
        player::Player player(starterWith("routes.lane.name=Lane"), {});
        QVERIFY(player.fight("ruin-warden").empty());
        const player::PlayerWindow shown(player);
        QVERIFY(tickUntil(player, [&] {
            const bool enough = player.stage()->playthrough().position().inputs >= 2;
            if (!enough || player.stage()->scene().reading)
                player.runner()->show()->press(stage::Key::Confirm);
            return enough && player.stage()->scene().menu.isOpen();
        }));
        const std::uint64_t hash = player.stage()->battle().hash();
        withFile(shown.window(), Qt::Key_S, file);
        withFile(shown.window(), Qt::Key_O, m_scratch.write("notes.json", "[]"));
        QVERIFY(newsIn(shown.window()).contains("is not a Battlewright replay"));
        withFile(shown.window(), Qt::Key_O, file);
        QCOMPARE(player.stage()->playthrough().position().inputs, 0);
        QVERIFY(tickUntil(player, [&] {
            if (player.stage()->scene().reading)
                player.runner()->show()->press(stage::Key::Confirm);
            return newsIn(shown.window()).contains("no more choices");
        }));
        QCOMPARE(player.stage()->battle().hash(), hash);
    }
};

const bool replayPlayerRegistered = registerSuite<ReplayPlayerTest>();

} // namespace bw::testing

#include "replay_player_test.moc"
