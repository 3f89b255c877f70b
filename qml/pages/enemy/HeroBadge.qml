import QtQuick
import Battlewright

Item {
    id: root

    // {name, image, level}
    required property var entry

    implicitHeight: 32

    Thumbnail {
        size: 30
        source: root.entry.image
        title: root.entry.name
        y: 1
    }
    Column {
        width: root.width - x - 4
        x: 36

        PlainText {
            text: root.entry.name
            width: parent.width
        }
        Caption {
            text: qsTr("Lv %1").arg(root.entry.level)
        }
    }
}
