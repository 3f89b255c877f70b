#include "tests/cli/shell.h"
#include "tests/web/browser.h"

namespace bw::testing {

// The page on a phone, and with a gamepad.
class DevicesTest : public QObject {
    Q_OBJECT

    Shell m_shell;
    std::unique_ptr<Browser> m_browser;

    // Keeps the texts of the last frame, each with its place and its size in CSS pixels.
    void watchTheText() const
    {
        m_browser->evaluate(
            "window.drawn = new Map(); window.smallest = 99;"
            "const pen = CanvasRenderingContext2D.prototype, draw = pen.fillText, fill = pen.fillRect;"
            "pen.fillRect = function (x, y, width, height) {"
            "    if (this.canvas.id === 'stage' && width === this.canvas.width && height === this.canvas.height && "
            "this.fillStyle === '#000000') drawn.clear();"
            "    fill.call(this, x, y, width, height);"
            "};"
            "pen.fillText = function (text, ...at) {"
            "    const {a, e, f} = this.getTransform(), box = this.canvas.getBoundingClientRect();"
            "    drawn.set(text, {x: box.x + e / devicePixelRatio + 4, y: box.y + f / devicePixelRatio - 4});"
            "    smallest = Math.min(smallest, parseFloat(this.font.match(/[\\d.]+px/)) * a / devicePixelRatio);"
            "    draw.call(this, text, ...at);"
            "};");
    }

    bool isDrawn(const QString& text) const { return m_browser->evaluate("drawn.has('" + text + "')").toBool(); }

    bool tapOn(const QString& text) const
    {
        const QJsonValue place = m_browser->evaluate("drawn.get('" + text + "')");
        if (place.isObject())
            m_browser->tap({place["x"].toDouble(), place["y"].toDouble()});
        return place.isObject();
    }

    bool awaitText(const QString& text) const
    {
        return m_browser->repeatUntil([] {}, [&] { return isDrawn(text); });
    }

private slots:
    void initTestCase()
    {
        if (Browser::program().isEmpty())
            QSKIP("Chromium is not on the PATH.");
        VERIFY_EXITS(m_shell.run("new game.battle"), 0, "");
        VERIFY_EXITS(m_shell.run("dump game.battle -o game"), 0, "");
        m_shell.write("game/enemies/gnat.json", R"({"name": "Gnat", "sprite": "bat", "stats": {"mhp": 1, "agi": 1}})");
        m_shell.write("game/troops/gnat.json", R"({"members": [{"enemy": "gnat"}]})");
        m_shell.write(
            "game/skills/shoot.json",
            R"({"name": "Attack", "description": "One blow.", "hit_kind": "certain", "steps": [{"type": "damage"}]})");
        VERIFY_EXITS(m_shell.run("export game --troop gnat -o game.html"), 0, "");
    }

    void init() { m_browser = std::make_unique<Browser>(); }
    void cleanup() { QCOMPARE(m_browser->complaints().join('\n'), ""); }

    void aFightIsWonByTouchOnAnUprightPhone()
    {
        m_browser->actAsPhone({390, 844});
        QVERIFY(m_browser->open(m_shell.path("game.html"), "seed=7"));
        watchTheText();
        QVERIFY(awaitText("Attack"));
        QVERIFY(m_browser->text("#hint").startsWith("Tap"));
        QVERIFY(m_browser->evaluate("stage.getBoundingClientRect().height").toDouble() > 700);
        QVERIFY(
            m_browser
                ->evaluate("[...bar.querySelectorAll('button:not([hidden])')].map(each => each.getBoundingClientRect())"
                           ".every(box => box.width >= 44 && box.height >= 44 && box.right <= 390)")
                .toBool());
        QVERIFY(m_browser->evaluate("bar.lastElementChild.offsetTop === back.offsetTop").toBool());
        tapOn("Attack");
        QVERIFY(awaitText("One blow."));
        // A tap that had committed would have brought up the targets by now.
        m_browser->evaluate("new Promise(done => setTimeout(done, 200))");
        QVERIFY(!isDrawn("Gnat"));
        QVERIFY(m_browser->repeatUntil([this] { tapOn("Attack") || tapOn("Gnat"); },
                                       [this] { return isDrawn("Victory"); }));
        QVERIFY(m_browser->evaluate("smallest").toDouble() >= 14);
    }

    void aMockedGamepadWinsAFight()
    {
        QVERIFY(m_browser->open(m_shell.path("game.html"), "seed=7"));
        watchTheText();
        m_browser->evaluate("window.pad = {axes: [0, 0], buttons: Array.from({length: 17}, () => ({pressed: false}))};"
                            "navigator.getGamepads = () => [null, pad];"
                            "dispatchEvent(new Event('gamepadconnected'));"
                            "const frames = async () => { await new Promise(requestAnimationFrame); await new "
                            "Promise(requestAnimationFrame); };"
                            "window.push = async button => {"
                            "    pad.buttons[button].pressed = true; await frames();"
                            "    pad.buttons[button].pressed = false; await frames();"
                            "};");
        QVERIFY(awaitText("Attack"));
        m_browser->evaluate("push(3)");
        QVERIFY(awaitText("No states"));
        QVERIFY(m_browser->text("#hint").startsWith("A confirms"));
        m_browser->evaluate("push(1)");
        QVERIFY(m_browser->repeatUntil([this] { m_browser->evaluate("push(0)"); },
                                       [this] { return m_browser->shows("#menu"); }));
        QVERIFY(m_browser->text("#log").contains("Victory"));
        // The page's own menu follows the pad too.
        m_browser->evaluate("push(13)");
        QCOMPARE(m_browser->text("button:focus"), "Play again");
        m_browser->evaluate("push(0)");
        QVERIFY(!m_browser->shows("#menu"));
    }
};

const bool devicesTestRegistered = registerSuite<DevicesTest>();

} // namespace bw::testing

#include "devices_test.moc"
