pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

// The least and the most of one measure. Percentages also have a track with a handle for each.
Item {
    id: root

    required property StructNode target
    required property string measure
    required property string label

    readonly property ScalarNode least: target.fieldNode("least_" + measure) as ScalarNode
    readonly property ScalarNode most: target.fieldNode("most_" + measure) as ScalarNode
    readonly property bool inPercent: least.unit === "%"

    implicitHeight: Theme.chipHeight

    Row {
        spacing: 5

        PlainText {
            height: root.height
            text: root.label
            width: 54
        }
        FieldEditor {
            compact: true
            node: root.least
            width: 42
        }
        FigureWords {
            text: qsTr("to")
        }
        FieldEditor {
            compact: true
            node: root.most
            width: 42
        }
        FigureWords {
            text: root.inPercent ? "%" : root.most.amount > 0 ? qsTr("turns") : qsTr("turns (0 is no limit)")
        }
    }
    Rectangle {
        id: track

        color: Theme.line
        height: 6
        radius: 3
        visible: root.inPercent
        width: root.width - x
        x: 200
        y: 8

        Rectangle {
            color: Theme.good
            height: track.height
            width: Math.max(0, high.along - low.along) * track.width
            x: low.along * track.width
        }
        NumberHandle {
            id: low

            ink: Theme.good
            most: root.most.amount
            node: root.least
            z: along > 0.5 ? 1 : 0
        }
        NumberHandle {
            id: high

            ink: Theme.good
            least: root.least.amount
            node: root.most
        }
    }
}
