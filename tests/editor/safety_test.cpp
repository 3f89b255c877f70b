#include "app/exchange/samples.h"
#include "app/storage/project_file.h"
#include "tests/editor/driver.h"
#include "tests/runner/faults.h"
#include "tests/runner/scratch.h"

#include <QDirIterator>

namespace bw::testing {

class SafetyTest : public QObject {
    Q_OBJECT

    static constexpr int patienceMs = 30000;

    static QString openOwnProject(Driver& ui)
    {
        QString path = ui.file("Mon jeu 戦い.battle");
        if (!exchange::newProject(path))
            qFatal("Could not copy the starter.");
        ui.restart(path);
        return path;
    }

    static void setAttack(Driver& ui, const QString& attack)
    {
        ui.open("enemies", "Slime");
        ui.enter("stats.atk", attack);
    }

private slots:
    void anEditWaitsForRoomOnTheDisk()
    {
        SKIP_ON_WINDOWS(noFullDisk);
        Driver ui;
        const QString path = openOwnProject(ui);
        {
            const FullDisk full;
            setAttack(ui, "77");
            QVERIFY2(ui.text("obstacle").contains("could not be written"), qPrintable(ui.text("obstacle")));
            QVERIFY(ui.text("saveStatus").endsWith("not saved"));
            QCOMPARE(ui.json("enemies.slime.stats.atk"), "77");
        }
        QTRY_VERIFY_WITH_TIMEOUT(!ui.shows("obstacle"), patienceMs);
        QVERIFY(ui.text("saveStatus").endsWith("all changes saved"));
        QVERIFY(storage::openProject(path)->content == ui.content());
    }

    // A cache file that a full disk had truncated would crash the editor.
    void noCacheOfTheQmlIsWritten()
    {
        const Driver ui;
        QVERIFY(
            !QDirIterator(qEnvironmentVariable("XDG_CACHE_HOME"), {"*.qmlc"}, QDir::Files, QDirIterator::Subdirectories)
                 .hasNext());
    }

    void aCopyRescuesEditsToAReadOnlyFile()
    {
        Driver ui;
        const QString path = openOwnProject(ui);
        const ReadOnly readOnly(path);
        ui.restart(path);
        QVERIFY(ui.text("obstacle").contains("it is read-only"));
        setAttack(ui, "77");
        ui.click("rescue");
        ui.chooseFile(ui.file("rescued"));
        QCOMPARE(ui.text("saveStatus"), "rescued.battle · all changes saved");
        QVERIFY(!ui.shows("obstacle"));
        QCOMPARE(ui.json("enemies.slime.stats.atk"), "77");
    }

    void aDeletedFileIsNoticedAndCanBeWrittenAgain()
    {
        SKIP_ON_WINDOWS(noMovingOpenFiles);
        Driver ui;
        const QString path = openOwnProject(ui);
        setAttack(ui, "77");
        QVERIFY(QFile::remove(path));
        QTRY_VERIFY_WITH_TIMEOUT(ui.shows("obstacle"), patienceMs);
        QVERIFY(ui.text("obstacle").contains("moved, replaced or deleted") && !ui.shows("reload"));
        ui.menu("File", "saveCopy");
        ui.chooseFile(path);
        QCOMPARE(ui.json("enemies.slime.stats.atk"), "77");
        setAttack(ui, "78");
        QVERIFY(storage::openProject(path)->content == ui.content());
    }

    void closingWithUnsavedWorkAsksFirst()
    {
        SKIP_ON_WINDOWS(noMovingOpenFiles);
        Driver ui;
        QVERIFY(QFile::rename(openOwnProject(ui), ui.file("moved.battle")));
        setAttack(ui, "77");
        ui.menu("File", "quit");
        QVERIFY(ui.prompt().startsWith("Your work is not saved"));
        ui.click("dismiss");
        QVERIFY(ui.window().isVisible());

        ui.menu("File", "quit");
        ui.click("accept");
        const content::Content work = ui.content();
        ui.chooseFile(ui.file("rescued"));
        QTRY_VERIFY_WITH_TIMEOUT(!ui.window().isVisible(), patienceMs);
        QVERIFY(storage::openProject(ui.file("rescued.battle"))->content == work);
    }

    void anotherProgramsChangeIsKeptAndCanBeReloaded()
    {
        Driver ui;
        const QString path = openOwnProject(ui);
        storage::Database(path, storage::Database::Mode::Existing).run("UPDATE enemies SET note = 'theirs'");
        setAttack(ui, "77");
        QVERIFY(ui.text("obstacle").contains("changed by another program"));
        ui.click("reload");
        QVERIFY(ui.prompt().startsWith("Your work is not saved"));
        ui.click("discard");
        QCOMPARE(ui.json("enemies.slime.note"), "\"theirs\"");
        QVERIFY(ui.json("enemies.slime.stats.atk") != "77" && !ui.shows("obstacle"));
    }

