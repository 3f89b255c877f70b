#include "app/exchange/export/export_page.h"
#include "tests/editor/driver.h"

#include "app/storage/project_file.h"
#include "engine/pack/pack.h"

#include <QApplication>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>
#include <QSettings>

namespace bw::testing {

class FileTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstRunOpensEmberfall()
    {
        Driver ui;
        QSettings().clear();
        ui.restart();
        QCOMPARE(ui.selected(), "troops.first-sparks");
        QCOMPARE(ui.text("saveStatus"), "Emberfall.battle · all changes saved");
    }

    void laterRunsOpenTheLastProject()
    {
        Driver ui;
        QCOMPARE(ui.selected(), "troops.ruins-patrol");
        QCOMPARE(ui.text("saveStatus"), "Starter.battle · all changes saved");
        const QString starter = ui.editor().project()->path();

        ui.menu("File", "newProject");
        ui.chooseFile(ui.file("Mine"));
        ui.restart();
        QCOMPARE(ui.editor().project()->path(), ui.file("Mine.battle"));

        ui.menu("File", "Recent");
        ui.click("menu:" + starter);
        QCOMPARE(ui.editor().project()->path(), starter);
    }

    void aSampleIsCopiedFromTheFileMenu()
    {
        Driver ui;
        ui.menu("File", "New from a sample");
        ui.click("menu:Mechanics");
        ui.chooseFile(ui.file("Tricks"));
        QCOMPARE(ui.editor().project()->fileName(), "Tricks.battle");
        QCOMPARE(ui.selected(), "troops.extra-turn");
    }

    void theWindowHasAnIcon()
    {
        Driver ui;
        QVERIFY(!ui.window().icon().pixmap(32).isNull());
    }

    void savedCopyOpensWithTheSameContent()
    {
        Driver ui;
        ui.retype("name", "Night Watch");
        ui.press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        ui.chooseFile(ui.file("copy.battle"));
        const content::Content original = ui.content();
        ui.press(Qt::CTRL | Qt::Key_O);
        ui.chooseFile(ui.file("copy.battle"));
        QCOMPARE(ui.editor().project()->fileName(), "copy.battle");
        QCOMPARE(ui.selected(), "troops.night-watch");
        QVERIFY(ui.content() == original);
    }

    void fileThatIsNotOursIsNamedAndLeftAlone()
    {
        Driver ui;
        QFile letter(ui.file("letter.battle"));
        QVERIFY(letter.open(QIODevice::ReadWrite) && letter.write("Dear Ada") > 0 && letter.flush());
        ui.menu("File", "open");
        ui.chooseFile(letter.fileName());
        QVERIFY(ui.prompt().contains("letter.battle"));
        QCOMPARE(ui.editor().project()->fileName(), "Starter.battle");
        QVERIFY(letter.seek(0));
        QCOMPARE(letter.readAll(), "Dear Ada");
    }

    void missingProjectLeavesAWindowThatOffersAnother()
    {
        Driver ui;
        ui.restart(ui.file("gone.battle"));
        QVERIFY(ui.prompt().contains("gone.battle"));
        QVERIFY(!QFile::exists(ui.file("gone.battle")));
        ui.click("dismiss");
        ui.press(Qt::CTRL | Qt::Key_N);
        ui.chooseFile(ui.file("fresh.battle"));
        QVERIFY(ui.shows("formationStage"));
    }

    void aPageIsExportedOrElseWhatIsMissingIsNamed()
    {
        Driver ui;
        ui.click("exportPageButton");
        if (!exchange::checkWebRuntime()) {
            QVERIFY2(ui.prompt().contains("install emscripten"), qPrintable(ui.prompt()));
            return;
        }
        ui.chooseFile(ui.file("game"));
        QFile page(ui.file("game.html"));
        QVERIFY(page.open(QIODevice::ReadOnly));
        QVERIFY(page.readAll().contains("<title>The Ruins at Dusk</title>"));
    }

    void aGodotProjectIsExportedToAFolder()
    {
        Driver ui;
        QDir().mkpath(ui.file("godot"));
        ui.menu("File", "exportGodot");
        ui.chooseFile(ui.file("godot"));
        QTRY_VERIFY(QFileInfo::exists(ui.file("godot/project.godot")));
        QCOMPARE(QDir(ui.file("godot")).entryList({"*.battlepack"}).size(), 1);
    }

