pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

// A click selects a column, its arrow sorts, and its edge resizes.
Rectangle {
    id: root

    required property TableGrid grid
    required property real scrolled

    readonly property var columns: grid.columns.shown

    signal columnTouched
    signal formulaWanted(var column)

    function openMenu(column: int) {
        menu.index = column;
        menu.popup(root, Math.max(0, columns[column].x - scrolled), height);
    }

    color: Theme.panel
    height: 30

    Repeater {
        model: root.columns.length

        Rectangle {
            id: title

            required property int index

            readonly property var column: root.columns[index] ?? {}
            readonly property bool sorts: root.grid.sortedBy === column.id
            readonly property bool chosen: index >= root.grid.range.x && index < root.grid.range.x + root.grid.range.width

            Accessible.name: label.text
            Accessible.role: Accessible.ColumnHeader
            color: hover.hovered ? Theme.raised : Theme.panel
            height: root.height
            objectName: "column:" + column.id
            width: column.width ?? 0
            x: index === 0 ? 0 : (column.x ?? 0) - root.scrolled
            z: index === 0 ? 1 : 0

            HoverHandler {
                id: hover
            }
            Caption {
                id: label

                anchors.fill: parent
                anchors.leftMargin: title.column.numeric ? 20 : title.index === 0 ? 12 : 8
                anchors.rightMargin: title.column.numeric ? 8 : 22
                color: title.chosen ? Theme.accent : Theme.dim
                font.weight: Font.DemiBold
                horizontalAlignment: title.column.numeric ? Text.AlignRight : Text.AlignLeft
                text: title.column.label ?? ""
            }
            MouseArea {
                acceptedButtons: Qt.LeftButton | Qt.RightButton
                anchors.fill: parent

                onClicked: mouse => {
                    root.columnTouched();
                    if (mouse.button === Qt.RightButton)
                        root.openMenu(title.index);
                    else
                        root.grid.selectColumn(title.index);
                }
            }
            IconButton {
                anchors.verticalCenter: parent.verticalCenter
                checked: title.sorts
                focusPolicy: Qt.NoFocus
                iconName: "down"
                implicitHeight: 18
                objectName: "sort:" + title.column.id
                opacity: title.sorts || hover.hovered ? 1 : 0.35
                rotation: title.sorts && !root.grid.descending ? 180 : 0
                text: qsTr("Sort by %1").arg(label.text)
                hint: ""
                x: title.column.numeric ? 3 : title.width - width - 5

                onClicked: {
                    root.columnTouched();
                    root.grid.sortBy(title.sorts && root.grid.descending ? -1 : title.index, title.sorts);
                }
            }
            MouseArea {
                anchors.right: parent.right
                cursorShape: Qt.SplitHCursor
                height: title.height
                objectName: "edge:" + title.column.id
                width: 5

                onPositionChanged: mouse => root.grid.columns.resize(title.index, title.width + mouse.x - width / 2)

                Rectangle {
                    anchors.right: parent.right
                    color: Theme.line
                    height: title.height
                    width: 1
                }
            }
            HintArea {
                text: title.column.hint ?? ""
                wanted: hover.hovered && !menu.visible
            }
        }
    }
    Rectangle {
        anchors.bottom: parent.bottom
        color: Theme.line
        height: 1
        width: root.width
        z: 2
    }
    BarMenu {
        id: menu

        property int index
        readonly property var column: root.columns[index] ?? {}

        margins: Theme.gap
        width: 220

        MenuRow { text: qsTr("Sort, lowest first"); onTriggered: root.grid.sortBy(menu.index, false) }
        MenuRow { text: qsTr("Sort, highest first"); onTriggered: root.grid.sortBy(menu.index, true) }
        MenuRow { enabled: root.grid.sortedBy !== ""; text: qsTr("The project's own order"); onTriggered: root.grid.sortBy(-1, false) }
        MenuGap {}
        MenuRow { enabled: menu.index > 1; text: qsTr("Move left"); onTriggered: root.grid.columns.move(menu.index, -1) }
        MenuRow { enabled: menu.index > 0 && menu.index < root.columns.length - 1; text: qsTr("Move right"); onTriggered: root.grid.columns.move(menu.index, 1) }
        MenuRow { text: qsTr("Wider"); onTriggered: root.grid.columns.resize(menu.index, menu.column.width * 1.5) }
        MenuRow { text: qsTr("Narrower"); onTriggered: root.grid.columns.resize(menu.index, menu.column.width / 1.5) }
        MenuGap {}
        MenuRow { enabled: !!menu.column.formula; text: qsTr("Change the formula…"); onTriggered: root.formulaWanted(menu.column) }
        MenuRow { enabled: menu.index > 0; text: menu.column.formula ? qsTr("Remove") : qsTr("Hide"); onTriggered: root.grid.columns.toggle(menu.column.id) }
    }
}
