pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Battlewright

ApplicationWindow {
    id: root

    required property Editor editor
    // Set once it is known whether a project opens at the start.
    property bool started: false

    color: Theme.window
    minimumHeight: 600
    minimumWidth: 1100
    title: editor.project.isOpen ? editor.project.fileName + " – Battlewright" : "Battlewright"

    Component.onCompleted: {
        // The window frame is added to this size, and could push the status bar off a small screen.
        const titleBar = 40;
        width = editor.recall("window/width", Math.max(1280, Math.min(1600, Screen.desktopAvailableWidth)));
        height = editor.recall("window/height", Math.max(720, Math.min(900, Screen.desktopAvailableHeight - titleBar)));
        commands.wearTheme(editor.recall("lightTheme", 0) === 1);
        visible = true;
        panes.arrange((name, usual) => editor.recall("panes/" + name, usual), width);
    }
    onClosing: closing => {
        closing.accepted = editor.files.mayClose();
        editor.remember("window/width", width);
        editor.remember("window/height", height);
    }

    header: TopBar {
        id: topBar

        commands: commands
        files: root.editor.files

        Keys.forwardTo: [panes]
    }
    footer: StatusBar {
        link: root.editor.text.link
        problems: root.editor.problems
        project: root.editor.project

        onProblemsWanted: commands.problems.toggle()
    }

    Commands {
        id: commands

        editor: root.editor

        onQuitWanted: root.close()
    }
    WriteBlockerBar {
        id: writeBlockerBar

        files: root.editor.files
        project: root.editor.project
        width: parent.width
    }
    Panes {
        id: panes

        anchors.fill: parent
        anchors.topMargin: writeBlockerBar.height
        commands: commands
        editor: root.editor
        enabled: !commands.startScreen.checked
        focus: visible && enabled
        opacity: enabled ? 1 : 0
        visible: root.editor.project.isOpen
    }
    Slot {
        anchors.fill: panes
        component: root.started && !(panes.visible && panes.enabled) ? startScreen : null
    }
    Component {
        id: startScreen

        StartScreen {
            commands: topBar.commands
            height: panes.height
        }
    }
    GoToPrompt {
        actions: commands.find
        finder: root.editor.findTools.finder
        menus: topBar.menus
    }
    HelpSheets {
        commands: topBar.commands
    }
    ReplacePrompt {
        actions: commands.find
        replacer: root.editor.findTools.replacer
    }
    UnusedPrompt {
        opener: commands.find.unused
        unused: root.editor.findTools.unused
    }
    MouseArea {
        acceptedButtons: Qt.BackButton | Qt.ForwardButton
        anchors.fill: parent
        z: -1

        onClicked: mouse => (mouse.button === Qt.BackButton ? commands.find.back : commands.find.forward).trigger()
    }
    Connections {
        function onSelected() {
            commands.startScreen.checked = false;
        }

        target: root.editor.selection
    }
    Connections {
        function onCloseAgreed() {
            root.close();
        }

        target: root.editor.files
    }
    AssetDrop {
        anchors.fill: parent
        editor: root.editor
    }
    TuneDialog {
        tuner: root.editor.balance.tuner
    }
    Prompts {
        editor: root.editor
    }
}
