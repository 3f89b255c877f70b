#include "app/exchange/samples.h"
#include "engine/pack/replay_file.h"
#include "tests/app/samples/emberfall_journey.h"
#include "tests/cli/shell.h"
#include "tests/runner/wav.h"
#include "tests/web/browser.h"

#include <filesystem>

namespace bw::testing {

class PageTest : public QObject {
    Q_OBJECT

    Shell m_shell;
    std::unique_ptr<Browser> m_browser;
    const QString m_hero = "</script><b>";
    const QString m_title = "</title><i>{{pack}} & co";

    void setField(const QString& file, const QString& key, const QJsonValue& value) const
    {
        QJsonObject record = QJsonDocument::fromJson(bytesOf(m_shell.path("game/" + file))).object();
        record[key] = value;
        m_shell.write("game/" + file, QJsonDocument(record).toJson());
    }

    void addRecord(const QString& file, QByteArray json) const
    {
        m_shell.write("game/" + file, json.replace('\'', '"'));
    }

    // Notes where each text was last drawn, and how many seconds of sound have been started.
    void watchTheStage() const
    {
        m_browser->evaluate("window.drawn = new Map();"
                            "const pen = CanvasRenderingContext2D.prototype, draw = pen.fillText;"
                            "pen.fillText = function (text, ...at) {"
                            "    const {e, f} = this.getTransform(), box = this.canvas.getBoundingClientRect();"
                            "    drawn.set(text, {x: box.x + e + 4, y: box.y + f - 4});"
                            "    draw.call(this, text, ...at);"
                            "};"
                            "window.heard = 0;"
                            "const source = AudioBufferSourceNode.prototype, start = source.start;"
                            "source.start = function () { heard += this.buffer.duration; start.call(this); };");
    }

    void tapOn(const QString& text) const
    {
        if (const QJsonValue place = m_browser->evaluate("drawn.get('" + text + "')"); place.isObject())
            m_browser->tap({place["x"].toDouble(), place["y"].toDouble()});
    }

    bool pressUntil(const QString& key, const std::function<bool()>& done) const
    {
        return m_browser->repeatUntil([&] { m_browser->press(key); }, done);
    }

    std::function<bool()> logSays(const QString& words) const
    {
        return [this, words] { return m_browser->text("#log").contains(words); };
    }

    // What Save replay would download.
    QJsonObject replay() const
    {
        m_browser->evaluate("URL.createObjectURL = blob => (window.saved = blob, '');"
                            "HTMLAnchorElement.prototype.click = () => {};");
        m_browser->press("s", true);
        return QJsonDocument::fromJson(m_browser->evaluate("saved.text()").toString().toUtf8()).object();
    }

    void chooseLine(const QString& label) const
    {
        for (int line = 0; line < 12 && m_browser->text("button:focus") != label; ++line)
            m_browser->press("ArrowDown");
        QCOMPARE(m_browser->text("button:focus"), label);
        m_browser->press("Enter");
    }

    bool clickUntilTheMenu() const
    {
        return m_browser->repeatUntil(
            [this] {
                m_browser->clickAt({20, 40});
            },
            [this] { return m_browser->shows("#menu"); });
    }

private slots:
    void initTestCase()
    {
        if (Browser::program().isEmpty())
            QSKIP("Chromium is not on the PATH.");
        std::filesystem::copy(BATTLEWRIGHT_SOURCE_DIR "/projects/starter", m_shell.path("game").toStdString(),
                              std::filesystem::copy_options::recursive);
        setField("heroes/ada.json", "name", m_hero);
        setField("settings/settings.json", "name", m_title);
        setField("settings/settings.json", "confirm_sound", "tone");
        addRecord("assets/tone.json", "{'media': 'sound', 'file': 'tone.ogg'}");
        m_shell.write("game/assets/tone.ogg", bytesOf(BATTLEWRIGHT_SOURCE_DIR "/tests/player/tone.ogg"));
        addRecord("enemies/gnat.json", "{'name': 'Gnat', 'sprite': 'bat', 'stats': {'mhp': 1}, 'experience': 1}");
        addRecord("parties/alone.json", "{'members': [{'hero': 'ada'}]}");
        addRecord("troops/gnat.json",
                  "{'position': 0, 'name': '<img src=x>', 'party': 'alone', 'background': 'dusk-ruins',"
                  " 'members': [{'enemy': 'gnat'}]}");
        addRecord("routes/lane.json",
                  "{'position': 0, 'name': 'Lane', 'party': 'alone', 'tiles': ['S.G'],"
                  " 'encounters': [{'troop': 'gnat', 'column': 2}]}");
        addRecord("enemies/post.json", "{'name': 'Post', 'stats': {'mhp': 9999, 'atk': 0}}");
        addRecord("troops/post.json", "{'party': 'alone', 'members': [{'enemy': 'post'}]}");
        addRecord("routes/road.json",
                  "{'name': 'Road', 'party': 'alone', 'tiles': ['S...G'],"
                  " 'encounters': [{'troop': 'gnat', 'column': 2}, {'troop': 'post', 'column': 4}]}");
        VERIFY_EXITS(m_shell.run("export game -o game.html"), 0, "");
        m_browser = std::make_unique<Browser>();
    }

