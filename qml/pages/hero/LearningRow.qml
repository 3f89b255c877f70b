import QtQuick
import Battlewright

// A skill, and the level that teaches it on a track of the class's levels.
Column {
    id: root

    required property StructNode node
    property int topLevel

    readonly property ScalarNode level: node.fieldNode("level") as ScalarNode

    Item {
        height: 28
        width: root.width

        FieldEditor {
            compact: true
            node: root.node.fieldNode("skill")
            width: Math.min(implicitWidth, 120)
            y: 3
        }
        Caption {
            height: 28
            text: qsTr("level")
            x: 128
        }
        FieldEditor {
            compact: true
            node: root.level
            width: 40
            x: 160
            y: 3
        }
        Rectangle {
            color: Theme.line
            height: 4
            radius: 2
            width: root.width - x - 34
            x: 216
            y: 12

            Rectangle {
                color: Theme.link
                height: 4
                radius: 2
                width: parent.width - x
                x: handle.along * parent.width
            }
            NumberHandle {
                id: handle

                from: 1
                ink: Theme.link
                node: root.level
                to: root.topLevel
            }
        }
    }
    ProblemNote {
        node: root.node
        width: root.width
    }
}
