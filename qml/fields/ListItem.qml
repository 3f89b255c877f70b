import QtQuick
import Battlewright

// One item of a list, with its grip and its remove button. Alt+Up and Alt+Down move it from anywhere inside.
Item {
    id: root

    required property ListNode list
    required property FormNode node
    required property int index

    readonly property bool isCard: list.holdsCards
    readonly property bool isStruct: node.control === "Struct"
    readonly property real padding: isCard ? 12 : 0

    // `y` is in the list's coordinates.
    signal draggedTo(real y)
    signal dropped

    implicitHeight: body.implicitHeight + 2 * padding
    opacity: grip.dragging ? 0.5 : 1

    Keys.onPressed: event => {
        event.accepted = (event.modifiers & Qt.AltModifier) && (event.key === Qt.Key_Up || event.key === Qt.Key_Down);
        if (event.accepted)
            list.move(index, index + (event.key === Qt.Key_Up ? -1 : 1));
    }

    HoverHandler {
        id: hover
    }
    Card {
        anchors.fill: parent
        visible: root.isCard
    }
    ItemGrip {
        id: grip

        index: root.index
        list: root.list
        node: root.node
        x: root.isCard ? remover.x - width - 2 : 0
        y: root.padding + 2
        z: 1

        onDraggedTo: y => root.draggedTo(root.y + grip.y + y)
        onDropped: root.dropped()
    }
    Column {
        id: body

        topPadding: root.isStruct ? 0 : 3
        bottomPadding: topPadding
        width: root.width - x - root.padding / 2
        x: root.isCard ? 14 : grip.width
        y: root.padding

        FieldEditor {
            compact: !root.isStruct
            nested: true
            node: root.node
            width: root.isStruct ? body.width : Math.min(implicitWidth, body.width - remover.width)
        }
        ProblemNote {
            node: root.node
            shown: !root.isStruct
            width: body.width
        }
    }
    IconButton {
        id: remover

        focusPolicy: Qt.NoFocus
        iconName: "close"
        objectName: "remove:" + root.node.name
        opacity: hover.hovered || grip.activeFocus ? 1 : 0
        text: qsTr("Remove %1").arg(root.list.itemLabel)
        x: root.width - width - root.padding / 2
        y: root.padding + 2

        onClicked: root.list.remove(root.index)
    }
}