    void aGameIsExportedToAFolderOfItsOwn()
    {
        if (!exchange::checkInstalled(exchange::ExportKind::LinuxGame))
            QSKIP("This build has no Linux player.");
        Driver ui;
        QDir().mkpath(ui.file("games"));
        const QString game = ui.file("games/The Ruins at Dusk (Linux)");
        for (const QString& chosen : {ui.file("games"), game}) {
            QFile::remove(game + "/The Ruins at Dusk");
            ui.menu("File", "exportLinux");
            ui.chooseFile(chosen);
            QTRY_VERIFY(QFileInfo::exists(game + "/The Ruins at Dusk") && !ui.prompt().startsWith("Exporting"));
            // Windows warns that it cannot mark the game as a program.
            if (!ui.prompt().isEmpty())
                ui.press(Qt::Key_Escape);
        }
        QCOMPARE(QDir(game).entryList(QDir::Dirs | QDir::NoDotAndDotDot), (QStringList{"licences", "runtime"}));
        QVERIFY(QFileInfo::exists(game + "/The Ruins at Dusk.battlepack"));
    }

    void exportRefusesErrorsAndLeadsToThem()
    {
        Driver ui;
        ui.open("skills", "Attack");
        ui.retype("steps.2.amount", "a.atk *");
        ui.click("exportButton");
        QVERIFY(ui.prompt().startsWith("Nothing was exported"));
        ui.click("problemRow:0");
        QCOMPARE(ui.focused(), "steps.2.amount");

        ui.type("42");
        ui.click("exportButton");
        ui.chooseFile(ui.file("game"));
        const auto pack = pack::openPack(ui.file("game.battlepack").toStdString());
        QVERIFY(pack);
        QCOMPARE(content::locate(pack->content, schema::parsePath("skills.attack.steps.2.amount"))->value.text(), "42");
    }

    void anExportShowsItsProgressAndThenItsWarnings()
    {
        Driver ui;
        QVERIFY(ui.editor().project()->apply("Lose",
                                             {content::Edit::set({"assets", "slime", "hash"}, std::string(64, 'a'))}));
        QString during;
        connect(ui.editor().files()->exporter()->job(), &editor::BackgroundJob::runningChanged, this,
                [&] { during += ui.prompt(); });
        ui.click("exportButton");
        ui.chooseFile(ui.file("game"));
        QVERIFY2(during.startsWith("Exporting game.battlepack"), qPrintable(during));
        QVERIFY2(ui.prompt().startsWith("game.battlepack was exported with 1 warning"), qPrintable(ui.prompt()));
        ui.click("reportRow:0");
        QCOMPARE(ui.selected(), "assets.slime");
    }

    void aNameTypedWithoutItsEndingAsksBeforeReplacing()
    {
        Driver ui;
        QFile old(ui.file("copy.battle"));
        QVERIFY(old.open(QIODevice::WriteOnly) && old.write("work") > 0);
        old.close();
        for (const QMessageBox::StandardButton answer : {QMessageBox::No, QMessageBox::Yes}) {
            QCOMPARE(QFileInfo(old.fileName()).size(), 4);
            ui.menu("File", "saveCopy");
            ui.chooseFolder(ui.file("copy"));
            const QPointer question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            QVERIFY(question);
            QTest::mouseClick(question->button(answer), Qt::LeftButton);
            QTRY_VERIFY(!question);
            ui.settle();
        }
        QVERIFY(storage::openProject(old.fileName()));
    }

    void panesAreRemembered()
    {
        Driver ui;
        const double before = ui.find("sideBar")->width();
        ui.dragBy("splitHandle", {40, 0});
        ui.restart();
        QVERIFY(std::abs(ui.find("sideBar")->width() - before - 40) <= 1);
        ui.menu("View", "resetLayout");
        QCOMPARE(ui.find("sideBar")->width(), before);
    }

    // This function is also the editor that gets killed: the variable tells a run which of the two it is.
    void killingTheEditorLosesNothing()
    {
        constexpr auto victimsProject = "BATTLEWRIGHT_TEST_VICTIM";
        Driver ui;
        if (qEnvironmentVariableIsSet(victimsProject)) {
            ui.restart(qEnvironmentVariable(victimsProject));
            ui.create("enemies", "Survivor");
            ui.retype("stats.atk", "77");
            QTest::keyClick(&ui.window(), Qt::Key_Return);
            // With no event loop from here on, nothing can be saved late.
            std::puts("edited");
            std::fflush(stdout);
            std::getchar();
            return;
        }

        const QString path = ui.file("victim.battle");
        QVERIFY(storage::writeProject(path, ui.content(), ui.editor().project()->document()->assetBytes()));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(victimsProject, path);
        environment.insert("TMPDIR", ui.file({})); // A killed process cannot tidy up.
        QProcess victim;
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(), {"FileTest", QTest::currentTestFunction()});
        QByteArray output;
        while (!output.contains("edited") && victim.waitForReadyRead(120000))
            output += victim.readAll();
        QVERIFY2(output.contains("edited"), output);
        victim.kill();
        QVERIFY(victim.waitForFinished());
        QCOMPARE(victim.exitStatus(), QProcess::CrashExit);

        ui.restart(path);
        QCOMPARE(ui.json("enemies.survivor.stats.atk"), "77");
    }
};

const bool fileTestRegistered = registerSuite<FileTest>();

} // namespace bw::testing

#include "file_test.moc"
