import QtQuick
import Battlewright

Rectangle {
    id: root

    // From 0 to 1.
    property real share
    property color ink: Theme.link

    color: Theme.line
    implicitHeight: 6
    radius: height / 2

    Rectangle {
        color: root.ink
        height: root.height
        radius: root.radius
        visible: root.share > 0
        width: Math.max(root.height, root.width * Math.min(1, root.share))
    }
}
