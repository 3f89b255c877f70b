import QtQuick
import Battlewright

Column {
    id: root

    required property StructNode node
    property bool nested: false

    readonly property ListNode clauses: node.fieldNode("clauses") as ListNode

    spacing: 6

    Row {
        spacing: 6
        visible: root.clauses.count > 1

        PlainText {
            color: Theme.dim
            height: Theme.chipHeight
            text: qsTr("Holds with")
        }
        FieldEditor {
            compact: true
            node: root.node.fieldNode("match")
        }
    }
    Caption {
        text: qsTr("With no clauses, it always holds.")
        visible: root.clauses.count === 0
    }
    FieldEditor {
        nested: root.nested
        node: root.clauses
        width: root.width
    }
}
