import QtQuick
import Battlewright

// A background or an image, as wide as the page.
Rectangle {
    id: root

    required property string source

    color: Theme.tile
    implicitHeight: Math.min(width * 9 / 16, 260)
    objectName: "pagePicture"

    Image {
        anchors.fill: parent
        fillMode: Image.PreserveAspectFit
        source: root.source
        sourceSize.height: 270
        sourceSize.width: 480
    }
}
