import QtQuick
import QtQuick.Templates as T
import Battlewright

// A switch that shows `on` and leaves changing it to its owner.
T.AbstractButton {
    id: root

    property bool on

    Accessible.checked: on
    Accessible.role: Accessible.CheckBox
    focusPolicy: Qt.StrongFocus
    implicitHeight: 18
    implicitWidth: 32

    background: Rectangle {
        border.color: root.activeFocus ? Theme.text : "transparent"
        color: root.on ? Theme.accent : Theme.line
        radius: height / 2

        Rectangle {
            color: root.on ? Theme.accentInk : Theme.dim
            height: 12
            radius: 6
            width: 12
            x: root.on ? root.width - 15 : 3
            y: 3
        }
    }
}
