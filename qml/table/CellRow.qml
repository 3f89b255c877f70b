pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

Item {
    id: root

    required property TableGrid grid
    required property var columns
    required property int row
    required property real scrolled

    readonly property var cells: grid.revision >= 0 ? grid.cells(row) : []
    readonly property bool isCurrent: row === grid.current.y
    // The selected columns of this row, from the first to before the last.
    readonly property int firstChosen: grid.range.x
    readonly property int endChosen: row >= grid.range.y && row < grid.range.y + grid.range.height ? grid.range.x + grid.range.width : 0

    visible: row < grid.rowCount

    Repeater {
        model: root.columns.length

        Rectangle {
            id: cell

            required property int index

            readonly property var column: root.columns[index] ?? {}
            readonly property var value: root.cells[index] ?? {}
            readonly property string text: value.text ?? ""
            readonly property color resting: root.isCurrent ? Theme.raised : root.row % 2 ? Theme.panel : Theme.window
            readonly property bool chosen: index >= root.firstChosen && index < root.endChosen

            Accessible.name: column.label + ": " + text
            Accessible.role: Accessible.Cell
            border.color: Theme.accent
            border.width: root.isCurrent && index === root.grid.current.x ? 1 : 0
            color: chosen ? Qt.tint(resting, Theme.wash(Theme.accent)) : resting
            height: root.height
            objectName: "cell:" + root.cells[0]?.text + ":" + column.id
            width: column.width ?? 0
            x: index === 0 ? root.scrolled : column.x ?? 0
            z: index === 0 ? 1 : 0

            PlainText {
                anchors.fill: parent
                anchors.leftMargin: cell.index === 0 ? 12 : 8
                anchors.rightMargin: 8
                color: cell.value.faulty ? Theme.bad : cell.column.formula ? Theme.link : cell.value.faint || cell.value.flag === false ? Theme.dim : Theme.text
                font.weight: cell.index === 0 ? Font.Medium : Font.Normal
                horizontalAlignment: cell.column.numeric ? Text.AlignRight : Text.AlignLeft
                // A required value that is missing has no text to turn red.
                text: cell.text || (cell.value.faulty ? qsTr("missing") : "")
            }
            Rectangle {
                readonly property bool isSwatch: cell.value.swatch !== undefined

                anchors.right: parent.right
                color: isSwatch ? cell.value.swatch : Theme.line
                height: cell.height
                visible: isSwatch || cell.index === 0
                width: isSwatch ? 14 : 1
            }
        }
    }
}