    void aSecondEditorIsReadOnlyAndSaysWhy()
    {
        Driver ui;
        const QString path = ui.file("shared.battle");
        QVERIFY(exchange::newProject(path));
        auto first = storage::editProject(path);
        ui.restart(path);
        QVERIFY(ui.text("obstacle").contains("is open in another Battlewright editor"));
        QCOMPARE(ui.text("saveStatus"), "shared.battle · read-only");
        setAttack(ui, "77");
        QVERIFY(ui.prompt().startsWith("That change was not made"));
        ui.click("dismiss");
        QVERIFY(ui.content() == first->content);
        QVERIFY(ui.text("stats.atk") != "77");

        first->store.reset();
        ui.click("reload");
        setAttack(ui, "77");
        QVERIFY(!ui.shows("obstacle") && storage::openProject(path)->content == ui.content());
    }

    void aBackupIsRestoredAndTheWayBackIsKept()
    {
        Driver ui;
        openOwnProject(ui);
        const content::Content start = ui.content();
        setAttack(ui, "77");
        ui.menu("File", "backups");
        QVERIFY(ui.shows("backup:0") && !ui.shows("backup:1"));
        ui.click("accept");
        QVERIFY(ui.content() == start);
        QVERIFY(ui.text("notice").startsWith("Restored"));

        ui.menu("File", "backups");
        ui.click("backup:1");
        ui.click("accept");
        QCOMPARE(ui.json("enemies.slime.stats.atk"), "77");
    }

    void aDamagedProjectOffersItsBackups()
    {
        Driver ui;
        const QString path = openOwnProject(ui);
        setAttack(ui, "77");
        ui.restart(ui.file("none.battle"));
        QVERIFY(ui.prompt().contains("does not exist") && !ui.shows("backup:0"));
        QVERIFY(QFile::resize(path, 20000));
        const QByteArray damaged = bytesOf(path);
        ui.restart(path);
        QVERIFY(ui.prompt().contains("is damaged"));
        QCOMPARE(bytesOf(path), damaged);
        ui.click("accept");
        QCOMPARE(ui.json("enemies.slime.stats.atk"), "77");
        QCOMPARE(bytesOf(ui.file("Mon jeu 戦い unreadable.battle")), damaged);
    }

    void aBackupIsComparedAndOneRecordTakenBack()
    {
        Driver ui;
        openOwnProject(ui);
        const std::string slime = ui.json("enemies.slime");
        const std::string attack = ui.json("enemies.slime.stats.atk");
        const std::string wolf = ui.json("enemies.wolf");
        setAttack(ui, "999");
        const int wolfAt = ui.content().indexOf(content::Kind::Enemy, "wolf");
        QVERIFY(ui.editor().project()->apply("Edit",
                                             {content::Edit::remove({"enemies"}, wolfAt),
                                              content::Edit::set({"settings", "settings", "name"}, "Kept")}));
        ui.menu("File", "backups");
        ui.click("compareBackup");
        const auto awaitComparison = [&] {
            QTRY_VERIFY_WITH_TIMEOUT(!ui.editor().backups()->comparison()->job()->running(), patienceMs);
            ui.settle();
        };
        awaitComparison();
        QCOMPARE(ui.text("change:Stats › Attack"), QString::fromStdString(attack + " → 999"));
        QCOMPARE(ui.text("change:Wolf"), "Enemy, removed");
        ui.click("takeBack:Wolf");
        awaitComparison();
        QCOMPARE(ui.json("enemies.wolf"), wolf);
        QCOMPARE(ui.content().indexOf(content::Kind::Enemy, "wolf"), wolfAt);
        QVERIFY2(ui.text("winsChange:Ruins Patrol").startsWith("100% → "),
                 qPrintable(ui.text("winsChange:Ruins Patrol")));

        ui.click("takeBack:Slime");
        awaitComparison();
        QCOMPARE(ui.json("enemies.slime"), slime);
        QCOMPARE(ui.json("settings.settings.name"), R"("Kept")");
        QVERIFY(ui.prompt().contains("No fight plays differently."));
        ui.click("dismiss");
        ui.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(ui.json("enemies.slime.stats.atk"), "999");
    }
};

const bool safetyRegistered = registerSuite<SafetyTest>();

} // namespace bw::testing

#include "safety_test.moc"
