import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Templates as T
import Battlewright

// Every command of the menu bar, with its shortcut.
Item {
    id: root

    required property Editor editor

    readonly property Project project: editor.project
    readonly property var kind: editor.selection.kind
    readonly property bool asking: Array.from(T.Overlay.overlay?.children ?? []).some(item => item instanceof Scrim)

    readonly property FindActions find: FindActions {
        editor: root.editor
    }
    readonly property SheetActions sheets: SheetActions {
        editor: root.editor
    }
    readonly property BattleActions battle: BattleActions {
        preview: root.editor.preview
    }
    readonly property ReuseActions reuse: ReuseActions {
        editor: root.editor
    }
    readonly property MoveActions move: MoveActions {
        editor: root.editor
    }

    readonly property Action startScreen: Action {
        checkable: true
        enabled: root.project.isOpen
        objectName: "startScreen"
        text: checked ? qsTr("Back to %1").arg(root.project.fileName) : qsTr("Start screen")

        onTriggered: root.project.commitTyping()
    }
    readonly property Action newProject: Action {
        objectName: "newProject"
        shortcut: "Ctrl+N"
        text: qsTr("New project…")

        onTriggered: root.editor.files.askNew()
    }
    readonly property Action open: Action {
        objectName: "open"
        shortcut: "Ctrl+O"
        text: qsTr("Open…")

        onTriggered: root.editor.files.askOpen()
    }
    readonly property Action importGame: Action {
        objectName: "importGame"
        shortcut: "Ctrl+I"
        text: qsTr("Import from RPG Maker…")

        onTriggered: root.editor.gameImport.ask()
    }
    readonly property Action importReport: Action {
        enabled: root.editor.gameImport.summary !== ""
        objectName: "showImportReport"
        text: qsTr("Show the import's report")

        onTriggered: root.editor.gameImport.showReport()
    }
    readonly property Action writeBack: Action {
        enabled: root.project.isOpen
        objectName: "writeBack"
        text: qsTr("Write back to RPG Maker…")

        onTriggered: root.editor.gameLink.askToWriteBack()
    }
    readonly property Action bringIn: Action {
        enabled: root.project.isOpen
        objectName: "bringIn"
        text: qsTr("Bring in changes from RPG Maker…")

        onTriggered: root.editor.gameLink.askToBringIn()
    }
    readonly property Action saveCopy: Action {
        enabled: root.project.isOpen
        objectName: "saveCopy"
        shortcut: "Ctrl+Shift+S"
        text: qsTr("Save a copy…")

        onTriggered: root.editor.files.askSaveCopy()
    }
    readonly property Action backups: Action {
        enabled: root.project.isOpen
        objectName: "backups"
        text: qsTr("Backups…")

        onTriggered: root.editor.backups.show()
    }
    readonly property Action exportPack: Action {
        enabled: root.project.isOpen
        objectName: "exportPack"
        shortcut: "Ctrl+E"
        text: qsTr("Export pack…")

        onTriggered: root.editor.files.askExport()
    }
    readonly property Action exportPage: Action {
        enabled: root.project.isOpen
        objectName: "exportPage"
        shortcut: "Ctrl+Shift+E"
        text: qsTr("Export web page…")

        onTriggered: root.editor.files.askExportPage()
    }
    readonly property Action exportGodot: Action {
        enabled: root.project.isOpen
        objectName: "exportGodot"
        text: qsTr("Export Godot project…")

        onTriggered: root.editor.files.askExportGodot()
    }
    readonly property Action exportWindows: Action {
        enabled: root.project.isOpen
        objectName: "exportWindows"
        text: qsTr("Export Windows game…")

        onTriggered: root.editor.files.askExportWindows()
    }
    readonly property Action exportLinux: Action {
        enabled: root.project.isOpen
        objectName: "exportLinux"
        text: qsTr("Export Linux game…")

        onTriggered: root.editor.files.askExportLinux()
    }
    readonly property Action quit: Action {
        objectName: "quit"
        shortcut: "Ctrl+Q"
        text: qsTr("Quit")

        onTriggered: root.quitWanted()
    }
    readonly property Action undo: Action {
        enabled: root.project.canUndo
        objectName: "undo"
        text: qsTr("Undo %1").arg(root.project.undoLabel).trim()

        onTriggered: root.project.undo()
    }
    readonly property Action redo: Action {
        enabled: root.project.canRedo
        objectName: "redo"
        text: qsTr("Redo %1").arg(root.project.redoLabel).trim()

        onTriggered: root.project.redo()
    }
    readonly property Action newRecord: Action {
        enabled: root.editor.commands.canCreate
        objectName: "newRecord"
        shortcut: "Ctrl+Shift+N"
        text: root.kind.key === "assets" ? qsTr("Import a file…") : qsTr("New %1").arg(root.kind.noun)

        onTriggered: root.editor.commands.create()
    }
    readonly property Action duplicate: Action {
        enabled: root.editor.commands.canAlter
        objectName: "duplicate"
        shortcut: "Ctrl+D"
        text: qsTr("Duplicate %1").arg(root.editor.selection.noun)

        onTriggered: root.editor.commands.duplicate()
    }
    readonly property Action remove: Action {
        enabled: root.editor.commands.canAlter
        objectName: "delete"
        text: qsTr("Delete %1").arg(root.editor.selection.noun)

        onTriggered: root.editor.findTools.removal.ask()
    }
    readonly property Action selectAll: Action {
        enabled: root.editor.commands.canAlter
        objectName: "selectAll"
        text: qsTr("Select all %1").arg(root.kind.plural.toLowerCase())

        onTriggered: {
            root.find.jumping();
            if (root.sheets.grid.shown)
                root.sheets.grid.selectAll();
            else
                root.editor.records.selectAll();
        }
    }
    readonly property Action balance: Action {
        enabled: root.project.isOpen
        objectName: "balance"
        shortcut: "Ctrl+B"
        text: qsTr("Balance")

        onTriggered: root.editor.balance.report.shown = !root.editor.balance.report.shown
    }
    readonly property Action filter: Action {
        enabled: root.project.isOpen
        objectName: "filter"
        shortcut: "Ctrl+F"
        text: qsTr("Filter %1").arg(root.kind.plural.toLowerCase())
    }
    readonly property Action problems: Action {
        checkable: true
        enabled: root.project.isOpen
        objectName: "problems"
        shortcut: "Ctrl+Shift+M"
        text: checked ? qsTr("Hide problems") : qsTr("Show problems")
    }
    readonly property Action resetLayout: Action {
        objectName: "resetLayout"
        text: qsTr("Reset the panes")
    }
    readonly property Action theme: Action {
        objectName: "theme"
        text: Theme.light ? qsTr("Dark theme") : qsTr("Light theme")

        onTriggered: {
            root.wearTheme(!Theme.light);
            root.editor.remember("lightTheme", Theme.light ? 1 : 0);
        }
    }
    readonly property Action firstFight: Action {
        objectName: "firstFight"
        shortcut: "F1"
        text: qsTr("Your first fight")
    }
    readonly property Action formulaHelp: Action {
        objectName: "formulaHelp"
        text: qsTr("Writing formulas")
    }
    readonly property Action keyHelp: Action {
        objectName: "keyHelp"
        text: qsTr("Keys")
    }

    signal quitWanted

    function wearTheme(light: bool) {
        Theme.light = light;
        editor.files.tintDialogs(Theme.raised, Theme.window, Theme.text, Theme.accent);
    }

    // Undo and redo also work inside a panel, and on typing that is not yet in the history. They are off while a prompt
    // is open, since they could change what it asks about.
    Shortcut {
        context: Qt.ApplicationShortcut
        enabled: !root.asking
        sequence: "Ctrl+Z"

        onActivated: root.project.undo()
    }
    Shortcut {
        context: Qt.ApplicationShortcut
        enabled: !root.asking
        sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]

        onActivated: root.project.redo()
    }
    Shortcut {
        enabled: root.project.isOpen
        sequence: "Ctrl+S"

        onActivated: {
            root.project.commitTyping();
            root.project.noticed(qsTr("Every change is saved as you make it."));
        }
    }
}
