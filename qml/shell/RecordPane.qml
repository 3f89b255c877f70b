pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Battlewright

// The records of the selected kind.
Item {
    id: root

    required property Editor editor
    required property Commands commands

    readonly property RecordList records: editor.records
    // It also changes with the count, since a list that is refilled goes back to its top.
    readonly property string place: records.currentRow + "/" + list.count

    function step(rows: int, modifiers: int) {
        if (modifiers & Qt.AltModifier)
            editor.commands.moveBy(rows);
        else
            records.selectRow(records.currentRow + rows);
    }

    Keys.onDownPressed: event => step(1, event.modifiers)
    Keys.onUpPressed: event => step(-1, event.modifiers)
    onPlaceChanged: list.positionViewAtIndex(records.currentRow, ListView.Contain)

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        TextBox {
            id: filter

            Accessible.name: placeholderText
            Layout.fillWidth: true
            Layout.margins: 10
            objectName: "recordFilter"
            placeholderText: root.commands.filter.text
            text: root.records.filter

            Keys.onEscapePressed: root.records.filter = ""
            onAccepted: root.records.selectRow(0)
            onTextEdited: root.records.filter = text
        }
        ListView {
            id: list

            Accessible.name: root.commands.kind.plural
            Accessible.role: Accessible.List
            Layout.fillHeight: true
            Layout.fillWidth: true
            activeFocusOnTab: true
            boundsBehavior: Flickable.StopAtBounds
            cacheBuffer: 0 // Qt 6.4 warns if the model shrinks while rows out of view are being made.
            clip: true
            keyNavigationEnabled: false
            model: root.records
            spacing: 2

            Keys.onDeletePressed: root.commands.remove.trigger()
            ScrollBar.vertical: ThinScrollBar {}
            delegate: RecordRow {
                chosen: index === root.records.currentRow
                ringed: chosen && list.activeFocus
                width: list.width

                onClicked: {
                    list.forceActiveFocus();
                    root.records.selectRow(index);
                }
            }

            Paragraph {
                horizontalAlignment: Text.AlignHCenter
                padding: 12
                text: list.count > 0 ? "" : root.records.filter ? qsTr("Nothing matches. Esc clears the filter.") : qsTr("None yet. Make the first with + New, below.")
                width: list.width
            }
        }
        RowLayout {
            Layout.margins: 10
            spacing: 2

            PushButton {
                Accessible.name: hint
                Layout.fillWidth: true
                Layout.rightMargin: 4
                enabled: root.commands.newRecord.enabled
                hint: root.commands.newRecord.text
                objectName: "newRecord"
                text: qsTr("+ New")

                onClicked: root.commands.newRecord.trigger()
            }
            IconButton {
                action: root.commands.duplicate
                iconName: "copy"
                objectName: "duplicateRecord"
            }
            IconButton {
                action: root.commands.remove
                iconName: "trash"
                objectName: "deleteRecord"
            }
        }
    }
    Connections {
        function onTriggered() {
            filter.forceActiveFocus();
            filter.selectAll();
        }

        target: root.commands.filter
    }
}