    void cleanup() { QCOMPARE(m_browser->complaints(), QStringList()); }

    void aFightIsWonByKeysAndNamesStayText()
    {
        QVERIFY(m_browser->open(m_shell.path("game.html"), "seed=7"));
        QCOMPARE(m_browser->evaluate("document.title"), m_title);
        QCOMPARE(m_browser->text("#heading"), m_title);
        watchTheStage();
        for (int line = 0; line < 9 && m_browser->text(":focus") != "<img src=x>"; ++line)
            m_browser->press("ArrowDown");
        QCOMPARE(m_browser->text(":focus"), "<img src=x>");
        QVERIFY(pressUntil("Enter", [this] { return m_browser->evaluate("drawn.has('Victory')").toBool(); }));
        QVERIFY(logSays(m_hero + " uses Attack")());
        QVERIFY(m_browser->evaluate("drawn.has('" + m_hero + "')").toBool());
        QVERIFY(m_browser->evaluate("heard").toDouble() > 0);
        QVERIFY(clickUntilTheMenu());
        QCOMPARE(m_browser->text("#heading"), "<img src=x>");
        QCOMPARE(m_browser->evaluate("document.querySelectorAll('b, i, img').length"), 0);

        m_browser->press("ArrowUp");
        m_browser->press("Enter");
        const Ran replayed =
            m_shell.run("play game --json --replay \"" + m_browser->download("gnat-7.replay.json") + '"');
        QCOMPARE(replayed.err, "");
        QCOMPARE(replayed.last()["outcome"], "victory");
    }

    void aRouteIsPlayedByTouchAndItsReplayPlaysOnTheCommandLine()
    {
        VERIFY_EXITS(m_shell.run("export game -o lane.html --route lane"), 0, "");
        QVERIFY(m_browser->open(m_shell.path("lane.html"), "seed=3"));
        QVERIFY(!m_browser->shows("#menu"));
        QVERIFY(pressUntil("ArrowRight", logSays("The battle begins")));
        watchTheStage();
        const auto attack = [this] {
            tapOn("Attack");
            tapOn("Gnat");
        };
        QVERIFY(m_browser->repeatUntil(attack, logSays("Gnat falls")));
        QVERIFY(m_browser->repeatUntil(
            [this] {
                m_browser->tap({20, 40});
                m_browser->press("ArrowRight");
            },
            [this] { return m_browser->shows("#menu"); }));
        m_browser->click("#save");
        const Ran replayed =
            m_shell.run("play game --json --replay \"" + m_browser->download("lane-3.replay.json") + '"');
        QCOMPARE(replayed.err, "");
        QCOMPARE(replayed.last()["status"], "arrived");
        QCOMPARE(replayed.last()["fights"], 1);
    }

