#include "engine/content/validate/validate.h"
#include "engine/stage/sample_battle.h"
#include "tests/stage/stage_fixture.h"

#include <random>

namespace bw::testing {

using stage::Rect;
using stage::Shape;

class ScreenTest : public QObject {
    Q_OBJECT

    static StageFixture withWidgets(const std::string& widgets);
    // Attacks the first target by clicks alone. Returns false if a click finds nothing to hit.
    static bool attacksByMouse(StageFixture& play);

private slots:
    void anchorsShareOutTheExtraRoom();
    void aTroopsOwnScreenAndSkinComeBeforeTheProjects();
    void aPanelIsRepeatedInARowAColumnOrAGrid_data();
    void aPanelIsRepeatedInARowAColumnOrAGrid();
    void panelsFollowTheirBattlers();
    void aFormulaReadsTheBattleAsFarAsItIsShown();
    void formulasChangeNoResultAndMayNameWhatTheFightLacks();
    void aGaugeAndAPictureFollowTheirFormulas();
    void theBossesBarGoesWhenTheBossFalls();
    void keysMoveThroughAGridByRowsAndColumns();
    void aListWithMoreLinesHasAScrollBar();
    void theMenuCanStandBesideTheHero();
    void noScreenLeavesThePlayerWithoutAChoice_data();
    void noScreenLeavesThePlayerWithoutAChoice();
    void randomScreensCanBePlayedOnAnyStage();
    void aMissingScreenOrSkinIsOnlyAWarning();
    void textThatDoesNotFitInTheWorstCaseIsAProblem();
    void theWorstCaseHasEightStatesAndTheLargestParty();
};

StageFixture ScreenTest::withWidgets(const std::string& widgets)
{
    StageFixture play;
    play.add("screens", R"({"key": "own", "widgets": [)" + widgets + "]}").set("settings.settings.screen", R"("own")");
    return play;
}

bool ScreenTest::attacksByMouse(StageFixture& play)
{
    for (int clicks = 0; clicks < 2; ++clicks) {
        const stage::DrawList list = play.stage().draw();
        const auto line = std::ranges::find(list.hotspots, stage::Hotspot::Kind::Line, &stage::Hotspot::kind);
        if (line == list.hotspots.end() || !Rect{0, 0, list.size.width, list.size.height}.contains(line->rect.centre()))
            return false;
        play.stage().click(line->rect.centre());
    }
    return play.tickUntil([&] { return play.battle().life(slimeA) < 30; });
}

void ScreenTest::anchorsShareOutTheExtraRoom()
{
    StageFixture play = withWidgets(R"(
        {"type": "window", "x": 10, "y": 10, "width": 100, "height": 50},
        {"type": "window", "x": 850, "y": 10, "width": 100, "height": 50, "anchor_x": "right"},
        {"type": "window", "x": 430, "y": 10, "width": 100, "height": 50, "anchor_x": "centre"},
        {"type": "window", "x": 10, "y": 480, "width": 940, "height": 50, "anchor_x": "both", "anchor_y": "bottom"})");
    play.set("settings.settings.stage_width", "1260").start();
    const std::vector<stage::Item> windows = play.items(Part::Widget);
    QCOMPARE(windows.size(), 4);
    QVERIFY(windows[0].rect == Rect({10, 10, 100, 50}));
    QVERIFY(windows[1].rect == Rect({1150, 10, 100, 50}));
    QVERIFY(windows[2].rect == Rect({580, 10, 100, 50}));
    QVERIFY(windows[3].rect == Rect({10, 480, 1240, 50}));
}

void ScreenTest::aTroopsOwnScreenAndSkinComeBeforeTheProjects()
{
    StageFixture play = withWidgets(R"({"type": "text", "text": "usual"})");
    play.add("screens", R"({"key": "boss", "widgets": [{"type": "text", "text": "special"}]})");
    play.add("skins", R"({"key": "red", "text_color": "#ff0000"})").start();
    QCOMPARE(play.texts(Part::Widget), QStringList{"usual"});
    play.set("troops.slimes.screen", R"("boss")").set("troops.slimes.skin", R"("red")").replay();
    QVERIFY(play.textItem(Part::Widget, "special").fill == stage::Rgba({255, 0, 0, 255}));
}

void ScreenTest::aPanelIsRepeatedInARowAColumnOrAGrid_data()
{
    QTest::addColumn<QString>("arrangement");
    QTest::addColumn<QList<QPointF>>("corners");
    QTest::newRow("row") << "row" << QList<QPointF>{{0, 0}, {100, 0}, {200, 0}, {300, 0}};
    QTest::newRow("column") << "column" << QList<QPointF>{{0, 0}, {0, 50}, {0, 100}, {0, 150}};
    QTest::newRow("grid") << "grid" << QList<QPointF>{{0, 0}, {0, 100}, {200, 0}, {200, 100}};
}

void ScreenTest::aPanelIsRepeatedInARowAColumnOrAGrid()
{
    QFETCH(QString, arrangement);
    QFETCH(QList<QPointF>, corners);
    StageFixture play =
        withWidgets(R"({"type": "party", "width": 400, "height": 200, "margin_x": 0, "margin_y": 0, "spacing_x": 0,
        "parts": [{"type": "text", "width": 90}], "arrangement": ")"
                    + arrangement.toStdString() + "\"}");
    play.addHeroes(2).start();
    QCOMPARE(play.texts(Part::Party), QStringList({"Ada", "Tam", "Hero 0", "Hero 1"}));
    QList<QPointF> drawn;
    for (const stage::Item& name : play.items(Part::Party, Shape::Text))
        drawn << QPointF(name.rect.x, name.rect.y);
    QCOMPARE(drawn, corners);
}

void ScreenTest::panelsFollowTheirBattlers()
{
    StageFixture play = withWidgets(R"({"type": "enemies", "arrangement": "over_heads", "width": 960, "height": 540,
        "panel_width": 80, "panel_height": 10, "parts": [{"type": "gauge", "width": 80, "height": 10}]})");
    play.start();
    for (const int slime : {slimeA, slimeB}) {
        const Rect gauge = play.itemOf(Part::Enemies, slime).rect;
        const Rect body = play.itemOf(Part::Battler, slime).rect;
        QCOMPARE(gauge.centre().x, body.centre().x);
        QVERIFY(gauge.bottom() < body.y);
    }
}

void ScreenTest::aFormulaReadsTheBattleAsFarAsItIsShown()
{
    StageFixture play = withWidgets(
        R"({"type": "menu"}, {"type": "text", "whose": "boss", "text": "{a.hp} {life(a)} {alive(enemies)}"})");
    play.start();
    play.press({Key::Confirm, Key::Confirm});
    QVERIFY(play.tickUntil([&] { return play.battle().life(slimeA) == 18; }));
    QCOMPARE(play.texts(Part::Widget), QStringList{"30 30 2"});
    QVERIFY(play.tickUntil([&] { return !play.texts(Part::Float).isEmpty(); }));
    QCOMPARE(play.texts(Part::Widget), QStringList{"18 18 2"});
}

void ScreenTest::formulasChangeNoResultAndMayNameWhatTheFightLacks()
{
    const auto hashAfter = [](StageFixture& play) {
        play.set("skills.attack.variance", "50").start();
        for (int presses = 0; presses < 12; ++presses, play.stage().tick(40)) {
            play.stage().draw();
            play.press({Key::Confirm});
        }
        return play.battle().hash();
    };
    StageFixture play = withWidgets(R"({"type": "text", "width": 600, "whose": "leader", "when": "random() < 2",
        "text": "{v.combo} {a.grudge} {a.hasState('doom')} {items('herb')} {a.elementRate('ice')} {hero('tam').hp} {1 / v.none}"})");
    play.add("variables", R"({"key": "combo", "start": 3})").add("variables", R"({"key": "none"})");
    play.add("variables", R"({"key": "grudge", "lifetime": "each_battler", "start": 5})");
    play.add("states", R"({"key": "doom"})").add("items", R"({"key": "herb"})").add("elements", R"({"key": "ice"})");
    play.startStill();
    QCOMPARE(play.texts(Part::Widget), QStringList{"3 5 0 0 1 100 0"});
    StageFixture plain;
    QCOMPARE(hashAfter(play), hashAfter(plain));
}

