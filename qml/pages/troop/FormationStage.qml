pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

Rectangle {
    id: root

    required property FormationNode node

    function shift(across: real, down: real) {
        node.beginMove();
        node.moveBy(across, down, -1);
    }
    function selectsAll(event: KeyEvent): bool {
        return event.key === Qt.Key_A && event.modifiers === Qt.ControlModifier;
    }

    Accessible.name: qsTr("Stage")
    clip: true
    color: Theme.tile
    height: Math.round(width / node.aspect)
    objectName: "formationStage"

    Keys.onPressed: event => {
        const step = event.modifiers & Qt.ShiftModifier ? 5 : 1;
        const commands = {
            [Qt.Key_Left]: () => shift(-step, 0),
            [Qt.Key_Right]: () => shift(step, 0),
            [Qt.Key_Up]: () => shift(0, -step),
            [Qt.Key_Down]: () => shift(0, step),
            [Qt.Key_F]: () => node.toggleFlag("flipped"),
            [Qt.Key_H]: () => node.toggleFlag("hidden"),
            [Qt.Key_Delete]: () => node.removeSelected()
        };
        const command = selectsAll(event) ? () => node.selectWithin(Qt.rect(-100, -100, 300, 300)) : node.selection.length > 0 && !(event.modifiers & (Qt.ControlModifier | Qt.AltModifier)) ? commands[event.key] : undefined;
        event.accepted = command !== undefined;
        if (command)
            command();
    }
    Keys.onShortcutOverride: event => event.accepted = selectsAll(event)

    Image {
        anchors.fill: parent
        source: root.width > 0 ? root.node.background : ""
        sourceSize.height: 360
        sourceSize.width: 360 * root.node.aspect
    }
    MouseArea {
        id: sweep

        property point from
        readonly property rect area: Qt.rect(Math.min(from.x, mouseX), Math.min(from.y, mouseY), Math.abs(mouseX - from.x), Math.abs(mouseY - from.y))

        anchors.fill: parent
        preventStealing: true

        onPositionChanged: root.node.selectWithin(Qt.rect(area.x * 100 / width, area.y * 100 / height, area.width * 100 / width, area.height * 100 / height))
        onPressed: event => {
            from = Qt.point(event.x, event.y);
            root.forceActiveFocus();
            root.node.select(-1);
        }
    }
    Repeater {
        model: root.node.zones

        StageZone {
            required property var modelData

            height: root.height * modelData.area.height / 100
            objectName: "zone:" + text
            text: modelData.label
            width: root.width * modelData.area.width / 100
            x: root.width * modelData.area.x / 100
            y: root.height * modelData.area.y / 100
        }
    }
    StageZone {
        height: 44
        text: qsTr("Drag an enemy here")
        visible: root.node.count === 0
        width: 140
        x: root.width * 0.08
        y: root.height * 0.4
    }
    Repeater {
        model: root.node.rows

        StageFigure {
            formation: root.node
            stage: root
        }
    }
    Rectangle {
        color: Theme.accent
        height: root.height
        visible: root.node.guides.x >= 0
        width: 1
        x: root.node.guides.x * root.width / 100
        z: 200
    }
    Rectangle {
        color: Theme.accent
        height: 1
        visible: root.node.guides.y >= 0
        width: root.width
        y: root.node.guides.y * root.height / 100
        z: 200
    }
    Rectangle {
        border.color: Theme.accent
        color: Theme.wash(Theme.accent)
        height: sweep.area.height
        visible: sweep.pressed
        width: sweep.area.width
        x: sweep.area.x
        y: sweep.area.y
        z: 200
    }
    Connections {
        function onFocusWanted() {
            root.forceActiveFocus();
        }

        target: root.node
    }
}
