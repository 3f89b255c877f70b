#include "tests/cli/shell.h"
#include "tests/formats/folder_digest.h"
#include "tests/runner/faults.h"

#include <filesystem>

namespace bw::testing {

// Two designers, with mine.battle and theirs.battle, share the folder "game".
class TeamworkTest : public QObject {
    Q_OBJECT

    std::optional<Shell> m_shell;

    void run(const QString& command) const { VERIFY_EXITS(m_shell->run(command), 0, ""); }
    QByteArray file(const QString& name) const { return bytesOf(m_shell->path("game/" + name)); }
    bool has(const QString& name) const { return QFileInfo::exists(m_shell->path("game/" + name)); }

    void setLevel(const QString& project, const QString& kind, const QString& key, int level) const
    {
        m_shell->write("sheet.csv", QString("key,level\n%1,%2\n").arg(key).arg(level).toUtf8());
        run(QString("csv import %1.battle %2 sheet.csv").arg(project, kind));
    }

    void verifyRefused(const QString& command, const QString& words) const
    {
        const QByteArray before = folderDigest(m_shell->path("game"));
        VERIFY_EXITS(m_shell->run(command), 1, words);
        QCOMPARE(folderDigest(m_shell->path("game")), before);
    }

    void copy(const QString& from, const QString& to) const
    {
        std::filesystem::copy(QDir(m_shell->path()).filePath(from).toStdString(), m_shell->path(to).toStdString(),
                              std::filesystem::copy_options::recursive);
    }

    // Simulates a fresh clone: the same bytes in new files.
    void cloneAgain() const
    {
        QVERIFY(QDir(m_shell->path()).rename("game", "old"));
        copy("old", "game");
    }

private slots:
    void init()
    {
        m_shell.emplace();
        copy(BATTLEWRIGHT_SOURCE_DIR "/projects/duel", "game");
        run("load game -o mine.battle");
        run("load game -o theirs.battle");
    }

    void aTeammatesNewChangedAndDeletedRecordsAreKept()
    {
        setLevel("mine", "enemies", "rat", 2);
        run("dump mine.battle -o game");
        setLevel("theirs", "enemies", "wolf", 3);
        setLevel("theirs", "enemies", "slime", 7);
        run("dump theirs.battle -o game");
        QVERIFY(QFile::remove(m_shell->path("game/enemies/rat.json")));
        for (const int level : {5, 6}) {
            setLevel("mine", "heroes", "freddy", level);
            VERIFY_EXITS(m_shell->run("dump mine.battle -o game"), 0, "enemies/wolf.json");
            QVERIFY(file("heroes/freddy.json").contains("\"level\": " + QByteArray::number(level)));
            QVERIFY(file("enemies/slime.json").contains("\"level\": 7"));
            QVERIFY(has("enemies/wolf.json") && !has("enemies/rat.json"));
        }
    }

    void aTeammatesUndoAndNewArtAreKept()
    {
        const QByteArray original = file("heroes/freddy.json");
        setLevel("mine", "heroes", "freddy", 5);
        run("dump mine.battle -o game");
        m_shell->write("game/heroes/freddy.json", original);
        m_shell->write("game/assets/slime.svg", "<svg width='9' height='9'/>");
        run("dump mine.battle -o game");
        QCOMPARE(file("heroes/freddy.json"), original);
        QCOMPARE(file("assets/slime.svg"), "<svg width='9' height='9'/>");
    }

    void aRecordChangedOnBothSidesIsRefusedUntilForced()
    {
        setLevel("theirs", "heroes", "freddy", 8);
        setLevel("theirs", "enemies", "wolf", 3);
        run("dump theirs.battle -o game");
        setLevel("mine", "heroes", "freddy", 5);
        setLevel("mine", "enemies", "rat", 2);
        verifyRefused("dump mine.battle -o game", "both changed heroes/freddy.json");
        run("dump mine.battle -o game --force");
        QVERIFY(file("heroes/freddy.json").contains("\"level\": 5") && !has("enemies/wolf.json"));
    }

    void aFileInTheMiddleOfAMergeIsNotOverwritten()
    {
        m_shell->write("game/enemies/wolf.json", "{\"level\": ");
        verifyRefused("dump mine.battle -o game", "wolf.json, line 1");
    }

    void anotherProjectIsRefusedEvenUnderTheSameName()
    {
        run("new other.battle");
        verifyRefused("dump other.battle -o game", "another project");
        setLevel("mine", "heroes", "freddy", 5);
        run("new mine.battle --force");
        verifyRefused("dump mine.battle -o game", "another project");
        run("dump other.battle -o game --force");
        verifyRefused("dump theirs.battle -o game", "another project");
    }

    void anotherProjectCopiedIntoTheSameFileIsRefused()
    {
        m_shell->write("mine.battle", bytesOf(BATTLEWRIGHT_SOURCE_DIR "/tests/formats/1/game.battle"));
        verifyRefused("dump mine.battle -o game", "another project");
    }