void ScreenTest::aGaugeAndAPictureFollowTheirFormulas()
{
    StageFixture play = withWidgets(
        R"({"type": "gauge", "measures": "formula", "value": "a.sp", "most": "36", "width": 200, "height": 10},
        {"type": "picture", "image": "moods", "cell": "a.lifeRate < 0.25 ? 1 : 3"})");
    play.addImage("moods", 120, 30).set("assets.moods.columns", "4").start();
    QCOMPARE(play.items(Part::Widget, Shape::Box).at(1).rect.width, 50);
    QCOMPARE(play.items(Part::Widget, Shape::Image).at(0).image.cell, 2);
}

void ScreenTest::theBossesBarGoesWhenTheBossFalls()
{
    StageFixture play = withWidgets(R"({"type": "enemies", "only": "a == boss", "parts": [{"type": "text"}]})");
    play.add("enemies", R"({"key": "king", "name": "King", "stats": {"mhp": 31, "atk": 0}})");
    play.add("troops.slimes.members", R"({"enemy": "king"})").set("heroes.ada.stats.atk", "99").start();
    QCOMPARE(play.texts(Part::Enemies), QStringList{"King"});
    play.press({Key::Confirm, Key::Up, Key::Confirm});
    play.settle();
    QVERIFY(play.items(Part::Enemies).empty());
}

