import QtQuick
import QtQuick.Controls.Basic
import Battlewright

ApplicationWindow {
    id: root

    required property Editor editor

    color: Theme.window
    minimumHeight: 600
    minimumWidth: 1100
    title: editor.project.isOpen ? editor.project.fileName + " – Battlewright" : "Battlewright"

    Component.onCompleted: {
        width = editor.recall("window/width", Math.max(1280, Math.min(1600, Screen.desktopAvailableWidth)));
        height = editor.recall("window/height", Math.max(720, Math.min(900, Screen.desktopAvailableHeight)));
        commands.wearTheme(editor.recall("lightTheme", 0) === 1);
        visible = true;
        panes.arrange((name, usual) => editor.recall("panes/" + name, usual), width);
    }
    onClosing: {
        editor.project.commitTyping();
        editor.remember("window/width", width);
        editor.remember("window/height", height);
    }

    header: TopBar {
        commands: commands
        files: root.editor.files
    }
    footer: StatusBar {
        problems: root.editor.problems
        project: root.editor.project

        onProblemsWanted: commands.problems.toggle()
    }

    Commands {
        id: commands

        editor: root.editor

        onQuitWanted: root.close()
    }
    Panes {
        id: panes

        anchors.fill: parent
        commands: commands
        editor: root.editor
        visible: root.editor.project.isOpen
    }
    EmptyPage {
        anchors.fill: parent
        message: qsTr("A new project starts with a small battle that you can play at once.")
        title: qsTr("No project is open")
        visible: !panes.visible

        PushButton {
            action: commands.newProject
            primary: true
        }
        PushButton {
            action: commands.open
        }
    }
    AssetDrop {
        anchors.fill: parent
        editor: root.editor
    }
    Prompts {
        editor: root.editor
    }
}
