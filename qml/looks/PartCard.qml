import QtQuick
import QtQuick.Layouts
import Battlewright

// The selected item of a list, with its fields open. Its children are buttons beside the title.
Card {
    id: root

    required property StructNode node
    required property string title
    property var nodes: Array.from(node.sentence).map(part => part.node).filter(each => each).concat(Array.from(node.more), Array.from(node.blocks))
    default property alias buttons: heading.data

    implicitHeight: column.implicitHeight + 22

    data: Column {
        id: column

        spacing: Theme.gap
        width: root.width - 24
        x: 12
        y: 9

        RowLayout {
            id: heading

            spacing: 2
            width: column.width

            Heading {
                Layout.fillWidth: true
                text: root.title
            }
        }
        FieldColumn {
            nested: true
            nodes: root.nodes
            width: column.width
        }
    }
}
