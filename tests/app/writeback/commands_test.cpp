#include "tests/app/rpgmaker/fixture.h"
#include "tests/cli/shell.h"

namespace bw::testing {

class WriteBackCommandTest : public QObject {
    Q_OBJECT

    // A game, and the project game.battle that was imported from it.
    struct Pair {
        GameFixture game;
        Shell shell;

        Pair() { run("import GAME -o game.battle"); }

        Ran run(QString arguments) const { return shell.run(arguments.replace("GAME", u'"' + game.folder() + u'"')); }
        QByteArray enemies() const { return bytesOf(game.folder() + "/www/data/Enemies.json"); }
        QString moneyHere() const
        {
            return run("csv export game.battle enemies --columns money").out.section(u'\n', 1, 1).trimmed();
        }

        void edit(const QByteArray& sheet, const QString& kind = "enemies") const
        {
            shell.write("edit.csv", sheet);
            QCOMPARE(run("csv import game.battle " + kind + " edit.csv").status, 0);
        }
    };

private slots:
    void aDryRunShowsWhatIsThenWritten()
    {
        const Pair pair;
        const QByteArray before = pair.enemies();
        pair.edit("key,money,keeps_distance\nmoth,40,2\n");
        const Ran dry = pair.run("write-back game.battle --game GAME --dry-run");
        QCOMPARE(dry.status, 0);
        QVERIFY2(dry.out.startsWith("changed enemies.moth (Moth, Enemies 1)\n  money: 0 → 40\n"
                                    "left enemies.moth.keeps_distance: RPG Maker has no place for this.\n"),
                 qPrintable(dry.out));
        QCOMPARE(pair.enemies(), before);

        const QJsonDocument done = pair.run("write-back game.battle --game GAME --json").json();
        QCOMPARE(done["applied"], true);
        QCOMPARE(done["changes"][0]["fields"][0]["after"], 40);
        QCOMPARE(done["left"][0]["path"], "enemies.moth.keeps_distance");
        QCOMPARE(bytesOf(done["backup"].toString() + "/Enemies.json"), before);
        QVERIFY(pair.enemies().contains("\"gold\": 40"));
        // The baseline has moved, so going back is an edit too.
        pair.edit("key,money\nmoth,0\n");
        QCOMPARE(pair.run("write-back game.battle --game GAME").status, 0);
        QVERIFY(pair.enemies().contains("\"gold\": 0"));
    }

    void aClashExitsWithOneInBothDirections()
    {
        Pair pair;
        pair.edit("key,money\nmoth,40\n");
        pair.game.change("Enemies", 1, R"({"gold": 12})");
        const QByteArray before = pair.enemies();
        for (const char* command : {"write-back game.battle --game GAME",
                                    "write-back game.battle --game GAME --dry-run", "import GAME --into game.battle"})
            VERIFY_EXITS(pair.run(command), 1, "clash enemies.moth.money: It is “40” here, and “12” in RPG Maker.");
        QCOMPARE(pair.run("import GAME --into game.battle --json").json()["clashes"][0]["path"], "enemies.moth.money");
        QCOMPARE(pair.enemies(), before);
        QCOMPARE(pair.run("import GAME --into game.battle --prefer game --dry-run").status, 0);
        QCOMPARE(pair.moneyHere(), "moth,Moth,40");
        QCOMPARE(pair.run("import GAME --into game.battle --prefer game").status, 0);
        QCOMPARE(pair.moneyHere(), "moth,Moth,12");
    }

    void withNoBaselineItAsks()
    {
        const Pair pair;
        pair.edit("key,money\nmoth,40\n");
        QCOMPARE(pair.run("dump game.battle -o text").status, 0);
        pair.shell.write("text/settings/settings.json", R"({"name": "Lantern"})");
        QCOMPARE(pair.run("load text -o game.battle --force").status, 0);
        const QByteArray before = pair.enemies();
        const Ran asked = pair.run("write-back game.battle --game GAME");
        VERIFY_EXITS(asked, 1, "add --yes");
        QVERIFY(asked.out.contains("money: 0 → 40"));
        VERIFY_EXITS(pair.run("import GAME --into game.battle"), 1, "add --yes");
        QCOMPARE(pair.enemies(), before);
        QCOMPARE(pair.run("write-back game.battle --game GAME --yes").status, 0);
        QVERIFY(pair.enemies().contains("\"gold\": 40"));
        QCOMPARE(pair.run("write-back game.battle --game GAME --json").json()["has_baseline"], true);
    }

    void theBaselineIsInNoListOfDifferences()
    {
        Pair pair;
        QVERIFY(QFile::copy(pair.shell.path("game.battle"), pair.shell.path("old.battle")));
        pair.game.change("Enemies", 1, R"({"gold": 12})");
        QCOMPARE(pair.run("import GAME --into game.battle").status, 0);
        const Ran compared = pair.run("diff old.battle game.battle --runs 1");
        QVERIFY(compared.out.contains("12"));
        QVERIFY2(!compared.out.contains("settings", Qt::CaseInsensitive), qPrintable(compared.out));
    }

    void mistakesAreNamed()
    {
        Pair pair;
        VERIFY_EXITS(pair.run("write-back game.battle --game nowhere"), 1, "does not exist");
        QVERIFY(pair.run("write-back game.battle --game nowhere --json").json()["errors"][0]["message"].isString());
        VERIFY_EXITS(pair.run("import GAME"), 2, "--into");
        VERIFY_EXITS(pair.run("import GAME -o new.battle --dry-run"), 2, "--into");
        VERIFY_EXITS(pair.run("import GAME -o new.battle --into game.battle"), 2, "--into");
        pair.game.change("System", 0, R"({"gameTitle": "Candle"})");
        VERIFY_EXITS(pair.run("write-back game.battle --game GAME"), 1, "add --same-game");
        QCOMPARE(pair.run("write-back game.battle --game GAME --same-game").status, 0);
    }
};

const bool writeBackCommandRegistered = registerSuite<WriteBackCommandTest>();

} // namespace bw::testing

#include "commands_test.moc"
