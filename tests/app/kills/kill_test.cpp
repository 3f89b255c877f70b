#include "app/exchange/text/dump.h"
#include "app/storage/backups.h"
#include "engine/content/looks/looks.h"
#include "tests/app/kills/killable_run.h"
#include "tests/app/rpgmaker/fixture.h"
#include "tests/app/storage/editing.h"
#include "tests/runner/child.h"

#include <thread>

namespace bw::testing {

// BATTLEWRIGHT_KILLS sets the number of kills in each row, and BATTLEWRIGHT_SEED their timing.
class KillTest : public QObject {
    Q_OBJECT

    const int m_kills = std::max(qEnvironmentVariableIntValue("BATTLEWRIGHT_KILLS"), 3);
    QRandomGenerator m_random{static_cast<quint32>(qEnvironmentVariableIntValue("BATTLEWRIGHT_SEED"))};

    KillableRun::Time upTo(KillableRun::Time most)
    {
        return KillableRun::Time(m_random.bounded(qint64{most.count()} + 1));
    }

    static content::Content contentAt(const QString& path) { return must(exchange::loadSource(path)).content; }

    static void verifyWhole(const QString& path)
    {
        QCOMPARE((KillableRun{QDir::tempPath(), {"check", path}, "none"}.run().status), 0);
        if (!path.endsWith(".battle"))
            return;
        QStringList files{path};
        for (const storage::Backup& backup : storage::backupsOf(path))
            files << backup.path;
        for (const QString& file : files)
            QCOMPARE(storage::Database(file, storage::Database::Mode::Existing).run("PRAGMA integrity_check").text(),
                     "ok");
    }

    // Each edit changes two tables and adds an asset. Its number is reported once the document has accepted it.
    [[noreturn]] static void editForEver(const QString& path, int number)
    {
        for (;;) {
            const auto document = editing(path);
            for (int edit = 0; edit < 5; ++edit) {
                const std::string note = std::to_string(++number);
                const std::string hash = must(document->addBytes(drawing(note)));
                must(document->apply("Edit",
                                     {setting("heroes.remy.note", note), setting("assets.remy.hash", hash),
                                      setting("skills.bomb.note", std::string(number % 7 * 3000UL, ' ') + note)}));
                if (document->isAtRisk() || std::fputs((note + '\n').c_str(), stderr) < 0 || std::fflush(stderr) != 0)
                    std::_Exit(1);
            }
        }
    }

    static std::string drawing(const std::string& note)
    {
        return R"(<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><desc>)" + note + "</desc></svg>";
    }

private slots:
    void anEditThatWasAcknowledgedIsNeverLost()
    {
        if (const QStringList given = Child::arguments(); !given.isEmpty())
            editForEver(given[0], given[1].toInt());
        const RemysGame game;
        int stored = 0;
        int inMidCommit = 0;
        for (int round = 0; round < 2 * m_kills; ++round) {
            Child editor(this, {game.file, QString::number(stored)});
            int acknowledged = 0;
            // Qt may write a line of its own there too.
            const auto listen = [&] {
                while (editor.process.canReadLine())
                    acknowledged = std::max(acknowledged, editor.process.readLine().toInt());
            };
            for (; acknowledged == 0; listen())
                QVERIFY(editor.process.waitForReadyRead(-1));
            std::this_thread::sleep_for(upTo(std::chrono::milliseconds(120)));
            QVERIFY(editor.kill());
            listen();
            inMidCommit += QFile::exists(game.file + "-journal") ? 1 : 0;

            verifyWhole(game.file);
            const storage::OpenProject project = must(storage::openProject(game.file));
            const std::string note = project.content.find(content::Kind::Hero, "remy")->note;
            stored = std::stoi(note);
            QVERIFY2(stored == acknowledged || stored == acknowledged + 1, note.c_str());
            QCOMPARE(std::stoi(project.content.find(content::Kind::Skill, "bomb")->note), stored);
            QCOMPARE(project.store->bytes(project.content.find<content::Asset>("remy")->hash).value_or(""),
                     drawing(note));
        }
        qInfo("%d kills, %d of them in a commit, over %d edits", 2 * m_kills, inMidCommit, stored);
    }

    void aCommandLeavesTheOldStateOrTheNew_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("target");
        QTest::newRow("csv import") << "csv import game.battle skills skills.csv"
                                    << "game.battle";
        QTest::newRow("import") << "import RPG -o game.battle --force"
                                << "game.battle";
        QTest::newRow("load") << "load starter -o game.battle --force"
                              << "game.battle";
        QTest::newRow("export") << "export starter -o game.battlepack"
                                << "game.battlepack";
        QTest::newRow("dump") << "dump starter -o text --force"
                              << "text";
    }

    void aCommandLeavesTheOldStateOrTheNew()
    {
        QFETCH(QString, command);
        QFETCH(QString, target);
        const GameFixture rpgMaker;
        const Scratch scratch;
        const exchange::Source starter = sample("starter");
        must(exchange::dumpTextForm(starter.content, starter.assetBytes, scratch.path("starter")));
        QByteArray sheet = "key,name,note\n";
        for (int row = 0; row < 300; ++row)
            sheet += QString("new-%1,New %1,%2\n").arg(row).arg(QString(400, 'x')).toUtf8();
        scratch.write("skills.csv", sheet);
        const QString path = scratch.path(target);
        const auto startOver = [&] {
            must(exchange::newProject(scratch.path("game.battle"), "menus"));
            if (target != "game.battle")
                QCOMPARE(
                    (KillableRun{scratch.path(), {command.section(u' ', 0, 0), "game.battle", "-o", target, "--force"}}
                         .run()
                         .status),
                    0);
        };

        startOver();
        const content::Content before = contentAt(path);
        const KillableRun victim{scratch.path(), command.split(u' ').replaceInStrings("RPG", rpgMaker.folder()),
                                 target == "text" ? target : "."};
        const KillableRun::Ending whole = victim.run();
        QCOMPARE(whole.status, 0);
        const content::Content after = contentAt(path);
        QVERIFY(!(after == before));

        int leftOld = 0;
        for (int kills = 0; kills < m_kills;) {
            startOver();
            // A run spends most of its time reading, so most kills wait until it starts to write.
            const bool waits = kills % 4 != 3;
            const KillableRun::Time delay = upTo(waits ? whole.writing : whole.untilWriting + whole.writing);
            if (!victim.run(KillableRun::Kill{waits, delay}).wasKilled)
                continue;
            ++kills;
            verifyWhole(path);
            const content::Content left = contentAt(path);
            QVERIFY(left == before || left == after);
            leftOld += left == before ? 1 : 0;
        }
        qInfo("%d kills left the old state, and %d the new", leftOld, m_kills - leftOld);

        // The next write clears away whatever drafts the kills left.
        startOver();
        for (const QString& name : scratch.entries().filter(".battlewright"))
            QVERIFY2(QDir(scratch.path(name)).isEmpty(), qPrintable(name));
    }
};

const bool killRegistered = registerSuite<KillTest>();

} // namespace bw::testing

#include "kill_test.moc"
