#include "app/exchange/writeback/core/json_patch.h"
#include "app/exchange/writeback/game_files.h"
#include "app/storage/disk.h"
#include "app/storage/project_file.h"
#include "tests/app/kills/killable_run.h"
#include "tests/app/writeback/linked_game.h"
#include "tests/runner/faults.h"

namespace bw::testing {

class GameFilesTest : public QObject {
    Q_OBJECT

    static void editThreeFiles(LinkedGame& game)
    {
        game.set("enemies.moth.money", "40");
        game.set("skills.spark.variance", "5");
        game.set("states.damp.name", "\"Wet\"");
    }

private slots:
    void aPatchKeepsTheLayout_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char* name, QByteArray text, QByteArray expected) {
            QTest::newRow(name) << text.replace('\'', '"') << expected.replace('\'', '"');
        };
        row("RPG Maker's", "[\nnull,\n{'a':1.50,'s':'\\u00e9\\'],','l':[{'x':1}]}\n]",
            "[\nnull,\n{'a':1.50,'s':'\\u00e9\\'],','l':[{'x':1},{'x':2}]},\n{'b':[1]}\n]");
        row("one line", "[null,{'l':[]}]\n", "[null,{'l':[{'x':2}]},{'b':[1]}]\n");
        row("a mark, tabs and CRLF", "\xEF\xBB\xBF[\r\n\tnull,\r\n\t{\r\n\t\t'l' : []\r\n\t}\r\n]\r\n",
            "\xEF\xBB\xBF[\r\n\tnull,\r\n\t{\r\n\t\t'l' : [\r\n\t\t\t{\r\n\t\t\t\t'x': "
            "2\r\n\t\t\t}\r\n\t\t]\r\n\t},\r\n"
            "\t{\r\n\t\t'b': [\r\n\t\t\t1\r\n\t\t]\r\n\t}\r\n]\r\n");
    }

    void aPatchKeepsTheLayout()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, expected);
        const schema::Value before = must(schema::parseJson(text.toStdString()));
        schema::Value after = before;
        after.editList()[1].find("l")->editList().emplace_back(schema::Value::Object{{"x", 2}});
        after.editList().emplace_back(schema::Value::Object{{"b", schema::Value::List{1}}});
        QCOMPARE(writeback::patchedJson(text.toStdString(), before, after), expected.toStdString());
    }

    void quotedNumbersAndOtherLetterCaseStay()
    {
        LinkedGame game;
        game.change("Enemies", 1, R"({"exp": "7", "gold": "3"})");
        // In two steps, since Wine ignores a change of case alone.
        QVERIFY(QDir(game.data()).rename("Enemies.json", "moved") && QDir(game.data()).rename("moved", "enemies.JSON"));
        QVERIFY(QDir(game.folder()).rename("www/data", "www/moved")
                && QDir(game.folder()).rename("www/moved", "www/Data"));
        game.import();
        QMap<QString, QByteArray> expected = filesIn(game.folder());
        game.set("enemies.moth.money", "40");
        game.writeBack();
        expected["www/Data/enemies.JSON"].replace("\"gold\": \"3\"", "\"gold\": 40");
        QCOMPARE(filesIn(game.folder()), expected);
    }

    void theOldFilesAreKeptAndTheFolderStaysTheSameOne()
    {
        LinkedGame game;
        game.scratch.write("game/www/data/extra/Quests.json", "[]");
        QFile::setPermissions(game.data() + "/Enemies.json", QFile::ReadOwner | QFile::WriteOwner);
        const QMap<QString, QByteArray> before = filesIn(game.data());
        const platform::FileStatus folder = storage::fileStatus(game.data()).value_or(platform::FileStatus());
        editThreeFiles(game);
        const QString backup = must(writeback::writeGame(must(writeback::planWriteBack(game.project, game.folder()))));
        QVERIFY(!backup.startsWith(game.folder()));
        for (const char* name : {"Enemies.json", "Skills.json", "States.json", "System.json"})
            QCOMPARE(bytesOf(backup + u'/' + name), before[name]);
        QCOMPARE(filesIn(game.data()).keys(), before.keys());
        QCOMPARE(QDir(game.folder() + "/www").entryList(QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList("data"));
        SKIP_ON_WINDOWS("Windows cannot exchange two folders, and has no such permissions.");
        QVERIFY(folder.isSameFile(storage::fileStatus(game.data()).value_or(platform::FileStatus())));
        QVERIFY(!QFile::permissions(game.data() + "/Enemies.json").testFlag(QFile::ReadOther));
    }

    void theFirstBackupAndTheNewestAreKept()
    {
        LinkedGame game;
        const QByteArray original = bytesOf(game.data() + "/Enemies.json");
        for (int money = 10; money < 34; ++money) {
            game.set("enemies.moth.money", std::to_string(money));
            game.writeBack();
        }
        const QFileInfoList backups = QDir(writeback::gameBackupsFolder(game.data()))
                                          .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
        QCOMPARE(backups.size(), 21);
        QCOMPARE(bytesOf(backups.first().filePath() + "/Enemies.json"), original);
        QVERIFY(bytesOf(backups.last().filePath() + "/Enemies.json").contains("\"gold\": 32"));
    }

    void whatCannotBeWrittenStaysWhole()
    {
        LinkedGame game;
        editThreeFiles(game);
        const QMap<QString, QByteArray> before = filesIn(game.folder());
        const writeback::WriteBack plan = must(writeback::planWriteBack(game.project, game.folder()));
        for (const QString& path : {game.data(), game.data() + "/States.json"}) {
            if (!platform::canMarkFoldersReadOnly && QFileInfo(path).isDir())
                continue;
            const ReadOnly readOnly(path);
            VERIFY_FAILS(writeback::writeGame(plan), "read-only");
        }
        if (canFillDisk) {
            const FullDisk full;
            VERIFY_FAILS(writeback::writeGame(plan), "could not be written");
        }
        QCOMPARE(filesIn(game.folder()), before);
    }

    void aGameSavedAfterThePreviewIsNotWrittenOver()
    {
        LinkedGame game;
        editThreeFiles(game);
        const writeback::WriteBack plan = must(writeback::planWriteBack(game.project, game.folder()));
        game.change("Skills", 2, R"({"name": "Duck"})");
        const QMap<QString, QByteArray> before = filesIn(game.folder());
        VERIFY_FAILS(writeback::writeGame(plan), "has changed since it was compared");
        QCOMPARE(filesIn(game.folder()), before);
    }

    void aFolderThatACrashLeftAsideComesBack()
    {
        LinkedGame game;
        editThreeFiles(game);
        QVERIFY(QFile::rename(game.data(), game.data() + ".battlewright-old"));
        QCOMPARE(game.writeBack().changes.size(), 3U);
        QCOMPARE(game.inGame("Enemies.1.gold"), "40");
    }

    // BATTLEWRIGHT_KILLS sets how many.
    void aKillLeavesAllTheOldFilesOrAllTheNew()
    {
        LinkedGame game;
        editThreeFiles(game);
        game.add("enemies", R"({"key": "wasp", "name": "Wasp", "base": "moth"})");
        const QMap<QString, QByteArray> old = filesIn(game.data());
        const QString file = game.scratch.path("game.battle");
        const auto reset = [&] {
            QDir(game.data()).removeRecursively();
            for (const auto& [name, bytes] : old.asKeyValueRange())
                game.scratch.write("game/www/data/" + name, bytes);
            must(storage::writeProject(file, game.project, [](const std::string&) { return std::nullopt; }));
        };
        const KillableRun run{game.scratch.path(), {"write-back", file, "--game", "game"}, "game/www"};
        reset();
        const KillableRun::Ending whole = run.run();
        QCOMPARE(whole.status, 0);
        const QMap<QString, QByteArray> written = filesIn(game.data());
        QVERIFY(written != old);
        const int kills = std::max(qEnvironmentVariableIntValue("BATTLEWRIGHT_KILLS"), 12);
        std::array<int, 2> outcomes{};
        for (int kill = 0; kill < kills; ++kill) {
            reset();
            // Most come early, since the game is written before the project.
            run.run(KillableRun::Kill{true, whole.writing * kill * kill / (kills * kills)});
            const QMap<QString, QByteArray> left = filesIn(game.data());
            QVERIFY(left == old || left == written);
            ++outcomes[left == old ? 0 : 1];
            QCOMPARE(run.run().status, 0);
            QVERIFY(filesIn(game.data()) == written);
        }
        qInfo("%d kills left the old files, and %d the new", outcomes[0], outcomes[1]);
    }
};

const bool gameFilesRegistered = registerSuite<GameFilesTest>();

} // namespace bw::testing

#include "game_files_test.moc"
