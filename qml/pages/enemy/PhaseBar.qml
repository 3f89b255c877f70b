pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

// The enemy's life, with a handle where each phase starts.
Card {
    id: root

    required property ListNode node

    implicitHeight: 92

    Heading {
        text: qsTr("Life")
        x: 14
        y: 12
    }
    Caption {
        anchors.right: bar.right
        text: root.node.count > 0 ? qsTr("Drag where each phase starts") : qsTr("It fights one way from start to finish")
        y: 14
    }
    Rectangle {
        id: bar

        color: Theme.good
        height: 10
        radius: 5
        width: root.width - 44
        x: 22
        y: 44

        Repeater {
            model: root.node.rows

            Item {
                id: phase

                required property int index
                required property StructNode node

                readonly property ScalarNode threshold: node.fieldNode("threshold") as ScalarNode

                anchors.fill: parent
                z: 100 - threshold.amount

                Rectangle {
                    color: phase.index % 2 === 0 ? Theme.accent : Theme.bad
                    height: bar.height
                    radius: bar.radius
                    width: handle.along * bar.width
                }
                NumberHandle {
                    id: handle

                    ink: phase.index % 2 === 0 ? Theme.accent : Theme.bad
                    node: phase.threshold
                }
                Caption {
                    color: Theme.text
                    elide: Text.ElideMiddle
                    text: phase.node.title.text + " · " + phase.threshold.text + "%"
                    width: Math.min(implicitWidth, bar.width / Math.max(2, root.node.count))
                    x: Math.max(-8, Math.min(bar.width - width + 8, handle.along * bar.width - width / 2))
                    y: 18
                }
            }
        }
    }
}
