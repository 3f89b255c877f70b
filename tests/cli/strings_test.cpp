#include "tests/cli/shell.h"

#include <QRegularExpression>
#include <QStringEncoder>

namespace bw::testing {

class StringsTest : public QObject {
    Q_OBJECT

    // Fills each target with its source behind a mark.
    static QByteArray translatedXliff(const QByteArray& file)
    {
        static const QRegularExpression unit("<source>([^<]*)</source>\\s*<target[^>]*>[^<]*</target>");
        return QString::fromUtf8(file)
            .replace(unit, "<source>\\1</source><target state='translated'>Ż\\1</target>")
            .toUtf8();
    }

    static QJsonObject imported(const Shell& shell, const QByteArray& file, const QString& name = "in.csv")
    {
        shell.write(name, file);
        return shell.run("strings import game.battle " + name + " --json").json().object();
    }

private slots:
    void stringsGoOutComeBackAndPlayWithTheSameHash()
    {
        const Shell shell;
        VERIFY_EXITS(shell.run("new game.battle"), 0, "");
        VERIFY_EXITS(shell.run("strings export game.battle --language pl -o pl.xlf"), 0, "");
        shell.write("pl.xlf", translatedXliff(bytesOf(shell.path("pl.xlf"))));
        VERIFY_EXITS(shell.run("strings export game.battle --language pl -o pl.xlf"), 1, "Import it first");
        VERIFY_EXITS(shell.run("strings import game.battle pl.xlf --dry-run"), 0, "");
        VERIFY_EXITS(shell.run("play game.battle --language pl"), 1, "no language “pl”");
        QVERIFY(shell.run("strings import game.battle pl.xlf").out.contains("0 unchanged, 0 untranslated"));

        const Ran polish = shell.run("play game.battle --language pl-PL --record pl.json");
        QVERIFY(polish.out.contains("ŻAda") && !polish.out.contains(QRegularExpression("(?<!Ż)(Ada|Slime)")));
        VERIFY_EXITS(shell.run("play game.battle --record en.json"), 0, "");
        QCOMPARE(bytesOf(shell.path("pl.json")), bytesOf(shell.path("en.json")));
        const auto hashIn = [&shell](const QString& flags) {
            return QJsonDocument::fromJson(
                       shell.run("play game.battle --json" + flags).out.trimmed().section(u'\n', -1).toUtf8())["hash"]
                .toString();
        };
        QVERIFY(!hashIn("").isEmpty() && hashIn("") == hashIn(" --language pl"));
        VERIFY_EXITS(shell.run("export game.battle -o game.battlepack"), 0, "");
        QCOMPARE(shell.run("play game.battlepack --language pl").out, polish.out);

        VERIFY_EXITS(shell.run("strings export game.battle --language pl -o pl.csv"), 0, "");
        const QJsonObject again = shell.run("strings import game.battle pl.csv --json").json().object();
        QCOMPARE(again["changed"].toInt(-1), 0);
        QVERIFY(again["unchanged"].toInt() > 200);
    }

    void aSheetIsReadAsSpreadsheetsSaveIt()
    {
        const Shell shell;
        VERIFY_EXITS(shell.run("new game.battle"), 0, "");
        const QString sheet = "My game;;;\r\n;;;\r\n ID ;Source;Translation;Language\r\n;;;\r\n"
                              "Heroes.Ada.Name;Ada;\"'=Ada; \"\"mała\"\"\";PL\r\n";
        const QByteArray utf16 = QStringEncoder(QStringConverter::Utf16, QStringConverter::Flag::WriteBom)(sheet);
        QCOMPARE(imported(shell, utf16)["changed"].toInt(), 1);
        QVERIFY(shell.run("play game.battle --language pl").out.contains("=Ada; \"mała\""));
        QCOMPARE(imported(shell, "id,translation,language\nenemies.slime.name,Maz\u0301,pl\n")["changed"].toInt(), 1);
        QVERIFY(shell.run("play game.battle --language pl").out.contains("Ma\u017a"));
        VERIFY_EXITS(shell.run("export game.battle -o game.battlepack"), 0, "Translations missing: ");
        VERIFY_EXITS(shell.run("strings export game.battle --language pl -o pl.csv"), 0, "");
        QVERIFY(bytesOf(shell.path("pl.csv")).contains("\"'=Ada;"));
    }

    void faultsAreNamedAndNothingIsHalfImported()
    {
        const Shell shell;
        VERIFY_EXITS(shell.run("new game.battle"), 0, "");
        const QByteArray sound = "id,source,translation,language\nheroes.ada.name,Ada,Adka,pl\n";
        const QJsonObject refused = imported(shell,
                                             sound
                                                 + "heroes.bo.name,Bo,Bolek,pl\n"
                                                   "settings.settings.words.falls,{target} falls,{cel} pada,pl\n");
        QCOMPARE(refused["applied"].toBool(true), false);
        QVERIFY(refused["errors"][0]["message"].toString().startsWith("heroes.bo.name: The project has no such text"));
        QVERIFY(refused["errors"][1]["message"].toString().endsWith("It has {cel} where the source has {target}."));
        VERIFY_EXITS(shell.run("play game.battle --language pl"), 1, "no language");
        VERIFY_EXITS(shell.run("strings import game.battle in.csv --skip-faulty"), 0, "heroes.bo.name");

        const QJsonObject outdated = imported(shell, sound + "enemies.slime.name,Ooze,Maź,pl\n");
        QVERIFY(outdated["applied"].toBool()
                && outdated["warnings"][0]["message"].toString().contains("is now “Slime”"));
        const QString log = shell.run("play game.battle --language pl").out;
        QVERIFY(log.contains("Adka") && log.contains("Slime") && !log.contains("Maź"));
        shell.write("cut.xlf", "<xliff version='1.2'><file target-language='pl'><body><trans-unit");
        VERIFY_EXITS(shell.run("strings import game.battle cut.xlf"), 1, "cut.xlf: Line 1");
    }

    void aToolsSegmentsAndAMovedStepAreFollowed()
    {
        const Shell shell;
        VERIFY_EXITS(shell.run("new game.battle --sample retro"), 0, "");
        const QJsonObject result =
            imported(shell,
                     "<x:xliff xmlns:x='urn:oasis:names:tc:xliff:document:1.2' version='1.2'><x:file "
                     "target-language='de_DE'><x:body>"
                     "<x:trans-unit id='7' resname='troops.rock-pool.events.0.steps.0.text'>"
                     "<x:source>Shells first. They hate my Foghorn.</x:source><x:seg-source>no</x:seg-source>"
                     "<x:target><x:mrk mtype='seg'>Erst die Schalen.</x:mrk> <x:mrk mtype='seg'>Los!</x:mrk></x:target>"
                     "<x:alt-trans><x:target>no</x:target></x:alt-trans></x:trans-unit></x:body></x:file></x:xliff>",
                     "in.xlf");
        QCOMPARE(result["language"], "de-de");
        const QString log = shell.run("play game.battle --troop rock-pool --language de").out;
        QVERIFY(log.contains("Someone stole our tide") && log.contains("Erst die Schalen. Los!"));
    }
};

const bool stringsRegistered = registerSuite<StringsTest>();

} // namespace bw::testing

#include "strings_test.moc"
