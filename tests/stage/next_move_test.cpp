#include "tests/stage/stage_fixture.h"

namespace bw::testing {

class NextMoveTest : public QObject {
    Q_OBJECT

private slots:
    void aTextWidgetShowsItForAnEnemyWithARotationAlone()
    {
        const auto shown = [](const char* rotation) {
            StageFixture play;
            play.add("skills", R"({"key": "roar", "name": "Roar {a}"})");
            play.add("screens", R"({"key": "own", "widgets": [{"type": "text", "text": "Next:", "next_move": true,
                                                               "whose": "boss", "width": 400}]})");
            play.set("settings.settings.screen", "\"own\"");
            play.set("enemies.slime.rotation", rotation);
            play.start();
            return play.texts(Part::Widget);
        };
        QCOMPARE(shown(R"([{"skill": "roar"}, {}])"), QStringList{"Next: Roar {a}"});
        QCOMPARE(shown("[]"), QStringList());
    }
};

const bool nextMoveTestRegistered = registerSuite<NextMoveTest>();

} // namespace bw::testing

#include "next_move_test.moc"
