import QtQuick
import QtQuick.Templates as T
import Battlewright

// A box and its label. It shows `ticked`, and leaves changing that to its owner.
T.AbstractButton {
    id: root

    property bool ticked

    Accessible.checked: ticked
    Accessible.name: text
    Accessible.role: Accessible.CheckBox
    focusPolicy: Qt.TabFocus
    implicitHeight: Theme.controlHeight
    implicitWidth: leftPadding + implicitContentWidth
    leftPadding: text ? 24 : 16
    opacity: enabled ? 1 : 0.4

    contentItem: PlainText {
        text: root.text
    }
    indicator: Rectangle {
        border.color: root.visualFocus ? Theme.text : root.ticked ? Theme.accent : Theme.faint
        color: root.ticked ? Theme.accent : Theme.window
        height: 16
        radius: 4
        width: 16
        y: Math.round((root.height - height) / 2)

        Icon {
            color: Theme.accentInk
            name: "check"
            visible: root.ticked
        }
    }
}
