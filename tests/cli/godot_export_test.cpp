#include "tests/cli/shell.h"

namespace bw::testing {

class GodotExportTest : public QObject {
    Q_OBJECT

private slots:
    void anEmptyFolderGetsAGameWithTheProjectsPackAndTitle()
    {
        const Shell shell;
        shell.make("starter");
        QFile::rename(shell.path("starter.battle"), shell.path("my game%.battle"));
        VERIFY_EXITS(shell.run("export \"my game%.battle\" --godot -o new/game"), 0, "");
        const auto files = shell.filesIn("new/game");
        QVERIFY(files["project.godot"].contains("config/name=\"The Ruins at Dusk\""));
        QVERIFY(files["demo.tscn"].contains("/my game-.battlepack\""));
        QVERIFY(files["addons/battlewright/battle_view.gd"].contains("class_name BattleView"));
        VERIFY_EXITS(shell.run("play \"new/game/my game-.battlepack\""), 0, "");
    }

    void aProjectGetsOnlyThePackAndTheAddonWhereverItKeepsThem()
    {
        const Shell shell;
        shell.make("duel");
        shell.write("game/project.godot", "config_version=5\n");
        shell.write("game/demo.gd", "extends Node\n");
        shell.write("game/data/duel.battlepack", "");
        shell.write("game/.backup/duel.battlepack", "old");
        shell.write("game/vendor/bw/battlewright.gdextension", "old");
        shell.write("game/vendor/bw/battle_view.gd.uid", "theirs");
        auto before = shell.filesIn("game");
        VERIFY_EXITS(shell.run("export duel.battle --godot -o game"), 0, "");

        auto after = shell.filesIn("game");
        QVERIFY(after.take("data/duel.battlepack").startsWith("PK"));
        QVERIFY(after.take("vendor/bw/battlewright.gdextension").contains("entry_symbol"));
        before.remove("data/duel.battlepack");
        before.remove("vendor/bw/battlewright.gdextension");
        after.removeIf([&](auto file) { return file.key().startsWith("vendor/bw/") && !before.contains(file.key()); });
        QCOMPARE(after, before);

        shell.write("game/more/duel.battlepack", "");
        VERIFY_EXITS(shell.run("export duel.battle --godot -o game"), 1, "has both");
    }

    void anotherFolderIsLeftAlone()
    {
        const Shell shell;
        shell.make("duel");
        shell.write("papers/letter.txt", "Dear all");
        VERIFY_EXITS(shell.run("export duel.battle --godot -o papers"), 1, "has no project.godot");
        QCOMPARE(shell.filesIn("papers").size(), 1);
        VERIFY_EXITS(shell.run("export duel.battle --godot -o papers/letter.txt"), 1, "is a file");
    }

    void anExportThatWasCutShortIsFinished()
    {
        const Shell shell;
        shell.make("duel");
        VERIFY_EXITS(shell.run("export duel.battle --godot -o game"), 0, "");
        const auto whole = shell.filesIn("game");
        QFile::remove(shell.path("game/project.godot"));
        QFile::remove(shell.path("game/demo.tscn"));
        VERIFY_EXITS(shell.run("export duel.battle --godot -o game"), 0, "");
        QVERIFY(shell.filesIn("game") == whole);
    }
};

const bool godotExportRegistered = registerSuite<GodotExportTest>();

} // namespace bw::testing

#include "godot_export_test.moc"
