pragma ComponentBehavior: Bound
import QtQuick
import Battlewright

Rectangle {
    id: root

    required property FormationNode node

    Accessible.name: qsTr("Stage")
    clip: true
    color: Theme.tile
    height: Math.round(width / node.aspect)
    objectName: "formationStage"

    Image {
        anchors.fill: parent
        source: root.width > 0 ? root.node.background : ""
        sourceSize.height: 360
        sourceSize.width: 360 * root.node.aspect
    }
    MouseArea {
        anchors.fill: parent

        onPressed: {
            root.forceActiveFocus();
            root.node.selected = -1;
        }
    }
    StageZone {
        height: root.height * 0.3
        text: qsTr("Heroes")
        width: root.width * 0.3
        x: root.width * 0.54
        y: root.height * 0.43
    }
    StageZone {
        height: root.height * 0.25 - 4
        text: root.node.count > 0 ? qsTr("Menus") : qsTr("Drag an enemy onto the stage")
        width: root.width - 8
        x: 4
        y: root.height * 0.75
    }
    Repeater {
        model: root.node.rows

        StageFigure {
            formation: root.node
            stage: root
        }
    }
    Connections {
        function onFocusWanted() {
            root.forceActiveFocus();
        }

        target: root.node
    }
}
