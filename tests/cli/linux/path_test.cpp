#include "tests/cli/shell.h"

namespace bw::testing {

class PathTest : public QObject {
    Q_OBJECT

    // Through a shell, which can set a locale and spell bytes that are not UTF-8.
    static Ran script(const Scratch& folder, const QString& locale, const QString& lines)
    {
        QProcess process;
        process.setWorkingDirectory(folder.path());
        process.start("env", {"LC_ALL=" + locale, "sh", "-ec", lines, BATTLEWRIGHT_PROGRAM});
        process.waitForFinished(-1);
        return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()),
                QString::fromUtf8(process.readAllStandardError())};
    }

private slots:
    void everyCommandTakesAnyName_data()
    {
        QTest::addColumn<QString>("locale");
        // A locale that is not installed acts as "C", which is worth testing too.
        for (const char* locale : {"C", "C.UTF-8", "de_DE.ISO-8859-1", "tr_TR.UTF-8", "ja_JP.EUC-JP"})
            QTest::newRow(locale) << locale;
    }

    void everyCommandTakesAnyName()
    {
        QFETCH(QString, locale);
        const Scratch folder;
        const QString name = "Épée ß 戦い бой معركة 🐉 [1] %1 #?";
        const Ran ran = script(folder, locale, "name='" + name + '\'' + R"(
            mkdir "Mes jeux" && cd "Mes jeux"
            "$0" new "$name.battle" --sample duel
            "$0" csv export "$name.battle" heroes --columns level | sed s/Freddy/Frédéric/ >"$name.csv"
            "$0" csv import "$name.battle" heroes "$name.csv"
            "$0" dump "$name.battle" -o "$name"
            "$0" load "$name" -o "$name.battle" --force
            "$0" export "$name.battle" -o "$name.battlepack"
            "$0" play "$name.battlepack" --record "$name.replay"
            "$0" play "$name" --replay "$name.replay"
            "$0" balance "$name.battle" --runs 5 --report "$name.html"
            "$0" stats "$name.battlepack")");
        VERIFY_EXITS(ran, 0, "");
        QVERIFY(ran.out.contains("Frédéric"));
        QCOMPARE(QDir(folder.path("Mes jeux")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 (QStringList{name, name + ".battle", name + ".battlepack", name + ".csv", name + ".html",
                              name + ".replay"}));
    }

    void aNameThatIsNotUtf8IsRefusedRatherThanMisspelt()
    {
        const Scratch folder;
        VERIFY_EXITS(script(folder, "C", R"("$0" new `printf 'caf\351.battle'`)"), 2, "is not in UTF-8");
        QCOMPARE(folder.entries(), QStringList());
    }
};

const bool pathRegistered = registerSuite<PathTest>();

} // namespace bw::testing

#include "path_test.moc"
