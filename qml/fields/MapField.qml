pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

Field {
    id: root

    required property MapNode node

    readonly property real padding: nested ? 0 : 12

    implicitHeight: grid.implicitHeight + 2 * padding

    Card {
        anchors.fill: parent
        visible: !root.nested
    }
    Grid {
        id: grid

        columnSpacing: 12
        columns: root.node.holdsScalars && width > 340 ? 2 : 1
        rowSpacing: 6
        width: root.width - 2 * root.padding
        x: root.padding
        y: root.padding

        Paragraph {
            text: root.node.entries.length > 0 ? "" : root.node.emptyText
            width: grid.width
        }
        Repeater {
            model: root.node.entries

            MapEntry {
                required property FormNode modelData

                isScalar: root.node.holdsScalars
                node: modelData
                width: (grid.width - grid.columnSpacing * (grid.columns - 1)) / grid.columns
            }
        }
    }
}
