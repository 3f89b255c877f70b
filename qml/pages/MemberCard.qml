import QtQuick
import Battlewright

// The selected member of a troop.
Card {
    id: root

    required property FormationNode formation
    required property StructNode node

    implicitHeight: editor.height + 16

    FieldEditor {
        id: editor

        nested: true
        node: root.node
        width: root.width - 20
        x: 12
        y: 8
    }
    IconButton {
        iconName: "trash"
        objectName: "removeMember"
        text: qsTr("Take it off the stage")
        x: root.width - width - 8
        y: 10

        onClicked: root.formation.remove(root.formation.selected)
    }
}
