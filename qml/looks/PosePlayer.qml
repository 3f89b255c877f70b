import QtQuick
import Battlewright

// One pose of a sheet, which plays while it has the pointer or the focus.
Column {
    id: root

    required property AssetFacts facts
    required property string picture
    required property bool pixelArt
    required property var pose

    property int beat: 0
    readonly property int cell: pose.first - 1 + beat % Math.max(1, pose.count)
    readonly property real shape: Math.max(1, facts.pixels.width) * facts.grid.height / (Math.max(1, facts.pixels.height) * facts.grid.width)

    Accessible.name: pose.label
    Accessible.role: Accessible.Animation
    activeFocusOnTab: true
    objectName: "pose:" + pose.label
    spacing: 2

    HoverHandler {
        id: hover
    }
    Timer {
        interval: root.pose.framesEach * 1000 / 60
        repeat: true
        running: hover.hovered || root.activeFocus

        onTriggered: ++root.beat
    }
    Rectangle {
        border.color: root.activeFocus ? Theme.accent : "transparent"
        color: Theme.tile
        height: 60
        radius: Theme.radius
        width: 60

        Item {
            id: frame

            anchors.centerIn: parent
            clip: true
            height: Math.round(54 / Math.max(1, root.shape))
            width: Math.round(54 * Math.min(1, root.shape))

            Image {
                height: frame.height * root.facts.grid.height
                smooth: !root.pixelArt
                source: root.picture
                sourceSize.height: 408
                sourceSize.width: 1024
                width: frame.width * root.facts.grid.width
                x: -(root.cell % root.facts.grid.width) * frame.width
                y: -Math.floor(root.cell / root.facts.grid.width) * frame.height
            }
        }
    }
    Caption {
        horizontalAlignment: Text.AlignHCenter
        text: root.pose.label
        width: 60
    }
}
