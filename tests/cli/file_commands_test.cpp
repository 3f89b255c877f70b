#include "tests/cli/shell.h"

namespace bw::testing {

class FileCommandsTest : public QObject {
    Q_OBJECT

    static void copyDuel(const Shell& shell)
    {
        std::filesystem::copy(BATTLEWRIGHT_SOURCE_DIR "/projects/duel", QDir(shell.path("duel")).filesystemPath(),
                              std::filesystem::copy_options::recursive);
    }

private slots:
    void newReplacesOnlyWithForce()
    {
        const Shell shell;
        const QString path = shell.write("mon épée.battle", "work");
        VERIFY_EXITS(shell.run("new \"mon épée.battle\""), 1, "--force");
        QCOMPARE(bytesOf(path), "work");
        QCOMPARE(shell.run("new \"mon épée.battle\" --force").status, 0);
        QCOMPARE(shell.run("play \"mon épée.battle\" --json").last()["outcome"], "victory");
        QCOMPARE(shell.entries(), QStringList{"mon épée.battle"});
    }

    void everySamplePassesCheck()
    {
        const Shell shell;
        const QStringList samples =
            QDir(BATTLEWRIGHT_SOURCE_DIR "/projects").entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(samples.size() >= 5);
        for (const QString& sample : samples) {
            shell.make(sample);
            const Ran ran = shell.run("check " + sample + ".battle");
            QCOMPARE(ran.err, "");
            QCOMPARE(ran.out, sample + ".battle: 0 errors, 0 warnings.\n");
        }
    }

    void checkAndExportListTheErrors()
    {
        const Shell shell;
        copyDuel(shell);
        shell.write("duel/skills/attack.json", R"({"steps": [{"type": "damage", "amount": "a.atck"}]})");
        QVERIFY(QFile::remove(shell.path("duel/assets/slime.svg")));
        const Ran checked = shell.run("check duel --json");
        QCOMPARE(checked.status, 1);
        QCOMPARE(checked.json()["errors"][0]["path"], "skills.attack.steps.0.amount");
        QVERIFY(checked.json()["errors"][0]["message"].toString().contains("atk"));
        QVERIFY(checked.json()["warnings"][0]["path"].toString().startsWith("assets.slime"));
        VERIFY_EXITS(shell.run("check duel"), 1, "error: duel: skills.attack.steps.0.amount");
        VERIFY_EXITS(shell.run("export duel -o duel.battlepack"), 1, "skills.attack.steps.0.amount");
        QCOMPARE(shell.entries(), QStringList{"duel"});
    }

    void theTextFormAndTheProjectExportTheSameBytes()
    {
        const Shell shell;
        copyDuel(shell);
        shell.make("duel");
        QCOMPARE(shell.run("export duel -o a.battlepack").status, 0);
        QCOMPARE(shell.run("export duel.battle -o b.battlepack").status, 0);
        QCOMPARE(bytesOf(shell.path("a.battlepack")), bytesOf(shell.path("b.battlepack")));
        VERIFY_EXITS(shell.run("export a.battlepack -o ./a.battlepack"), 1, "is the file being exported");
    }

    void aDrawingWithTextExportsWithoutADisplay()
    {
        const Shell shell;
        copyDuel(shell);
        shell.write("duel/assets/slime.svg", "<svg width='90' height='70'><text y='40'>Boo</text></svg>");
        const Ran ran = shell.run("export duel -o duel.battlepack");
        QCOMPARE(ran.err, "");
        QCOMPARE(ran.status, 0);
    }

    void checkFindsDamageInsideAPack()
    {
        const Shell shell;
        shell.make("duel");
        shell.run("export duel.battle -o duel.battlepack");
        QByteArray bytes = bytesOf(shell.path("duel.battlepack"));
        shell.write("duel.battlepack", bytes.replace(bytes.indexOf("IDAT") + 50, 4, "oops"));
        VERIFY_EXITS(shell.run("check duel.battlepack"), 1, "is damaged: the asset");
    }
};

const bool fileCommandsRegistered = registerSuite<FileCommandsTest>();

} // namespace bw::testing

#include "file_commands_test.moc"