    void aRouteCarriesOnWhereItWasEvenInAFight()
    {
        const QString page = m_shell.write("road.html", bytesOf(m_shell.path("game.html")));
        QVERIFY(m_browser->open(page));
        chooseLine("Road");
        QVERIFY(pressUntil("ArrowRight", logSays("The battle begins")));
        QVERIFY(pressUntil("Enter", logSays("Gnat falls")));
        const auto walkOn = [this] {
            m_browser->press("ArrowRight");
            m_browser->press("Enter");
        };
        const auto blows = [this] { return replay()["steps"][2]["inputs"].toArray().size(); };
        QVERIFY(m_browser->repeatUntil(walkOn, [this] { return replay()["steps"].toArray().size() == 3; }));
        QVERIFY(pressUntil("Enter", [&] { return blows() >= 2; }));
        const QJsonObject journey = replay();

        m_browser->click("#battles");
        m_browser->press("Enter");
        QVERIFY(!m_browser->shows("#menu"));
        QCOMPARE(replay(), journey);
        QVERIFY(m_browser->reload());
        QVERIFY(!m_browser->shows("#menu"));
        QCOMPARE(replay(), journey);
        m_browser->evaluate("location.hash = 'troop=gnat'");
        QVERIFY(m_browser->repeatUntil([] {}, [this] { return !replay().contains("route"); }));
        m_browser->evaluate("history.back()");
        QVERIFY(m_browser->repeatUntil([] {}, [this] { return m_browser->shows("#menu"); }));
        chooseLine("Road");
        QCOMPARE(replay(), journey);
        QVERIFY(m_browser->open(page, "route=road"));
        QCOMPARE(replay(), journey);

        const qsizetype before = blows();
        QVERIFY(pressUntil("Enter", [&] { return blows() > before; }));
        m_shell.write("road.json", QJsonDocument(replay()).toJson());
        VERIFY_EXITS(m_shell.run("play game --replay road.json"), 0, "");

        // A page that is exported again with other rules says so, and keeps the save until the player discards it.
        addRecord("enemies/gnat.json", "{'name': 'Gnat', 'sprite': 'bat', 'stats': {'mhp': 1}, 'experience': 2}");
        VERIFY_EXITS(m_shell.run("export game -o road.html"), 0, "");
        QVERIFY(m_browser->reload());
        QVERIFY(m_browser->text("#trouble").startsWith("The game has changed"));
        chooseLine("Start over: Road");
        QVERIFY(pressUntil("ArrowRight", logSays("The battle begins")));
        m_browser->click("#battles");
        chooseLine("Start over: Road");
        QVERIFY(replay()["steps"].toArray().isEmpty());
    }

    void emberfallsLootAndARetryComeOutTheSameFromTheReplay()
    {
        const auto journey = emberfallJourney(exchange::loadSample("emberfall").value().content);
        const QByteArray file = QByteArray::fromStdString(pack::replayToJson(replayOf(journey, nullptr)));
        const QJsonObject recorded = QJsonDocument::fromJson(file).object();
        QVERIFY(file.contains("bramble-mail") && file.contains("retries"));
        m_shell.write("journey.json", file);
        VERIFY_EXITS(m_shell.run("new ember.battlewright --sample emberfall"), 0, "");
        VERIFY_EXITS(m_shell.run("export ember.battlewright -o ember.html"), 0, "");
        const Ran played = m_shell.run("play ember.battlewright --replay journey.json --json");
        QVERIFY(played.out.contains(recorded["walk_hash"].toString()) && played.out.contains("\"retry\""));

        QVERIFY(m_browser->open(m_shell.path("ember.html")));
        // Answers the file dialog, and makes the page's clock run fast.
        m_browser->evaluate("HTMLInputElement.prototype.click = function () {"
                            "    const chosen = new DataTransfer();"
                            "    chosen.items.add(new File([atob('"
                            + file.toBase64()
                            + "')], 'journey.json'));"
                              "    this.files = chosen.files;"
                              "    this.dispatchEvent(new Event('change'));"
                              "};"
                              "let clock = performance.now();"
                              "window.requestAnimationFrame = draw => setTimeout(() => draw(clock += 250));");
        m_browser->press("o", true);
        QVERIFY(m_browser->repeatUntil([] {}, [this] { return !m_browser->shows("#menu"); }));
        QTRY_VERIFY_WITH_TIMEOUT((QTest::qWait(500), replay()) == recorded, 240000);
    }

