import QtQuick
import Battlewright

// Says why there is nothing to show, and offers what to do next.
Item {
    id: root

    property string title
    property string message
    default property alias buttons: row.data

    data: Column {
        anchors.centerIn: parent
        spacing: 12
        width: Math.min(root.width - 40, 340)

        Heading {
            anchors.horizontalCenter: parent.horizontalCenter
            font.pixelSize: Theme.headingSize + 3
            text: root.title
        }
        Paragraph {
            font.pixelSize: Theme.textSize
            horizontalAlignment: Text.AlignHCenter
            text: root.message
            width: parent.width
        }
        Row {
            id: row

            anchors.horizontalCenter: parent.horizontalCenter
            spacing: Theme.gap
        }
    }
}
