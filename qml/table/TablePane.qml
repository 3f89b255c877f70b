pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Battlewright

// All the records of a kind, a row each.
Item {
    id: root

    required property Editor editor
    required property Commands commands

    readonly property TableGrid grid: editor.sheets.grid
    readonly property TableCommands edits: editor.sheets.commands

    Component.onCompleted: cells.forceActiveFocus()

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        RowLayout {
            Layout.margins: 10
            spacing: Theme.gap

            ViewSwitch {
                grid: root.grid
            }
            TextBox {
                id: filter

                Accessible.name: root.commands.filter.text
                Layout.fillWidth: true
                Layout.minimumWidth: 70
                faulty: root.grid.filterFault !== ""
                objectName: "tableFilter"
                placeholderText: root.commands.filter.text
                text: root.grid.filter

                Keys.onDownPressed: cells.forceActiveFocus()
                Keys.onEscapePressed: root.grid.filter = ""
                onAccepted: cells.forceActiveFocus()
                onTextEdited: root.grid.filter = text
            }
            PushButton {
                objectName: "tableColumns"
                text: qsTr("Columns")

                onClicked: chooser.open()

                LazyPopup {
                    id: chooser

                    component: ColumnChooser {
                        columns: root.grid.columns

                        onFormulaWanted: formula.ask(null)
                    }
                }
            }
            PushButton {
                objectName: "tableCsv"
                text: qsTr("CSV")

                onClicked: csvMenu.open()

                BarMenu {
                    id: csvMenu

                    margins: Theme.gap
                    y: parent.height + 4

                    MenuRow { action: root.commands.sheets.importCsv }
                    MenuRow { action: root.commands.sheets.exportCsv }
                }
            }
            PushButton {
                Accessible.name: hint
                enabled: root.commands.newRecord.enabled
                hint: root.commands.newRecord.text
                objectName: "newRow"
                text: qsTr("+ New")

                onClicked: root.commands.newRecord.trigger()
            }
        }
        TrialBattlers {
            Layout.bottomMargin: Theme.gap
            Layout.leftMargin: 12
            columns: root.grid.columns
            visible: root.grid.columns.triesHits
        }
        CellGrid {
            id: cells

            Layout.fillHeight: true
            Layout.fillWidth: true
            commands: root.commands
            edits: root.edits
            grid: root.grid

            onFormulaWanted: column => formula.ask(column)

            Paragraph {
                anchors.centerIn: parent
                font.pixelSize: Theme.textSize
                horizontalAlignment: Text.AlignHCenter
                text: root.grid.rowCount === 0 && root.grid.total > 0 ? qsTr("Nothing matches. Esc in the filter clears it.") : ""
                width: Math.min(cells.width - 40, 340)
            }
            FirstRecordPage {
                anchors.fill: parent
                editor: root.editor
                visible: root.grid.total === 0

                PushButton {
                    objectName: "importFirst"
                    text: qsTr("Import from CSV…")

                    onClicked: root.commands.sheets.importCsv.trigger()
                }
            }
        }
        Rectangle {
            Layout.fillWidth: true
            color: Theme.line
            implicitHeight: 1
        }
        RowLayout {
            Layout.leftMargin: 12
            Layout.minimumHeight: 30
            Layout.rightMargin: 12
            spacing: Theme.margin

            Caption {
                readonly property string fault: root.edits.fault || root.grid.filterFault

                Layout.fillWidth: true
                color: fault ? Theme.bad : cells.foretold ? Theme.accent : Theme.dim
                maximumLineCount: 3
                objectName: "tableStatus"
                text: fault || cells.foretold || root.grid.tally || (filter.activeFocus ? qsTr("Words to find, or a test such as %1 > 10").arg(root.grid.columns.words.split(",")[0] || "level") : qsTr("Type to edit. Select cells and type ×1.1 or +5."))
                wrapMode: Text.Wrap
            }
            RowLayout {
                spacing: Theme.gap
                visible: root.grid.trials.running

                Caption {
                    color: Theme.accent
                    objectName: "tableTrials"
                    text: qsTr("Trying each skill… %1%").arg(Math.round(100 * root.grid.trials.progress))
                }
                PushButton {
                    flat: true
                    implicitHeight: 22
                    objectName: "stopTrials"
                    text: qsTr("Cancel")

                    onClicked: root.grid.stopTrials()
                }
            }
            Caption {
                objectName: "tableCount"
                text: root.grid.rowCount === root.grid.total ? root.commands.kind.plural + " · " + root.grid.total : qsTr("%1 of %2").arg(root.grid.rowCount).arg(root.grid.total)
            }
        }
    }
    FormulaColumnPrompt {
        id: formula

        columns: root.grid.columns

        onClosed: cells.forceActiveFocus()
        onColumnAdded: root.grid.moveTo(root.grid.current.y, root.grid.columns.shown.length - 1, false)
    }
    Connections {
        function onTriggered() {
            filter.forceActiveFocus();
            filter.selectAll();
        }

        target: root.commands.filter
    }
    Connections {
        function onJumping() {
            cells.forceActiveFocus();
        }

        target: root.commands.find
    }
}
