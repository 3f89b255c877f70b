import QtQuick
import Battlewright

// Its `text` is not drawn: it is the tooltip and the accessible name.
PushButton {
    id: root

    property string iconName

    flat: true
    hint: text
    horizontalPadding: 0
    implicitHeight: 24
    implicitWidth: implicitHeight

    contentItem: Item {
        Icon {
            anchors.centerIn: parent
            color: root.checked ? Theme.accent : root.hovered ? Theme.text : Theme.dim
            name: root.iconName
        }
    }
}
