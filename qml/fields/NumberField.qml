import QtQuick
import Battlewright

// Click to type, or drag sideways. Up and Down step it; Shift makes either ten times as fast.
Field {
    id: root

    required property ScalarNode node

    function step(direction: int, modifiers: int) {
        box.finish();
        node.beginGesture();
        node.nudge(direction * (modifiers & Qt.ShiftModifier ? 10 : 1));
        node.endGesture();
    }

    implicitHeight: box.implicitHeight
    implicitWidth: box.implicitWidth

    ValueBox {
        id: box

        compact: root.compact
        ink: root.ink
        node: root.node
        width: Math.min(root.width, root.compact ? root.width : 104)

        Keys.onDownPressed: event => event.modifiers & Qt.AltModifier ? event.accepted = false : root.step(-1, event.modifiers)
        Keys.onUpPressed: event => event.modifiers & Qt.AltModifier ? event.accepted = false : root.step(1, event.modifiers)

        MouseArea {
            property real startX
            property bool dragged

            anchors.fill: parent
            cursorShape: Qt.SizeHorCursor
            preventStealing: true
            visible: !box.activeFocus

            onPositionChanged: mouse => {
                const moved = mapToGlobal(mouse.x, 0).x - startX;
                if (!dragged && Math.abs(moved) > 4) {
                    dragged = true;
                    root.node.beginGesture();
                }
                if (dragged)
                    root.node.nudge(Math.round(moved / 3) * (mouse.modifiers & Qt.ShiftModifier ? 10 : 1));
            }
            onPressed: mouse => {
                startX = mapToGlobal(mouse.x, 0).x;
                dragged = false;
            }
            onReleased: dragged ? root.node.endGesture() : root.node.focusWanted()
        }
    }
    TuneButton {
        box: box
        node: root.node
    }
    UnitLabel {
        node: root.node
        shown: !root.compact
        x: box.width
    }
}
