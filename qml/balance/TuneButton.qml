pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

// Lies over a number's box, and offers to tune it while the pointer or the focus is there.
Item {
    id: root

    required property ScalarNode node
    required property ValueBox box

    // Its text is named so that a formula which becomes a plain number is asked about again.
    readonly property bool offered: (hover.hovered || box.activeFocus) && node.text !== undefined && BalanceFields.isTunable(node)

    // A chip has no room to spare, so there the button stands on its corner.
    height: box.height + (box.compact && offered ? 9 : 0)
    width: box.width + (box.compact && offered ? 9 : 0)
    y: box.height - height

    HoverHandler {
        id: hover
    }
    Repeater {
        model: root.offered ? 1 : 0

        IconButton {
            flat: false
            focusPolicy: Qt.NoFocus
            iconName: "tune"
            implicitHeight: root.box.compact ? 18 : 22
            objectName: "tune:" + root.node.name
            text: qsTr("Tune for a win rate (Alt+T)")
            x: root.width - width - y
            y: root.box.compact ? 0 : 3

            onClicked: BalanceFields.tuningWanted(root.node)

            Shortcut {
                enabled: root.box.activeFocus
                sequence: "Alt+T"

                onActivated: BalanceFields.tuningWanted(root.node)
            }
        }
    }
}
