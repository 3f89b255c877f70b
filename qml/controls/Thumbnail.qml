import QtQuick
import Battlewright

// A record's picture, or its initial where it has none.
Rectangle {
    id: root

    property string source
    property string title
    property int size: 40

    color: Theme.tile
    implicitHeight: size
    implicitWidth: size
    radius: Math.min(Theme.radius, size / 5)

    Image {
        anchors.centerIn: parent
        source: root.source
        sourceSize.height: root.size * 0.9
        sourceSize.width: root.size * 0.9
    }
    PlainText {
        anchors.centerIn: parent
        color: Theme.dim
        font.pixelSize: Math.max(10, root.size * 0.4)
        font.weight: Font.DemiBold
        text: (Array.from(root.title)[0] ?? "").toUpperCase()
        visible: root.source === ""
    }
}
