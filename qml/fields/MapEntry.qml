pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

// One key of a map. While the map has no value for it, a number shows its default, dimmed.
Item {
    id: root

    required property FormNode node
    required property bool isScalar

    readonly property real labelWidth: isScalar ? width - 96 : Math.min(110, width * 0.3)

    implicitHeight: Math.max(Theme.controlHeight, editor.height)

    OverrideMark {
        id: mark

        node: root.node
    }
    PlainText {
        color: root.node.isSet ? Theme.text : Theme.dim
        height: Theme.controlHeight
        text: root.node.label
        width: root.labelWidth - 4
    }
    Slot {
        id: editor

        component: root.isScalar || root.node.isSet ? value : adder
        width: root.width - x - reset.width
        x: root.labelWidth
    }
    IconButton {
        id: reset

        iconName: "reset"
        objectName: "unset:" + root.node.name
        text: (mark.watch.isOverride ? qsTr("Inherit %1 again") : qsTr("Clear %1")).arg(root.node.label)
        visible: mark.watch.isOverride || (root.node.isSet && !mark.watch.isInherited)
        x: root.width - width + 2
        y: 2

        onClicked: mark.watch.isOverride ? mark.watch.inherit() : root.node.unset()
    }
    Component {
        id: value

        FieldEditor {
            nested: true
            node: root.node
        }
    }
    Component {
        id: adder

        Row {
            PushButton {
                Accessible.name: qsTr("Set %1").arg(root.node.label)
                flat: true
                objectName: "set:" + root.node.name
                text: qsTr("+ Set")

                onClicked: root.node.setToDefault()
            }
        }
    }
}
