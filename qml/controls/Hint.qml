import QtQuick
import QtQuick.Controls.Basic
import Battlewright

ToolTip {
    id: root

    closePolicy: Popup.NoAutoClose
    delay: 600
    enabled: false
    padding: Theme.gap
    width: Math.min(implicitWidth, 320)

    background: Rectangle {
        border.color: Theme.line
        color: Theme.raised
        radius: Theme.radius
    }
    contentItem: Caption {
        color: Theme.text
        text: root.text
        wrapMode: Text.Wrap
    }
}