    void aPendingWriteFromElsewhereFollowsNoLink()
    {
        SKIP_ON_WINDOWS(noSymbolicLinks);
        const QString letter = m_shell->write("letter.txt", "Dear Ada");
        QVERIFY(QFile::link(letter, m_shell->path("game/link")));
        m_shell->write("game/.battlewright-pending/new/link", "gone");
        verifyRefused("check game", "was not made here");
        QCOMPARE(bytesOf(letter), "Dear Ada");
    }

    void aCopyOfAProjectIsAnotherTeammate()
    {
        copy("mine.battle", "copy.battle");
        setLevel("copy", "enemies", "wolf", 3);
        run("dump copy.battle -o game");
        run("dump mine.battle -o game");
        QVERIFY(has("enemies/wolf.json"));
    }

    void renamingEitherSideChangesNothing()
    {
        setLevel("theirs", "enemies", "wolf", 3);
        run("dump theirs.battle -o game");
        setLevel("mine", "heroes", "freddy", 5);
        QVERIFY(QDir(m_shell->path()).rename("mine.battle", "new.battle")
                && QDir(m_shell->path()).rename("game", "moved"));
        run("dump new.battle -o moved");
        QVERIFY(QFileInfo::exists(m_shell->path("moved/enemies/wolf.json"))
                && bytesOf(m_shell->path("moved/heroes/freddy.json")).contains("\"level\": 5"));
    }

    void aFreshCloneTakesOnesOwnEditsButKeepsATeammatesDeletion()
    {
        setLevel("mine", "enemies", "rat", 2);
        run("dump mine.battle -o game");
        cloneAgain();
        setLevel("mine", "enemies", "rat", 3);
        run("dump mine.battle -o game");
        QVERIFY(file("enemies/rat.json").contains("\"level\": 3"));
        QVERIFY(QDir(m_shell->path("old")).removeRecursively()
                && QFile::remove(m_shell->path("game/enemies/rat.json")));
        cloneAgain();
        verifyRefused("dump mine.battle -o game", "enemies/rat.json");
    }

    void loadEditAndDumpNeedNoDataFolder()
    {
        setLevel("mine", "heroes", "freddy", 5);
        QVERIFY(QDir(qEnvironmentVariable("XDG_DATA_HOME") + "/Battlewright").removeRecursively());
        run("dump mine.battle -o game");
        QVERIFY(file("heroes/freddy.json").contains("\"level\": 5"));
    }

    void aProjectAndAFolderOfTheFirstFormatGoOn()
    {
        QVERIFY(QDir(m_shell->path("game")).removeRecursively());
        copy(BATTLEWRIGHT_SOURCE_DIR "/tests/formats/1/game", "game");
        for (const char* name : {"first.battle", "second.battle"})
            m_shell->write(name, bytesOf(BATTLEWRIGHT_SOURCE_DIR "/tests/formats/1/game.battle"));
        setLevel("first", "heroes", "ada", 8);
        setLevel("first", "enemies", "newcomer", 2);
        run("dump first.battle -o game");
        QVERIFY(file("heroes/ada.json").contains("\"level\": 8") && has("enemies/newcomer.json"));
        verifyRefused("dump second.battle -o game", "enemies/newcomer.json");
    }

    void aFileThatBelongsToNoRecordIsNotOverwritten()
    {
        QVERIFY(QDir(m_shell->path("game")).removeRecursively());
        m_shell->write("game/assets/slime.svg", "my sketch");
        verifyRefused("dump mine.battle -o game", "belongs to no record");
    }

    void symbolicLinksStayLinks()
    {
        SKIP_ON_WINDOWS(noSymbolicLinks);
        const QDir top(m_shell->path());
        QVERIFY(QFile::rename(top.filePath("game/heroes/freddy.json"), top.filePath("freddy.json")));
        QVERIFY(QFile::link("../../freddy.json", top.filePath("game/heroes/freddy.json")));
        QVERIFY(QDir(top).rename("game/enemies", "enemies") && QFile::link("../enemies", top.filePath("game/enemies")));
        setLevel("mine", "heroes", "freddy", 5);
        setLevel("mine", "enemies", "rat", 2);
        run("dump mine.battle -o game");
        QVERIFY(file("../freddy.json").contains("\"level\": 5") && has("../enemies/rat.json"));

        for (const char* name : {"folder", "a.battlepack", "a.battle"})
            QVERIFY(QFile::link(QString("real-") + name, top.filePath(name)));
        for (const char* command : {"dump mine.battle -o folder", "export game -o a.battlepack", "new a.battle"})
            run(command);
        for (const char* name : {"game/heroes/freddy.json", "game/enemies", "folder", "a.battlepack", "a.battle"})
            QVERIFY2(QFileInfo(top.filePath(name)).isSymLink() && top.exists(name), name);

        QVERIFY(QDir(top).rename("enemies", "unplugged"));
        VERIFY_EXITS(m_shell->run("load game -o lacking.battle"), 1, "a link to a folder that is not there");
    }
};

const bool teamworkRegistered = registerSuite<TeamworkTest>();

} // namespace bw::testing

#include "teamwork_test.moc"