void ScreenTest::keysMoveThroughAGridByRowsAndColumns()
{
    StageFixture play = withWidgets(R"({"type": "menu", "columns": 2, "width": 400, "height": 74})");
    for (const char* skill : {"flare", "comet"})
        play.add("menus.root.entries", std::string(R"({"type": "skill", "skill": ")") + skill + "\"}");
    play.start();
    QCOMPARE(play.texts(Part::Menu), QStringList({"Attack", "Magic", "End turn", "Flare"}));
    const auto after = [&play](Key key) {
        play.press({key});
        return QString::fromStdString(play.stage().scene().menu.line()->label);
    };
    QCOMPARE(after(Key::Right), "Magic");
    QCOMPARE(after(Key::Down), "Flare");
    QCOMPARE(after(Key::Down), "Comet");
    QCOMPARE(play.texts(Part::Menu), QStringList({"End turn", "Flare", "Comet"}));
    QCOMPARE(after(Key::Down), "Attack");
}

void ScreenTest::aListWithMoreLinesHasAScrollBar()
{
    const auto thumbOf = [](StageFixture& play) {
        for (const stage::Item& box : play.items(Part::Menu, Shape::Box)) {
            if (box.rect.width == 3 && box.fill.alpha == 255)
                return box.rect;
        }
        return Rect();
    };
    StageFixture play =
        withWidgets(R"({"type": "menu", "width": 200, "height": 74, "tightest_row": 30, "spills": false})");
    play.start();
    const Rect first = thumbOf(play);
    QVERIFY(first.height > 0);
    play.press({Key::Up});
    QVERIFY(thumbOf(play).y > first.y);
    play.set("screens.own.widgets.0.height", "200").replay();
    QCOMPARE(thumbOf(play).height, 0);
}

void ScreenTest::theMenuCanStandBesideTheHero()
{
    StageFixture play =
        withWidgets(R"({"type": "menu", "width": 200, "height": 300, "beside_hero": true, "fits_lines": true})");
    play.start();
    const Rect window = play.items(Part::Menu).front().rect;
    const Rect hero = play.itemOf(Part::Battler, ada).rect;
    QCOMPARE(window.height, 3 * 30 + 14);
    QVERIFY(window.right() < hero.x && window.right() > hero.x - 20);
}

void ScreenTest::noScreenLeavesThePlayerWithoutAChoice_data()
{
    QTest::addColumn<QString>("widgets");
    QTest::newRow("empty") << "";
    QTest::newRow("off the screen") << R"({"type": "menu", "x": 5000, "y": -900}, {"type": "message", "x": -4000})";
    QTest::newRow("tiny")
        << R"({"type": "menu", "width": 1, "height": 1, "columns": 8, "row_height": 900}, {"type": "message", "width": 1, "height": 1})";
    QTest::newRow("never shown") << R"({"type": "menu", "shows": "not_choosing"}, {"type": "message", "when": "0"})";
    QTest::newRow("faulty") << R"({"type": "menu", "when": "a.nothing +"})";
    QTest::newRow("covered") << R"({"type": "menu"}, {"type": "party", "width": 960, "height": 540})";
}

void ScreenTest::noScreenLeavesThePlayerWithoutAChoice()
{
    QFETCH(QString, widgets);
    StageFixture play = withWidgets(widgets.toStdString());
    play.opening(R"({"type": "choice", "text": "Ready?", "answers": [{"label": "Yes"}]})").start();
    QVERIFY(play.texts(Part::Message).contains("Ready?"));
    play.click(Part::Message, "Yes");
    play.settle();
    QVERIFY(attacksByMouse(play));
}

