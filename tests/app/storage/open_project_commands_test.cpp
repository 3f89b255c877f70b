#include "tests/app/storage/editing.h"
#include "tests/cli/shell.h"
#include "tests/runner/faults.h"

namespace bw::testing {

// Runs the real program on a project that it cannot lock or write.
class OpenProjectCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aCommandThatWouldChangeItIsRefused_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"csv import menus.battle heroes heroes.csv", "new menus.battle --force",
              "load text -o menus.battle --force", "tune menus.battle --vary heroes.remy.level --win-rate 0.5 --write"})
            QTest::newRow(command) << command;
    }

    void aCommandThatWouldChangeItIsRefused()
    {
        QFETCH(QString, command);
        const Shell shell;
        shell.make("menus");
        shell.write("heroes.csv", "key,level\nremy,7\n");
        const QString path = shell.path("menus.battle");
        auto document = editing(path);
        RemysGame::setLevel(*document, 5);
        VERIFY_EXITS(shell.run("dump menus.battle -o text"), 0, "");
        QVERIFY(bytesOf(shell.path("text/heroes/remy.json")).contains("\"level\": 5"));

        VERIFY_EXITS(shell.run(command), 1, "is open in another Battlewright editor");
        RemysGame::setLevel(*document, 6);
        document.reset();
        const ReadOnly readOnly(path);
        VERIFY_EXITS(shell.run(command), 1, "it is read-only");
        QCOMPARE(RemysGame::levelIn(path), 6);
    }

    void aSheetThatDoesNotFitOnTheDiskChangesNothing()
    {
        SKIP_ON_WINDOWS(noFullDisk);
        const Shell shell;
        shell.make("menus");
        shell.write("heroes.csv", "key,level\nremy,7\n");
        const FullDisk full;
        VERIFY_EXITS(shell.run("csv import menus.battle heroes heroes.csv"), 1, "could not be written");
        QCOMPARE(RemysGame::levelIn(shell.path("menus.battle")), 1);
    }
};

const bool openProjectCommandsRegistered = registerSuite<OpenProjectCommandsTest>();

} // namespace bw::testing

#include "open_project_commands_test.moc"