    void aLostRouteOffersTheFightAgain()
    {
        addRecord("enemies/doom.json", "{'name': 'Doom', 'stats': {'mhp': 9999, 'atk': 9999, 'agi': 999}}");
        addRecord("troops/doom.json", "{'party': 'alone', 'members': [{'enemy': 'doom'}]}");
        addRecord("routes/cliff.json",
                  "{'party': 'alone', 'tiles': ['S.G'], 'encounters': [{'troop': 'doom', 'column': 2}]}");
        VERIFY_EXITS(m_shell.run("export game -o cliff.html --route cliff"), 0, "");
        QVERIFY(m_browser->open(m_shell.path("cliff.html")));
        m_browser->press("ArrowRight");
        for (const char* line : {"Try the fight again", "Go on from the start"}) {
            QVERIFY(pressUntil("Enter", [this] { return m_browser->shows("#menu"); }));
            chooseLine(line);
        }
        QVERIFY(!m_browser->shows("#menu"));
        QCOMPARE(replay().value("steps")[0]["retries"][1]["from"], "last_rest");
    }

    void thePageTakesALanguageAndOffersTheRest()
    {
        VERIFY_EXITS(m_shell.run("new salt.battle --sample retro"), 0, "");
        VERIFY_EXITS(m_shell.run("export salt.battle -o salt.html --troop rock-pool"), 0, "");
        QVERIFY(m_browser->open(m_shell.path("salt.html"), "language=ja-JP"));
        QCOMPARE(m_browser->text("#options"), "オプション");
        QVERIFY(m_browser->repeatUntil([] {}, logSays("潮を盗んだ")));
        m_browser->press("o");
        chooseLine("言語：日本語");
        QTRY_COMPARE_WITH_TIMEOUT(m_browser->text("#options"), "Opciones", 20000);
        QVERIFY(m_browser->open(m_shell.path("game.html")));
        QCOMPARE(m_browser->text("#options"), "Options");
    }

    void oneEnterTooManyKeepsTheFightAndItsReplay()
    {
        QVERIFY(m_browser->open(m_shell.path("game.html"), "troop=gnat"));
        QVERIFY(pressUntil("Enter", [this] { return m_browser->shows("#menu"); }));
        const QJsonObject fought = replay();
        QVERIFY(!fought["inputs"].toArray().isEmpty());
        for (const char* key : {"Enter", " ", "Enter"})
            m_browser->press(key);
        QVERIFY(m_browser->shows("#menu"));
        QVERIFY(m_browser->reload());
        QVERIFY(pressUntil("Enter", [this] { return m_browser->shows("#menu"); }));
        QCOMPARE(replay(), fought);
        m_browser->press("ArrowDown");
        m_browser->press("Enter");
        QVERIFY(!m_browser->shows("#menu") && replay()["inputs"].toArray().isEmpty());
    }

    void aWavInAnEncodingThatBrowsersLackIsHeard()
    {
        addRecord("assets/tone.json", "{'media': 'sound', 'file': 'tone.wav'}");
        m_shell.write("game/assets/tone.wav", adpcmWav(8));
        VERIFY_EXITS(m_shell.run("export game -o wav.html --troop post"), 0, "");
        QVERIFY(m_browser->open(m_shell.path("wav.html")));
        watchTheStage();
        QVERIFY(pressUntil("Enter", [this] { return m_browser->evaluate("heard").toDouble() > 0.5; }));
    }

    void aDamagedPageSaysSo()
    {
        QByteArray page = bytesOf(m_shell.path("game.html"));
        page.replace(page.indexOf("id=\"pack\">") + 2000, 8, "AAAAAAAA");
        QVERIFY(m_browser->open(m_shell.write("damaged.html", page)));
        QVERIFY2(m_browser->text("#notice").contains("pack is damaged"), qPrintable(m_browser->text("#notice")));
    }

    void anAddressThatNamesNoTroopSaysSo()
    {
        QVERIFY(m_browser->open(m_shell.path("game.html"), "troop=nobody"));
        QCOMPARE(m_browser->text("#trouble"), "This page has no troop “nobody”.");
    }
};

const bool pageRegistered = registerSuite<PageTest>();

} // namespace bw::testing

#include "page_test.moc"
