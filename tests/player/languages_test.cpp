#include "app/exchange/samples.h"
#include "app/player/window/player.h"
#include "app/view/painting.h"
#include "engine/content/languages/texts.h"
#include "engine/content/languages/translator.h"
#include "tests/player/simulated_player.h"
#include "tests/runner/suite.h"

#include <QRegularExpression>
#include <QSettings>

namespace bw::testing {

class PlayerLanguagesTest : public QObject {
    Q_OBJECT

    // Walks the sample's route, and looks at the party screen and the inspector too.
    static void lookAtAll(const char* sample, const char* language,
                          const std::function<void(const stage::DrawList&, bool atRest)>& look)
    {
        const exchange::Source game = exchange::loadSample(sample).value();
        view::ImageCache images;
        images.setSource(game.assetBytes);
        const auto prepared = route::prepare(content::translated(game.content, language), {}).value();
        stage::RouteShow show(playthrough::RoutePlaythrough(prepared, 2), view::hostFor(images));
        for (const stage::Key key :
             {stage::Key::Inspect, stage::Key::Confirm, stage::Key::Confirm, stage::Key::Inspect}) {
            show.press(key);
            look(show.draw(), true);
        }
        int looks = 0;
        SimulatedPlayer(show, [&] {
            const stage::Stage* fight = show.fight();
            const bool atRest = fight && !fight->busy()
                && (fight->scene().menu.isOpen() || fight->scene().reading || fight->scene().history.end);
            if (atRest || ++looks % 5 == 0)
                look(show.draw(), atRest);
            if (atRest && fight->scene().menu.isOpen() && !fight->scene().reading && looks % 3 == 0) {
                show.press(stage::Key::Inspect);
                look(show.draw(), true);
                show.press(stage::Key::Inspect);
            }
        }).playThrough();
    }

private slots:
    void cleanup() { QSettings("Battlewright", "Player").remove("language"); }

    // The pseudo-language leaves no plain vowel. A lone letter tells namesakes apart, or is a state's badge.
    void everyTextOfARouteAndItsFightsIsTranslated()
    {
        static const QRegularExpression plain("[aeiou]|[AEOU][a-z]");
        QSet<QString> all;
        lookAtAll("emberfall", "pseudo", [&all](const stage::DrawList& list, bool) {
            for (const stage::Item& item : list.items) {
                if (item.shape == stage::Shape::Text)
                    all << QString::fromStdString(item.text);
            }
        });
        QVERIFY(all.size() > 300);
        QCOMPARE(QStringList(all.values()).filter(plain), QStringList());
    }

    void retroIsWhollyTranslatedAndNothingIsCut_data()
    {
        QTest::addColumn<QString>("language");
        QTest::newRow("Japanese") << "ja";
        QTest::newRow("Spanish") << "es";
    }

    void retroIsWhollyTranslatedAndNothingIsCut()
    {
        QFETCH(QString, language);
        QVERIFY(content::untranslatedCounts(exchange::loadSample("retro").value().content).empty());
        QStringList faults;
        lookAtAll("retro", qPrintable(language), [&faults](const stage::DrawList& list, bool atRest) {
            for (const stage::CutText& cut : atRest ? list.cuts : std::vector<stage::CutText>())
                faults << QString::fromStdString(cut.text);
        });
        faults.removeDuplicates();
        QCOMPARE(faults, QStringList());
    }

    void theOptionChangesTheLanguageInMidFightAndIsRemembered()
    {
        const exchange::Source game = exchange::loadSample("retro").value();
        player::Player player({.content = game.content, .assetBytes = game.assetBytes}, 3);
        player.setLanguage("en");
        QVERIFY(player.fight("rock-pool").empty());
        player.runner()->show()->tick(300);
        const std::uint64_t hash = player.stage()->battle().hash();
        player.toggleOptions();
        player.choose(static_cast<int>(player.lines().indexOf("Language: English")));
        QVERIFY(player.lines().contains("言語：日本語"));
        QCOMPARE(player.stage()->scene().name(0), "ネリス");
        QCOMPARE(player.stage()->battle().hash(), hash);

        player::Player next({.content = game.content, .assetBytes = game.assetBytes}, 3);
        next.offerTroops();
        QCOMPARE(next.lines().at(0), "長い潜水");
    }
};

const bool playerLanguagesRegistered = registerSuite<PlayerLanguagesTest>();

} // namespace bw::testing

#include "languages_test.moc"
