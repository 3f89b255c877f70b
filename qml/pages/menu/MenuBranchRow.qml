pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

// A line of a menu that lies below the one being edited.
Column {
    id: root

    required property var entry
    required property MenuBranches figures
    required property Project project

    readonly property real indent: Math.min(entry.depth, 6) * 16

    Item {
        height: 26
        width: root.width

        Repeater {
            model: Math.min(root.entry.depth, 6)

            Rectangle {
                required property int index

                color: Theme.line
                height: 26
                width: 1
                x: 9 + index * 16
            }
        }
        IconButton {
            iconName: root.entry.open ? "down" : "right"
            implicitHeight: 20
            objectName: "fold:" + root.entry.path
            text: (root.entry.open ? qsTr("Fold %1") : qsTr("Unfold %1")).arg(root.entry.label)
            visible: root.entry.isMenu
            x: root.indent
            y: 3

            onClicked: root.figures.toggle(root.entry.path)
        }
        RecordLink {
            id: label

            enabled: root.entry.path !== ""
            font.weight: root.entry.isMenu ? Font.DemiBold : Font.Normal
            objectName: "branch:" + text
            text: root.entry.label
            width: Math.min(implicitWidth, root.width - x - (cost.visible ? 110 : 0))
            x: root.indent + (root.entry.isMenu ? 22 : 8)
            y: 2

            onClicked: root.figures.goTo(root.entry.path)
        }
        Caption {
            height: 26
            text: root.entry.note
            width: (cost.visible ? cost.x - 6 : root.width) - x
            x: label.x + label.width + (label.text ? 8 : 0)
        }
        PathBox {
            id: cost

            Accessible.name: qsTr("Cost of %1").arg(root.entry.label)
            figures: root.figures
            path: root.entry.costPath
            placeholderText: root.entry.blank
            problem: root.entry.problem
            project: root.project
            stored: root.entry.cost
            visible: path !== ""
            width: 62
            x: root.width - 106
            y: 2
        }
        Caption {
            height: 26
            text: root.entry.unit
            width: 40
            x: root.width - 38
        }
    }
    Paragraph {
        color: Theme.bad
        objectName: "problem:" + root.entry.costPath
        text: cost.refusal || root.entry.problem
        width: root.width - x
        x: root.indent + 8
    }
}
