pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import QtQuick.Templates as T
import Battlewright

// The records of the selected kind.
Item {
    id: root

    required property Editor editor
    required property Commands commands

    readonly property RecordList records: editor.records
    // Includes the count, since a change in it moves other rows into view.
    readonly property string place: records.currentRow + "/" + records.count

    function step(rows: int, modifiers: int) {
        if (modifiers & Qt.AltModifier)
            editor.commands.moveBy(rows);
        else if (modifiers & Qt.ShiftModifier)
            records.extendTo(records.currentRow + rows);
        else
            records.selectRow(records.currentRow + rows);
    }
    function commandFor(event: KeyEvent): T.Action {
        if (event.modifiers === Qt.ControlModifier)
            return event.key === Qt.Key_A ? commands.selectAll : null;
        if (event.modifiers === Qt.AltModifier)
            return event.key === Qt.Key_Home ? commands.move.toTop : event.key === Qt.Key_End ? commands.move.toBottom : null;
        return null;
    }

    Keys.onDownPressed: event => step(1, event.modifiers)
    Keys.onEscapePressed: {
        if (editor.selection.count > 1 && records.currentRow >= 0)
            return records.selectRow(records.currentRow);
        records.filter = "";
        records.facet = "";
    }
    Keys.onUpPressed: event => step(-1, event.modifiers)
    onPlaceChanged: list.positionViewAtIndex(Math.max(0, records.currentRow), ListView.Contain)

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        ViewSwitch {
            Layout.bottomMargin: -2
            Layout.fillWidth: true
            Layout.margins: 10
            grid: root.editor.sheets.grid
        }
        RecordFilterBar {
            Layout.fillWidth: true
            Layout.margins: 10
            action: root.commands.filter
            records: root.records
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
            Keys.onPressed: event => {
                const command = root.commandFor(event);
                event.accepted = command !== null;
                command?.trigger();
            }
            ScrollBar.vertical: ThinScrollBar {}
            delegate: RecordRow {
                checker: root.commands.kind.key === "troops" ? root.editor.balance.checker : null
                chosen: index === root.records.currentRow
                ringed: chosen && list.activeFocus
                tinted: selected && root.editor.selection.count > 1
                width: list.width

                onClicked: {
                    list.forceActiveFocus();
                    root.records.selectRow(index);
                }
                onMenuWanted: (x, y) => {
                    const place = mapToItem(root, x, y);
                    list.forceActiveFocus();
                    if (!selected)
                        root.records.selectRow(index);
                    rowMenu.popup(place);
                }
                onModifierClicked: extending => {
                    list.forceActiveFocus();
                    if (extending)
                        root.records.extendTo(index);
                    else
                        root.records.toggleRow(index);
                }
            }

            Paragraph {
                horizontalAlignment: Text.AlignHCenter
                padding: 12
                text: list.count > 0 ? "" : root.records.filter || root.records.facet ? qsTr("Nothing matches. Esc clears the filter.") : qsTr("None yet. Make the first with + New, below.")
                width: list.width
            }
        }
        Caption {
            Layout.fillWidth: true
            Layout.leftMargin: 12
            Layout.topMargin: Theme.gap
            color: Theme.accent
            objectName: "selectedCount"
            text: qsTr("%1 selected").arg(root.editor.selection.count)
            visible: root.editor.selection.count > 1
        }
        RowLayout {
            Layout.margins: 10
            spacing: 2

            PushButton {
                Accessible.name: hint
                Layout.fillWidth: true
                enabled: root.commands.newRecord.enabled
                hint: root.commands.newRecord.text
                horizontalPadding: 4
                objectName: "newRecord"
                text: qsTr("+ New")

                onClicked: root.commands.newRecord.trigger()
            }
            TemplateButton {
                editor: root.editor
                variant: root.commands.reuse.variant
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
    BarMenu {
        id: rowMenu

        width: 270

        MenuRow { action: root.commands.duplicate }
        MenuRow { action: root.commands.reuse.variant }
        MenuRow { action: root.commands.reuse.copy; keys: "Ctrl+C" }
        MenuRow { action: root.commands.reuse.paste; keys: "Ctrl+V" }
        MenuGap {}
        MenuRow { action: root.commands.selectAll; keys: "Ctrl+A" }
        MenuRow { action: root.commands.find.tags }
        MoveMenu { actions: root.commands.move }
        MenuGap {}
        MenuRow { action: root.commands.remove; keys: "Del" }
    }
    Connections {
        function onJumping() {
            list.forceActiveFocus();
        }

        enabled: !root.editor.sheets.grid.shown
        target: root.commands.find
    }
}
