pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

Column {
    id: root

    property var nodes: []
    property bool nested: false

    spacing: nested ? 10 : 14
    visible: nodes.some(node => node.applies)

    Repeater {
        model: root.nodes

        FieldRow {
            required property FormNode modelData

            nested: root.nested
            node: modelData
            width: root.width
        }
    }
}