void ScreenTest::randomScreensCanBePlayedOnAnyStage()
{
    const schema::Type& type = content::info(content::Kind::Screen).type().field("widgets")->type().element();
    for (unsigned seed = 1; seed <= 40; ++seed) {
        std::mt19937 random(seed);
        StageFixture play = withWidgets("");
        for (int count = 0; count < 10; ++count) {
            const schema::Type& widget = type.alternatives[random() % type.alternatives.size()]();
            std::string json = R"({"type": ")" + std::string(widget.key) + '"';
            for (const schema::Field& field : widget.fields) {
                const schema::Type& held = field.type();
                const std::string member = ", \"" + std::string(field.key) + "\": ";
                if (held.shape == schema::Shape::Choice)
                    json += member + '"' + std::string(held.choices[random() % held.choices.size()].key) + '"';
                else if (held.shape == schema::Shape::Flag)
                    json += member + (random() % 2 == 0 ? "true" : "false");
                else if (held.shape == schema::Shape::Number || held.shape == schema::Shape::Whole)
                    json += member
                        + std::to_string(static_cast<int>(
                            std::clamp<double>(std::array{-1e9, 1e9, 7.0, 300.0}[random() % 4], field.min, field.max)));
                else if (held.shape == schema::Shape::List && !field.hidden)
                    json += member + R"([{"type": "text"}, {"type": "pools"}, {"type": "face"}, {"type": "states"}])";
            }
            play.add("screens.own.widgets", json + '}');
        }
        play.set("settings.settings.view", seed % 2 == 0 ? R"("front")" : R"("side")");
        play.set("settings.settings.pixel_art", seed % 3 == 0 ? "true" : "false");
        play.set("settings.settings.stage_width", seed % 5 == 0 ? "160" : "960");
        play.start();
        QVERIFY2(attacksByMouse(play), qPrintable(QString::number(seed)));
        for (const stage::Item& item : play.stage().draw().items)
            QVERIFY2(std::isfinite(item.rect.x + item.rect.y + item.rect.width + item.rect.height),
                     qPrintable(QString::number(seed)));
    }
}

void ScreenTest::aMissingScreenOrSkinIsOnlyAWarning()
{
    StageFixture play;
    play.set("troops.slimes.screen", R"("gone")").set("troops.slimes.skin", R"("lost")").start();
    QVERIFY(play.texts(Part::Party).contains("Ada"));
    const schema::Problems problems = content::validate(play.content(), {content::Kind::Troop, "slimes"});
    QCOMPARE(problems.size(), 2);
    QVERIFY(problems[0].severity == schema::Severity::Warning);
}

void ScreenTest::textThatDoesNotFitInTheWorstCaseIsAProblem()
{
    StageFixture play = withWidgets(R"({"type": "menu", "width": 300, "height": 134},
        {"type": "party", "width": 400, "height": 134, "parts": [{"type": "text", "width": 100}]})");
    QVERIFY(stage::textFitProblems(play.content(), StageFixture::host()).empty());
    // She is in no party, but might join one.
    play.add("heroes", R"({"key": "long", "name": "Wilhelmina the Third"})");
    const schema::Problems problems = stage::textFitProblems(play.content(), StageFixture::host());
    QCOMPARE(problems.size(), 1);
    QCOMPARE(schema::dotted(problems[0].path), "screens.own.widgets.1.parts.0");
    QVERIFY(problems[0].message.starts_with("“Wilhelmina the Third” does not fit"));
}

void ScreenTest::theWorstCaseHasEightStatesAndTheLargestParty()
{
    StageFixture play = withWidgets(
        R"({"type": "party", "width": 900, "height": 400, "parts": [{"type": "states", "width": 400, "height": 22}]})");
    play.add("heroes", R"({"key": "kit"})");
    play.add("parties", R"({"key": "all", "members": [{"hero": "ada"}, {"hero": "tam"}, {"hero": "kit"}]})");
    for (char letter = 'a'; letter <= 'j'; ++letter)
        play.add("states", std::string(R"({"key": ")") + letter + "\"}");
    const auto sample = stage::SampleBattle::of(play.content(), StageFixture::host(), "", "own", true);
    const auto isLetter = [](const stage::Item& item) { return item.part == Part::Party && item.shape == Shape::Text; };
    QCOMPARE(
        std::ranges::count_if(sample->draw(stage::Situation::Commands, stage::lookOf(play.content())).items, isLetter),
        3 * 8);
}

const bool screenTestRegistered = registerSuite<ScreenTest>();

} // namespace bw::testing

#include "screen_test.moc"
