import QtQuick
import Battlewright

// One item of a list, with its grip and its remove button. Alt+Up and Alt+Down move it from anywhere inside.
Item {
    id: root

    required property ListNode list
    required property FormNode node
    required property int index
    property Component editor

    readonly property bool isCard: list.holdsCards
    readonly property bool isStruct: node.control === "Struct"
    readonly property real padding: isCard ? 12 : 0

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

        onDraggedTo: y => drag.aim(grip, y)
        onDropped: drag.drop()
    }
    ItemDrag {
        id: drag

        node: root.node
    }
    Column {
        id: body

        topPadding: root.isStruct ? 0 : 3
        bottomPadding: topPadding
        width: root.width - x - root.padding / 2
        x: root.isCard ? 14 : grip.width
        y: root.padding

        FieldEditor {
            active: !root.editor
            compact: !root.isStruct
            nested: true
            node: root.node
            visible: active
            width: root.isStruct ? body.width : Math.min(implicitWidth, body.width - remover.width)
        }
        Item {
            id: holder

            property Item control

            height: control?.height ?? 0
            width: body.width

            Component.onCompleted: if (root.editor) control = root.editor.createObject(holder, { "node": root.node, "width": Qt.binding(() => holder.width) }) as Item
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
