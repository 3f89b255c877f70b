#include "engine/pack/zip.h"
#include "tests/cli/shell.h"

namespace bw::testing {

// With a stand-in for the other system's player, so that it runs whether or not that was built.
class GameExportTest : public QObject {
    Q_OBJECT

    std::optional<Shell> m_shell;

    // A copy of the program that has no players beside it.
    Ran run(const QString& arguments) const
    {
        return m_shell->run(arguments, {}, m_shell->path("bin/battlewright.exe"));
    }

    static QString bundlePath() { return qEnvironmentVariable("XDG_DATA_HOME") + "/Battlewright/players/windows.zip"; }

    static void writeBundle(const std::vector<std::string>& names, const std::string& version = BATTLEWRIGHT_VERSION)
    {
        QDir().mkpath(QFileInfo(bundlePath()).path());
        pack::ZipWriter zip(bundlePath().toStdString());
        zip.add("runtime/version.txt", version + '\n', false);
        for (const std::string& name : names)
            zip.add(name, "bytes of " + name, true);
    }

    void nameTheGame(const QString& name) const
    {
        QJsonObject settings = QJsonDocument::fromJson(bytesOf(m_shell->path("duel/settings/settings.json"))).object();
        settings["name"] = name;
        m_shell->write("duel/settings/settings.json", QJsonDocument(settings).toJson());
    }

private slots:
    void init()
    {
        m_shell.emplace();
        QVERIFY(QDir().mkpath(m_shell->path("bin")));
        QVERIFY(QFile::copy(BATTLEWRIGHT_PROGRAM, m_shell->path("bin/battlewright.exe")));
        VERIFY_EXITS(run("dump \"" BATTLEWRIGHT_SOURCE_DIR "/projects/duel\" -o duel"), 0, "");
        writeBundle({"battlewright-player.exe", "Qt6Core.dll", "runtime/plugins/old/one.dll"});
    }

    void theProgramAndThePackHaveTheGamesName_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("name");
        const auto row = [](const char* title, const QString& name) { QTest::newRow(title) << title << name; };
        row("竜の塔 2.0", "竜の塔 2.0");
        row("../Ember: Fall? ", "Ember Fall");
        row("To be continued...", "To be continued");
        row("CON", "Game CON");
        row("Runtime", "Game Runtime");
        row("???", "duel");
        QTest::newRow("long") << 'a' + QString("🐉").repeated(40) << 'a' + QString("🐉").repeated(29);
    }

    void theProgramAndThePackHaveTheGamesName()
    {
        QFETCH(QString, title);
        QFETCH(QString, name);
        nameTheGame(title);
        const Ran ran = run("export duel --windows -o new/game");
        VERIFY_EXITS(ran, 0, "");
        QCOMPARE(ran.out, "Wrote new/game/" + name + ".exe.\n");
        const auto files = m_shell->filesIn("new/game");
        QCOMPARE(files[name + ".exe"], "bytes of battlewright-player.exe");
        QCOMPARE(files["Qt6Core.dll"], "bytes of Qt6Core.dll");
        VERIFY_EXITS(run("play \"new/game/" + name + ".battlepack\""), 0, "");
    }

    void aSecondExportRemovesOnlyWhatTheFirstWrote()
    {
        nameTheGame("Working title");
        VERIFY_EXITS(run("export duel --windows -o game"), 0, "");
        m_shell->write("game/Read me.txt", "Dear player");
        const QString letter = m_shell->write("letter.txt", "Dear Ada");
        const QString list = "game/runtime/exported-files.txt";
        m_shell->write(list, bytesOf(m_shell->path(list)) + "../letter.txt\n" + letter.toUtf8());
        nameTheGame("Duel");
        writeBundle({"battlewright-player.exe", "Qt6Core.dll"});
        VERIFY_EXITS(run("export duel --windows -o game"), 0, "");
        QCOMPARE(m_shell->filesIn("game").keys(),
                 (QStringList{"Duel.battlepack", "Duel.exe", "Qt6Core.dll", "Read me.txt", "runtime/exported-files.txt",
                              "runtime/version.txt"}));
        QVERIFY(!QFileInfo::exists(m_shell->path("game/runtime/plugins")));
        QCOMPARE(bytesOf(letter), "Dear Ada");

        nameTheGame("DUEL");
        VERIFY_EXITS(run("export duel --windows -o game"), 0, "");
        QCOMPARE(m_shell->filesIn("game").size(), 6);
        VERIFY_EXITS(run("play game/DUEL.battlepack"), 0, "");
    }

    void aRefusalWritesNothing()
    {
        m_shell->write("papers/letter.txt", "Dear all");
        VERIFY_EXITS(run("export duel --windows -o papers"), 1, "is not an exported game");
        QCOMPARE(m_shell->filesIn("papers").size(), 1);
        VERIFY_EXITS(run("export duel --windows -o papers/letter.txt"), 1, "is a file");
        VERIFY_EXITS(run("export duel --windows --linux -o game"), 2, "excludes");

        writeBundle({"battlewright-player.exe", "../escaped.dll"});
        VERIFY_EXITS(run("export duel --windows -o game"), 1, "outside the game's folder");
        writeBundle({"battlewright-player"});
        VERIFY_EXITS(run("export duel --windows -o game"), 1, "not the player for that system");
        writeBundle({"battlewright-player.exe"}, "0.0.1");
        VERIFY_EXITS(run("export duel --windows -o game"), 1, "another version");
        QFile::remove(bundlePath());
        VERIFY_EXITS(run("export duel --windows -o game"), 1, "Copy “windows.zip”");
        QCOMPARE(m_shell->entries(), (QStringList{"bin", "duel", "papers"}));
    }
};

const bool gameExportRegistered = registerSuite<GameExportTest>();

} // namespace bw::testing

#include "game_export_test.moc"
