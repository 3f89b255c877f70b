import QtQuick
import Battlewright

Rectangle {
    anchors.fill: parent
    border.color: Theme.accent
    color: "transparent"
    radius: Theme.radius
}
