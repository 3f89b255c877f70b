import QtQuick
import Battlewright

// One member on the stage. Drag it, or move it with the arrow keys.
Item {
    id: root

    required property FormationNode formation
    required property Item stage
    required property FormNode node
    required property int index

    readonly property var figure: formation.figures[index] ?? ({ "x": 0, "y": 0, "width": 0, "height": 0, "title": "", "picture": "" })
    readonly property bool selected: formation.selected === index

    function shift(across: real, down: real) {
        formation.beginMove();
        formation.place(index, figure.x + across, figure.y + down);
    }

    Accessible.name: figure.title
    Accessible.role: Accessible.Graphic
    activeFocusOnTab: true
    height: figure.height * stage.height / 100
    objectName: "figure:" + index
    width: figure.width * stage.width / 100
    x: figure.x * stage.width / 100 - width / 2
    y: figure.y * stage.height / 100 - height
    z: 1 + figure.y

    Keys.onDeletePressed: formation.remove(index)
    Keys.onDownPressed: shift(0, 1)
    Keys.onLeftPressed: shift(-1, 0)
    Keys.onRightPressed: shift(1, 0)
    Keys.onUpPressed: shift(0, -1)
    onActiveFocusChanged: if (activeFocus) formation.selected = index

    Image {
        anchors.fill: parent
        mirror: root.figure.mirrored ?? false
        opacity: root.figure.hidden ? 0.45 : 1
        source: root.figure.picture
        sourceSize.height: root.height
        sourceSize.width: root.width
    }
    Thumbnail {
        anchors.fill: parent
        size: root.height
        title: root.figure.title
        visible: root.figure.picture === ""
    }
    FocusRing {
        anchors.margins: -3
        border.color: root.node.faulty ? Theme.bad : root.selected ? Theme.accent : Theme.text
        visible: root.selected || root.node.faulty || mouse.containsMouse
    }
    MouseArea {
        id: mouse

        property point pressedAt
        property point feet
        property bool dragged

        anchors.fill: parent
        anchors.margins: -3
        cursorShape: pressed ? Qt.ClosedHandCursor : Qt.OpenHandCursor
        hoverEnabled: true
        preventStealing: true

        onPositionChanged: event => {
            const at = mapToItem(root.stage, event.x, event.y);
            dragged = pressed && (dragged || Math.hypot(at.x - pressedAt.x, at.y - pressedAt.y) > 3);
            if (dragged)
                root.formation.place(root.index, feet.x + (at.x - pressedAt.x) * 100 / root.stage.width, feet.y + (at.y - pressedAt.y) * 100 / root.stage.height);
        }
        onPressed: event => {
            root.forceActiveFocus();
            pressedAt = mapToItem(root.stage, event.x, event.y);
            feet = Qt.point(root.figure.x, root.figure.y);
            dragged = false;
            root.formation.beginMove();
        }
    }
    Connections {
        function onFocusWanted() {
            root.forceActiveFocus();
        }

        target: root.node
    }
}
