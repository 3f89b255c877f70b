import QtQuick
import QtQuick.Controls.Basic
import Battlewright

// The menu bar's commands for the table view and CSV.
QtObject {
    id: root

    required property Editor editor

    readonly property TableGrid grid: editor.sheets.grid
    readonly property var kind: editor.selection.kind
    readonly property string plural: kind.plural.toLowerCase()

    readonly property Action table: Action {
        enabled: root.editor.project.isOpen
        objectName: "table"
        shortcut: "Ctrl+T"
        text: root.grid.shown ? qsTr("Form view") : qsTr("Table view")

        onTriggered: root.grid.shown = !root.grid.shown
    }
    readonly property Action importCsv: Action {
        enabled: root.editor.project.isOpen
        objectName: "importCsv"
        text: qsTr("Import %1 from CSV…").arg(root.plural)

        onTriggered: root.editor.sheets.csv.askImport()
    }
    readonly property Action exportCsv: Action {
        enabled: root.editor.project.isOpen
        objectName: "exportCsv"
        text: qsTr("Export %1 as CSV…").arg(root.plural)

        onTriggered: root.editor.sheets.csv.askExport()
    }
}
