import QtQuick
import QtQuick.Templates as T
import Battlewright

T.ScrollBar {
    id: root

    hoverEnabled: true
    implicitHeight: 10
    implicitWidth: 10
    minimumSize: 0.06
    padding: 2
    visible: size < 1

    contentItem: Rectangle {
        color: root.pressed || root.hovered ? Theme.faint : Theme.line
        radius: 3
    }
}
